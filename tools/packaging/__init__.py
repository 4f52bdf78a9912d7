"""Builds the archives for players who have no Python. docs/packaging.md describes them."""
