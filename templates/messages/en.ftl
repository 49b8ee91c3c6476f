## Every page
## $side is "goat" or "tiger". $point, $from, $to and $over are points, such as c3.

name = Bagh Chal
language-name = English
nav-main = Site
nav-study = Study
nav-rules = Rules
nav-puzzles = Puzzles
nav-analysis = Analysis
nav-edit = Set up a position
nav-import = Import
side = { $side ->
    [goat] Goats
   *[tiger] Tigers
}

## The board

board = Board
pick-up = Pick up
point-empty = { $point }, empty
point-goat = { $point }, goat
point-danger = { $point }, goat, in danger
point-tiger = { $point }, tiger
point-trapped = { $point }, tiger, trapped
tally-hand = goats in hand
tally-taken = goats taken
tally-trapped = tigers trapped
counts = { $hand ->
    [one] One goat in hand, { $taken } taken.
   *[other] { $hand } goats in hand, { $taken } taken.
}
words-heading = The position in words
words-lines = Lines join neighbours in every row and column. Diagonals run from a1 to e5, from e1 to a5, and round the diamond of c1, e3, c5 and a3.
words-tigers = { $count ->
    [0] No tiger is on the board.
    [one] One tiger, on { $points }.
   *[other] { $count } tigers, on { $points }.
}
words-goats = { $count ->
    [0] No goat is on the board.
    [one] One goat, on { $points }.
   *[other] { $count } goats, on { $points }.
}

## What happened, and what comes next

welcome = Four tigers hunt twenty goats in Nepal’s national board game.
welcome-rules = Learn it in two minutes.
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
end-taken = The tigers have taken { $taken } goats, and win.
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
goal-goats = Trap all four tigers before they take { $most } goats.
goal-tigers = Take { $most } goats by jumping over them.
against-computer = Round { $round }, against the computer at skill { $skill }.
against-friend = Round { $round }, between two people.
stall-repetition = This position has come up three times. The rules let you go on.
stall-rounds = { $rounds } rounds have passed without a drop or a capture. The rules let you go on.
stall-draw = Call it a draw and start again
stall-play-on = Play on
notice-history-dropped = The list of earlier moves did not fit this position, so it was dropped. The game goes on from here.
notice-no-solution = Skill 4 needs a solution file that this server cannot use, so skill 3 is playing.
notice-long-game-skill = Skill 4 knows only the five-capture game, so skill 3 is playing.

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
share-about = This link holds the whole game. One tap selects it.
share-send = Playing through a chat? Send this link after your move. One tap selects it.
new-game = New game
new-side = Play as
new-friend = Two people
new-skill = The computer’s skill
new-rules = Tigers win by taking
new-rules-five = 5 goats
new-rules-all = All 20 (long game)
new-start = Start the game
skill-1 = 1 · Newcomer
skill-1-about = Takes a free goat, but overlooks threats.
skill-2 = 2 · Regular
skill-2-about = No simple blunders, but falls for a plan.
skill-3 = 3 · Expert
skill-3-about = Sees far ahead and punishes mistakes.
skill-4 = 4 · Perfect
skill-4-about = Never errs. A draw is a triumph.
skill-4-unavailable = Unavailable: this server has no solution file.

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
round-must-be = The goats placed so far make this round { $fitting }, not { $round }.
round-too-early = With every goat placed this is round { $fitting } or later, not { $round }.
impossible-few-tigers = { $lacking ->
    [one] The board needs one more tiger, to make four.
   *[other] The board needs { $lacking } more tigers, to make four.
}
impossible-many-tigers = The board has { $tigers } tigers, and the game has only four.
impossible-taken = { $taken } goats are taken, but the game ends at { $most }.
impossible-goats = The goats on the board ({ $goats }) and those taken ({ $taken }) make more than twenty.
impossible-turn = The tigers cannot be to move before a goat is placed.
problem-not-found = There is no such page.
problem-not-found-cause = The address may be mistyped.
problem-refused = The request was refused.
problem-method = This address does not take that kind of request.
problem-unfinished = The form did not arrive whole, or not in time.
problem-body = A form may hold at most { $kilobytes } KB.
problem-url = An address may be at most { $kilobytes } KB long.
problem-busy = The computer is busy.
problem-busy-cause = Too many games are waiting for it. Yours is safe: try again in a moment.
problem-internal = Something went wrong on our side.
problem-internal-cause = Your game is safe. Please try again.
problem-back = If someone sent you the link, it may have been cut short: ask for it again. If you were playing, your browser’s Back button returns to the game.
try-again = Try again

## The rules

