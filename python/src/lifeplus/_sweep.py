"""Many small worlds, measured."""

import os
from collections.abc import Iterable, Mapping

from . import _jobs
from ._fit import Crossing, Fit, defined
from ._knobs import Number, Ramp
from ._library import FilePath
from ._running import Columns


class Sweep(Columns):
    """A sweep's summary: columns by name, with an entry for each size and point.

    Attributes:
        rows: The columns with an entry for each run.
        series: The time series, if `times` was given, and otherwise empty.
        fits: With `fit`, the power law of each measure that is shown, for each curve.
        crossings: With `crossings=True`, where the Binder cumulants of successive sizes cross.
    """

    rows: Columns
    series: Columns
    fits: list[Fit]
    crossings: list[Crossing]


def sweep(
    rule: str | None = None,
    vary: Mapping[str, Iterable[Number] | str] | None = None,
    *,
    knobs: Mapping[str, Number | Ramp] | None = None,
    file: FilePath | None = None,
    out: FilePath | None = None,
    **flags: object,
) -> Sweep:
    """Do what `lifeplus sweep` does, and return its tables, which pandas.DataFrame takes as they are.

    Args:
        rule: A rule with knobs, or a preset.
        vary: For one or two knobs, or "fill", the values or a range such as "0.5:1:0.01". Floats count to 14 digits.
        knobs: A value or a Ramp for each other knob.
        file: A file to start from, in place of soups.
        out: A .csv file that keeps the rows. The same call resumes it, as it does after Ctrl-C without one.
        flags: Any other flag of the command, such as size=[64, 128], runs=8, warmup=2000, steps=1000, seed=1,
            measure=["ages", "damage"], times="log" or fit=(30, 1000).

    Raises:
        ValueError, OSError, MemoryError: As for a World.
    """
    flags.update(rule=rule, file=_jobs.path_of(file), out=_jobs.path_of(out))
    if flags.get("patch") is not None:
        flags["patch"] = _jobs.item(flags["patch"])
    if flags.get("fit") is not None:
        flags["fit"] = _jobs.text(flags["fit"]).replace(",", ":")
    given = _jobs.flags_of(flags, vary, knobs)
    with _jobs.folder_for("sweep", given) as folder:
        names = ["out", "summary", *(["series"] if {"times", "series"} & dict(given).keys() else [])]
        paths = {name: dict(given).get(name, os.path.join(folder, name + ".csv")) for name in names}
        reply = _jobs.run("sweep", given + list(paths.items()))
        result = Sweep(_jobs.read(paths["summary"]))
        result.rows = _jobs.read(paths["out"])
        result.series = _jobs.read(paths["series"]) if "series" in paths else {}
    result.fits = [Fit(**defined(fit)) for fit in reply.get("Fits", ())]
    result.crossings = [Crossing(**defined(crossing)) for crossing in reply.get("Crossings", ())]
    return result
