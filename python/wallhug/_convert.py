"""The plumbing that the engine leaves to Python: files, and arrays of any type."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def contents(source: Any) -> bytes:
    """Give the bytes of a path, of bytes, or of a text of several lines."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, str) and "\n" in source:
        return source.encode()
    with open(os.fspath(source), "rb") as file:
        if Path(source).is_file():
            return file.read()
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise ValueError(f"{source} does not end")
    return data


# What is read of a pipe or a device, which may have no end.
_MOST_BYTES = 1 << 28


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file whole, or not at all."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        target.write_bytes(data)
        return
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _whole(values: ArrayLike, name: str) -> NDArray[Any]:
    array = np.asarray(values)
    if array.size and array.dtype.kind not in "biu":
        raise TypeError(f"{name} must be integers or booleans, not {array.dtype}")
    return array


def grid(values: ArrayLike, name: str) -> tuple[tuple[int, ...], bytes]:
    """Give the shape of an array, and a byte for each element in row order."""
    array = _whole(values, name)
    if name == "costs":
        # The engine refuses 0 where there is floor, and a wall's cost does not matter.
        array = np.where((array >= 1) & (array.astype(np.uint64) <= 255), array, 0).astype(np.uint8)
    elif array.itemsize > 1:
        array = array != 0
    return array.shape, array.tobytes()


def positions(values: ArrayLike, name: str) -> list[tuple[int, int]]:
    """Give one position, or a list or an array of them, as a list."""
    array = _whole(values, name)
    if array.size and (array.ndim not in (1, 2) or array.shape[-1] != 2):
        raise ValueError(f"{name} must be (x, y) or a list of such, not of shape {array.shape}")
    return [(int(x), int(y)) for x, y in array.reshape(-1, 2).tolist()]


def answer_text(answer: Any) -> str:
    """Give a list of moves or of positions as the text that the checker reads."""
    items = answer.tolist() if isinstance(answer, np.ndarray) else list(answer)
    if all(isinstance(item, str) for item in items):
        return " ".join(items)
    return str([list(position) for position in positions(items, "answer")])
