"""It behaves as a Python object should, whatever it is given."""

import doctest
import io
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import wallhug
from wallhug import Maze, generate

ROOM = np.zeros((3, 4), dtype=int)


def test_results_survive_pickling() -> None:
    maze = generate(weave=1, seed=1, facing="up")
    hills = generate(field="hills", moves="octile", seed=1)
    values = [maze, hills, maze.solve("right-hand"), *hills.routes([(1, 2)], [(9, 4)])]
    for value in [*values, maze.analyze(), maze.check("R")]:
        assert pickle.loads(pickle.dumps(value)) == value
    assert len({maze, generate(weave=1, seed=1, facing="up"), hills}) == 2
    assert values[2] != maze.solve("bfs")


def test_results_show_themselves() -> None:
    maze = generate(size=3, seed=1)
    assert repr(maze) == "<Maze: 3x3 cells (7x7 tiles), start 0,0, goal 2,2>"
    assert repr(maze.solve()).startswith("<Solution: bfs, solved in")
    assert "#2f81f7" in (maze.solve()._repr_svg_() or "") and "#2f81f7" not in (
        maze._repr_svg_() or ""
    )
    assert generate(size=300)._repr_svg_() is None
    assert (generate(size=300)._repr_png_() or b"").startswith(b"\x89PNG")
    assert "data:image/gif;base64,R0lGOD" in maze.animate("bfs", "dfs")._repr_html_()
    assert doctest.testmod(wallhug) == (0, 2)


def test_a_doubt_has_choices_that_settle_it() -> None:
    text = b"abab\nabba\nbaab\nbbab"
    with pytest.raises(wallhug.Unclear, match="read it with wall=") as caught:
        wallhug.read(text)
    doubt = pickle.loads(pickle.dumps(caught.value))
    assert doubt.topic == "wall" and len(doubt.choices) >= 2
    assert len({str(wallhug.read(text, **choice)) for choice in doubt.choices}) >= 2


BAD: list[tuple[type[Exception], Callable[[], Any]]] = [
    (ValueError, lambda: generate(size=0)),
    (ValueError, lambda: generate(size=2**40)),
    (ValueError, lambda: generate(size=2.5)),
    (ValueError, lambda: generate(seed=-1)),
    (ValueError, lambda: generate(braid=float("nan"))),
    (ValueError, lambda: generate(algorithm="nope")),
    (ValueError, lambda: generate(start=(-1, 0))),
    (TypeError, lambda: generate(sise=3)),
    (TypeError, lambda: generate(size=object())),
    (TypeError, lambda: generate(count=3)),
    (ValueError, lambda: Maze.from_array(np.zeros((0, 3), dtype=bool))),
    (ValueError, lambda: Maze.from_array(np.zeros((2, 2, 2), dtype=bool))),
    (ValueError, lambda: Maze.from_array(ROOM + 1)),
    (TypeError, lambda: Maze.from_array(ROOM * 0.5)),
    (ValueError, lambda: Maze.from_array(ROOM, goal=(2, 3))),
    (ValueError, lambda: Maze.from_array(ROOM, goal=[])),
    (ValueError, lambda: Maze.from_array(ROOM, costs=ROOM + 257)),
    (ValueError, lambda: Maze.from_array(ROOM, costs=ROOM.T + 1)),
    (ValueError, lambda: generate().solve(moves="octile")),
    (ValueError, lambda: generate().routes([(0, 0)], [])),
    (ValueError, lambda: generate(shape="hex").tiles()),
    (ValueError, lambda: generate().animate(tick=-1)),
    (ValueError, lambda: generate().save("maze.png", paper="a4")),
    (ValueError, lambda: generate().save("maze.doc")),
    (OSError, lambda: generate().save("missing/maze.png")),
    (OSError, lambda: wallhug.read("missing.txt")),
    (TypeError, lambda: wallhug.read(io.BytesIO())),
    (ValueError, lambda: wallhug.read(b"\x89PNG\r\n\x1a\n")),
    (ValueError, lambda: wallhug.dataset(0)),
    (ValueError, lambda: wallhug.dataset(5, size=2, unique=True)),
    (ValueError, lambda: wallhug.dataset(5, shape="hex")),
    (MemoryError, lambda: wallhug.dataset(10**15)),
]


@pytest.mark.parametrize(("kind", "call"), BAD)
def test_bad_input_raises_and_leaves_no_file(
    kind: type[Exception], call: Callable[[], Any]
) -> None:
    with pytest.raises(kind):
        call()
    assert not list(Path().iterdir())


def test_a_job_that_does_not_fit_raises() -> None:
    script = """if True:
        import resource, wallhug
        resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
        wallhug.generate(size=20000, algorithm="kruskal")
    """
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert run.returncode == 1 and "MemoryError" in run.stderr


LONG: list[Callable[[], Any]] = [
    lambda: generate(size=20000, algorithm="aldous-broder"),
    lambda: wallhug.dataset(10**6, size=10, difficulty="expert"),
    lambda: generate(size=(3, 200_000), algorithm="aldous-broder"),
]


@pytest.mark.parametrize("call", LONG)
def test_another_thread_runs_during_a_long_call_and_its_ctrl_c_stops_it(
    call: Callable[[], Any],
) -> None:
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, earlier)
