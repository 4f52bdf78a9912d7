"""Finds, loads, watches over and reloads mods."""
