"""One world."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _cells, _knobs
from ._cells import Region
from ._knobs import Number, Rule, Setting
from ._library import Bytes, FilePath, Handle, raw, whole
from ._page import Page
from ._running import Running, check_start, start_of

Palette = str | list[str] | tuple[str, ...]  # a name, or colors

_FEW_CELLS = 1 << 24
_NOTEBOOK_SIDE = 512  # pixels; a picture has up to twice as many


class World(Running):
    """A world on the fastest engine. Threads may share it; `with` closes it.

    It starts at random, or from one of `cells`, `file` and `pattern`. The other arguments are the flags of
    `lifeplus run`, with their defaults, and override what a file says.

    Args:
        width, height: The size in cells. With only a width the world is square.
        rule: Any spelling, such as "B3=0.5/S23", "mazes" or "B3=b/S23,4=(1-b^2)", or an array like `chances`.
        knobs: For each name in the rule, a number, an Across, an Up or a Ramp.
        seed: Decides all randomness; by default a fresh one.
        fill: The density of a random start.
        patch: Fills only a square of that side, or (width, height) cells, in the middle.
        cells: An array that is the whole world, as for `write`.
        file: A file of any format.
        pattern: The name of a built-in pattern, or an apgcode.
        invert: Swaps the live and empty cells of a file or pattern.
        dither: Makes the cells of a JPEG or PNG file as dense as it is bright, in place of a threshold.
        edge: "torus", "dead" or "mirror".
        colors: 1 or 2.
        ages: Whether cells count their ages, which takes five times the memory.
        palette: The colors of pictures and films: a name such as "ember" or "trails", or your own, as
            "#102030,#ffeedd,#aa5500" or a list, with the empty cell's first. It turns ages on.
        generation: That of the start.
        engine: "auto", "gpu", "gpu-compute", "gpu-fragment", "cpu" or "ref".
        device: A GPU's number or a part of its name.

    Raises:
        ValueError: Bad input, here and in any method, or the world is closed.
        OSError: A file or an engine is out of reach.
        MemoryError: The world does not fit.
    """

    __slots__ = ("_chosen",)

    def __init__(
        self,
        width: int | None = None,
        height: int | None = None,
        *,
        rule: Rule | None = None,
        knobs: Mapping[str, Setting] | None = None,
        seed: int | None = None,
        fill: Number | None = None,
        patch: int | tuple[int, int] | None = None,
        cells: ArrayLike | None = None,
        file: FilePath | None = None,
        pattern: str | None = None,
        invert: bool = False,
        dither: bool = False,
        edge: str | None = None,
        colors: int | None = None,
        ages: bool | None = None,
        palette: Palette | None = None,
        generation: int | None = None,
        engine: str = "auto",
        device: int | str | None = None,
    ) -> None:
        check_start(width, height, cells, (file, pattern, fill, patch))
        if cells is not None:
            cells, fill = _cells.checked(cells), 0
            if width is None:
                height, width = cells.shape
        texts: dict[str, object] = {"pattern": pattern, "edge": edge, "fill": fill, "engine": engine, "device": device}
        start: dict[str, object] = {
            **start_of(texts, {"seed": seed, "generation": generation}),
            "size": _cells.size("the size", width if height is None else (width, height)),
            "patch": _cells.size("the patch", patch),
            "file": None if file is None else raw(file),
            "colors": None if colors is None else whole("colors", colors, bits=32),
            "ages": None if ages is None else bool(ages),
            "invert": bool(invert),
            "dither": bool(dither),
            "palette": _palette(palette),
        }
        self._chosen, self._members = (engine, device, palette), ()
        handle = Handle()
        try:
            handle.work("open", start=start, knobs=_knobs.encode(knobs), **_knobs.spell_rule(rule))
            self._handle, self._fixed = handle, handle.ask("facts")["Facts"]
            if cells is not None:
                self.cells = cells
        except BaseException:
            handle.close()
            raise

    @property
    def population(self) -> int:
        """The number of live cells."""
        return self._handle.count("population")

    @property
    def fading(self) -> int:
        """The number of cells in the states from 2 up."""
        return int(self._handle.ask("fading")["Count"])

    @property
    def digest(self) -> str:
        """The SHA-256 of the cells, as `lifeplus run` prints it."""
        return str(self._handle.work("digest")["Digests"]["Cells"])

    @property
    def color_digest(self) -> str | None:
        """That of the colors, if there are two."""
        return self._handle.work("digest")["Digests"]["Colors"] or None

    @property
    def age_digest(self) -> str | None:
        """That of the ages, if they are kept."""
        return self._handle.work("digest")["Digests"]["Ages"] or None

    @property
    def state_digest(self) -> str | None:
        """That of the states, if there are more than two."""
        return self._handle.work("digest")["Digests"]["States"] or None

    @property
    def rule(self) -> str:
        """The rule with its knobs' present values, or in a landscape with their names. Assign to change it."""
        return str(self._facts()["Rule"])

    @rule.setter
    def rule(self, rule: Rule) -> None:
        self.set_rule(rule)

    @property
    def chances(self) -> NDArray[np.float64]:
        """The rule as 2 × 9 chances: [0, n] of birth and [1, n] of survival, with n live neighbors.

        Assign an array to change them; the neighborhood and the states stay.
        """
        return self._chances()

    @chances.setter
    def chances(self, chances: ArrayLike) -> None:
        self.set_rule(chances)

    @property
    def knobs(self) -> Mapping[str, Setting]:
        """The setting of each knob. Assign a dictionary to change those that it names."""
        return MappingProxyType({knob["Name"]: _knobs.decode(knob) for knob in self._facts()["Knobs"][0] or ()})

    @knobs.setter
    def knobs(self, knobs: Mapping[str, Setting]) -> None:
        if (text := _knobs.plain(knobs)) is not None:
            self._handle.turn(text)
        else:
            self._handle.ask("knobs", knobs=_knobs.encode(knobs))

    @property
    def knob_values(self) -> dict[str, float]:
        """The present value of each knob that is set or on a ramp."""
        return {knob["Name"]: float(knob["Value"]) for knob in self._facts()["Knobs"][0] or () if knob["Value"]}

    def set_rule(self, rule: Rule, knobs: Mapping[str, Setting] | None = None) -> None:
        """Change the rule and its knobs together. A knob that is not named keeps its setting."""
        if rule is None or knobs and not isinstance(rule, str):
            raise ValueError("give a rule, and knobs only with one that is a text")
        self._handle.ask("rule", (None,) * 4, knobs=_knobs.encode(knobs), **_knobs.spell_rule(rule))
        self._fixed = self._facts()  # it may have other states

    @property
    def cells(self) -> Bytes:
        """A read-only copy, height × width, with 1 for a live cell, and 2 and up for fading ones.

        Assign an array to change them, as `write` does.
        """
        return self.read(0, 0, self.width, self.height)

    @cells.setter
    def cells(self, cells: ArrayLike) -> None:
        array = _cells.checked(cells)
        if array.shape != (self.height, self.width):
            raise ValueError(
                f"the array has the shape {array.shape}, and this world needs {self.height, self.width}: "
                "write() places a smaller one")
        self.write(array)

    @property
    def colors(self) -> Bytes:
        """Like `cells`, with 2 for a live cell of the second color."""
        cells, colors, _, _ = self._read((0, 0, self.width, self.height), colors=True)
        assert colors is not None
        return _cells.frozen(_cells.unpack(cells, self.width) + _cells.unpack(colors, self.width))

    @property
    def ages(self) -> Bytes:
        """The steps that each live cell has survived, up to 255, in a world with ages=True."""
        _, _, ages, _ = self._read((0, 0, self.width, self.height), ages=self._fixed["Ages"])
        if ages is None:
            raise ValueError("this world keeps no ages: open it with ages=True")
        return _cells.frozen(ages)

    def read(self, x: int, y: int, width: int, height: int) -> Bytes:
        """Return the part of `cells` whose corner is in column x and row y, at the cost of that part."""
        alive, _, _, states = self._read((x, y, width, height), states=self._fixed["States"] > 2)
        return _cells.frozen(_cells.unpack(alive, width) if states is None else states)

    def write(self, cells: ArrayLike, x: int = 0, y: int = 0) -> None:
        """Replace the cells of a rectangle whose corner is in column x and row y.

        They may be booleans, 0 and one other number, or -1 and +1. With two colors, 2 has the second; otherwise a cell
        that stays alive keeps its color and age. Under a rule with more than two states, each number is a state.
        """
        array = _cells.checked(cells)
        region = (x, y, array.shape[1], array.shape[0])
        _, colors, ages, _ = self._read(region, colors=self._fixed["TwoColors"], ages=self._fixed["Ages"])
        if colors is not None:
            colors |= _cells.pack(array == 2)
        alive, states = _cells.layers(array, self._fixed["States"], self._fixed["TwoColors"])
        self._handle.ask("write", (alive, colors, ages, states), region=_cells.rectangle(region))

    def save(
        self, path: FilePath, *,
        scale: Number | None = None, region: Region | None = None, palette: Palette | None = None,
    ) -> None:
        """Write what the path ends in: .npz, which resumes exactly, .html, .rle, .rle.gz, .cells, .npy or .png.

        A picture takes a scale in pixels a cell, such as 4 or "1/8", a region (x, y, width, height),
        and a palette other than the world's. An .html page, in which the world runs on, takes a palette too.
        """
        framing = _framing(scale, region, palette)
        self._handle.work("draw" if framing else "save", path=raw(path), **framing)

    def film(
        self, path: FilePath, steps: int, *,
        every: int = 1, fps: int = 25, scale: Number | None = None, region: Region | None = None,
        palette: Palette | None = None,
    ) -> None:
        """Take the steps, and write a frame every so many to a .gif or, with ffmpeg, an .mp4. See also `save`."""
        self._handle.work(
            "draw", path=raw(path), steps=whole("steps", steps), every=whole("every", every, least=1),
            fps=whole("fps", fps, bits=32, least=1), **_framing(scale, region, palette),
        )

    def show(self, *, height: int = 560, palette: Palette | None = None) -> Page:
        """Return the world as a live page, so many pixels high, for a notebook. It runs on a copy."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "world.html")
            self.save(path, palette=palette)
            return Page(path.read_text(encoding="utf-8"), whole("height", height, bits=32, least=1))

    def copy(self) -> World:
        """Return a twin, which has the same future until either is changed."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "world.npz")
            self.save(path)
            engine, device, palette = self._chosen
            return World(file=path, engine=engine, device=device, palette=palette, ages=self._fixed["Ages"])

    __copy__ = copy

    def __repr__(self) -> str:
        size = f"{self.width}x{self.height}"
        if not self._handle.close.alive:
            return f"<World {size}, closed>"
        return f"<World {size}, {self.rule}, seed {self.seed}, generation {self.generation}>"

    def _repr_png_(self) -> bytes | None:
        """Show the world in a notebook."""
        if not self._handle.close.alive:
            return None
        side = max(self.width, self.height)
        cells_a_pixel = -(-side // (2 * _NOTEBOOK_SIDE))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "world.png")
            self.save(path, scale=min(_NOTEBOOK_SIDE // side, 16) or f"1/{cells_a_pixel}")
            return path.read_bytes()

    def _read(
        self, region: Region, colors: bool = False, ages: bool = False, states: bool = False,
    ) -> tuple[Bytes, Bytes | None, Bytes | None, Bytes | None]:
        x, y, width, height = _cells.numbers("the region", region, 4)
        if x + width > self.width or y + height > self.height:
            raise ValueError(f"{width}x{height} cells at {x},{y} reach outside the {self.width}x{self.height} world")
        if width * height > _FEW_CELLS:  # NumPy knows nothing of a container's limit, which kills
            self._handle.ask("room", bytes=(3 if colors else 2) * width * height)
        cells = np.zeros((height, (width + 7) // 8), np.uint8)
        layers = (
            cells,
            np.zeros_like(cells) if colors else None,
            np.zeros((height, width), np.uint8) if ages else None,
            np.zeros((height, width), np.uint8) if states else None,
        )
        self._handle.ask("read", layers, region=_cells.rectangle((x, y, width, height)))
        return layers


def _palette(given: Palette | None) -> str | None:
    if given is None:
        return None
    text = ",".join(map(str, given)) if isinstance(given, (list, tuple)) else str(given)
    return text or " "  # which is refused, where an empty text would mean the default


def _framing(scale: Number | None, region: Region | None, palette: Palette | None) -> dict[str, Any]:
    framing: dict[str, Any] = {}
    if palette is not None:
        framing["palette"] = _palette(palette)
    if scale is not None:
        framing["scale"] = str(scale)
    if region is not None:
        framing["region"] = _cells.rectangle(region)
    return framing
