"""Stochastic Game of Life. The same words give the same world as `lifeplus run`, on any GPU or CPU.

>>> world = World(64, 64, rule="B3/S23", seed=1, fill=0.37)
>>> world.step(300)
>>> world.cells.shape
(64, 64)
"""

from importlib.metadata import version as _version

from ._critical import Critical, Exponent, critical
from ._discover import discover
from ._ensemble import Ensemble
from ._fit import Crossing, Fit, fit
from ._knobs import Across, Ramp, Up
from ._library import Note
from ._page import Page
from ._sweep import Sweep, sweep
from ._world import World

__all__ = [
    "Across", "Critical", "Crossing", "Ensemble", "Exponent", "Fit", "Note", "Page", "Ramp", "Sweep", "Up", "World",
    "critical", "discover", "fit", "sweep",
]
__version__: str = _version(__name__)
