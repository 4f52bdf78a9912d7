"""The panels that come with the game."""
