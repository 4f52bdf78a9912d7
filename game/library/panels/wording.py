"""A saved run in a few words."""

from datetime import datetime

from game.runs.manifest import Manifest
from systems.view.hud import lines
from systems.view.hud.gui import theme
from systems.view.hud.gui.theme import Colour

_KB = 1000


def size(count: int) -> str:
    return f"{count / _KB**2:,.1f} MB" if count >= _KB**2 else f"{max(1, round(count / _KB))} kB"


def date(manifest: Manifest) -> str:
    saved = datetime.fromtimestamp(manifest.saved)
    return f"{saved.day} {saved:%b %Y, %H:%M}"


def kinship(manifest: Manifest) -> str:
    generation = manifest.genesis.generation
    return lines.dotted(f"generation {generation}" if generation else "a first universe", branching(manifest))


def branching(manifest: Manifest) -> str:
    origin = manifest.origin
    return "" if origin is None else f"branch at {origin.counter:,}" if origin.counter else "lived afresh"


def fate(manifest: Manifest) -> tuple[str, Colour]:
    if (outcome := manifest.outcome) is None:
        return lines.EPOCHS[manifest.genesis.timeline.epoch(manifest.counter)], theme.CYAN
    if outcome.failed:
        return "Failed", theme.ROSE
    if outcome.ascendant:
        return lines.counted(outcome.ascendant, "Ascendant well"), theme.GOLD
    return lines.counted(outcome.wells, "well"), theme.MUTED
