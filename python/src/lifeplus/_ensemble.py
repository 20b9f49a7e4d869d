"""Many worlds that step together."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _cells, _knobs
from ._knobs import Number, Rule, Setting
from ._library import Bytes, FilePath, Handle, raw, whole
from ._running import Running, check_start, start_of

Knobs = Mapping[str, Setting | Iterable[Number]]


class Ensemble(Running):
    """So many worlds of one size, which step together far faster than one by one.

    Member i is `World(width, height, …, seed=seed + i)`. Members have one color and no ages, and do not grow.
    The arguments and errors are those of `World`, but for these:

    Args:
        count: The number of members.
        knobs: As for a world, or for any knob a list or array with a value for each member.
        cells: An array of the shape (count, height, width), or (height, width) for all members alike.
    """

    __slots__ = ("_opened",)

    def __init__(
        self,
        count: int,
        width: int | None = None,
        height: int | None = None,
        *,
        rule: Rule | None = None,
        knobs: Knobs | None = None,
        seed: int | None = None,
        fill: Number | None = None,
        patch: int | tuple[int, int] | None = None,
        cells: ArrayLike | None = None,
        file: FilePath | None = None,
        pattern: str | None = None,
        edge: str | None = None,
        generation: int | None = None,
        engine: str = "auto",
        device: int | str | None = None,
    ) -> None:
        check_start(width, height, cells, (file, pattern, fill, patch))
        if cells is not None:
            cells, fill = _cells.checked(cells, (2, 3)), 0
            if width is None:
                height, width = cells.shape[-2:]
        texts: dict[str, object] = {"pattern": pattern, "edge": edge, "fill": fill, "engine": engine, "device": device}
        start: dict[str, object] = {
            **start_of(texts, {"seed": seed, "generation": generation}),
            "size": _cells.size("the size", width if height is None else (width, height)),
            "patch": _cells.size("the patch", patch),
            "file": None if file is None else raw(file),
        }
        self._members, self._opened = (whole("count", count, bits=31, least=1),), (engine, device)
        self._handle = Handle()
        try:
            self._handle.work("open", count=self.count, start=start, **_encode(knobs), **_knobs.spell_rule(rule))
            self._fixed = self._facts()
            if cells is not None:
                self.cells = cells
        except BaseException:
            self.close()
            raise

    @property
    def count(self) -> int:
        """The number of members."""
        return self._members[0]

    def __len__(self) -> int:
        return self.count

    @property
    def population(self) -> NDArray[np.int64]:
        """The number of each member's live cells."""
        populations: NDArray[np.int64] = self._handle.work("population")["Array"]
        return populations

    @property
    def rule(self) -> str:
        """The members' rule, with its formulas if it has any."""
        return str(self._fixed["Family"] or self._fixed["Rule"])

    @property
    def chances(self) -> NDArray[np.float64]:
        """Each member's `World.chances`, in the shape (count, 2, 9)."""
        return self._chances()

    @property
    def knobs(self) -> Mapping[str, Setting | NDArray[np.float64]]:
        """Each knob's setting, or an array if the members' values differ. Assign a dictionary to change some."""
        knobs: dict[str, Setting | NDArray[np.float64]] = {}
        for members in zip(*(each or () for each in self._facts()["Knobs"])):
            settings = [_knobs.decode(knob) for knob in members]
            alike = all(setting == settings[0] for setting in settings)
            knobs[members[0]["Name"]] = settings[0] if alike else np.array(settings)
        return MappingProxyType(knobs)

    @knobs.setter
    def knobs(self, knobs: Knobs) -> None:
        self._handle.work("knobs", **_encode(knobs))

    @property
    def cells(self) -> Bytes:
        """A read-only copy, count × height × width, of each member's `World.cells`. Assign an array to change them."""
        self._handle.ask("room", bytes=2 * self.count * self.height * self.width)
        cells: Bytes = self._handle.work("read")["Array"]
        return _cells.frozen(cells.reshape(self.count, self.height, self.width))

    @cells.setter
    def cells(self, cells: ArrayLike) -> None:
        array, shape = _cells.checked(cells, (2, 3)), (self.count, self.height, self.width)
        if array.shape not in (shape, shape[1:]):
            raise ValueError(f"the array has the shape {array.shape}, and this ensemble needs {shape} or {shape[1:]}")
        stack = np.broadcast_to(array, shape).reshape(-1, self.width)
        alive, states = _cells.layers(stack, self._fixed["States"])
        self._handle.ask("write", (alive, None, None, states), region=_cells.rectangle((0, 0, self.width, len(stack))))

    def copy(self) -> Ensemble:
        """Return twins of the members, which have the same future until either is changed."""
        knobs: dict[str, Setting | Iterable[Number]] = dict(self.knobs)
        for members in zip(*(each or () for each in self._facts()["Knobs"])):
            if members[0]["Kind"] == "set":  # as text, which has all their digits
                knobs[members[0]["Name"]] = [knob["Setting"] for knob in members]
        return Ensemble(
            self.count, rule=self.rule, knobs=knobs, seed=self.seed, cells=self.cells, edge=self.edge,
            generation=self.generation, engine=self._opened[0], device=self._opened[1],
        )

    __copy__ = copy

    def __repr__(self) -> str:
        size = f"{self.count} of {self.width}x{self.height}"
        if not self._handle.close.alive:
            return f"<Ensemble of {size}, closed>"
        return f"<Ensemble of {size}, {self.rule}, seed {self.seed}, generation {self.generation}>"


def _encode(knobs: Knobs | None) -> dict[str, object]:
    """Spell the settings that all members share, and those with a value for each."""
    shared, each = [], []
    for name, given in _knobs.items("knobs", knobs):
        if isinstance(given, Iterable) and not isinstance(given, str) and getattr(given, "ndim", 1) > 0:
            each.append({"Name": str(name), "Values": [str(value) for value in given]})
        else:
            shared.append({"Name": str(name), **_knobs.spell(given)})
    return {"knobs": shared, "each": each}
