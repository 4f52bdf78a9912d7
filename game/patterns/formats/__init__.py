"""One module for each kind of pattern file."""
