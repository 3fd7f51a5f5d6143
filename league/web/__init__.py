"""What every app's pages and API are built on."""
