## What happened, and what comes next

made-drop = A goat was dropped on { $to }.
made-step = { $side ->
    [goat] A goat stepped from { $from } to { $to }.
   *[tiger] A tiger stepped from { $from } to { $to }.
}
made-jump = A tiger jumped from { $from } to { $to } and took the goat on { $over }.
round = Round { $round }
to-move = { $side ->
    [goat] Goats to move.
   *[tiger] Tigers to move.
}
end-trapped = The goats have trapped all four tigers, and win.
end-blocked = No goat can move, so the tigers win.
end-taken = { $taken ->
    [one] The tigers have taken one goat, and win.
   *[other] The tigers have taken { $taken } goats, and win.
}
heading-you-drop = Your turn: drop a goat
heading-you-move = { $side ->
    [goat] Your turn: move a goat
   *[tiger] Your turn: move a tiger
}
heading-goats-drop = Goats’ turn: drop a goat
heading-side-moves = { $side ->
    [goat] Goats’ turn: move a goat
   *[tiger] Tigers’ turn: move a tiger
}
heading-computer = The computer’s turn
heading-you-win = You win!
heading-you-lose = The computer wins
heading-side-wins = { $side ->
    [goat] The goats win!
   *[tiger] The tigers win!
}
goal-goats = { $most ->
    [one] Trap all four tigers before they take one goat.
   *[other] Trap all four tigers before they take { $most } goats.
}
goal-tigers = { $most ->
    [one] Take one goat by jumping over it.
   *[other] Take { $most } goats by jumping over them.
}
notice-long-game-skill = Skill 4 knows only the five-capture game, so skill 3 is playing.
welcome-learn = New here? Learn to play.
opponent = Opponent:
no-repeats = No repeats
end-drawn = The game is drawn.
end-resigned = { $side ->
    [goat] The goats resigned, so the tigers win.
   *[tiger] The tigers resigned, so the goats win.
}
end-only-repeats = { $side ->
    [goat] Every goat move would repeat a position, so the tigers win.
   *[tiger] Every tiger move would repeat a position, so the goats win.
}
heading-draw = A draw
heading-you-held = A draw. Well held!
draw-repetition = This position has come up three times.
draw-rounds = { $rounds ->
    [one] One round has passed without a drop or a capture.
   *[other] { $rounds } rounds have passed without a drop or a capture.
}
draw-take = Take the draw
draw-play-on = Play on
draw-propose = Offer a draw
draw-accept = Accept the draw
draw-proposed = A draw is offered.
draw-send = Make your move if it is your turn, then send the link.
undone = That was taken back. Play on from here.
pick-how = Choose a piece with Space or the arrow keys. Then Tab to where it goes, and press Enter.
pick-drop = Choose an empty point, or type one, such as c1.
pick-done = { $side ->
    [goat] The goat on { $point } is picked up. Now choose where it goes.
   *[tiger] The tiger on { $point } is picked up. Now choose where it goes.
}
pick-stuck = { $side ->
    [goat] The goat on { $point } cannot move: no point next to it is empty. Pick another.
   *[tiger] The tiger on { $point } is trapped: it has no step and no jump. Pick another.
}
pick-only-repeats = Each move from { $point } would repeat a position, which this game bans.
notice-history-dropped = This link’s moves were cut short or do not fit, so they were dropped. The game goes on from here.
notice-no-perfect = Skill 4 is not available here, so skill 3 is playing.
notice-perfect-coming = Skill 4 is on its way, in a few minutes. Until then skill 3 is playing.

## The game page’s controls

skip-to-typed = Skip to typing a move
typed-label = Type a move
typed-example = c3 or a1b1
typed-button = Play
undo = Undo
rematch = Rematch
change-sides = Change sides
let-computer-move = Let the computer move
moves = Moves
share = Share or save this game
new-game = New game
new-side = Play as
new-friend = Two people
new-rules = Tigers win by taking
new-rules-five = 5 goats
new-rules-all = All 20 (long game)
new-start = Start the game
leave = Resign, or start a new game
resign = Resign
resign-side = { $side ->
    [goat] The goats resign
   *[tiger] The tigers resign
}
next-opponent = Next opponent
take-back = Take it back
share-about = This link holds the whole game. Copy it to save or send.
share-send = Playing by chat? After your move, send this:
draw-declined = The draw was declined.
share-received = Each move makes a new link to the game:
coach-switch-on = Turn the coach on
coach-switch-off = Turn the coach off
back-to-course = Back to the course
new-more-opponents = More opponents
new-skill-between = The steps in between
skill-name-strongest = 4 · Strongest
skill-about-strongest = Uses the solved game, but can lose under the ban.
hint-show-move = Show the move
new-skill = Opponent
new-more-rules = More rules
new-repeats = Bringing back an earlier position
new-repeats-allowed = Allowed
new-repeats-banned = Banned
skill-coming = On its way, in a few minutes.
skill-other-rules = Not in the long game.
skill-unavailable = Not available here.
skill-name = { $quarters ->
    [4] 1 · Newcomer
    [5] 1.25 · Learner
    [6] 1.5 · Lookout
    [7] 1.75 · Improver
    [8] 2 · Regular
    [9] 2.25 · Tactician
    [10] 2.5 · Planner
    [11] 2.75 · Veteran
    [12] 3 · Expert
   *[16] 4 · Perfect
}
skill-about = { $quarters ->
    [4] Takes a free goat, but overlooks threats.
    [5] Answers a direct threat, but otherwise wanders.
    [6] Keeps its pieces safe, but walks into forks.
    [7] Sees a fork coming, but no deeper threat.
    [8] No simple blunders, but falls for a plan.
    [9] Sets small traps, and misses slow ones.
    [10] Presses your weak spots, and neglects its own.
    [11] Attacks well, but can be slowly squeezed.
    [12] Sees far ahead and punishes mistakes.
   *[16] Never errs. A draw is a triumph.
}

## The editor

edit = Edit
edit-tool = Choose a piece or a tool, then tap a point
edit-goat = Goat
edit-tiger = Tiger
edit-erase = Erase
edit-turn = To move
edit-taken = Goats taken
edit-check = Check
edit-play = Play from here
edit-clear = Clear the board
edit-reset = Start position
edit-diagram = Diagram
edit-more = Opponent and rules
