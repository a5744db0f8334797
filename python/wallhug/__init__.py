"""Generate, read, solve and check mazes, as NumPy arrays.

A position is always ``(x, y)``: the column and then the row, from 0 at the top left. An array is
always indexed ``[y, x]``.

>>> maze = generate(size=(3, 2), seed=1)
>>> maze.solve().letters
'RDR'
"""

from ._types import Analysis, Animation, Grade, Unclear
from ._wallhug import (
    Batches,
    Maze,
    Photo,
    Solution,
    __version__,
    batches,
    dataset,
    generate,
    generate_many,
    read,
    read_all,
    save,
)

__all__ = [
    "Analysis",
    "Animation",
    "Batches",
    "Grade",
    "Maze",
    "Photo",
    "Solution",
    "Unclear",
    "__version__",
    "batches",
    "dataset",
    "generate",
    "generate_many",
    "read",
    "read_all",
    "save",
]
