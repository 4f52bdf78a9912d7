"""Named arrays as one `.npy` of a single record, read without trusting it."""

import io
import math
import tokenize
import zlib
from collections.abc import Mapping

import numpy as np

from models.arrays import Array

Columns = dict[str, Array]

PLAIN_KINDS = "biufc"  # of dtype: truths and numbers
MAX_STILL_BYTES = 256 * 2**20
_GZIP = 16 + zlib.MAX_WBITS
_EFFORT = 2  # of deflate's 9: more gains under a tenth on these arrays, at three times the cost


def to_npy(array: Array) -> bytes:
    file = io.BytesIO()
    np.lib.format.write_array(file, array, version=(1, 0), allow_pickle=False)
    return file.getvalue()


def from_npy(data: bytes) -> Array:
    """A read-only view of `data`. `np.load` would allocate whatever the header claims. Raises ValueError."""
    file = io.BytesIO(data)
    try:
        np.lib.format.read_magic(file)
        shape, fortran, dtype = np.lib.format.read_array_header_1_0(file)
    except (TypeError, SyntaxError, IndexError, OverflowError, RecursionError, tokenize.TokenError) as error:
        raise ValueError("an array's header cannot be read") from error
    if fortran or dtype.hasobject or file.tell() + math.prod(shape) * dtype.itemsize != len(data):
        raise ValueError("an array is not what its header says")
    return np.ndarray(shape, dtype, data, file.tell())


def join_columns(columns: Mapping[str, Array]) -> bytes:
    record = np.zeros((), [(name, column.dtype, column.shape) for name, column in columns.items()])
    for name, column in columns.items():
        record[name] = column
    return to_npy(record)


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, _EFFORT, _GZIP)


def split_columns(parts: Mapping[str, bytes]) -> dict[str, Columns]:
    """The reverse of `join_columns` and `deflate`, for the parts of one still. Raises ValueError or zlib.error."""
    room, found = MAX_STILL_BYTES, {}
    for role, deflated in parts.items():
        inflater = zlib.decompressobj(_GZIP)
        data = inflater.decompress(deflated, max(1, room))
        if not inflater.eof:
            raise ValueError("it is cut short or too large")
        room -= len(data)
        found[role] = _columns_of(from_npy(data))
    return found


def _columns_of(record: Array) -> Columns:
    if record.shape or not record.dtype.names:
        raise ValueError("a part is not one record")
    columns = {name: record[name].copy() for name in record.dtype.names}  # the copies are aligned
    if any(column.dtype.kind not in PLAIN_KINDS for column in columns.values()):
        raise ValueError("a part holds something other than numbers")
    return columns
