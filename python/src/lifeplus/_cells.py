"""Cells between the library's bits and NumPy's bytes."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import Bytes, Note, whole

Region = tuple[int, int, int, int]  # left column, top row, width, height


def checked(cells: ArrayLike) -> NDArray[np.generic]:
    """Return cells as a two-dimensional array of numbers."""
    array = np.asarray(cells)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"cells must be numbers or booleans, not {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"the array has {array.ndim} dimensions, and a world needs 2")
    return array


def alive(array: NDArray[Any]) -> NDArray[np.bool_]:
    """Return where an array is not 0. Spins or random numbers would give a full world without a word."""
    if array.dtype.kind in "if" and not (np.all(array >= 0) and np.all(array % 1 == 0)):
        warnings.warn("any value but 0 is alive, negative ones and fractions too: compare first, as in array > 0",
                      Note, stacklevel=3)
    return np.asarray(array != 0)


def states(array: NDArray[Any], count: int) -> Bytes:
    """Return an array as the states of a rule that has so many."""
    wrong = ~np.isin(array, np.arange(count))
    if wrong.any():
        raise ValueError(f"the array has the value {array[wrong][0]}, and the rule has only the states 0 to {count - 1}")
    return np.ascontiguousarray(array, np.uint8)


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
