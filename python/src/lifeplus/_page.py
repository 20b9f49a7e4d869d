"""A world's web page, as a notebook shows it."""

from __future__ import annotations

import html


class Page:
    """A live copy of a world. A notebook shows it when it is a cell's last line, or is given to `display`."""

    def __init__(self, text: str, height: int) -> None:
        self.html = text
        self._height = height

    def __repr__(self) -> str:
        return '<a live page, which a notebook shows; elsewhere, save("world.html") and open that>'

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="A world of Life+" sandbox="allow-scripts allow-downloads" height="{self._height}" '
            f'style="width: 100%; border: 0" srcdoc="{html.escape(self.html)}"></iframe>'
        )
