"""Times the Python package beside its peers, conversion included. It prints rows of Markdown.

With the argument `wide`, it times every feature on a small maze and on a large one.
"""

import random
import sys
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyastar2d
import tcod.path
from mazelib import Maze as TheirMaze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from numpy.typing import NDArray

import wallhug

Array = NDArray[Any]
Job = Callable[[Any], object]
SEED = random.getrandbits(32)
# Where a search stops is luck, so each row is the mean of so many mazes.
MAZES = 8


def seconds(job: Job, inputs: Sequence[Any]) -> float:
    timer = timeit.Timer(lambda: [job(each) for each in inputs])
    repeats, _ = timer.autorange()
    return min(timer.repeat(3, repeats)) / repeats / len(inputs)


def time(span: float) -> str:
    return f"{span * 1e6:.3g} µs" if span < 1e-3 else f"{span * 1e3:.4g} ms"


def row(name: str, ours: float, peer: str, theirs: float, target: int | None) -> None:
    goal = f"{target}×{' **missed**' if theirs / ours < target else ''}" if target else ""
    print(f"| {name} | {time(ours)} | {peer} | {time(theirs)} | {theirs / ours:.1f}× | {goal} |")


def route(name: str, maps: list[Array], costs: list[Array] | None, target: int) -> None:
    """Time a route from the first floor tile to the last."""
    first = int(maps[0][0, 0])
    start, goal = (first, first), (len(maps[0]) - 1 - first,) * 2
    pairs = [(walls, costs[place] if costs else None) for place, walls in enumerate(maps)]
    levels = [np.where(walls, 0, 1 if cost is None else cost) for walls, cost in pairs]
    weights = [np.where(level, level, np.inf).astype(np.float32) for level in levels]
    ours = seconds(lambda p: wallhug.Maze.from_array(p[0], start, goal, p[1]).solve().path, pairs)
    row(
        name,
        ours,
        "pyastar2d",
        seconds(lambda w: pyastar2d.astar_path(w, start, goal), weights),
        target,
    )
    by_tcod = seconds(
        lambda c: tcod.path.path2d(
            c, start_points=[start], end_points=[goal], cardinal=1, diagonal=0
        ),
        levels,
    )
    row(name, ours, "tcod", by_tcod, None)


def tiles(size: int, braid: float = 0) -> list[Array]:
    return list(
        wallhug.dataset(MAZES, size=size, algorithm="kruskal", braid=braid, seed=SEED)["tiles"]
    )


def tcod_distances(floor: Array) -> Array:
    field = tcod.path.maxarray(floor.shape, dtype=np.int32)
    field[1, 1] = 0
    return np.asarray(tcod.path.dijkstra2d(field, floor, 1, 0, out=field))


def by_mazelib(size: int) -> Array:
    maze = TheirMaze()
    maze.generator = BacktrackingGenerator(size, size)
    maze.generate()
    return np.asarray(maze.grid)


def main() -> None:
    print("| Job | Time | Peer | Peer's time | Ratio | Target |\n|---|--:|---|--:|--:|---|")
    route("A route in 25×25 tiles", tiles(12), None, 2)
    route("A route in 1001×1001, perfect", tiles(500), None, 5)
    route("A route in 1001×1001, braided", tiles(500, 1), None, 2)
    costs = np.random.default_rng(SEED).integers(1, 10, (1000, 1000), dtype=np.uint8)
    route("A route over costs from 1 to 9, 1000×1000", [costs == 0], [costs], 3)
    maps = tiles(500)[:2]
    ours = seconds(lambda walls: wallhug.Maze.from_array(walls).distances(), maps)
    row(
        "All distances in 1001×1001",
        ours,
        "tcod",
        seconds(tcod_distances, [1 - m for m in maps]),
        5,
    )
    for size in (12, 200):
        ours = seconds(lambda side: wallhug.generate(size=side).tiles(), [size])
        row(
            f"Generating {size}×{size} cells, to an array",
            ours,
            "mazelib",
            seconds(by_mazelib, [size]),
            100,
        )


def features(size: int) -> dict[str, Job]:
    maze = wallhug.generate(size=size, braid=0.1, seed=SEED)
    walls, letters = maze.tiles(), maze.solve().letters or "none"
    hills = wallhug.generate(size=size, field="hills", seed=SEED)
    ends = np.random.default_rng(SEED).integers(0, size, (2, 100, 2))
    jobs: dict[str, Job] = {
        "generate": lambda _: wallhug.generate(size=size),
        "generate hexagons": lambda _: wallhug.generate(size=size, shape="hex"),
        "generate expert": lambda _: wallhug.generate(size=size, difficulty="expert"),
        "dataset of 100": lambda _: wallhug.dataset(100, size=size, solution=True),
        "from_array": lambda _: wallhug.Maze.from_array(walls),
        "tiles": lambda _: maze.tiles(),
        "str": lambda _: str(maze),
        "solve hills, octile": lambda _: hills.solve(moves="octile").path,
        "100 routes": lambda _: maze.routes(ends[0], ends[1]),
        "distances": lambda _: maze.distances(),
        "analyze": lambda _: maze.analyze(),
        "check": lambda _: maze.check(letters),
        "animate": lambda _: maze.animate("bfs"),
    }
    for solver in ("right-hand", "tremaux", "flood-fill", "dfs", "bfs", "astar", "jps"):
        jobs[f"solve {solver}"] = partial(lambda name, _: maze.solve(name).path, solver)
    for form in ("text", "unicode", "json", "png", "svg", "pdf"):
        jobs[f"write {form}"] = partial(lambda name, _: maze.to_bytes(name), form)
    for form in ("text", "unicode", "json", "png"):
        jobs[f"read {form}"] = partial(lambda data, _: wallhug.read(data), maze.to_bytes(form))
    return jobs


def wide() -> None:
    print("| Job | 12×12 | 500×500 |\n|---|--:|--:|")
    small, large = features(12), features(500)
    for name in small:
        print(f"| {name} | {' | '.join(time(seconds(j[name], [None])) for j in (small, large))} |")


if __name__ == "__main__":
    wide() if sys.argv[1:] == ["wide"] else main()
