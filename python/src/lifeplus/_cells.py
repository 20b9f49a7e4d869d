"""Cells between the library's bits and NumPy's bytes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import Bytes, whole

Region = tuple[int, int, int, int]  # left column, top row, width, height


def checked(cells: ArrayLike, dimensions: tuple[int, ...] = (2,)) -> NDArray[Any]:
    """Return cells as an array of whole numbers from 0 up. Spins of -1 and +1 become 0 and 1."""
    array = np.asarray(cells)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"cells must be numbers or booleans, not {array.dtype}")
    if array.ndim not in dimensions:
        raise ValueError(f"the array has {array.ndim} dimensions, and cells need {' or '.join(map(str, dimensions))}")
    if array.dtype.kind in "bu":
        return array
    if np.all(np.abs(array) == 1):
        return array > 0
    wrong = array < 0
    if array.dtype.kind == "f":
        wrong |= ~np.isfinite(array) | (array != np.floor(array))
    if wrong.any():
        raise ValueError(
            f"the array has the value {array[wrong][0]}, but cells are booleans, whole numbers from 0 up, "
            "or all -1 and +1: say which are alive, as in array > 0.5")
    return array


def layers(array: NDArray[Any], count: int, two_colors: bool = False) -> tuple[Bytes, Bytes | None]:
    """Return the bits of a checked array's live cells, and their states if the rule has more than two."""
    highest = array.max(initial=0)
    if count > 2:
        if highest >= count:
            raise ValueError(f"the array has the value {highest}, and the rule has only the states 0 to {count - 1}")
        return pack(array == 1), np.ascontiguousarray(array, np.uint8)
    alive = array != 0
    if highest > 1:
        lowest = array[alive].min()
        if lowest != highest and not (two_colors and highest == 2):
            raise ValueError(
                f"the array has the values {lowest} and {highest}, but this world has only live and empty cells: "
                "give it a rule with states or two colors, or say which are alive, as in array > 0")
    return pack(alive), None


def pack(mask: NDArray[np.bool_]) -> Bytes:
    """Return rows of bits."""
    return np.ascontiguousarray(np.packbits(mask, axis=1, bitorder="little"))


def unpack(bits: Bytes, width: int) -> Bytes:
    """Return rows of zeros and ones."""
    return np.unpackbits(bits, axis=1, count=width, bitorder="little")


def frozen(array: Bytes) -> Bytes:
    """Make a copy of cells read-only, or an edit of it would look like one of the world."""
    array.flags.writeable = False
    return array


def size(name: str, given: object) -> list[int] | None:
    """Return an argument that is a side, a pair of them, or None."""
    if given is None:
        return None
    return numbers(name, given if isinstance(given, (tuple, list)) else (given, given), 2)


def numbers(name: str, given: object, count: int) -> list[int]:
    """Return an argument that is so many coordinates or sides."""
    if not isinstance(given, (tuple, list)) or len(given) != count:
        raise ValueError(f"{name} must be {count} whole numbers, not {given!r}")
    return [whole(name, number, bits=32) for number in given]


def rectangle(region: Region) -> dict[str, dict[str, int]]:
    """Spell a region as the library takes it."""
    x, y, width, height = numbers("the region", region, 4)
    if not width or not height:
        raise ValueError(f"the region {region} holds no cells")
    return {"Min": {"X": x, "Y": y}, "Max": {"X": x + width, "Y": y + height}}
