"""What the player adds to a run. It is kept beside the library, so that looking at a run never rewrites it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.runs.manifest import MAX_NAME_LENGTH, Counter, Name

_Finite = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Bookmark(Struct, frozen=True):
    counter: Counter
    name: Name


class CameraKey(Struct, frozen=True):
    """Where the camera is at one counter of a video."""

    counter: Counter
    pose: dict[str, _Finite | tuple[_Finite, ...] | None]  # the fields of the stage's Pose


class Notes(Struct, frozen=True):
    name: Name = ""
    bookmarks: tuple[Bookmark, ...] = ()
    camera: tuple[CameraKey, ...] = ()


def clean_name(name: str) -> str:
    return "".join(filter(str.isprintable, name)).strip()[:MAX_NAME_LENGTH]
