"""Prints one maze of a data set as tile text, after its figures."""

import sys

import numpy as np


def main(path: str, place: int) -> None:
    with np.load(path) as arrays:
        tiles = arrays["tiles"]
        figures = [arrays[name][place] for name in ("seed", "index", "steps")]
        print(tiles.dtype, tiles.shape, *figures)
        text = np.where(
            tiles[place], "#", np.where(arrays["solution"][place], ".", " ")
        )
        for name, mark in (("start", "S"), ("goal", "E")):
            x, y = arrays[name][place]
            text[y, x] = mark
    print("\n".join("".join(row) for row in text))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
