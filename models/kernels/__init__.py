"""Compiled loops over arrays, grouped by numerical topic."""
