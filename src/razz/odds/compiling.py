"""Numba compiles each kernel the first time that it is needed, and keeps it on disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core import event
from numba.core.caching import FunctionCache
from numba.extending import intrinsic
from numpy import uint64

Function = TypeVar("Function", bound=Callable[..., Any])
unkept: list[str] = []
"""The kernels that have no folder to be kept in, and so are compiled by every process."""


def kernel(function: Function) -> Function:
    """Compile a function to run without the GIL, so that threads can share its work."""
    return _cached(function, error_model="numpy")


def leaf(function: Function) -> Function:
    """A kernel that makes no arrays, and so need not count references, which is slow."""
    return _cached(function, _nrt=False, error_model="numpy")


def summing(function: Function) -> Function:
    """A leaf that may add floats in any order, so that it can add several at once."""
    return _cached(function, _nrt=False, fastmath={"reassoc", "contract"})


def inlined(function: Function) -> Function:
    """A small leaf, compiled into each kernel that calls it."""
    return cast(Function, njit(forceinline=True, _nrt=False, error_model="numpy")(function))


def _cached(function: Function, **options: object) -> Function:
    """As `njit(cache=True)`, except that a read-only or full disk costs only time."""
    compiled = njit(nogil=True, **options)(function)
    try:
        compiled._cache = _Cache(function)
    except RuntimeError:  # Numba may write neither beside the source nor in the home folder.
        unkept.append(function.__name__)
    return cast(Function, compiled)


class _Cache(FunctionCache):  # type: ignore[misc]
    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def _count_bits(_: object, number: types.Integer) -> tuple[object, object]:
    def emit(_context: object, builder: Any, _signature: object, arguments: list[object]) -> object:
        return builder.ctpop(arguments[0])

    return number(number), emit


bit_count = cast(Callable[[Any], uint64], intrinsic(_count_bits))
"""`int.bit_count` for kernels, as one instruction."""


@contextmanager
def announce(callback: Callable[[], object]) -> Iterator[None]:
    """Call back once if a kernel must be compiled, which takes some seconds."""
    waiting = [callback]

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: event.Event) -> None:
            while waiting:
                waiting.pop()()

        def on_end(self, _: event.Event) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
