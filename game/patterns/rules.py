"""What a file's rule means here: which of its states are live, and whether the field can run it."""

import re
from dataclasses import dataclass

import numpy as np

from components.pattern import Pattern
from models.arrays import Array
from models.errors import InputError
from models.rules import LIFE, PULSE_RULE, parse_life_rule

MAX_RULE_LENGTH = 2000  # Golly's own limit
_SHOWN_LENGTH = 40
_ANNOTATED = re.compile("(history|super)$", re.IGNORECASE)  # a two-state rule whose other states mark cells
_GENERATIONS = re.compile(r"[^/]*/[^/]*/[cg]?\d+[hv]?|g\d+/?b[^s]*s.*|b\d[^/s]*s[^/g]*g\d+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RuleNotice:
    text: str
    offer: str | None  # a rule that the field can switch to


def canonical_rule(written: str | None) -> str:
    """A Life-like rule as B3/S23, and any other as written. Golly's grid suffix, such as :T30,20, is kept."""
    written = (written or "").partition(" (")[0].strip().strip("\"'")  # less any remark
    if len(written) > MAX_RULE_LENGTH or not written.isprintable():
        raise InputError(f"{written[:_SHOWN_LENGTH]!r} is not the name of a rule")
    name, colon, grid = written.partition(":")
    if name.lower() == PULSE_RULE:
        return PULSE_RULE
    rule = parse_life_rule(name or LIFE)
    return (rule.name if rule else name) + colon + grid.upper().replace(" ", "")


def is_life_like(rule: str) -> bool:
    return parse_life_rule(rule.partition(":")[0]) is not None


def live_states(states: Array, rule: str) -> Array:
    """Which of these states are live cells. Refuses a rule whose states are not kinds of live and dead."""
    name = rule.partition(":")[0]
    if _ANNOTATED.search(name):
        return states % 2 == 1
    highest = int(np.max(states, initial=0))
    if highest <= 1 or _GENERATIONS.fullmatch(name):  # there, the higher states are cells that have died
        return states == 1
    if is_life_like(rule):
        raise InputError(f"the pattern has cells in state {highest}, but its rule, {name}, has only two states")
    raise InputError(
        f"the pattern is for {_shown(name)}, a many-state rule with no meaning here: a cell is only lit or dark"
    )


def rule_notice(pattern: Pattern, field_rule: str) -> RuleNotice | None:
    """What to tell a player who stamps this pattern on a field with this rule, if anything."""
    if pattern.rule is None:
        return None
    name, _, grid = canonical_rule(pattern.rule).partition(":")
    field = canonical_rule(field_rule)
    life_like = parse_life_rule(_ANNOTATED.sub("", name))
    rule = life_like.name if life_like else name
    sentences, offer = [], None
    if rule != field:
        offer = rule if life_like or rule == PULSE_RULE else None
        cannot = "" if offer else ", which Pulsecore cannot run"
        sentences.append(f"This pattern is made for {_shown(rule)}{cannot}. The field runs {_shown(field)}.")
    if grid:
        sentences.append(f"It expects a bounded grid ({_shown(grid)}), and may behave otherwise on this field.")
    return RuleNotice(" ".join(sentences), offer) if sentences else None


def _shown(rule: str) -> str:
    if rule == PULSE_RULE:
        return "the pulse rule"
    return rule if len(rule) <= _SHOWN_LENGTH else rule[:_SHOWN_LENGTH] + "…"
