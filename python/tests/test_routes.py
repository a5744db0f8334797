"""Routes and distances agree with SciPy's."""

import itertools
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray
from scipy.sparse import dok_array
from scipy.sparse.csgraph import dijkstra

import wallhug


def expected_costs(walls: NDArray[Any], costs: NDArray[Any], moves: str) -> NDArray[Any]:
    """Give the cost from each tile to each, as [y, x, y, x]."""
    height, width = walls.shape
    graph = dok_array((walls.size, walls.size))
    for (y, x), dy, dx in itertools.product(np.argwhere(~walls), (-1, 0, 1), (-1, 0, 1)):
        v, u = y + dy, x + dx
        if not (0 <= v < height and 0 <= u < width) or walls[v, u] or not (dx or dy):
            continue
        if (
            dx
            and dy
            and (moves == "straight" or moves == "octile" and (walls[y, u] or walls[v, x]))
        ):
            continue
        graph[y * width + x, v * width + u] = costs[v, u] * (
            np.hypot(dx, dy) if moves == "octile" else 1
        )
    return np.asarray(dijkstra(graph.tocsr())).reshape(walls.shape * 2)


@pytest.mark.parametrize("moves", ["straight", "octile", "king"])
@pytest.mark.parametrize("highest", [1, 9])
@pytest.mark.parametrize("seed", range(4))
def test_costs_are_the_least(moves: Any, highest: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    walls, costs = rng.random((9, 14)) < 0.3, rng.integers(1, highest + 1, (9, 14))
    starts, goals = rng.choice(np.argwhere(~walls)[:, ::-1], (2, 40))
    least = expected_costs(walls, costs, moves)
    maze = wallhug.Maze.from_array(walls, starts[0], goals[0], costs=costs)
    np.testing.assert_allclose(maze.distances(moves=moves), least[starts[0][1], starts[0][0]], 1e-6)
    for (x, y), (u, v), route in zip(
        starts, goals, maze.routes(starts, goals, moves=moves), strict=True
    ):
        alone = maze.solve("astar", moves=moves, start=(x, y), goal=(u, v))
        expected = None if np.isinf(least[y, x, v, u]) else pytest.approx(least[y, x, v, u])
        assert route.cost == expected and alone.cost == expected
        assert not walls[route.index].any()
        assert expected is None or route.path[[0, -1]].tolist() == [[x, y], [u, v]]


def test_any_type_and_memory_order_is_the_same_maze() -> None:
    tiles = wallhug.generate(size=(6, 4), seed=1).tiles()
    spread = np.zeros((18, 39), dtype=np.uint8)
    spread[::2, ::-3] = tiles
    arrays = [tiles.astype(kind) for kind in (bool, np.int8, np.uint64, ">i4")]
    arrays += [np.asfortranarray(tiles), spread[::2, ::-3], tiles * np.int16(256), tiles.tolist()]
    for array in arrays:
        np.testing.assert_array_equal(wallhug.Maze.from_array(array).tiles(), tiles)


def test_answers_of_any_kind_are_graded() -> None:
    maze = wallhug.generate(size=5, seed=2)
    route = maze.solve()
    assert route.letters
    for answer in (route.letters, list(route.letters), route.path, route.path[:, ::-1].tolist()):
        assert maze.check(answer, expect="shortest").outcome == "solved"
    grade = maze.check("UU")
    assert (grade.outcome, grade.step, grade["shortest"]) == ("illegal", 1, route.steps)
