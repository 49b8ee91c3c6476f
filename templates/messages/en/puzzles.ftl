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
   *[other] Take { $goats } goats in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
}
puzzle-escape = { $moves ->
    [one] Avoid being trapped next move
   *[other] Avoid a trap for { $moves } moves
}
puzzle-protect = { $goats ->
    [one] { $moves ->
        [one] Leave no goat to be taken
       *[other] Lose no goat for { $moves } moves
    }
   *[other] Do not lose { $goats } goats in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
}
puzzle-reach = Play to { $point }
puzzle-you-play = { $side ->
    [goat] You play the goats.
   *[tiger] You play the tigers.
}
puzzle-todays = This is the puzzle of the day.
puzzle-grade = { $grade ->
    [easy] An easy puzzle.
    [medium] A medium puzzle.
   *[hard] A hard puzzle.
}
puzzle-right-so-far = Right! Keep going.
puzzle-solved = Well done!
puzzle-held = That holds: { $side ->
    [goat] the goats cannot force the trap
   *[tiger] the tigers cannot take enough
} in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
puzzle-saved = That meets the attack, and leaves no goat to be jumped.
puzzle-slower = That gets there too, but more slowly: it takes { $moves ->
    [one] one move
   *[other] { $moves } moves
}. There is a quicker way.
puzzle-limits-loss = It lets a goat go, and the tigers cannot make it { $goats } in time.
puzzle-wrong = Not that move
puzzle-missed-capture = That takes nothing, and there was a goat to take.
puzzle-parried = { $side ->
    [goat] The tigers answer { $reply }, and cannot be trapped in time.
   *[tiger] The goats answer { $reply }, and you cannot take enough in time.
}
puzzle-one-attack = That attacks only one goat, and { $reply } saves it.
puzzle-astray = That point is { $point }. Find the letter above the board, and the number on its left.
puzzle-play-on = See what follows
puzzle-answer = The answer: { $moves }.
puzzle-show-answer = Show the answer
puzzle-play-answer = Play it
puzzle-next = Next puzzle
puzzle-more = More puzzles
puzzle-of-the-day = Puzzle of the day
grade-name = { $grade ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
puzzle-cut = This link has lost the moves made so far, and the goal counts from the first of them.
goal-unreadable = “{ $text }” is not a goal, such as trap3, take2in3 or hold-trap3.
goal-wrong-side = This goal is for the side that is not to move.
goal-impossible = No move meets this goal in this position.
goal-too-deep = This goal lies too far ahead to be checked here.

## Rules of thumb

puzzle-outdone = Another move does better.
puzzle-unbeaten = No move does better.

## Practice and drills

practice-title = Themes and drills
practice-themes = Puzzles by theme
practice-drills = { $side ->
    [goat] Drills for goats
   *[tiger] Drills for tigers
}
drill-about = Play the ending out against the best defence.
drill-about-par = Par is the fewest moves that force the win.
drill-plan = { $side ->
    [goat] The goats close the trap, giving up { $goats ->
        [0] no goat
        [one] one goat
       *[other] { $goats } goats
    }
   *[tiger] The tigers win, taking { $goats ->
        [0] no goat
        [one] one goat
       *[other] { $goats } goats
    }
} on the way, in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
drill-win = Win: par { $par }
drill-draw = { $moves ->
    [one] Hold for one move
   *[other] Hold for { $moves } moves
}
drill-move = Move { $number } of at most { $limit }.
drill-won = { $moves ->
    [one] You took one move.
   *[other] You took { $moves } moves.
}
drill-par = That makes par!
drill-over-par = Par is { $par }.
drill-held = { $moves ->
    [one] You held out for one move.
   *[other] You held out for { $moves } moves.
}
drill-win-gone = After that move the win can no longer be forced.
drill-draw-gone = After that move the game is lost against best play.
drill-out-of-moves = The moves have run out before the win.
drill-next = Next drill
drill-no-perfect = Perfect play is not available just now. Skill 3 defends, and a slip may show only at the end.
