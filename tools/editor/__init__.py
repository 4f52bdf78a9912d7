"""The replay editor. docs/editor.md is its manual."""
