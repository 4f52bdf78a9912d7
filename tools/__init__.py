"""The command line, editor, exports and benchmarks."""
