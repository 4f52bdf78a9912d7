"""The two steps that numba has no words for, spelt out in LLVM's."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

_FOUR = ir.VectorType(ir.FloatType(), 4)
_LANE = ir.IntType(32)
_READ, _NEAREST, _DATA = _LANE(0), _LANE(3), _LANE(1)  # llvm.prefetch's arguments


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to bring array[index] into the cache. It is only a hint, so the index may lie past the end."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        place = builder.bitcast(builder.gep(data, [args[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [place.type, _LANE, _LANE, _LANE])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [place, _READ, _NEAREST, _DATA])

    return numba.void(array, index), build


@intrinsic  # type: ignore[untyped-decorator]
def blend_pairs(_: Any, mesh: Any, cell: Any, stride: Any, fu: Any, fy: Any, out: Any, place: Any) -> Any:
    """out[place] = the bilinear blend of mesh[cell], its neighbour, and the two a stride on.

    `mesh` and `out` are uint64 arrays, each element a pair of float32. It takes half the time of the scalar loop.
    """

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        mesh, cell, stride, fu, fy, out, place = args

        def address(array: Any, position: int, index: Any, kind: Any) -> Any:
            data = context.make_array(signature.args[position])(context, builder, array).data
            return builder.bitcast(builder.gep(data, [index]), kind.as_pointer())

        def lanes(vector: Any, *picks: int) -> Any:
            return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_LANE, len(picks)), list(picks)))

        def between(first: Any, second: Any, fraction: Any) -> Any:
            single = builder.insert_element(ir.Constant(_FOUR, ir.Undefined), fraction, ir.Constant(_LANE, 0))
            return builder.fadd(
                first, builder.fmul(lanes(single, *[0] * first.type.count), builder.fsub(second, first))
            )

        rows = (address(mesh, 0, index, _FOUR) for index in (cell, builder.add(cell, stride)))
        lower, upper = (builder.load(row, typ=_FOUR, align=8) for row in rows)
        both = between(lower, upper, fy)
        pair = between(lanes(both, 0, 1), lanes(both, 2, 3), fu)
        builder.store(pair, address(out, 5, place, pair.type), align=8)

    return numba.void(mesh, cell, stride, fu, fy, out, place), build
