"""How far a long call is, on the standard error."""

import sys
import time


class Progress:
    """A line that appears once a call has taken a while. A terminal or a notebook rewrites it; a log gets few."""

    def __init__(self) -> None:
        self._live = "ipykernel" in sys.modules or sys.stderr is not None and sys.stderr.isatty()
        self._due = time.monotonic() + 2
        self._shown = ""

    def show(self, text: str) -> None:
        if text in ("", self._shown) or time.monotonic() < self._due:
            return
        self._write("\r" + text.ljust(len(self._shown)) if self._live else text + "\n")
        self._shown, self._due = text, time.monotonic() + (0.2 if self._live else 10)

    def close(self) -> None:
        if self._shown and self._live:
            self._write("\r" + " " * len(self._shown) + "\r")

    def _write(self, text: str) -> None:
        print(text, end="", file=sys.stderr, flush=True)
