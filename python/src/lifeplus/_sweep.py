"""Many small worlds, measured."""

import csv
import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._knobs import Number, items
from ._library import FilePath, Handle, raw

Columns = dict[str, NDArray[Any]]


class Sweep(Columns):
    """A sweep's summary: columns by name, with an entry for each size and point.

    Attributes:
        rows: The columns with an entry for each run.
        series: The time series, if `times` was given, and otherwise empty.
    """

    rows: Columns
    series: Columns


def sweep(
    rule: str | None = None,
    vary: Mapping[str, Iterable[Number] | str] | None = None,
    *,
    knobs: Mapping[str, Number] | None = None,
    file: FilePath | None = None,
    out: FilePath | None = None,
    **flags: object,
) -> Sweep:
    """Do what `lifeplus sweep` does, and return its tables, which pandas.DataFrame takes as they are.

    Args:
        rule: A rule with knobs, or a preset.
        vary: For one or two knobs, or "fill", the values or a range such as "0.5:1:0.01". Floats count to 14 digits.
        knobs: A value for each other knob.
        file: A file to start from, in place of soups.
        out: A .csv file that keeps the rows. After Ctrl-C, the same call resumes it.
        flags: Any other flag of the command, such as size=[64, 128], runs=8, warmup=2000, steps=1000, seed=1,
            measure=["ages", "damage"] or times="log".

    Raises:
        ValueError, OSError, MemoryError: As for a World.
    """
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.csv") if out is None else out
        raw(rows)  # refuses what is no path
        flags.update(rule=rule, out=rows, file=file)
        if flags.get("patch") is not None:
            flags["patch"] = _item(flags["patch"])
        given = {name: _text(value) for name, value in flags.items() if value is not None}
        given.setdefault("summary", os.path.join(folder, "summary.csv"))
        if "times" in given:
            given.setdefault("series", os.path.join(folder, "series.csv"))
        pairs = list(given.items())
        pairs += [("vary", f"{name}={_text(values)}") for name, values in items("vary", vary)]
        pairs += [("set", f"{name}={value!s}") for name, value in items("knobs", knobs)]
        handle = Handle()
        try:
            handle.work("sweep", flags=[(raw(name), raw(text)) for name, text in pairs])
        finally:
            handle.close()
        result = Sweep(_read(given["summary"]))
        result.rows = _read(given["out"])
        result.series = _read(given["series"]) if "series" in given else {}
        return result


def _text(value: object) -> str:
    if isinstance(value, (str, bytes, os.PathLike)):
        return os.fsdecode(value)
    if isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0:
        return ",".join(map(_item, value))
    return str(value)


def _item(value: object) -> str:
    """Spell a pair as a size, and a float without the dust that np.arange leaves in its last digits."""
    if isinstance(value, (tuple, list)):
        return "x".join(map(str, value))
    return f"{value:.14g}" if isinstance(value, float) else str(value)


def _read(path: str) -> Columns:
    with open(path, newline="", encoding="utf-8-sig") as file:
        return {name: _column(texts) for name, *texts in zip(*csv.reader(file))}


def _column(texts: list[str]) -> NDArray[Any]:
    """Return the first type that holds all entries. A seed may need all 64 bits, and a gap is NaN."""
    try:
        integers = [int(text) for text in texts]
        return np.array(integers, np.uint64 if max(integers, default=0) >= 1 << 63 else np.int64)
    except (ValueError, OverflowError):
        pass
    try:
        return np.array([float(text or "nan") for text in texts])
    except ValueError:
        return np.array(texts)
