"""The public API: all that mods and scripts import."""
