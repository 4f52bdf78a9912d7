"""What a run says of itself."""

import secrets
import time
from typing import Annotated

from msgspec import Meta, Struct

from components.genesis import Genesis
from game.names import MAX_NAME_LENGTH
from game.simulation import PHYSICS_VERSION
from models.timeline import MAX_MODEL_LEVEL, timeline
from systems.registry import ModRecord, Registry

FORMAT_VERSION = 1

ID_PATTERN = r"\A[0-9a-f]{16}\Z"  # an id names files, so it can hold nothing else

RunId = Annotated[str, Meta(pattern=ID_PATTERN)]
Counter = Annotated[int, Meta(ge=0, le=timeline(MAX_MODEL_LEVEL).source)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seconds = Annotated[float, Meta(ge=0, le=2**34)]  # since 1970
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]


class Parent(Struct, frozen=True):
    """The universe that was dived from."""

    run: RunId
    well: Count


class Origin(Struct, frozen=True):
    """The run that a branch left, and where."""

    run: RunId
    counter: Counter


class Outcome(Struct, frozen=True):
    """The wells held at the final well."""

    wells: Count
    seeding: Count
    ascendant: Count

    @property
    def failed(self) -> bool:
        return not self.seeding


class Manifest(Struct, frozen=True, kw_only=True):
    format: int
    physics: int
    id: RunId
    name: Name = ""
    created: Seconds
    saved: Seconds
    revision: Count = 0  # rises with each change, so the newer of two copies is known whatever the wall clock did
    first_genesis: Genesis  # the journal starts from this one
    genesis: Genesis  # as the journal left it
    mods: tuple[ModRecord, ...] = ()  # those that simulate
    parent: Parent | None = None
    origin: Origin | None = None
    counter: Counter = 0  # the furthest reached
    position: Counter = 0  # where the player was
    outcome: Outcome | None = None
    packet: bool = False

    def __post_init__(self) -> None:
        if not self.position <= self.counter <= self.genesis.timeline.source:
            raise ValueError("its counters lie outside the life")

    @property
    def title(self) -> str:
        return self.name or f"Level {self.genesis.level}, seed {self.genesis.seed}"

    def mismatch(self, registry: Registry) -> str | None:
        """Why this game would not live the run as it was lived, if it would not."""
        if self.physics != PHYSICS_VERSION:
            return f"it was lived under physics version {self.physics}, and this game has version {PHYSICS_VERSION}"
        ours, theirs = ({mod.name: mod for mod in mods} for mods in (simulation_mods(registry), self.mods))
        if missing := [repr(name) for name in theirs if name not in ours]:
            mods, verb = ("the mods", "are") if len(missing) > 1 else ("the mod", "is")
            return f"it was lived with {mods} {', '.join(missing)}, which {verb} not loaded (--mod loads one)"
        for name, mod in theirs.items():
            if ours[name].digest != mod.digest:
                return f"the source of the mod {name!r} has changed since it was lived"
            if ours[name] != mod:
                return f"it was lived with other settings of the mod {name!r}: {settings_of(mod)}"
        return next((f"it was lived without the mod {name!r}" for name in ours if name not in theirs), None)


def new_manifest(genesis: Genesis, registry: Registry, parent: Parent | None = None) -> Manifest:
    now = time.time()
    return Manifest(
        format=FORMAT_VERSION,
        physics=PHYSICS_VERSION,
        id=new_id(),
        created=now,
        saved=now,
        first_genesis=genesis,
        genesis=genesis,
        mods=simulation_mods(registry),
        parent=parent,
    )


def settings_of(mod: ModRecord) -> str:
    return ", ".join(f"{name!r} = {value!r}" for name, value in mod.settings.items())


def new_id() -> str:
    return secrets.token_hex(8)


def simulation_mods(registry: Registry) -> tuple[ModRecord, ...]:
    return tuple(mod for mod in registry.mods if mod.simulates)
