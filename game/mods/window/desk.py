"""What the Mods panel shows, and what it asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.mods.failure import ModError
from game.mods.loading import Loaded
from game.mods.shelf import Shelf


@dataclass(slots=True)
class Desk:
    shelf: Shelf
    loaded: Loaded
    failure: ModError | None = None  # the one that the player has yet to answer
    paused: bool = False  # for that failure
    stale: bool = False  # the mods are to be loaded again
    resume: bool = False  # and the clock is then to run
    flip_milliseconds: Mapping[str, float] = field(default_factory=dict)
    frame_milliseconds: Mapping[str, float] = field(default_factory=dict)
    dragged: dict[tuple[str, str], float] = field(default_factory=dict)  # a slider's value, until it is let go
