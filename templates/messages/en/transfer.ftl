## Import and export

import-heading = Import a game or a position
import-label = Paste moves, a position or a link.
import-forms = What you can paste
import-numbered = Points numbered by rows, from 0 or from 1
import-rules-about = These hold where the text does not state its own rules.
import-rules-infer = As the text shows
import-line = Line
import-links = A link to any game, position or puzzle on this site works too, and so does a board drawn in five rows. Letter case, comments, variations and a title above do not matter.
import-nothing = No move, position or link was found in this text.
import-two-links = This text has more than one link. Paste one at a time.
import-link-history = The moves in this link do not fit its position, so the link was probably cut short. Open it in the browser to get the position alone.
import-more-than-one = A second game or position begins at “{ $text }”. Paste one at a time.
import-no-beginning = The moves begin at number { $round }, and no position says where they are played. Paste the game from its first move.
import-move-missing = { $side ->
    [goat] Move { $number } is missing before “{ $text }”.
   *[tiger] Move { $number } for the tigers is missing before “{ $text }”.
}
import-misnumbered = Move { $number } is numbered “{ $text }”.
import-either-numbering = These moves are legal whether the points are numbered 0 to 24 or 1 to 25. Add more moves, or write the points as a1 to e5.
import-unclosed = A “{ $text }” is never closed, so it is not clear which moves were played.
import-unknown-value = A tag has the unknown value “{ $text }”. Use one such as: { $choices }.
import-two-results = The result “{ $text }” differs from another in this text.
import-bad-move = { $side ->
    [goat] Move { $round } for the goats, “{ $text }”, cannot be played.
   *[tiger] Move { $round } for the tigers, “{ $text }”, cannot be played.
}
import-unfinished = It names a piece, but not where the piece goes.
import-repeats = It brings back an earlier position, which this game bans.
import-bad-position = This position cannot be imported.
import-row-count = A board has five rows, and this has { $rows }.
import-row-length = A row has five points, and row { $row } has { $points }.
import-point-count = A board has 25 points, and this has { $points }.
import-character = “{ $text }” is neither a piece nor an empty point.
import-missing-turn = The side to move must follow the board.
import-missing-goat-moves = The number of goat moves must follow the side to move.
import-missing-taken = The goats taken, such as c0, must follow the side to move.
import-few-goat-moves = There are more goats on the board ({ $goats }) than goat moves made ({ $moves }).
import-goat-sum = The goats in hand ({ $hand }), on the board ({ $goats }) and taken ({ $taken }) do not add up to twenty.
import-which-tigers = The tigers are the four equal numbers, and here both kinds or neither are four. Write T for a tiger and G for a goat.
import-bad-field = The field “{ $field }” is missing, repeated or unreadable.
import-read-remarks = Lines of words that name no move were passed over.
import-read-link = Only the link was read. To play moves after it, put them on a line with no other words.
import-board-alone = This is a board alone. A position also needs the side to move and the goats taken.
import-read-from-zero = The points were read as numbered 0 to 24, row by row from a1.
import-read-from-one = The points were read as numbered 1 to 25, row by row from a1.
import-read-long = The text goes on after the fifth capture, so it was read as the long game, in which the tigers must take all 20 goats.
import-read-ending = The text gives another result than the board does. The board’s counts.
import-read-board = The text gave only a board. Set the goats taken and the side to move.
export-about = Copy or download a text. Each can be imported here again.
export-moves = A game as a move list
export-pgn = A game as PGN
export-fen = A position as FEN
export-obx = A position as OBX
export-picture = The position as a picture
export-diagram = A square diagram
export-diagram-plain = The same in black and white
export-card = A wide card, with the goats in hand and taken
export-draw = Draw arrows and rings on it, or print it
export-download = Download { $file }
export-no-pgn = There is no PGN, because PGN must begin at the start and this game’s first moves are not known. The move list carries the position that it begins from.
export-no-moves = There is no PGN, because no move has been played.
export-loses-rules = This format cannot hold how many goats the tigers must take. Choose that under “More rules” when you import it.
export-loses-ban = This format cannot hold the ban on repeats. Choose it under “More rules” when you import it.
export-loses-result = This format cannot hold the game’s result, which the move list does.
diagram-too-many = A diagram has at most { $most } arrows and rings.
diagram-unreadable = “{ $text }” is neither an arrow such as a1c1 nor a ring such as c3.
