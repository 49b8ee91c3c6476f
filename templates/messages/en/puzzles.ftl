## Puzzles. A count of moves is one side’s own; a list of moves takes turns.

puzzle-trap = { $moves ->
    [one] Trap the tigers in one move
   *[other] Trap the tigers in { $moves } moves
}
puzzle-take = { $goats ->
    [one] { $moves ->
        [one] Take a goat with this move
       *[other] Take a goat in { $moves } moves
    }
   *[other] Take { $goats } goats in { $moves } moves
}
puzzle-hold = Find the only move that holds
puzzle-you-play = { $side ->
    [goat] You play the goats, against the best defence.
   *[tiger] You play the tigers, against the best defence.
}
puzzle-escape = { $moves ->
    [one] Tigers: avoid being trapped next move.
   *[other] Tigers: avoid being trapped within { $moves } moves.
}
puzzle-protect = { $goats ->
    [one] { $moves ->
        [one] Goats: avoid losing a goat next move.
       *[other] Goats: avoid losing a goat within { $moves } moves.
    }
   *[other] Goats: avoid losing { $goats } goats within { $moves } moves.
}
puzzle-todays = This is the puzzle of the day.
puzzle-easy = An easy puzzle.
puzzle-medium = A medium puzzle.
puzzle-hard = A hard puzzle.
puzzle-solved = Solved!
puzzle-forced = No defence could stop you.
puzzle-held = That is the move that holds.
puzzle-wrong = Not that move
puzzle-slipped = After { $moves }, too few moves are left to reach the goal.
puzzle-punished = { $side ->
    [goat] The goats force the trap: { $moves }.
   *[tiger] The tigers get there by force: { $moves }.
}
puzzle-answer = The answer: { $moves }.
puzzle-show-answer = Show the answer
puzzle-play-answer = Play it
puzzle-next = Next puzzle
puzzle-more = More puzzles
puzzle-of-the-day = Puzzle of the day
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
goal-unreadable = “{ $text }” is not a goal, such as trap3, take2in3 or hold-trap3.
goal-wrong-side = This goal is for the side that is not to move.
goal-impossible = No move meets this goal in this position.
goal-too-deep = This goal lies too far ahead to be checked here.
