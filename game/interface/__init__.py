"""The parts of the HUD that use the game's files: patterns, presets and settings."""
