"""Plays and replays games with the `baghchal` package, for peer.rs.

`peer.py play COUNT` prints seeded random games. `peer.py replay` reads one PGN
on each line. Both print, for each game, its PGN and its last FEN with a tab
between them. `peer.py engine DEPTH` is the package's engine as a player for
`baghchal match`.
"""

import json
import random
import sys
from importlib.metadata import version

from baghchal.engine import Engine  # type: ignore[import-untyped, import-not-found, unused-ignore]
from baghchal.env import Bagh, Board, Goat  # type: ignore[import-untyped, import-not-found, unused-ignore]


def random_game(seed: int) -> Board:
    """Odd seeds avoid captures, so that those games reach sliding and draws."""
    chooser = random.Random(seed)
    board = Board()
    while not board.is_game_over() and board.no_of_moves_made < 300:
        moves = sorted(board.possible_moves())
        quiet = [move for move in moves if "x" not in move]
        board.move(chooser.choice(quiet if seed % 2 and quiet else moves))
    return board


def set_up(boardarray: str, taken: int, turn: str) -> Board:
    """The package cannot read a FEN with goats in it, so each piece is placed."""
    board = Board()
    for point in board.bagh_points:
        board[point] = 0
    board.bagh_points.clear()
    for index, digit in enumerate(boardarray):
        if digit != "0":
            (Bagh if digit == "1" else Goat)(board, (index // 5 + 1, index % 5 + 1))
    board.goats_captured = taken
    board.goats_placed = board.no_of_goat_moves = boardarray.count("2") + taken
    board.next_turn = "G" if turn == "G" else "B"
    return board


def play_match(depth: int) -> None:
    for line in sys.stdin:
        snapshot = json.loads(line)["snapshot"]
        board = set_up(snapshot["boardarray"], snapshot["goatstaken"], snapshot["turn"])
        # Where every move loses, the engine names none.
        move = Engine(depth).get_best_move(board)[0] or min(board.possible_moves())
        digits = move.lstrip("GBx")
        points = zip(digits[::2], digits[1::2])
        print(*("abcde"[int(column) - 1] + row for row, column in points), flush=True)


def main() -> None:
    if version("baghchal") != "1.0.1":
        sys.exit("these tests are for baghchal 1.0.1")
    if sys.argv[1] == "engine":
        return play_match(int(sys.argv[2]))
    if sys.argv[1] == "play":
        boards = [random_game(seed) for seed in range(int(sys.argv[2]))]
    else:
        boards = [Board(line) for line in sys.stdin]
    for board in boards:
        print(f"{board.pgn}\t{board.fen}")


if __name__ == "__main__":
    main()
