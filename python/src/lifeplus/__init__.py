"""Stochastic Game of Life. The same words give the same world as `lifeplus run`, on any GPU or CPU.

>>> world = World(64, 64, rule="B3/S23", seed=1, fill=0.37)
>>> world.step(300)
>>> world.cells.shape
(64, 64)
"""

from importlib.metadata import version as _version

from ._knobs import Across, Ramp, Up
from ._library import Note
from ._sweep import Sweep, sweep
from ._world import World

__all__ = ["Across", "Note", "Ramp", "Sweep", "Up", "World", "sweep"]
__version__ = _version(__name__)
