"""The systems that live a universe."""
