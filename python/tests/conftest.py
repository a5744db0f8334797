import json
import shlex
import subprocess
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def command(arguments: str) -> bytes:
    """What the command of this checkout prints."""
    words = [ROOT / "target/debug/wallhug", *shlex.split(arguments)]
    run = subprocess.run(words, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    assert run.returncode in (0, 1), run.stderr
    return run.stdout


def report(arguments: str) -> dict[str, Any]:
    return dict(json.loads(command(f"{arguments} --json")))
