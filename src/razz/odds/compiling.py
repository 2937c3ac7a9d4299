"""Numba compiles each kernel the first time that it is needed, and keeps it on disk.

This is the only module that uses private parts of Numba, whose version pyproject.toml bounds.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

import numba
from numba import njit, types
from numba.core import event
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.extending import intrinsic
from numpy import uint64

from razz.odds.fingerprints import fingerprint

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
    """As `njit(cache=True)`, but with our own cache. A read-only disk costs only time."""
    compiled = njit(nogil=True, **options)(function)
    try:
        compiled._cache = _Cache(compiled)
    except RuntimeError:  # Numba may write neither beside the source nor in the home folder.
        unkept.append(function.__name__)
    return cast(Function, compiled)


class _Cache(FunctionCache):  # type: ignore[misc]
    """Keeps a kernel in files named by its fingerprint, so that stale code is never found.

    Numba's own cache watches only the kernel's file, and misses edits to what it uses from others.
    """

    def __init__(self, compiled: Any) -> None:
        super().__init__(compiled.py_func)
        self._kernel = compiled

    def load_overload(self, signature: object, context: object) -> object:
        self._choose_files(signature)
        return super().load_overload(signature, context)

    def save_overload(self, signature: object, compiled: object) -> None:
        self._choose_files(signature)
        with suppress(OSError):  # A full disk costs only time.
            super().save_overload(signature, compiled)

    def _choose_files(self, signature: object) -> None:
        digest = fingerprint(self._kernel, signature, numba.__version__, sys.version)
        name = f"{self._kernel.__name__}-{digest}"
        self._cache_file = IndexDataCacheFile(self.cache_path, name, source_stamp=digest)


def _count_bits(_: object, number: types.Integer) -> tuple[object, object]:
    def emit(_context: object, builder: Any, _signature: object, arguments: list[object]) -> object:
        return builder.ctpop(arguments[0])

    return number(number), emit


bit_count = cast(Callable[[Any], uint64], intrinsic(_count_bits))
"""`int.bit_count` for kernels, as one instruction."""


def _count_trailing_zeros(_: object, number: types.Integer) -> tuple[object, object]:
    def emit(context: Any, builder: Any, _signature: object, arguments: list[object]) -> object:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return number(number), emit


trailing_zeros = cast(Callable[[Any], Any], intrinsic(_count_trailing_zeros))
"""For kernels, the place of a number's lowest set bit, or its width if it is 0."""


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
