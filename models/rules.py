"""Life-like rules: a cell's next state follows from its own and from how many of its eight neighbours are lit."""

import re
from dataclasses import dataclass

PULSE_RULE = "pulse"
LIFE = "B3/S23"
NEIGHBOURS = 8
NAMED_RULES = {
    "life": LIFE,
    "conway": LIFE,
    "conwaylife": LIFE,
    "conwayslife": LIFE,
    "highlife": "B36/S23",
    "seeds": "B2/S",
    "daynight": "B3678/S34678",
    "dayandnight": "B3678/S34678",
    "lifewithoutdeath": "B3/S012345678",
    "diamoeba": "B35678/S5678",
    "maze": "B3/S12345",
    "morley": "B368/S245",
    "replicator": "B1357/S1357",
    "2x2": "B36/S125",
}
_BORN, _SURVIVES = "(?P<born>[0-8]*+)", "(?P<survives>[0-8]*+)"
_SPELLINGS = (
    f"b{_BORN}[/_]?s?{_SURVIVES}",
    f"s{_SURVIVES}[/_]?b?{_BORN}",
    f"{_BORN}[/_]s{_SURVIVES}",
    f"{_SURVIVES}[/_]b?{_BORN}",  # with no letters, survival comes first
)


@dataclass(frozen=True, slots=True)
class LifeRule:
    born: int  # bit n is set if a dark cell with n lit neighbours lights
    survives: int  # bit n is set if a lit cell with n lit neighbours stays lit

    @property
    def name(self) -> str:
        return f"B{_counts(self.born)}/S{_counts(self.survives)}"


def parse_life_rule(text: str) -> LifeRule | None:
    """The rule spelt as B3/S23, b3s23, S23/B3, 23/3 or by a common name. None for any other kind of rule."""
    spelling = "".join(text.lower().split())
    spelling = NAMED_RULES.get(re.sub("['’&_-]", "", spelling), spelling).lower()
    for form in _SPELLINGS:
        if found := re.fullmatch(form, spelling):
            return LifeRule(_mask(found["born"]), _mask(found["survives"]))
    return None


def _mask(counts: str) -> int:
    return sum(1 << int(count) for count in set(counts))


def _counts(mask: int) -> str:
    return "".join(str(count) for count in range(NEIGHBOURS + 1) if mask >> count & 1)