rules-title = How to play Bagh Chal
rules-origin = Bagh Chal comes from Nepal, where it is played on brass boards, or with pebbles on lines scratched in the ground. In Nepali, bagh is tiger and chal is move.
rules-aim = One player has four tigers, who hunt. The other has twenty goats, who try to hem the tigers in. Pieces stand on the 25 points where lines meet, named a1 to e5, and the players take turns.
rules-drop = 1. The goats arrive one by one
rules-drop-text = The tigers start on the corners, and all twenty goats start in hand. Goats go first. On each turn, drop one goat on any empty point. Until the last is dropped, goats on the board stay where they are.
rules-drop-task = Try it: drop a goat
rules-step = 2. A tiger steps along a line
rules-step-text = After each goat, one tiger moves to the next empty point along a line, in any direction. Follow the lines: the tiger on b2 has diagonals, and the one on b5 has none.
rules-step-task = Try it: move a tiger
rules-jump = 3. Or it jumps a goat, and takes it
rules-jump-text = A tiger takes a goat next to it by jumping straight over, to the empty point just beyond. Here the goat on b2 can be taken. The goat on b1 is safe, because another stands behind it.
rules-jump-task = Try it: take the goat
rules-slide = 4. Then the goats move too
rules-slide-text = Once the twentieth goat is dropped, a goat steps to the next empty point along a line, as a tiger does. Goats never jump. They must move each turn, even when that opens a gap.
rules-slide-task = Try it: move a goat
rules-end = 5. Trap the tigers, or take five goats
rules-end-text = The goats win when no tiger can step or jump. The tigers win when they take their fifth goat, or when no goat can move. Here, one more goat shuts the last way out.
rules-end-task = Try it: win in one move
rules-goat-tips = First tips for goats
rules-goat-tip-edge = Start on the edge. A goat there can be jumped only along the edge, and one in a corner not at all.
rules-goat-tip-behind = Before you go next to a tiger, look at the point behind your goat. If it is empty, you can be jumped.
rules-goat-tip-room = Grow one solid herd, and keep an empty point inside it, so that later you have a safe move to spare.
rules-tiger-tips = First tips for tigers
rules-tiger-tip-lines = Make for the points with eight lines. From there you threaten most, and are hardest to trap.
rules-tiger-tip-fork = Threaten two goats at once. Often only one can be saved.
rules-tiger-tip-wait = Keep empty points next to your tigers. When the goats have to move, gaps open.
rules-questions = Questions
rules-draughts = Is it like draughts?
rules-draughts-answer = Only in that a capture is a jump. The two sides have different pieces and goals, only tigers capture, pieces move in every direction, and nothing is crowned.
rules-must-capture = Must a tiger capture?
rules-must-capture-answer = No. It may always step instead, if it has a step.
rules-diagonals = Why do only some points have diagonals?
rules-diagonals-answer = The board is four squares, each crossed from corner to corner, so the diagonals pass through every second point. Those points are the strong ones, and much of the game is a fight for them.
rules-twice = Can a tiger jump twice?
rules-twice-answer = No. A turn is one step or one jump, and a jump cannot turn a corner or pass over a tiger.
rules-repeat = May a position be repeated?
rules-repeat-answer = Yes, always. When one comes up three times, or 25 rounds pass with no drop or capture, you are offered a draw, and may play on.
rules-long = What is the long game?
rules-long-answer = The same game, except that the tigers must take all twenty goats. Choose it when you start a new game.
rules-keys = Can I play with a keyboard?
rules-keys-answer = Yes. Tab reaches each point, the arrow keys choose among your pieces, and Enter plays. Or type a move: c3 drops a goat, and a1b1 moves a piece.
rules-play = Play a game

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

hint = Hint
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

analyse = Analyse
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

review = Review
back-to-game = Back to the game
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

## The editor

edit = Edit
edit-tool = Tap a point to place or remove a piece
edit-goat = Goat
edit-tiger = Tiger
edit-erase = Erase
edit-turn = To move
edit-taken = Goats taken
edit-ready = { $hand ->
    [0] The position is ready, with no goat in hand.
    [one] The position is ready, with one goat in hand.
   *[other] The position is ready, with { $hand } goats in hand.
}
edit-check = Check
edit-play = Play from here
edit-clear = Clear the board
edit-reset = Start position

## Import and export

import-heading = Import a game or a position
import-label = Paste moves, a position or a link.
import-forms = What you can paste
import-links = A link to any game or position on this site works too. Letter case, move numbers and a title above do not matter.
import-nothing = No move, position or link was found in this text.
import-two-links = This text has more than one link. Paste one at a time.
import-link-history = The moves in this link do not fit its position, so the link was probably cut short. To import the position alone, remove everything from “history” on.
import-more-than-one = A second game or position begins at “{ $text }”. Paste one at a time.
import-no-beginning = The moves begin at number { $round }, and no position says where they are played. Paste the game from its first move.
import-unknown-rules = The rules “{ $text }” are unknown. They are “five” or “all”.
import-bad-move = { $side ->
    [goat] Move { $round } for the goats, “{ $text }”, cannot be played.
   *[tiger] Move { $round } for the tigers, “{ $text }”, cannot be played.
}
import-unfinished = It names a piece, but not where the piece goes.
import-bad-position = This position cannot be imported.
import-row-count = A board has five rows, and this has { $rows }.
import-row-length = A row has five points, and row { $row } has { $points }.
import-character = “{ $text }” is neither a piece nor an empty point.
import-missing-turn = The side to move must follow the board.
import-missing-goat-moves = The number of goat moves must follow the side to move.
import-missing-taken = The goats taken, such as c0, must follow the side to move.
import-few-goat-moves = There are more goats on the board ({ $goats }) than goat moves made ({ $moves }).
import-goat-sum = The goats in hand ({ $hand }), on the board ({ $goats }) and taken ({ $taken }) do not add up to twenty.
export = Export
export-about = One tap selects a text for copying. Each can be imported here again.
export-moves = A game as a move list
export-pgn = A game as PGN
export-fen = A position as FEN
export-obx = A position as OBX
export-picture = The position as a picture
export-download = Download { $file }
export-no-pgn = There is no PGN, because PGN must begin at the start and this game’s first moves are not known. The move list carries the position that it begins from.
export-no-moves = There is no PGN, because no move has been played.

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
