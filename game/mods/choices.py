"""Which mods the player wants, and with what settings."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from game.home import home
from game.runs.atomic import replacing
from models.errors import InputError
from systems.registry import Value


@dataclass(slots=True)
class Choices:
    """Kept from one start to the next. A mod is off until it is named here."""

    enabled: list[str] = field(default_factory=list)
    settings: dict[str, dict[str, Value]] = field(default_factory=dict)

    def switch(self, name: str, on: bool) -> None:
        self.enabled = sorted({*self.enabled, name} if on else set(self.enabled) - {name})


@dataclass(slots=True)
class Selection:
    """What the command line asks for, this once."""

    mods: list[str] = field(default_factory=list)  # paths or names
    settings: dict[str, dict[str, Value]] = field(default_factory=dict)
    no_mods: bool = False


def choices_path() -> Path:
    return home() / "mods.json"


def read_choices() -> Choices:
    path = choices_path()
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=Choices)
    except FileNotFoundError:
        return Choices()
    except (OSError, UnicodeDecodeError, RecursionError, msgspec.DecodeError) as error:
        raise InputError(f"{path} cannot be read ({error}): mend it or delete it") from None


def write_choices(choices: Choices) -> None:
    path = choices_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.write_bytes(msgspec.json.format(msgspec.json.encode(choices, order="sorted")) + b"\n")
