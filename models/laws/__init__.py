"""The laws of a universe, each a pure function that a mod can replace."""
