"""One view system for each thing drawn."""
