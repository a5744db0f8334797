"""Reads a board, and prints a shortest route through it, found by breadth-first search.

wallhug judge --count 100 --protocol board --expect shortest -- python3 examples/shortest.py
"""

from collections import deque

MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


def main() -> None:
    rows = int(input().split()[0])
    board = {(x, y): tile for y in range(rows) for x, tile in enumerate(input())}
    start = next(place for place, tile in board.items() if tile == "S")
    queue, seen = deque([(start, "")]), {start}
    while queue:
        (x, y), route = queue.popleft()
        if board[x, y] == "E":
            print(route)
            return
        for letter, (dx, dy) in MOVES.items():
            place = (x + dx, y + dy)
            if board.get(place, "#") != "#" and place not in seen:
                seen.add(place)
                queue.append((place, route + letter))
    print("none")


if __name__ == "__main__":
    main()
