import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, Unpack

from ._types import Analysis, Animation, Grade

__all__ = [
    "Batches",
    "Maze",
    "Photo",
    "Solution",
    "__version__",
    "_restore_maze",
    "_restore_solution",
    "batches",
    "dataset",
    "generate",
    "generate_many",
    "read",
    "read_all",
    "save",
]
__version__: str

_Path: TypeAlias = str | os.PathLike[str]
_File: TypeAlias = _Path | bytes | bytearray | memoryview
_Moves: TypeAlias = Literal["straight", "octile", "king"]
_Arrays: TypeAlias = dict[str, NDArray[Any]]

class _Ends(TypedDict, total=False):
    ends: Literal["corners", "contest", "farthest", "random"] | None
    start: ArrayLike | None
    goal: ArrayLike | None
    facing: Literal["up", "right", "down", "left"] | None
    moves: _Moves | None
    seed: int | None

class _Recipe(_Ends, total=False):
    size: int | tuple[int, int] | str
    algorithm: str
    index: int
    shape: str | Sequence[str]
    braid: float
    mix: float
    weave: float
    text: str
    font: _File
    mask: _File | ArrayLike
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    contest: bool
    field: Literal["obstacles", "caves", "hills"] | None
    density: float
    rooms: int
    corridor: int
    doors: bool

class _Batch(_Recipe, total=False):
    solution: bool
    unique: bool
    steps: int | tuple[int | None, int | None] | str
    exclude: _File | Sequence[_File]
    threads: int

class _Reading(_Ends, total=False):
    wall: str
    tile_width: int | str
    cost: Mapping[str, int] | str

class _Style(TypedDict, total=False):
    solution: bool
    look: Literal["walls", "corridors"]
    cell_size: int
    wall_width: int
    background: str
    wall_color: str
    route_color: str
    start_color: str
    goal_color: str
    title: str
    author: str
    font: _File
    paper: str
    gutter: str
    per_page: int
    no_recipe: bool

@final
class Maze:
    @staticmethod
    def from_array(
        walls: ArrayLike,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        costs: ArrayLike | None = None,
    ) -> Maze: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def shape(self) -> str: ...
    @property
    def unit(self) -> Literal["cell", "tile"]: ...
    @property
    def start(self) -> tuple[int, int]: ...
    @property
    def goals(self) -> list[tuple[int, int]]: ...
    @property
    def options(self) -> dict[str, Any] | None: ...
    def tiles(self) -> NDArray[np.uint8]: ...
    def costs(self) -> NDArray[np.uint8]: ...
    def as_tiles(self) -> Maze: ...
    def solve(
        self,
        solver: str | None = None,
        *,
        moves: _Moves | None = None,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
    ) -> Solution: ...
    def routes(
        self, starts: ArrayLike, goals: ArrayLike, *, moves: _Moves | None = None
    ) -> list[Solution]: ...
    def distances(
        self, start: ArrayLike | None = None, *, moves: _Moves | None = None
    ) -> NDArray[np.float64]: ...
    def analyze(self) -> Analysis: ...
    def check(
        self,
        answer: str | bytes | ArrayLike,
        *,
        expect: str = "any",
        order: Literal["xy", "yx"] | None = None,
    ) -> Grade: ...
    def animate(
        self, *solvers: str, tick: float = 100.0, cell_size: int | None = None
    ) -> Animation: ...
    def to_bytes(self, format: str, **options: Unpack[_Style]) -> bytes: ...
    def save(self, path: _Path, format: str | None = None, **options: Unpack[_Style]) -> None: ...
    def _repr_svg_(self) -> str | None: ...
    def _repr_png_(self) -> bytes | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Solution:
    @property
    def solver(self) -> str: ...
    @property
    def outcome(self) -> Literal["solved", "unreachable", "looped"]: ...
    @property
    def steps(self) -> int | None: ...
    @property
    def cost(self) -> float | None: ...
    @property
    def visited(self) -> int: ...
    @property
    def letters(self) -> str | None: ...
    @property
    def path(self) -> NDArray[np.int32]: ...
    @property
    def index(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]: ...
    @property
    def explanation(self) -> str | None: ...
    def animate(self, *, tick: float = 100.0, cell_size: int | None = None) -> Animation: ...
    def save(self, path: _Path, format: str | None = None, **options: Unpack[_Style]) -> None: ...
    def _repr_svg_(self) -> str | None: ...
    def _repr_png_(self) -> bytes | None: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Photo:
    @property
    def unit(self) -> Literal["pixel"]: ...
    @property
    def outcome(self) -> Literal["solved"]: ...
    @property
    def steps(self) -> int: ...
    @property
    def path(self) -> NDArray[np.int32]: ...
    def solve(self) -> Self: ...
    def save(self, path: _Path) -> None: ...
    def _repr_png_(self) -> bytes: ...

@final
class Batches(Iterator[_Arrays]):
    def __iter__(self) -> Self: ...
    def __next__(self) -> _Arrays: ...

def generate(**options: Unpack[_Recipe]) -> Maze: ...
def generate_many(count: int, **options: Unpack[_Batch]) -> list[Maze]: ...
def dataset(count: int, **options: Unpack[_Batch]) -> _Arrays: ...
def batches(count: int, batch_size: int, **options: Unpack[_Batch]) -> Batches: ...
def read(source: _File, **options: Unpack[_Reading]) -> Maze | Photo: ...
def read_all(source: _File, **options: Unpack[_Reading]) -> list[Maze]: ...
def save(
    mazes: Iterable[Maze], path: _Path, format: str | None = None, **options: Unpack[_Style]
) -> None: ...
def _restore_maze(state: str) -> Maze: ...
def _restore_solution(maze: Maze, state: str) -> Solution: ...
