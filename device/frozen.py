"""Frozen dataclasses that cost next to nothing to define.

The standard ones compile six methods each. For the box's many small values that would be a quarter
of its start-up, so these share one set. `field`, `fields`, `replace` and `asdict` work as usual.
"""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[Value]) -> type[Value]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or dataclass makes one up, slowly.
    declared: Any = dataclass(init=False, repr=False, eq=False)(cls)
    names = tuple(each.name for each in fields(declared))
    defaults = {each.name: each.default for each in fields(declared)}
    factories = {f.name: f.default_factory for f in fields(declared) if callable(f.default_factory)}
    required = {name for name in names if defaults[name] is MISSING and name not in factories}

    def initialise(self: Value, *given: object, **named: object) -> None:
        values = dict(zip(names, given, strict=False), **named)
        if (
            len(values) < len(given) + len(named)
            or not required <= values.keys() <= defaults.keys()
        ):
            raise TypeError(f"{cls.__name__} takes {', '.join(names) or 'nothing'}")
        for name in factories.keys() - values.keys():
            values[name] = factories[name]()
        vars(self).update(defaults, **values)

    declared.__init__ = initialise
    declared.__eq__, declared.__hash__, declared.__repr__ = _equal, _hash, _repr
    declared.__setattr__ = declared.__delattr__ = _refuse
    return cls


def _equal(self: object, other: object) -> bool:
    return type(self) is type(other) and vars(self) == vars(other)


def _hash(self: object) -> int:
    return hash(tuple(vars(self).values()))


def _repr(self: object) -> str:
    listed = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
    return f"{type(self).__name__}({listed})"


def _refuse(_self: object, name: str, *_value: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name}")
