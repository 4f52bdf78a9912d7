"""Turns cells and bodies into textures and points, away from the main thread."""
