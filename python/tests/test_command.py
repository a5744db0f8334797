"""The package gives what the command gives."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import ROOT, command, report

import wallhug

RECIPES = [
    ({"size": (20, 15), "algorithm": "wilson"}, "--size 20x15 --algorithm wilson"),
    ({"size": np.int64(7), "shape": "circle", "braid": 0.5}, "--size 7 --shape circle --braid 0.5"),
    ({"weave": 1, "difficulty": "expert"}, "--weave 1 --difficulty expert"),
    ({"text": "Zoë", "index": 2**63}, f"--text Zoë --index {2**63}"),
    ({"mask": ROOT / "examples/heart.txt"}, f"--mask '{ROOT}/examples/heart.txt'"),
    ({"field": "hills", "moves": "octile"}, "--field hills --moves octile"),
    ({"rooms": 2, "corridor": 2, "doors": True}, "--rooms 2 --corridor 2 --doors"),
    ({"contest": True}, "--contest"),
    ({"start": (3, 1), "goal": [(0, 5), (7, 7)]}, "--start 3,1 --goal 0,5 --goal 7,7"),
]


@pytest.mark.parametrize(("keywords", "options"), RECIPES)
def test_a_recipe_gives_the_same_maze_and_reports(keywords: dict[str, Any], options: str) -> None:
    maze, options = wallhug.generate(seed=5, **keywords), f"--seed 5 {options}"
    assert maze.to_bytes("json") == command(f"generate {options} --format json")
    solution, expected = maze.solve(), report(f"solve {options} --path")
    assert solution.path.tolist() == expected["path"]
    assert (solution.steps, solution.letters) == (expected["steps"], expected.get("letters"))
    assert solution.cost == pytest.approx(expected["cost"])
    if "moves" not in keywords:
        assert maze.analyze().items() <= report(f"analyze {options}").items()
    if "mask" not in keywords:
        assert wallhug.generate(**maze.options or {}) == maze


@pytest.mark.parametrize(
    "name", ["txt", "ascii", "unicode", "json", "jsonl", "png", "svg", "pdf", "tmj", "dot", "npz"]
)
def test_every_format_is_saved_alike(name: str) -> None:
    Path("theirs").mkdir()
    Path("ours").mkdir()
    command(f"generate --seed 1 --solution -o theirs/maze.{name}")
    wallhug.generate(seed=1).save(Path("ours") / f"maze.{name}", solution=True)
    ours, theirs = ({f.name: f.read_bytes() for f in Path(d).iterdir()} for d in ("ours", "theirs"))
    assert ours == theirs


def test_a_book_is_saved_alike() -> None:
    mazes = wallhug.generate_many(6, size="5..10", shape=["square", "hex"], seed=1)
    wallhug.save(mazes, "book.pdf", title="Mine", paper="6x9in", solution=True)
    options = "--count 6 --size 5..10 --shape square,hex --seed 1 --title Mine --paper 6x9in"
    assert Path("book.pdf").read_bytes() == command(f"generate {options} --solution --format pdf")


def test_a_data_set_equals_the_npz_whole_and_in_batches() -> None:
    command("generate --size 3 --count 20 -o old.npz --seed 9")
    options = "--size 3 --algorithm wilson --ends random --seed 1 --solution --unique"
    command(f"generate {options} --count 50 --steps 2.. --exclude old.npz -o set.npz")
    keywords: dict[str, Any] = {"size": 3, "algorithm": "wilson", "ends": "random", "seed": 1}
    keywords |= {"solution": True, "unique": True, "steps": (2, None), "exclude": "old.npz"}
    whole, parts = wallhug.dataset(count=50, **keywords), list(wallhug.batches(50, 16, **keywords))
    expected = np.load("set.npz")
    assert set(whole) == set(expected) and [len(part["steps"]) for part in parts] == [16, 16, 16, 2]
    for name, array in expected.items():
        np.testing.assert_array_equal(whole[name], array, strict=True)
        np.testing.assert_array_equal(np.concatenate([part[name] for part in parts]), array)
    assert "solution" not in wallhug.dataset(2)


def test_files_pictures_and_photos_are_read() -> None:
    command("generate --seed 1 -o maze.png")
    command("generate --seed 1 --shape hex -o hex.png")
    text = command("generate --seed 1 --count 3")
    assert str(wallhug.read("maze.png")) == str(wallhug.read_all(text)[0])
    assert str(wallhug.read(b"\xef\xbb\xbf####\r\n#SE#\r\n####")) == "####\n#SE#\n####\n"
    photo = wallhug.read(Path("hex.png")).solve()
    assert photo.path.tolist() == report("solve hex.png --path")["pixels"]
    photo.save("solved.png")
    assert Path("solved.png").read_bytes() == command("solve hex.png --format png")


def test_the_examples_of_the_manual_run() -> None:
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    names: dict[str, Any] = {}
    for example in examples:
        exec(example, names)
    assert names["score"] == 0.5
