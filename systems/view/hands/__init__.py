"""What the player does to the universe with the pointer and the keys."""
