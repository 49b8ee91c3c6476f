## Values. A message with "likely" in its name is an estimate, and must never read as a proof.

value-draw = A draw with best play
value-win = { $side ->
    [goat] Goats win with best play
   *[tiger] Tigers win with best play
}
value-win-in = { $side ->
    [goat] { $moves ->
        [one] Goats win at once
       *[other] Goats win in { $moves } moves
    }
   *[tiger] { $moves ->
        [one] Tigers win at once
       *[other] Tigers win in { $moves } moves
    }
}
value-likely-draw = Estimate: probably a draw
value-likely-win = { $side ->
    [goat] Estimate: goats are ahead
   *[tiger] Estimate: tigers are ahead
}
estimate-no-solution = This server has no solution file, so what the search cannot prove is an estimate.
estimate-long-game = The long game is not solved, so what the search cannot prove is an estimate.
cost-draw = It turned a draw into a loss.
cost-win = It let a win slip to a draw.
cost-win-to-loss = It turned a win into a loss.
cost-likely-draw = Estimate: it probably loses.
cost-likely-win = Estimate: it probably lets a win slip.

## Hints. $made is a move, such as a1-b1.

hint-move = Hint: play { $made }.
hint-wins-now = It wins the game at once.
hint-takes = It takes the goat on { $point }.
hint-saves = It saves the goat on { $point }.
hint-traps = It traps the tiger on { $point }.
hint-threatens = It threatens the goat on { $point }.
hint-frees = It frees the tiger on { $point }.
hint-cramps = It leaves the tigers fewer moves.
hint-safe = It leaves the tigers nothing to take.
hint-room = It gives the tigers more moves.
hint-only-win = It is the only move that wins.
hint-win = With best play it wins.
hint-only-draw = It is the only move that holds the draw.
hint-draw = It holds the draw.
hint-lost = The game is lost against best play, but your opponent may err.
hint-estimate = This is the computer’s estimate.

## Analysis

analysis-about = Every move is marked with its value. Play either side’s moves to explore.
analysis-drop = Goats to move. Tap a point to drop a goat.
analysis-pick = { $side ->
    [goat] Goats to move. Pick a goat to see its moves.
   *[tiger] Tigers to move. Pick a tiger to see its moves.
}
analysis-over = The game is over.
analysis-back = Step back
analysis-follow = Follow the best line
analysis-moves = Every move, best first
analysis-key = For the side to move, + wins, = draws and − loses. A number counts both sides’ moves to the end.
analysis-key-estimate = A percentage is an estimate of that side’s chances: 50% is level.
analysis-play-on = Play on from here

## Review

review-decided = { $side ->
    [goat] The goats’ { $made } in round { $round } decided the game
   *[tiger] The tigers’ { $made } in round { $round } decided the game
}
review-likely-decided = { $side ->
    [goat] The goats’ { $made } in round { $round } probably decided the game
   *[tiger] The tigers’ { $made } in round { $round } probably decided the game
}
review-always-won = { $side ->
    [goat] The goats were winning throughout
   *[tiger] The tigers were winning throughout
}
review-likely-always-won = { $side ->
    [goat] The goats seem to have been ahead throughout
   *[tiger] The tigers seem to have been ahead throughout
}
review-level = With best play the game is still a draw
review-likely-level = The game seems level so far
review-no-moves = There are no moves to review yet
review-moves-lost = This link’s moves are incomplete, so the game cannot be reviewed
review-how = Play some moves and come back, or import a game.
review-from-round = The earlier moves are not known, so the review begins in round { $round }.
review-too-long = This game is longer than the { $limit } moves that a link holds. The latest { $limit } are kept, from round { $round }.
review-graph = A graph of who was winning after each move. The mistakes that it marks are listed below.
review-goats-ahead = Goats winning
review-tigers-ahead = Tigers winning
review-captures = × a goat taken
review-rounds = Rounds { $first } to { $last }
review-see-decisive = See that move
review-step-through = Step through the game
review-mistakes = { $side ->
    [goat] { $count ->
        [0] Goats: no mistake found
        [one] Goats: one mistake
       *[other] Goats: { $count } mistakes
    }
   *[tiger] { $count ->
        [0] Tigers: no mistake found
        [one] Tigers: one mistake
       *[other] Tigers: { $count } mistakes
    }
}
review-move = Round { $round }: { $made }
review-mistake = Round { $round }: { $made } is a mistake
review-likely-mistake = Round { $round }: { $made } looks wrong
review-last-position = The last position
coming-drop = Here the goats drop a goat on { $to }.
coming-step = { $side ->
    [goat] Here a goat steps from { $from } to { $to }.
   *[tiger] Here a tiger steps from { $from } to { $to }.
}
coming-jump = Here the tiger on { $from } takes the goat on { $over }.
review-goat-lost = The tigers then take the goat on { $point }.
review-held = { $count ->
    [one] Only { $moves } would have held.
   *[other] These would have held: { $moves }.
}
review-likely-better = { $count ->
    [one] { $moves } looks better.
   *[other] These look better: { $moves }.
}
review-previous = Previous
review-next = Next
review-retry = Try again here
review-summary = Summary
review-key = The board is as it stood before the move. A dashed red mark is a mistake, and green marks are better moves.
