"""The search for rules in which order arises."""

import os

from . import _jobs
from ._library import FilePath
from ._running import Columns


def discover(
    tries: int = 10_000,
    *,
    seed: int | None = None,
    near: str | None = None,
    neighborhood: str | None = None,
    states: int | None = None,
    out: FilePath | None = None,
    sheet: FilePath | None = None,
    shard: str | None = None,
    engine: str | None = None,
    device: int | str | None = None,
    batch: int | None = None,
) -> Columns:
    """Do what `lifeplus discover` does, and return the finds as columns, which pandas.DataFrame takes as they are.

    Among them are "rule", which a World takes, "kind" and "lasts".

    Args:
        tries: The number of rules to try.
        near: Changes at most four chances of this rule.
        neighborhood: "Moore", "V", "H", or "W" and eight weights.
        states: The number of the rules' states.
        out: A .csv file that keeps the finds. The same call resumes it, as it does after Ctrl-C without one.
        sheet: A .png file for a picture of each.

    Raises:
        ValueError, OSError, MemoryError: As for a World.
    """
    flags = _jobs.flags_of({
        "tries": tries, "seed": seed, "near": near, "neighborhood": neighborhood, "states": states, "shard": shard,
        "out": _jobs.path_of(out), "sheet": _jobs.path_of(sheet), "engine": engine, "device": device, "batch": batch,
    })
    with _jobs.folder_for("discover", flags) as folder:
        path = dict(flags).get("out", os.path.join(folder, "finds.csv"))
        _jobs.run("discover", [*flags, ("out", path)])
        finds = _jobs.read(path, texts=("rule", "kind", "name", "about", "niche", "lasts"))
    return {name: column for name, column in finds.items() if not name.startswith("lifeplus-finds")}
