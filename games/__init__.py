"""Games, rounds, coaches' reports and results."""
