"""Arithmetic on a short row of numbers at once, which Numba would otherwise do one by one."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from razz.odds.arrays import Reals

LANES = 12
"""With a cap of four, a street has eight folds and nine showdowns."""


def _add_row(
    _: object, _a: object, _i: object, _b: object, _j: object, _times: object
) -> tuple[object, object]:
    def emit(context: Any, builder: Any, signature: Any, values: list[Any]) -> object:
        lanes = ir.VectorType(ir.FloatType(), LANES)

        def row(at: int) -> object:
            data = context.make_array(signature.args[at])(context, builder, values[at]).data
            start = builder.mul(values[at + 1], values[at + 1].type(LANES))
            return builder.bitcast(builder.gep(data, [start]), lanes.as_pointer())

        times = builder.insert_element(lanes(None), values[4], ir.IntType(32)(0))
        times = builder.shuffle_vector(times, times, ir.VectorType(ir.IntType(32), LANES)(None))
        added = builder.fmul(builder.load(row(2), align=4), times, flags=["contract"])
        total = builder.fadd(builder.load(row(0), align=4), added, flags=["contract"])
        builder.store(total, row(0), align=4)
        return context.get_dummy_value()

    rows = types.float32[:, ::1]
    return types.none(rows, types.intp, rows, types.intp, types.float32), emit


add_row = cast(Callable[[Reals, int, Reals, int, float], None], intrinsic(_add_row))
"""`add_row(a, i, b, j, times)` is `a[i] += b[j] * times`, for arrays of `LANES` columns."""
