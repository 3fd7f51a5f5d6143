"""Football Dice."""
