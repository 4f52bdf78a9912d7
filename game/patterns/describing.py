"""A pattern in words, for the command line."""

import numpy as np

from components.pattern import Pattern
from game.patterns.placing import model_level_for
from game.patterns.rules import rule_notice
from models.colour import DARK
from models.rules import PULSE_RULE

_DRAWN_WIDTH, _DRAWN_HEIGHT = 78, 40  # the most that is drawn on a terminal


def describe(pattern: Pattern) -> str:
    height, width = pattern.cells.shape
    level = model_level_for(pattern)
    fits = "no field" if level is None else f"model level {level} and up"
    facts = {
        "Name": pattern.name,
        "Size": f"{width} × {height}",
        "Live": f"{np.count_nonzero(pattern.cells):,} cells" + (", in their own colours" if pattern.coloured else ""),
        "Rule": pattern.rule or "any",
        "Fits": fits + (", and shrinks to fit a smaller field" if pattern.scalable else ""),
    }
    if notice := rule_notice(pattern, PULSE_RULE):
        facts["Note"] = notice.text + (f" Give --rule {notice.offer} to switch." if notice.offer else "")
    lines = [f"{label}  {fact}" for label, fact in facts.items()]
    if 0 < width <= _DRAWN_WIDTH and height <= _DRAWN_HEIGHT:
        lines += ["", *("".join(row) for row in np.where(pattern.cells == DARK, ".", "O"))]
    return "\n".join(lines)
