"""Sound, which the game makes for itself."""
