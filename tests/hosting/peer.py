"""Plays and replays games with the `baghchal` package, for peer.rs.

`peer.py play COUNT` prints seeded random games. `peer.py replay` reads one PGN
on each line. Both print, for each game, its PGN and its last FEN with a tab
between them.
"""

import random
import sys
from importlib.metadata import version

from baghchal.env import Board  # type: ignore[import-untyped, import-not-found, unused-ignore]


def random_game(seed: int) -> Board:
    """Odd seeds avoid captures, so that those games reach sliding and draws."""
    chooser = random.Random(seed)
    board = Board()
    while not board.is_game_over() and board.no_of_moves_made < 300:
        moves = sorted(board.possible_moves())
        quiet = [move for move in moves if "x" not in move]
        board.move(chooser.choice(quiet if seed % 2 and quiet else moves))
    return board


def main() -> None:
    if version("baghchal") != "1.0.1":
        sys.exit("these tests are for baghchal 1.0.1")
    if sys.argv[1] == "play":
        boards = [random_game(seed) for seed in range(int(sys.argv[2]))]
    else:
        boards = [Board(line) for line in sys.stdin]
    for board in boards:
        print(f"{board.pgn}\t{board.fen}")


if __name__ == "__main__":
    main()
