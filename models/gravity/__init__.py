"""Gravity on the skin: a particle-mesh method on its own metric."""
