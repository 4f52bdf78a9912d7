"""The player's saved runs: autosave, the lineage, and their panels."""
