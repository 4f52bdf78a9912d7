"""The patterns that come with the game."""

from components.pattern import Pattern
from game.patterns.reading import parse_pattern


def built_in_patterns() -> list[Pattern]:
    return [parse_pattern("#N Glider\nbo$2bo$3o!")]
