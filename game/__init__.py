"""Puts the systems together as a game."""
