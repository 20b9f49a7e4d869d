"""Power laws."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._library import Handle


@dataclass(frozen=True)
class Fit:
    """amplitude · |x − onset|^exponent, fitted to so many points from first to last.

    If the points follow no such law, the exponent is NaN and `doubt` says why. `misfit` is χ² for each degree of
    freedom, where the points are independent and have errors. `measure` and `curve` say what a sweep has fitted.
    """

    exponent: float
    error: float
    amplitude: float
    onset: float
    onset_error: float
    first: float
    last: float
    points: int
    misfit: float
    doubt: str
    measure: str
    curve: str


@dataclass(frozen=True)
class Crossing:
    """Where a measure is the same in two sizes, and its value there. It is NaN if they do not change places."""

    measure: str
    sizes: str
    at: float
    error: float
    value: float


def defined(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return the fields of a reply with NaN for JSON's null."""
    return {name: math.nan if value is None else value for name, value in fields.items()}


def fit(
    x: ArrayLike, y: ArrayLike, error: ArrayLike | None = None, *,
    within: tuple[float, float] | None = None, onset: float | str | None = None,
) -> Fit:
    """Fit y = A · x^exponent to independent points, such as a sweep's, leaving out those that are NaN or not above 0.

    The points of a time series come from the same runs, so fit those with `sweep(…, fit=(first, last))`.

    Args:
        error: The standard error of each y.
        within: The range of x to fit.
        onset: Fits A · |x − onset|^exponent in its place; "free" fits the onset too.
    """
    try:
        columns = [np.asarray(column, np.float64) for column in (x, y, 0 * np.asarray(y) if error is None else error)]
        first, last = (-math.inf, math.inf) if within is None else map(float, within)
    except (TypeError, ValueError):
        raise ValueError("x, y and error must be numbers, and within two of them") from None
    if any(column.ndim != 1 or column.shape != columns[0].shape for column in columns):
        raise ValueError(f"x, y and error must be lists of one length, not of the shapes {[c.shape for c in columns]}")
    kept = np.isfinite(columns[0]) & np.isfinite(columns[1]) & (first <= columns[0]) & (columns[0] <= last)
    xs, ys, errors = (np.nan_to_num(column[kept], posinf=0, neginf=0).tolist() for column in columns)
    handle = Handle(sides=False)
    curve = {"x": xs, "y": ys, "errors": errors, "onset": "" if onset is None else str(onset)}
    try:
        return Fit(**defined(handle.ask("fit", curve=curve)["Fits"][0]))
    finally:
        handle.close()
