"""Patterns: reading and writing them, the libraries, and laying one on the field."""

from game.patterns.built_in import built_in_patterns
from game.patterns.formats.rle import to_rle
from game.patterns.placing import fit, stamp
from game.patterns.reading import SUFFIXES, parse_pattern, read_pattern
from game.patterns.rules import RuleNotice, rule_notice
from game.patterns.saved import save_pattern, saved_patterns

__all__ = [
    "SUFFIXES",
    "RuleNotice",
    "built_in_patterns",
    "fit",
    "parse_pattern",
    "read_pattern",
    "rule_notice",
    "save_pattern",
    "saved_patterns",
    "stamp",
    "to_rle",
]
