"""The one draw that is left to the machine."""

import secrets

_FRESH_SEEDS = 10**6  # short enough to read out


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)
