"""A journal as it is stored: JSON, with the arrays of all its commands end to end beside it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import msgspec
import numpy as np

from components.commands import Entry
from game.runs.columns import PLAIN_KINDS, from_npy, to_npy
from game.runs.manifest import Count, Counter
from models.arrays import Array
from models.errors import InputError
from systems.codec import Packed, pack, unpack
from systems.registry import Registry

_Dtype = Annotated[str, msgspec.Meta(pattern=rf"\A[<>|][{PLAIN_KINDS}](1|2|4|8|16)\Z")]


@dataclass(frozen=True, slots=True, eq=False)
class Foreign:
    """A command that this game does not know, kept as it was stored."""

    name: str
    packed: Packed


class _Line(msgspec.Struct, array_like=True, gc=False):
    counter: Counter
    name: str
    command: msgspec.Raw
    arrays: list[tuple[_Dtype, Annotated[list[Count], msgspec.Meta(max_length=8)]]]


def stored(command: object, registry: Registry) -> Foreign:
    """A command's name and fields as a journal holds them."""
    if isinstance(command, Foreign):
        return command
    return Foreign(next(name for name, kind in registry.commands.items() if kind is type(command)), pack(command))


def revived(command: Foreign, registry: Registry) -> object:
    """Raises ValueError if one of the game's own commands has the wrong fields. A mod's may have changed since."""
    if command.name not in registry.commands:
        return command
    try:
        return unpack(command.packed.record, command.packed.arrays, registry.commands[command.name])
    except msgspec.DecodeError as error:
        if "." in command.name:
            return command
        raise ValueError(f"a {command.name} command is wrong: {error}") from error


def encode_journal(journal: Sequence[Entry], registry: Registry) -> tuple[bytes, bytes]:
    """The JSON and the `.npy`."""
    lines, arrays = [], list[Array]()
    for entry in journal:
        command = stored(entry.command, registry)
        if any(array.dtype.kind not in PLAIN_KINDS for array in command.packed.arrays):
            raise InputError(f"the command {command.name} holds an array of something other than numbers")
        shapes = [(array.dtype.str, list(array.shape)) for array in command.packed.arrays]
        lines.append(_Line(entry.counter, command.name, msgspec.Raw(command.packed.record), shapes))
        arrays += command.packed.arrays
    return msgspec.json.encode(lines), to_npy(np.frombuffer(b"".join(map(np.ndarray.tobytes, arrays)), np.uint8))


def decode_journal(text: bytes, npy: bytes, registry: Registry) -> tuple[Entry, ...]:
    """Raises ValueError."""
    heap, used, journal = from_npy(npy), 0, list[Entry]()
    for line in msgspec.json.decode(text, type=list[_Line]):
        arrays = []
        for dtype, shape in line.arrays:
            if (count := math.prod(shape)) > heap.nbytes:
                raise ValueError("a command's array is larger than the journal")
            arrays.append(np.frombuffer(heap, dtype, count, used).reshape(shape))
            used += arrays[-1].nbytes
        if journal and line.counter < journal[-1].counter:
            raise ValueError("its journal is out of order")
        command = Foreign(line.name, Packed(bytes(line.command), tuple(arrays)))
        journal.append(Entry(line.counter, revived(command, registry)))
    return tuple(journal)
