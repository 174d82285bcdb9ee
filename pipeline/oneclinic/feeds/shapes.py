"""JSON whose types a publisher has bent, put into the shape that a reader declares."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

import msgspec

T = TypeVar("T")


class Shape(msgspec.Struct, gc=False):
    """Every field has a default, and other keys are never read."""


def reshaped(value: object, shape: type[T]) -> T:
    return cast("T", _fitted(value, shape))


def _fitted(value: Any, shape: Any) -> Any:
    """One value stands for a list of it, a list for its first item, and a number for its digits. Else None."""
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeEncodeError):
        pass
    if isinstance(shape, UnionType):
        kinds: list[Any] = [kind for kind in get_args(shape) if kind not in (NoneType, msgspec.UnsetType)]
        kinds.sort(key=lambda kind: bool(get_args(kind)) != isinstance(value, list))
        fitting = (_fitted(value, kind) for kind in kinds)
        return next((found for found in fitting if found is not None), None)
    if get_origin(shape) is tuple:
        items = (_fitted(item, get_args(shape)[0]) for item in (value if isinstance(value, list) else [value]))
        return tuple(item for item in items if item is not None)
    if isinstance(value, list):
        return _fitted(next(filter(None, value), None), shape)
    if shape is str:
        return str(value).removesuffix(".0") if type(value) in (int, float) else None
    if shape is bool:
        return {"true": True, "false": False}.get(str(value).lower())
    if isinstance(value, dict) and isinstance(shape, type) and issubclass(shape, Shape):
        fields = {field.name: _fitted(value[key], field.type) for key, field in _fields(shape).items() if key in value}
        return shape(**{name: found for name, found in fields.items() if found is not None})
    return None


@cache
def _fields(shape: type[Shape]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(shape)}
