"""Stands between the game and a mod's code: times it, checks what it wrote, and names it when it fails."""
