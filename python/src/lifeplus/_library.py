"""The calls into the shared library. ctypes releases the GIL for each."""

import base64
import ctypes
import functools
import json
import operator
import os
import sys
import warnings
import weakref
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._progress import Progress
from ._words import translated

Bytes = NDArray[np.uint8]
FilePath = str | bytes | os.PathLike[str] | os.PathLike[bytes]
Reply = dict[str, Any]

_ERRORS = {"input": ValueError, "system": OSError, "memory": MemoryError, "fault": RuntimeError}
_FORKED = (
    "lifeplus was in use before this process was forked, and its threads do not survive a fork: "
    'start workers with multiprocessing.get_context("spawn"), or use threads'
)


class Note(UserWarning):
    """What the command line would remark on, such as cells that reach the edge."""


@functools.cache
def _load() -> tuple[ctypes.CDLL, int]:
    """Load the library at its first use, so that an import alone does not spoil a fork."""
    library = ctypes.CDLL(str(Path(__file__).with_name("liblifeplus.so")))
    number, text, pointer = ctypes.c_uint64, ctypes.c_char_p, ctypes.c_void_p
    signatures: dict[str, tuple[Any, ...]] = {
        "New": (number,),
        "Close": (None, number),
        "Step": (pointer, number, number),
        "Count": (ctypes.c_int64, number, ctypes.c_int),
        "Turn": (pointer, number, text),
        "Call": (pointer, number, text, pointer, pointer, pointer, pointer),
        "Begin": (number, number, text),
        "Wait": (pointer, number),
        "Take": (None, number, pointer, number),
        "End": (None, number),
        "Free": (None, pointer),
    }
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, "lifeplus" + name)
        function.restype, function.argtypes = result, arguments
    return library, os.getpid()


def _library() -> ctypes.CDLL:
    library, process = _load()
    if process != os.getpid():
        raise RuntimeError(_FORKED)
    return library


def _close(handle: int) -> None:
    library, process = _load()
    if process == os.getpid():
        library.lifeplusClose(handle)


def _callers_level() -> int:
    """Return the stacklevel of the user's own line, for a warning from the caller."""
    level, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    return level


class Handle:
    """The library's place for one world, ensemble or job, which is freed when closed or collected."""

    def __init__(self, sides: bool = True) -> None:
        self._id, self._sides = _library().lifeplusNew(), sides
        self.close = weakref.finalize(self, _close, self._id)
        self.close.atexit = False  # another exit handler may still want to save

    def step(self, steps: int) -> None:
        """Take the steps, and come up for Ctrl-C on the way."""
        while address := _library().lifeplusStep(self._id, steps):
            if not (steps := self._receive(address).get("Left", 0)):
                return

    def count(self, name: str) -> int:
        """Return the "generation", or a world's "population", as quickly as a loop over steps needs it."""
        count: int = _library().lifeplusCount(self._id, name == "population")
        return count if count >= 0 else int(self.ask(name)["Count"])

    def turn(self, settings: str) -> None:
        """Set a world's knobs, given as "a=0.5 b=1", as quickly."""
        if address := _library().lifeplusTurn(self._id, settings.encode()):
            self._receive(address)

    def ask(self, call: str, layers: tuple[Bytes | None, ...] = (None,) * 4, **arguments: object) -> Reply:
        """Make a quick call. The layers must be contiguous, and of the size of its region."""
        addresses = [None if layer is None else layer.ctypes.data for layer in layers]
        return self._receive(_library().lifeplusCall(self._id, _encode(call, arguments), *addresses))

    def work(self, call: str, **arguments: object) -> Reply:
        """Make a long call, which Ctrl-C stops. If the reply has an "Array", that is one of NumPy's."""
        library, progress = _library(), Progress()
        job = library.lifeplusBegin(self._id, _encode(call, arguments))
        try:
            while "Progress" in (reply := self._receive(library.lifeplusWait(job))):
                progress.show(reply["Progress"])
            if "Array" in reply:
                array = reply["Array"] = np.empty(reply["Array"]["Length"], reply["Array"]["Type"])
                library.lifeplusTake(job, array.ctypes.data, array.nbytes)
            return reply
        finally:
            library.lifeplusEnd(job)
            progress.close()

    def words(self, text: str) -> str:
        """Return a message of the library's with Python's arguments in it."""
        return translated(text, self._sides)

    def _receive(self, address: int) -> Reply:
        reply: Reply = json.loads(ctypes.string_at(address))
        _library().lifeplusFree(address)
        for note in reply.get("Notes", ()):
            warnings.warn(self.words(note), Note, stacklevel=_callers_level())
        if failure := reply.get("Failure"):
            if failure["Kind"] == "system" and failure["Errno"]:
                raise OSError(failure["Errno"], self.words(failure["Text"]))
            raise _ERRORS[failure["Kind"]](self.words(failure["Text"]))
        return reply


def _encode(call: str, arguments: dict[str, object]) -> bytes:
    return json.dumps({"call": call, **arguments}).encode()


def raw(path: FilePath) -> str:
    """Return a path as JSON carries bytes."""
    try:
        return base64.b64encode(os.fsencode(path)).decode()
    except TypeError:
        raise ValueError(f"{path!r} is not a path") from None


def whole(name: str, value: SupportsIndex, bits: int = 64, least: int = 0) -> int:
    """Return a whole number that fits so many bits."""
    try:
        if least <= (number := operator.index(value)) < 1 << bits:
            return number
    except TypeError:
        pass
    raise ValueError(f"{name} is {value!r}: write a whole number from {least} to 2^{bits}-1")
