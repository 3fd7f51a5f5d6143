"""The clocks and the live scorebook."""
