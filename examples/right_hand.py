"""A mouse that keeps its right hand on the wall. It runs in wallhug and in mms.

wallhug judge --size 16 --count 20 -- python3 examples/right_hand.py
"""


def ask(command: str) -> str:
    """Sends one command and waits for its reply."""
    print(command, flush=True)
    return input()


def is_wall(side: str) -> bool:
    return ask(f"wall{side}") == "true"


def main() -> None:
    # No command tells a mouse that it has arrived: the judge ends the run.
    while True:
        if not is_wall("Right"):
            ask("turnRight")
        while is_wall("Front"):
            ask("turnLeft")
        ask("moveForward")


if __name__ == "__main__":
    main()
