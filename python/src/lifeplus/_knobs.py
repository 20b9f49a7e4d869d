"""How rules are spelled, and how knobs get their values."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

Number = float | str | Decimal  # a float stands for the decimal that it prints as


@dataclass(frozen=True)
class Across:
    """Lays a knob from the world's left to its right."""

    left: Number
    right: Number


@dataclass(frozen=True)
class Up:
    """Lays a knob from the world's bottom to its top."""

    bottom: Number
    top: Number


@dataclass(frozen=True)
class Ramp:
    """Moves a knob through values at rising generations, as in Ramp({0: 0.5, 1000: 1})."""

    marks: Mapping[int, Number]


Setting = Number | Across | Up | Ramp


Rule = str | ArrayLike  # any spelling, or 2 × 9 chances


def spell_rule(rule: Rule | None) -> dict[str, object]:
    """Return the arguments that give the library a rule."""
    if rule is None or isinstance(rule, str):
        return {"rule": rule}
    try:
        chances = np.asarray(rule)
    except ValueError:  # its rows differ in length
        chances = np.empty(0)
    if chances.shape != (2, 9):
        raise ValueError(
            "a rule is a text, or an array of the shape (2, 9): the chances of birth and of survival, "
            f"for 0 to 8 neighbors; this has the shape {chances.shape}")
    return {"chances": [[str(int(p) if isinstance(p, np.bool_) else p) for p in row] for row in chances]}


def plain(knobs: object) -> str | None:
    """Return settings as "a=0.5 b=1", if they are all such."""
    if type(knobs) is not dict:
        return None
    text = ""
    for name, value in knobs.items():
        if not (isinstance(value, (float, int, np.number)) and type(name) is str and name.isidentifier()):
            return None
        text += f"{name}={value!s} "
    return text


def items(name: str, given: object) -> list[tuple[object, object]]:
    """Return the items of an argument that is a dictionary or None."""
    if given is None:
        return []
    if not isinstance(given, Mapping):
        raise ValueError(f"{name} must be a dictionary, not {given!r}")
    return list(given.items())


def encode(knobs: Mapping[str, Setting] | None) -> list[dict[str, str]]:
    """Spell settings as the library takes them."""
    return [{"Name": str(name), **spell(setting)} for name, setting in items("knobs", knobs)]


def spell(setting: object) -> dict[str, str]:
    """Return the kind and the text of one."""
    # !s, since NumPy formats a float32 as the nearest float64.
    if isinstance(setting, Across):
        return {"Kind": "across", "Setting": f"{setting.left!s}:{setting.right!s}"}
    if isinstance(setting, Up):
        return {"Kind": "up", "Setting": f"{setting.bottom!s}:{setting.top!s}"}
    if isinstance(setting, Ramp):
        marks = (f"{value!s}@{generation}" for generation, value in items("a ramp's marks", setting.marks))
        return {"Kind": "ramp", "Setting": ",".join(marks)}
    return {"Kind": "set", "Setting": str(setting)}


def decode(knob: Mapping[str, str]) -> Setting:
    """Return the setting of a knob that the library has spelled."""
    kind, text = knob["Kind"], knob["Setting"]
    if kind == "set":
        return float(text)
    if kind == "ramp":
        marks = (mark.split("@") for mark in text.split(","))
        return Ramp({int(generation): float(value) for value, generation in marks})
    first, last = map(float, text.split(":"))
    return Across(first, last) if kind == "across" else Up(first, last)
