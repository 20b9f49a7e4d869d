"""What a world and an ensemble both do."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._library import Bytes, Handle, Reply, whole

Columns = dict[str, NDArray[Any]]
_Self = TypeVar("_Self", bound="Running")


class Running:
    """Cells on an engine. Threads may share them; `with` closes them."""

    __slots__ = ("_handle", "_fixed", "_members", "__weakref__")  # so w.rules = … is an error

    _handle: Handle
    _fixed: Reply  # the facts that seldom change
    _members: tuple[int, ...]  # the axis that an ensemble's arrays have

    def step(self, steps: int = 1) -> None:
        """Advance by so many generations. After Ctrl-C the cells are whole, at the generation reached."""
        self._handle.step(whole("steps", steps))

    def record(self, steps: int, every: int = 1) -> Bytes:
        """Take the steps, and return the `cells` after every so many.

        The shape is (steps // every, height, width), and for an ensemble (steps // every, count, height, width).
        If a pattern's world grows, all frames have its last size.

        Raises:
            MemoryError: The record would not fit. No step has been taken.
        """
        steps, every = whole("steps", steps), whole("every", every, least=1)
        reply = self._handle.work("record", steps=steps, every=every)
        frames: Bytes = reply["Array"]
        return frames.reshape(steps // every, *self._members, *reply.get("Size", (self.height, self.width)))

    def series(self, steps: int, every: int = 1, *, measure: str | Iterable[str] = ()) -> Columns:
        """Take the steps, and return measures after every so many, by the names that `lifeplus run --series` has.

        There are always "generation", "population", "density" and "activity". Each has steps // every entries,
        and in an ensemble all but "generation" have the shape (steps // every, count).

        Args:
            measure: Further measures, such as "damage" or ["frozen", "regime"]. Those that look back at
                earlier steps see only the steps of this call.
        """
        steps, every = whole("steps", steps), whole("every", every, least=1)
        names = [measure] if isinstance(measure, str) else [str(name) for name in measure]
        reply = self._handle.work("series", steps=steps, every=every, measures=names)
        shape = (steps // every, *self._members)
        columns: Columns = dict(zip(reply["Names"], reply["Array"].reshape(len(reply["Names"]), *shape)))
        first = self.generation - steps
        columns["generation"] = first + every * np.arange(1, steps // every + 1)
        columns["population"] = columns["population"].astype(np.int64)
        if "Regimes" in reply:
            columns["regime"] = np.array(reply["Regimes"]).reshape(shape)
        return columns

    @property
    def width(self) -> int:
        """The number of columns. A pattern's world grows as it steps, equally on all sides."""
        return self._side("Width")

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._side("Height")

    def _side(self, name: str) -> int:
        if self._fixed["Grows"] and self._handle.close.alive:
            self._fixed = self._facts()
        return int(self._fixed[name])

    @property
    def edge(self) -> str:
        """What lies beyond the sides: "torus", "dead" or "mirror"."""
        return str(self._fixed["Edge"])

    @property
    def seed(self) -> int:
        """The seed of all randomness. In an ensemble it is that of member 0."""
        return int(self._fixed["Seed"])

    @property
    def generation(self) -> int:
        """The present generation."""
        return self._handle.count("generation")

    @property
    def engine(self) -> str:
        """The name of what steps the cells just now."""
        return str(self._facts()["Engine"])

    @property
    def device(self) -> str:
        """The name of its processor or GPU."""
        return str(self._facts()["Device"])

    @property
    def family(self) -> str | None:
        """The rule with its formulas, if it has any."""
        return self._facts()["Family"] or None

    def close(self) -> None:
        """Free the memory now, and stop what other threads are doing with it."""
        self._handle.close()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __deepcopy__(self: _Self, _: object) -> _Self:
        return copy.copy(self)

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be pickled: pass its cells, or save a world as .npz")

    def _facts(self) -> Reply:
        facts: Reply = self._handle.ask("facts")["Facts"]
        return facts

    def _chances(self) -> NDArray[np.float64]:
        chances = np.array(self._handle.ask("chances")["Chances"], np.float64).reshape(*self._members, 2, 9)
        chances.flags.writeable = False  # or an edit of it would look like one of the rule
        return chances


def check_start(width: int | None, height: int | None, cells: object, others: Iterable[object]) -> None:
    """Refuse arguments that contradict each other. The others are those that start a world in place of cells."""
    if width is None and height is not None:
        raise ValueError("a height needs a width")
    if cells is not None and any(other is not None for other in others):
        raise ValueError("cells are the whole start, so they cannot go with a file, pattern, fill or patch")


def start_of(texts: dict[str, object], counts: dict[str, int | None]) -> dict[str, object]:
    """Spell those of the arguments that are given."""
    return {
        **{name: str(text) for name, text in texts.items() if text is not None},
        **{name: whole(name, count) for name, count in counts.items() if count is not None},
    }
