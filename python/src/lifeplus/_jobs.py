"""The laboratory's long calls, which keep their work in a file."""

import contextlib
import csv
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._knobs import items, spell
from ._library import FilePath, Handle, Reply, raw
from ._running import Columns

Flags = list[tuple[str, str]]

# The folders of calls that Ctrl-C has stopped, so that each resumes even if it was given no file.
_stopped: dict[tuple[str, tuple[tuple[str, str], ...]], tempfile.TemporaryDirectory[str]] = {}


@contextlib.contextmanager
def folder_for(call: str, flags: Flags) -> Iterator[str]:
    """Lend a call a folder, which the same call gets again after Ctrl-C."""
    key = call, tuple(sorted(flags))
    folder = _stopped.pop(key, None) or tempfile.TemporaryDirectory()
    try:
        yield folder.name
    except KeyboardInterrupt:
        _stopped[key] = folder
        raise
    finally:
        if _stopped.get(key) is not folder:
            folder.cleanup()


def flags_of(arguments: Mapping[str, object], vary: object = None, knobs: object = None) -> Flags:
    """Spell those of the arguments that are given."""
    flags = [(name, text(value)) for name, value in arguments.items() if value is not None]
    flags += [("vary", f"{name}={text(values)}") for name, values in items("vary", vary)]
    for name, setting in items("knobs", knobs):
        spelled = spell(setting)
        flags.append((spelled["Kind"], f"{name}={spelled['Setting']}"))
    return flags


def path_of(path: FilePath | None) -> str | None:
    """Return an argument that is a path or None."""
    return None if path is None else raw(path) and os.fsdecode(path)


def run(call: str, flags: Flags) -> Reply:
    """Make the call."""
    handle = Handle(sides=False)
    try:
        return handle.work(call, flags=[(raw(name), raw(value)) for name, value in flags])
    finally:
        handle.close()


def text(value: object) -> str:
    """Spell an argument as its flag takes it."""
    if isinstance(value, (str, bytes, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0:
        return ",".join(map(item, value))
    return str(value)


def item(value: object) -> str:
    """Spell a pair as a size, and a float without the dust that np.arange leaves in its last digits."""
    if isinstance(value, (tuple, list)):
        return "x".join(map(str, value))
    return f"{value:.14g}" if isinstance(value, float) else str(value)


def read(path: str, texts: tuple[str, ...] = ()) -> Columns:
    """Return the columns of a CSV file. Those that are named stay text."""
    with open(path, newline="", encoding="utf-8-sig") as file:
        columns = zip(*csv.reader(file))
        return {name: np.array(cells, str) if name in texts else _column(cells) for name, *cells in columns}


def _column(texts: list[str]) -> NDArray[Any]:
    """Return the first type that holds all entries. A seed may need all 64 bits, and a gap is NaN."""
    try:
        integers = [int(entry) for entry in texts]
        return np.array(integers, np.uint64 if max(integers, default=0) >= 1 << 63 else np.int64)
    except (ValueError, OverflowError):
        pass
    try:
        return np.array([float(entry or "nan") for entry in texts])
    except ValueError:
        return np.array(texts)
