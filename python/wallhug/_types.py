"""Results that are plain data."""

import base64
import json
import os
from dataclasses import dataclass, field
from typing import Any

from ._convert import write


class Unclear(ValueError):
    """A file can be read in more than one way.

    ``topic`` is what is unclear. Each of ``choices`` is keywords for ``read`` that settle it.
    """

    def __init__(self, reason: str, topic: str, choices: list[dict[str, str]]) -> None:
        super().__init__(reason, topic, choices)
        self.reason, self.topic, self.choices = reason, topic, choices

    def __str__(self) -> str:
        ways = [", ".join(f"{name}={value!r}" for name, value in c.items()) for c in self.choices]
        return f"{self.reason}; read it with {' or '.join(ways)}" if ways else self.reason


class _Report(dict[str, Any]):
    """The fields of one of the command's JSON reports, as keys and as attributes."""

    @classmethod
    def _parse(cls, text: str) -> "_Report":
        return cls(json.loads(text))

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.items())
        return f"{type(self).__name__}({fields})"


class Grade(_Report):
    """How an answer fares. ``step`` is its first wrong move, counted from 1."""

    outcome: str
    steps: int | None
    shortest: int | None
    step: int | None
    cause: str | None


class Analysis(_Report):
    """A maze's figures, in its own unit. A length that does not exist is None."""

    perfect: bool
    cells: int
    passages: int
    dead_ends: int
    junctions: int
    loops: int
    components: int
    steps: int | None
    decisions: int | None
    difficulty: int | None
    right_hand: int | None
    left_hand: int | None


@dataclass(frozen=True)
class Animation:
    """A run as a GIF, which plays in a notebook."""

    gif: bytes = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the GIF to a file."""
        write(path, self.gif)

    def _repr_html_(self) -> str:
        data = base64.b64encode(self.gif).decode()
        return f'<img alt="A maze being solved" src="data:image/gif;base64,{data}">'
