"""Phase transitions."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import dataclass

from . import _jobs
from ._fit import defined
from ._knobs import Number, items
from ._library import FilePath
from ._words import translated


@dataclass(frozen=True)
class Exponent:
    """A critical exponent, and its reference value in the universality class that fits."""

    value: float
    error: float
    reference: float


@dataclass(frozen=True)
class Critical:
    """What `lifeplus critical --json` prints, with `universality_class` for its "class".

    `value` is that of the knob at the transition, or NaN if `kind` is "none". Its `error` joins the statistical
    one and that from finite time or size.
    """

    value: float
    error: float
    kind: str
    knob: str
    rule: str
    seed: int
    statistical_error: float
    systematic_error: float
    universality_class: str
    value_in_class: float
    error_in_class: float
    exponents: dict[str, Exponent]
    method: str
    notes: list[str]
    cell_updates: float


def critical(
    rule: str,
    vary: Mapping[str, str | tuple[Number, Number] | list[Number]],
    *,
    knobs: Mapping[str, Number] | None = None,
    fill: Number | None = None,
    seed: int | None = None,
    precision: Number | None = None,
    time: float | str | datetime.timedelta | None = None,
    out: FilePath | None = None,
    plot: FilePath | None = None,
    engine: str | None = None,
    device: int | str | None = None,
    batch: int | None = None,
) -> Critical:
    """Find the value of a knob at which activity dies out, or at which one of two equal phases begins to prevail.

    Args:
        rule: A rule with knobs, or a preset.
        vary: One knob and the ends of its range, as {"p": "0.2:0.6"} or {"p": (0.2, 0.6)}.
        knobs: A value for each other knob.
        fill: The density of the start.
        precision: Stop at this error. By default it is 0.001, with a few minutes' work at most.
        time: Give the best answer after so many seconds, or after a time such as "2m".
        out: A .json file that keeps the runs. The same call resumes it, as it does after Ctrl-C without one.
        plot: A .png or .svg file for the evidence.

    Raises:
        ValueError, OSError, MemoryError: As for a World.
    """
    if isinstance(time, datetime.timedelta):
        time = time.total_seconds()
    ranges = {name: ends if isinstance(ends, str) else _jobs.text(ends).replace(",", ":")
              for name, ends in items("vary", vary)}
    flags = _jobs.flags_of({
        "rule": rule, "fill": fill, "seed": seed, "precision": precision,
        "time": time if time is None or isinstance(time, str) else f"{time:f}s",
        "out": _jobs.path_of(out), "plot": _jobs.path_of(plot), "engine": engine, "device": device, "batch": batch,
    }, ranges, knobs)
    with _jobs.folder_for("critical", flags) as folder:
        found = defined(_jobs.run("critical", [("out", os.path.join(folder, "runs.json")), *flags])["Critical"])
    found.update(
        seed=int(found["seed"]), universality_class=found.pop("class"),
        notes=[translated(note, sides=False) for note in found["notes"]],
        exponents={name: Exponent(e["value"], e["error"], e["reference"]) for name, e in found["exponents"].items()},
    )
    return Critical(**found)
