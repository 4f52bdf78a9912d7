"""The editor's panels."""
