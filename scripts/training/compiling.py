"""Compile the engine's own functions with Numba, so that training needs no copy of them."""

from collections.abc import Callable, Iterator
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.runtime.context import NRTContext
from numba.core.types import unliteral
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method

from ginrummy.melds.shapes import cards_in

Function = TypeVar("Function", bound=Callable[..., Any])
_compiled: dict[Any, Any] = {}

# Counting references to all that these tuples hold would take a quarter of the time. A function
# that does not make one has it from a caller, who keeps it alive, and so need not count.
_BULKY = {"Networks", "Player", "Position", "Reading", "Scene"}
_made_in: dict[str, set[str]] = {}
_njit: Any = numba.njit


@cache
def jit(function: Function) -> Function:
    """Like `numba.njit`, but also compiles the plain functions and tables that it names."""
    return cast("Function", _compile(function, inner=False))


def _compile(plain: Any, *, inner: bool) -> Any:
    if (plain, inner) not in _compiled:
        names = dict(plain.__globals__)
        copy = FunctionType(plain.__code__, names, plain.__name__, plain.__defaults__)
        # Two savings of compiling time: no way in from Python, and no copy for each constant.
        quick = {"no_cpython_wrapper": inner, "no_cfunc_wrapper": True}
        compiled = _njit(copy, fastmath=True, error_model="numpy", nogil=True, **quick)
        typed = compiled.get_call_template
        compiled.get_call_template = lambda args, named: typed(tuple(map(unliteral, args)), named)
        _compiled[plain, inner] = compiled
        used = _names_used(plain.__code__) & names.keys()
        made = _made_in.setdefault(plain.__name__, set())
        made |= {_result_name(names[name]) for name in used} if inner else _BULKY
        for name in used:
            names[name] = _for_numba(names[name])
    return _compiled[plain, inner]


def _result_name(called: Any) -> str:
    result = (
        called if isinstance(called, type) else getattr(called, "__annotations__", {}).get("return")
    )
    return getattr(result, "__name__", "")


def _unless_borrowed(count: Any) -> Any:
    def maybe_count(context: Any, builder: Any, kind: Any, value: Any) -> None:
        name = getattr(getattr(kind, "instance_class", None), "__name__", "")
        if name not in _BULKY - _made_in.get(builder.module.name.partition("$")[0], _BULKY):
            count(context, builder, kind, value)

    return maybe_count


for _name in ("incref", "decref"):
    setattr(NRTContext, _name, _unless_borrowed(getattr(NRTContext, _name)))


def _names_used(code: Any) -> set[str]:
    inner = (_names_used(part) for part in code.co_consts if hasattr(part, "co_names"))
    return set(code.co_names).union(*inner)


def _for_numba(thing: Any) -> Any:
    if thing is cards_in:
        return _compile(_each_card, inner=False)
    if isinstance(thing, list | tuple):
        return np.array(thing)
    plain = getattr(thing, "__wrapped__", thing)  # an lru_cache would only slow it
    ours = isinstance(plain, FunctionType) and plain.__module__.startswith(("ginrummy", "training"))
    return _compile(plain, inner=True) if ours else thing


def _each_card(bits: int) -> Iterator[int]:
    """Stands in for `cards_in`, whose lists would take much of the time. Loop over it only once."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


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
