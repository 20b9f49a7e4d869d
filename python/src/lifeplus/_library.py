"""The calls into the shared library. ctypes releases the GIL for each."""

import base64
import ctypes
import functools
import json
import operator
import os
import warnings
import weakref
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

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
        "Call": (pointer, number, text, pointer, pointer, pointer, pointer),
        "Begin": (number, number, text),
        "Wait": (pointer, number),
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


def _receive(address: int) -> Reply:
    reply: Reply = json.loads(ctypes.string_at(address))
    _library().lifeplusFree(address)
    for note in reply.get("Notes", ()):
        warnings.warn(note, Note, stacklevel=4)
    if failure := reply.get("Failure"):
        if failure["Kind"] == "system" and failure["Errno"]:
            raise OSError(failure["Errno"], failure["Text"])
        raise _ERRORS[failure["Kind"]](failure["Text"])
    return reply


class Handle:
    """The library's place for one world or sweep, which is freed when closed or collected."""

    def __init__(self) -> None:
        self._id = _library().lifeplusNew()
        self.close = weakref.finalize(self, _close, self._id)
        self.close.atexit = False  # another exit handler may still want to save

    def step(self, steps: int) -> None:
        """Take the steps, and come up for Ctrl-C on the way."""
        while address := _library().lifeplusStep(self._id, steps):
            if not (steps := _receive(address).get("Left", 0)):
                return

    def ask(self, call: str, layers: tuple[Bytes | None, ...] = (None,) * 4, **arguments: object) -> Reply:
        """Make a quick call. The layers must be contiguous, and of the size of its region."""
        addresses = [None if layer is None else layer.ctypes.data for layer in layers]
        return _receive(_library().lifeplusCall(self._id, _encode(call, arguments), *addresses))

    def work(self, call: str, **arguments: object) -> Reply:
        """Make a long call, which Ctrl-C stops."""
        library = _library()
        job = library.lifeplusBegin(self._id, _encode(call, arguments))
        try:
            while not (address := library.lifeplusWait(job)):
                pass
        finally:
            library.lifeplusEnd(job)
        return _receive(address)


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
