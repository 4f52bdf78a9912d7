"""Mods in a running game: hot reload, the Mods panel, and what mods draw with."""
