"""Compile the engine's own functions with Numba, so that training needs no copy of them."""

from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method

Function = TypeVar("Function", bound=Callable[..., Any])
_compiled: dict[Any, Any] = {}


def jit(function: Function) -> Function:
    """Like `numba.njit`, but also compiles the plain functions and tables that it names."""
    plain: Any = getattr(function, "__wrapped__", function)  # an lru_cache would only slow it
    if plain not in _compiled:
        names = dict(plain.__globals__)
        copy = FunctionType(plain.__code__, names, plain.__name__, plain.__defaults__)
        _compiled[plain] = numba.njit(copy, fastmath=True, error_model="numpy")
        for name in _names_used(plain.__code__) & names.keys():
            names[name] = _for_numba(names[name])
    return cast("Function", _compiled[plain])


def _names_used(code: Any) -> set[str]:
    inner = (_names_used(part) for part in code.co_consts if hasattr(part, "co_names"))
    return set(code.co_names).union(*inner)


def _for_numba(thing: Any) -> Any:
    if isinstance(thing, list | tuple):
        return np.array(thing)
    plain = getattr(thing, "__wrapped__", thing)
    ours = isinstance(plain, FunctionType) and plain.__module__.startswith(("ginrummy", "training"))
    return jit(plain) if ours else thing


def _count_bits(_context: Any, number: Any) -> Any:
    return number(number), lambda _target, builder, _signature, args: builder.ctpop(args[0])


_popcount: Any = intrinsic(_count_bits)
_leading_zeros: Any = leading_zeros
_method: Any = overload_method


def _bit_count(number: int) -> Any:
    return _popcount(number)


def _bit_length(number: int) -> Any:
    return 64 - _leading_zeros(number)


# Numba's integers lack these two methods.
_method(numba.types.Integer, "bit_count", strict=False)(lambda number: _bit_count)
_method(numba.types.Integer, "bit_length", strict=False)(lambda number: _bit_length)
