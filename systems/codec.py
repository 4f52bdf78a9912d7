"""The one serialiser: dataclasses as JSON, with their arrays kept beside it. It saves, copies and compares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np
import xxhash

from models.arrays import Array


@dataclass(frozen=True, slots=True, eq=False)
class Packed:
    record: bytes  # JSON, in which an array stands as its place in `arrays`
    arrays: tuple[Array, ...]

    @property
    def nbytes(self) -> int:
        return len(self.record) + sum(array.nbytes for array in self.arrays)

    def copy(self) -> "Packed":
        return Packed(self.record, tuple(array.copy() for array in self.arrays))

    def digest(self) -> str:
        state = xxhash.xxh3_64(self.record)
        for array in self.arrays:
            state.update(f"{array.dtype.str}{array.shape}".encode())
            state.update(np.ascontiguousarray(array).data)
        return state.hexdigest()


def pack(value: object) -> Packed:
    """The arrays are shared with `value`, not copied."""
    arrays: list[Array] = []

    def set_aside(item: object) -> object:
        if isinstance(item, np.generic):
            return item.item()
        if not isinstance(item, np.ndarray) or item.dtype.hasobject:
            raise TypeError(f"{type(item).__name__} cannot be stored: use numbers, text, lists, dataclasses or arrays")
        arrays.append(item)
        return len(arrays) - 1

    record = msgspec.json.encode(value, enc_hook=set_aside)
    return Packed(record, tuple(arrays))


def unpack(record: bytes, arrays: Sequence[Array], kind: Any) -> Any:
    """Raises msgspec.DecodeError if the record is not a `kind`."""

    def take_back(_: type, place: object) -> Array:
        if not isinstance(place, int) or not 0 <= place < len(arrays):
            raise ValueError("expected an array")
        return arrays[place]

    return msgspec.json.decode(record, type=kind, dec_hook=take_back)


def canonical(value: object, kind: Any) -> Packed:
    """Packed as it would be after a restore, where a 1 in a float's place has become 1.0."""
    first = pack(value)
    return pack(unpack(first.record, first.arrays, kind))
