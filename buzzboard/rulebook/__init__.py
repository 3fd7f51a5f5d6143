"""The rules in our own words, with a season's own numbers. They need every app's settings, so they live here."""
