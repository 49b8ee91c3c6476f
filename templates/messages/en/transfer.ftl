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
export-about = One tap selects a text for copying. Each can be imported here again.
export-moves = A game as a move list
export-pgn = A game as PGN
export-fen = A position as FEN
export-obx = A position as OBX
export-picture = The position as a picture
export-download = Download { $file }
export-no-pgn = There is no PGN, because PGN must begin at the start and this game’s first moves are not known. The move list carries the position that it begins from.
export-no-moves = There is no PGN, because no move has been played.
