## Streak

streak-title = Streak
streak-so-far = { $solved ->
    [0] A streak: the puzzles get harder until your first miss.
   *[other] Your streak: { $solved }.
}
streak-score = Your streak: { $solved } of { $all }.
streak-over = { $solved ->
    [0] No streak this time
   *[other] Your streak ends at { $solved }
}
streak-again = New streak
streak-share = Challenge a friend. This link gives the same puzzles from the start:

## Retry

retry-title = Find the better move
retry-place = Position { $number } of { $count }.
retry-you-played = In the game you played { $made }.
retry-found = Yes, { $made } is better.
retry-punish = Now take the other side, and show what { $made } allowed.
retry-play-out = Play it out
retry-claim = Show that { claim }.
retry-moves-left = { $moves ->
    [one] One move left.
   *[other] { $moves } moves left.
}
retry-strayed = After that move the goal can no longer be forced in time.
retry-next = Next position
retry-score = Your score
retry-result = You found { $found } of { $count }
retry-result-about = A position counts if your first try was right, without the answer.
retry-nothing = Nothing to retry
retry-no-marks = The coach marks none of your moves in this game.
retry-no-moves = This game has no moves yet.
retry-cut = This link has lost the moves to retry. It was probably cut short.
focus-title = To work on:
focus-lesson = Lesson

## The report

report-title = Your report
report-link = Report
report-add = Add to a report
report-empty = A report shows your level, what you keep getting wrong, and whether you are improving. Finish a game and add it, or paste games that you have played.
report-paste = Paste games
report-too-many = A report holds at most { $most ->
    [one] one game
   *[other] { $most } games
}, and fewer if they are very long.
report-damaged = Game { $number } in this link is damaged or has no moves, and is left out.
report-unread = Game { $number } in your text is damaged or has no moves, and is left out. Import it alone to see why.
report-which-side = Which side did you play?
report-side-several = { $count ->
    [one] One game does not say. In it
   *[other] { $count } games do not say. In all of them
} you played:
report-side-each = Or one game at a time
report-side-one = Game { $number } ends on the board below.
report-as-goats = Goats
report-as-tigers = Tigers
report-level = You play like skill { $skill }
report-level-range = You play like skill { $low } to { $high }
report-basis = An estimate from { $moves ->
    [one] one move
   *[other] { $moves } moves
} in { $games ->
    [one] one game
   *[other] { $games } games
}, leaving out forced moves and repeats.
report-few-moves = More games will narrow it.
report-retry = Retry { $count ->
    [one] your position
   *[other] { $count } of your positions
}
report-keeping = Bookmark this page: its address is your report. Games that you start from here join it, and it keeps the latest { $most }.
report-chart = Errors per 100 moves, game by game. Mistakes are solid, inaccuracies pale.
report-trend = Errors per 100 moves: { $later } in your { $games ->
    [one] latest game
   *[other] latest { $games } games
}, and { $earlier } before that.
report-converted = You had a winning position in { $had ->
    [one] one game
   *[other] { $had } games
}, and won { $won }.
report-estimated = Perfect play was not available for every move, so these counts rest on estimates.
report-latest = Errors and wins are counted only in { $games ->
    [one] the latest game
   *[other] the latest { $games } games
}, since judging more would take too long.
report-results = Results
report-against = { $side ->
    [goat] As goats
   *[tiger] As tigers
} against { $skill }
report-against-person = { $side ->
    [goat] As goats
   *[tiger] As tigers
} against a person
report-score = { $won } won, { $drawn } drawn, { $lost } lost
report-outcome = { $outcome ->
    [won] won
    [lost] lost
    [drawn] drawn
   *[unfinished] unfinished
}
report-phases = Errors by phase
report-phase = { $phase ->
    [early-drops] The first ten drops
    [last-drops] The last ten drops
   *[sliding] Sliding
}
report-share = { $marks ->
    [one] 1 error
   *[other] { $marks } errors
} in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
report-ideas = Errors by idea
report-deep = No simple idea
report-count = { $marks }
report-games = The games
report-remove = Remove
import-several = Several games or links, one after another, make a report.
