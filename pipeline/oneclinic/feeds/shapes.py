"""JSON whose types a publisher has bent, put into the shape that a reader declares."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

import msgspec

T = TypeVar("T")
Fitter = Callable[[Any], Any]  # gives None for a value that cannot be made to fit

_CONVERSIONS: dict[type, Fitter] = {
    str: lambda value: str(value).removesuffix(".0") if type(value) in (int, float) else None,
    bool: lambda value: {"true": True, "false": False}.get(str(value).lower()),
}


class Shape(msgspec.Struct, gc=False):
    """Every field has a default, and other keys are never read."""


def reshaped(value: object, shape: type[T]) -> T:
    """One value stands for a list of it, a list for its first item, and a number for its digits."""
    return cast("T", _fitter(cast("Any", shape))(value))


@cache
def _fitter(shape: Any) -> Fitter:
    if shape is Any:
        return lambda value: value
    if isinstance(shape, UnionType):
        return _one_of([kind for kind in get_args(shape) if kind not in (NoneType, msgspec.UnsetType)])
    if get_origin(shape) is tuple:
        return _tuple_of(_fitter(get_args(shape)[0]))
    convert = _object_of(shape) if issubclass(shape, Shape) else _CONVERSIONS.get(shape, lambda _: None)

    def fit(value: Any) -> Any:
        if type(value) is shape:
            return value
        return fit(next(filter(None, value), None)) if type(value) is list else convert(value)

    return fit


def _one_of(kinds: list[Any]) -> Fitter:
    if len(kinds) == 1:
        return _fitter(kinds[0])
    singles = [_fitter(kind) for kind in kinds if not get_args(kind)]
    lists = [_fitter(kind) for kind in kinds if get_args(kind)]

    def fit(value: Any) -> Any:
        for fitter in lists + singles if type(value) is list else singles + lists:
            if (found := fitter(value)) is not None:
                return found
        return None

    return fit


def _tuple_of(item: Fitter) -> Fitter:
    return lambda value: tuple(
        [found for found in map(item, value if type(value) is list else [value]) if found is not None]
    )


def _object_of(shape: type[Shape]) -> Fitter:
    @cache  # late, since a shape may hold itself
    def fields() -> dict[str, tuple[str, Fitter]]:
        return {field.encode_name: (field.name, _fitter(field.type)) for field in msgspec.structs.fields(shape)}

    def fit(value: Any) -> Shape | None:
        if type(value) is not dict:
            return None
        known, given = fields(), {}
        for key, child in value.items():
            if key in known and (found := known[key][1](child)) is not None:
                given[known[key][0]] = found
        return shape(**given)

    return fit
