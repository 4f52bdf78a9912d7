"""Writes runs out as arrays, tables, pictures and videos."""
