"""What the game remembers between plays, in `settings.json`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from components.pace import SLIDER_MAX, SLIDER_MIN, Pace, Speed
from game.home import home
from models.timeline import MAX_MODEL_LEVEL

MIN_UI_SCALE, MAX_UI_SCALE = 0.5, 4.0
FIRST_WINDOW = (1280, 720)
_MOST_BYTES = 1 << 20

_Share = Annotated[float, Meta(ge=0, le=1)]
_Pixels = Annotated[int, Meta(ge=200, le=16384)]


class Settings(msgspec.Struct, frozen=True):
    """None leaves a choice to the game."""

    window: tuple[_Pixels, _Pixels] | None = None
    full_screen: bool = False
    ui_scale: Annotated[float, Meta(ge=MIN_UI_SCALE, le=MAX_UI_SCALE)] | None = None
    quality: _Share | None = None
    volume: _Share = 0.6
    reduced_flash: bool = False
    speed: Speed = Pace().speed
    slider: Annotated[int, Meta(ge=SLIDER_MIN, le=SLIDER_MAX)] = Pace().slider
    model_level: Annotated[int, Meta(ge=0, le=MAX_MODEL_LEVEL)] | None = None
    guided: bool = False  # the first run's guide has been finished or skipped
    folder: str | None = None  # where a file was last opened


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    """Never fails. A value that makes no sense is left at its default, and the others are kept."""
    stored, values = _stored() or {}, {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, msgspec.ValidationError):
            values[field.name] = msgspec.convert(stored[field.name], field.type)
    return Settings(**values)


def save_settings(new: Settings, old: Settings) -> None:
    """Write what has changed into the file as it now stands, so that other keys, and another copy's changes, stay.

    A file that cannot be understood is first moved aside. Raises OSError if the folder cannot be written to.
    """
    from game.runs.atomic import replacing  # its package is too slow to import for `pulsecore --help`

    path, stored = settings_path(), _stored()
    before = msgspec.structs.asdict(old)
    changes = {name: value for name, value in msgspec.structs.asdict(new).items() if value != before[name]}
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode((stored or {}) | changes)))
        if stored is None and path.exists():
            path.replace(path.with_suffix(".damaged.json"))


def _stored() -> dict[str, Any] | None:
    with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError), settings_path().open("rb") as file:
        data = file.read(_MOST_BYTES)
        return msgspec.json.decode(data.decode(json.detect_encoding(data)), type=dict[str, Any])
    return None
