"""The library and the lineage, in the game and in the editor."""
