"""The systems that show a universe and take the player's input."""
