## Moves that were not played

illegal-unreadable = “{ $text }” is not a move. Type a point, like c3, or two, like a1b1.
illegal-unreadable-point = “{ $text }” is not a point. Points run from a1 to e5.
illegal-game-over = The game is over, so no more moves can be played.
illegal-computers-turn = It is the computer’s turn, not yours.
illegal-not-yours = { $side ->
    [goat] The goat on { $point } is the other side’s. It is the tigers’ turn: pick a tiger.
   *[tiger] The tiger on { $point } is the other side’s. It is the goats’ turn.
}
illegal-no-piece = There is no piece on { $point } to move.
illegal-occupied = { $side ->
    [goat] A goat stands on { $point }. Every move, a jump too, ends on an empty point.
   *[tiger] A tiger stands on { $point }. Every move ends on an empty point.
}
illegal-not-yet = { $hand ->
    [one] Goats cannot move yet. First drop the last one on an empty point.
   *[other] Goats cannot move yet. First drop the { $hand } in hand on empty points.
}
illegal-pick-first = { $side ->
    [goat] No goat is left in hand. Pick a goat first, then the point it steps to.
   *[tiger] Pick a tiger first, then the point it moves to.
}
illegal-no-line = No line leads from { $from } to { $to } in one move.
illegal-goat-jump = Goats cannot jump. A goat steps to the next point along a line.
illegal-nothing-to-jump = There is no goat on { $over } to jump, and a step goes only one point.
illegal-jump-tiger = A tiger cannot jump the tiger on { $over }. It jumps only goats.
illegal-repeats = That would bring back an earlier position, and this game bans repeats.

## Requests that cannot be answered

problem-field = There is a problem with the field “{ $field }”.
problem-link = This link does not work.
field-missing = It is missing.
field-repeated = It is given more than once.
field-not-a-choice = “{ $text }” is not one of: { $choices }.
field-not-a-number = “{ $text }” is not a whole number from { $least } to { $most }.
board-length = { $length ->
    [one] A board is 25 digits, and this has one character.
   *[other] A board is 25 digits, and this has { $length } characters.
}
board-character = A board is made of 0 (empty), 1 (tiger) and 2 (goat), and this has “{ $text }”.
round-must-be = The goats on the board and those taken make this round { $fitting }, not { $round }. Either “round” or “goatstaken” is wrong.
round-too-early = With every goat placed this is round { $fitting } or later, not { $round }.
impossible-few-tigers = { $lacking ->
    [one] The board needs one more tiger, to make four.
   *[other] The board needs { $lacking } more tigers, to make four.
}
impossible-many-tigers = { $tigers ->
    [one] The board has one tiger, and the game has four.
   *[other] The board has { $tigers } tigers, and the game has only four.
}
impossible-taken = { $taken ->
    [one] One goat is taken, but the game ends at { $most }.
   *[other] { $taken } goats are taken, but the game ends at { $most }.
}
impossible-goats = The goats on the board ({ $goats }) and those taken ({ $taken }) make more than twenty.
impossible-turn = The tigers cannot be to move before a goat is placed.
problem-not-found = There is no such page.
problem-not-found-cause = The address may be mistyped.
problem-refused = The request was refused.
problem-method = This address does not take that kind of request.
problem-body = A form may hold at most { $kilobytes } KB.
problem-url = An address may be at most { $kilobytes } KB long.
problem-busy = The computer is busy.
problem-busy-cause = Too many games are waiting for it. Yours is safe: try again in a moment.
problem-internal = Something went wrong on our side.
problem-internal-cause = Your game is safe. Please try again.
problem-back = If someone sent you the link, it may have been cut short: ask for it again. If you were playing, your browser’s Back button returns to the game.
try-again = Try again
problem-stalled = The form did not arrive in time.
problem-malformed = The form did not arrive whole.
problem-json = The body is not one JSON object.
problem-media = A body in “{ $text }” is not read. Send a plain URL-encoded form, or JSON under /api/.
problem-code-damaged = Its code is cut short or mistyped.
problem-code-newer = Its code is mistyped, or comes from a newer version of the game.
problem-go-on-with = Go on with { $field } { $text }
taken-must-be = By the link’s own moves it is { $text }.
problem-go-on = Go on from this position
