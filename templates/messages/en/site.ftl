## Every page
## $side is "goat" or "tiger". $point, $from, $to and $over are points, such as c3.

name = Bagh Chal
language-name = English
nav-main = Site
nav-rules = Rules
nav-puzzles = Puzzles
nav-analysis = Analysis
nav-edit = Set up a position
nav-import = Import
side = { $side ->
    [goat] Goats
   *[tiger] Tigers
}
nav-play = Play
nav-learn = Learn
nav-more = More
enter = Enter
skip-to-controls = Skip to the buttons
hint = Hint
analyse = Analyse
review = Review
back-to-game = Back to the game
open-this-game = Open the game shown
way-back-lost = The link back to your game was cut short or mistyped, so it cannot be offered.
notices = Notices
export = Export

## The board

board = Board
point-empty = { $point }, empty
point-goat = { $point }, goat
point-danger = { $point }, goat, in danger
point-tiger = { $point }, tiger
point-trapped = { $point }, tiger, trapped
tally-hand = { $count ->
    [one] goat in hand
   *[other] goats in hand
}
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
