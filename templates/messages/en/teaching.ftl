## Printing and diagrams

print-how = To print, choose Print in your browser’s menu.
share-page = Share or print
edit-ring = Ring
edit-arrow = Arrow
edit-arrow-from = Now tap the point where the arrow from { $point } ends.
diagram-open = Print or download
diagram-about = On paper the diagram fills the page. An empty board is one to play on with pebbles.
diagram-shapes = Arrows and rings: { $shapes }.
diagram-download = Download in colour
diagram-download-plain = Download in black and white
diagram-edit = Change pieces, arrows and rings

## Worksheets

worksheet-title = Worksheets
worksheet-about = Puzzles to print, six to a page. The same choices and sheet number give the same puzzles again.
worksheet-theme = Theme
worksheet-grade = Grade
worksheet-any = Any
worksheet-count = Puzzles
worksheet-seed = Sheet number
worksheet-make = Make the sheet
worksheet-key = Answer key
worksheet-puzzles = Back to the puzzles
worksheet-next = Next sheet
worksheet-heading = Bagh Chal, sheet { $seed }
worksheet-key-heading = Key to sheet { $seed }
worksheet-name = Name:
worksheet-answer = Answer:
worksheet-also = Also right: { $moves }.
worksheet-few = { $count ->
    [0] No puzzle has this theme and grade. Try another grade.
    [one] Only one puzzle has this theme and grade.
   *[other] Only { $count } puzzles have this theme and grade.
}

## Names and notes

notes-damaged = The notes in this link are cut short or mistyped.
notes-long-name = A player’s name has at most { $most ->
    [one] one character.
   *[other] { $most } characters.
}
notes-too-long = A game’s notes and names must fit in its link, where the limit in characters is { $most }. Shorten them by { $count }.
import-read-variation = A variation in round { $round } was left out.
notes-heading = Notes
note-senders = A note from whoever sent this game:
note-next = Next note
note-write = Write a note on this move
note-on-move = A note on { $made }
note-on-game = Names and introduction
note-player = { $side ->
    [goat] Who played the goats
   *[tiger] Who played the tigers
}
note-label = Your note, as plain text
note-room = { $count ->
    [one] There is room for one character.
   *[other] There is room for { $count } characters.
}
note-save = Save
note-cancel = Cancel
note-about = Notes are kept only in the game’s link. When you have finished, copy it from “Share or print” in the review. An empty box removes a note.
print-key = Each diagram shows its move by an arrow, or a drop by a ring. A dashed one is a marked move, and the solid one beside it is better.
export-add-marks = Add the coach’s marks
export-marks-key = “?” follows a mistake, and “?!” an inaccuracy.

## Model games

models-title = Model games
models-about = Eight whole games, each showing one plan from the course. Read one with its notes, or guess the winner’s moves for a score. The computer played both sides, and the notes are model-written.
models-won = { $side ->
    [goat] The goats win
   *[tiger] The tigers win
}
model-credit = { $side ->
    [goat] The computer played both sides: the goats with the solution, and the tigers at skill { $skill }.
   *[tiger] The computer played both sides: the tigers with the solution, and the goats at skill { $skill }.
}
model-read = Read the game
model-start = From the first move
model-guess = Guess the moves
model-lesson = Its lesson
model-unknown = No model game is called “{ $text }”.
note-models = A model-written note:
guess-about = Any move that the coach would not mark scores a point. The game then goes on as it was played.
guess-task = { $side ->
    [goat] Find the goats’ move
   *[tiger] Find the tigers’ move
}
guess-scores = That scores!
guess-same = Yes, the game went { $made }.
guess-other = { $guess } scores too. The game went { $made }.
guess-went = The game went { $made }.
guess-score = { $left ->
    [0] Your final score: { $score } of { $done }.
    [one] Score: { $score } of { $done }, with one move to go.
   *[other] Score: { $score } of { $done }, with { $left } moves to go.
}
