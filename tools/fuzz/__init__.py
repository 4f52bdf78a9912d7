"""Time-boxed fuzzers of the readers of files."""
