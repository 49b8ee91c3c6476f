## Values. A message with "likely" in its name is an estimate, and must never read as a proof.

value-draw = A draw with best play
value-win = { $side ->
    [goat] Goats win with best play
   *[tiger] Tigers win with best play
}
value-win-in = { $side ->
    [goat] Goats
   *[tiger] Tigers
} win in { $moves ->
    [one] one move
   *[other] { $moves } moves
}
value-likely-draw = Estimate: probably a draw
value-likely-win = { $side ->
    [goat] Estimate: goats are ahead
   *[tiger] Estimate: tigers are ahead
}
estimate-unavailable = Exact values are not available here, so what the computer cannot prove is an estimate.
estimate-coming = Exact values are on their way. Until then, what the computer cannot prove is an estimate.
estimate-long-game = Exact values are not available in the long game, so what the computer cannot prove is an estimate.
ban-ignored = Values ignore the ban on repeats.
chances-key = Chances are the share of the points that a side gets between two equal players who make mistakes. They are not a proof.

## Marks. $made is a move, such as a1-b1.

mark-none = { $made } is playable.
mark-slip = { $made } gives a little ground.
mark-mistake = { $made } is a mistake.
mark-likely-mistake = { $made } looks like a mistake.
mark-inaccuracy = { $made } is an inaccuracy.
mark-sacrifice = { $made } is a sound sacrifice.
mark-likely-sacrifice = { $made } looks like a sound sacrifice.
cost-draw = It turned a draw into a loss.
cost-win = It let a win slip to a draw.
cost-win-to-loss = It turned a win into a loss.
cost-likely-draw = Estimate: it probably loses.
cost-likely-win = Estimate: it probably lets a win slip.
cost-goat = It gave a goat away.
cost-missed-goat = It missed a goat.
cost-missed-win = It missed a win at once.
cost-chances = It threw away chances.
coach-line = The line: { $moves }.
coach-better = Better is { $made }.

## Why a move is bad. $by is a tiger's move.

reason-unbacked = It puts a goat on { $goat } with nothing behind it, for a tiger to jump from { $tiger } to { $landing }.
reason-uncovered = It moves the goat that was guarding { $goat } from behind, and lets a tiger jump from { $tiger } to { $landing }.
reason-ignored = The goat on { $goat } was already under attack, and this leaves it to be jumped, from { $tiger } to { $landing }.
reason-allows = { $tactic ->
    [fork] It leads to { $by }, with two threats at once: { $goat } and { $other }. No move keeps every goat safe.
    [unstoppable] It leads to { $by }, and the goat on { $goat } is under attack with no safe way to save it.
    [no-safe-move] It leads to { $by }, which leaves the goats no safe move. They must move, and every move loses a goat.
   *[yielded] No simple idea explains it, but with best play it costs the goat on { $goat }. Follow the line.
}
reason-two-goats = It loses two goats running: one to { $first }, and the next to { $second }.
reason-missed-trap = { $moves ->
    [one] The goats could have trapped the last tiger at once.
   *[other] The better move traps all four tigers, in a line of { $moves } moves.
}
reason-freed = The tiger on { $tiger } was trapped, and this move lets it out.
reason-escapes = It leaves a tiger a way out. The better line traps one on { $tiger }.
reason-unsealed = It leaves too much open to the tigers. The better line keeps { $points } sealed off, as room for spare moves.
reason-exposed = The goat on { $goat } stands loose, with no goat on either side of it along a line. A tiger can come and attack it.
reason-gives-room = It gives the tigers room: in the line they get { $moves } moves to choose from, where the better line leaves them { $instead }.
reason-misses = { $tactic ->
    [capture] The goat on { $goat } was there for the taking, by { $by }.
    [fork] It misses two threats at once: in the better line { $by } attacks { $goat } and { $other }, and one must fall.
    [unstoppable] In the better line, after { $by }, there is no safe way to save { $goat }.
    [no-safe-move] In the better line, { $by } leaves the goats no safe move.
   *[yielded] No simple idea explains it, but the better line wins the goat on { $goat }. Follow that line.
}
reason-bait = The goat on { $goat } is bait. Taking it lets the goats close in on the tigers.
reason-pocket = The tiger walks into a pocket on { $tiger }, and the goats shut it in there.
reason-shut-in = It lets the goats shut a tiger in on { $tiger }.
reason-all-trapped = { $moves ->
    [one] It lets the goats trap all four tigers with their next move.
   *[other] It lets the goats trap all four tigers, in a line of { $moves } moves.
}
reason-sealed = It lets the goats seal off { $points }. No tiger can get there, so the goats have room for spare moves.
reason-cramped = It costs the tigers moves: the line leaves them { $moves } to choose from, where the better line keeps { $instead }.
reason-few-safe = The goats run short of safe moves: after the tigers’ answer they have { $moves }, where the better move leaves { $instead }.
reason-no-pressure = It lets the goats off: they have { $moves } safe moves, where the better move leaves them { $instead }.
reason-concedes = It leaves { $point } to the other side, which takes it in the line. The better move holds that point.
reason-deep = No simple idea explains this one. Follow the line, and compare it with the better move’s.

## What a move does

effect-wins-now = It wins the game at once.
effect-closes-trap = { $moves ->
    [one] It closes the trap: the next move wins.
   *[other] It closes the trap: { $moves } more moves win.
}
effect-saves = It saves the goat on { $goat }.
effect-traps = It traps the tiger on { $tiger }.
effect-prevents = It meets the threat of { $by }.
effect-keeps-goats = It leaves the tigers no goat to win in their next two moves.
effect-seals = It seals off { $points }.
effect-backs = It backs up the goat on { $goat }, which can no longer be jumped.
effect-waits = It is a spare move, inside sealed space.
effect-hems = The tiger on { $tiger } is left with { $exits ->
    [one] one way
   *[other] { $exits } ways
} out.
effect-solid = On { $goat } the goat cannot be jumped from any side.
effect-on-edge = On { $goat } the goat can be jumped only along the edge.
effect-leaves-moves = It leaves the tigers { $moves } moves to choose from.
effect-wins = { $tactic ->
    [fork] It attacks { $goat } and { $other } at once.
    [unstoppable] It wins a goat: { $goat } has no safe defence.
    [no-safe-move] It leaves the goats no safe move.
   *[capture] It takes the goat on { $goat }.
}
effect-allows = { $tactic ->
    [fork] It allows the fork { $by }.
    [unstoppable] It loses a goat to { $by }.
    [no-safe-move] No safe move after { $by }.
   *[capture] It gives away { $goat }.
}
effect-loose = The goat stands loose.
effect-threatens = It attacks the goat on { $goat }.
effect-frees = It frees the tiger on { $tiger }.
effect-opens = It opens a way to { $points }.
effect-prepares = It prepares { $by }, which would win a goat.
effect-presses = It leaves the goats only { $moves ->
    [one] one safe move
   *[other] { $moves } safe moves
}.
effect-keeps-open = It keeps the goats from sealing off { $points }.
effect-nears = It brings a tiger next to the { $count ->
    [one] goat
   *[other] goats
} on { $goats }.
effect-gains-room = On { $tiger } the tiger has { $exits } ways out, where it had { $had }.
effect-keeps-room = { $moves ->
    [0] The goats can then trap all four tigers.
    [one] Whatever the goats answer, the tigers keep a move.
   *[other] Whatever the goats answer, the tigers keep at least { $moves } moves.
}

## Ideas, and what each side should look for

idea = { $idea ->
   *[loose-goat] Loose goats
    [threat] Threats
    [fork] Forks
    [no-safe-move] No safe move
    [sacrifice] Sacrifices
    [pocket] Pockets
    [sealed-space] Sealed space
    [room] Room to move
    [trap] Closing the trap
}
tip-goat = { $idea ->
   *[loose-goat] Look along each line through your goats. A goat is safe beside a tiger only if the point behind it is filled or off the board.
    [threat] Before each move, ask which goat a tiger can jump, now or after one step, and whether you can fill the point behind it.
    [fork] Look for an empty point from which a tiger would attack two goats. Fill it, or back up one of the two.
    [no-safe-move] Before you move, check that you will still have a safe move after the tigers’ answer.
    [sacrifice] Give a goat only for something that you can name, such as a trapped tiger.
    [pocket] Count each tiger’s ways out, jumps included. Close the last one, and keep it closed.
    [sealed-space] Wall off an empty point that no tiger can reach. A goat can step in and out of it when you must move.
    [room] Among safe moves, prefer the one that takes most moves from the tigers.
    [trap] When the tigers have few moves left, count them all, and look for a way to take the last.
}
tip-tiger = { $idea ->
   *[loose-goat] Before anything else, look along each tiger’s lines for a goat with an empty point behind it.
    [threat] Look for an attack where no goat can safely fill the point behind.
    [fork] Look for a step that attacks two goats at once.
    [no-safe-move] Count the goats’ safe moves. If there is only one, look for a way to take it from them.
    [sacrifice] Before you jump, look at where you land, and at what the goats can close behind you.
    [pocket] Count a tiger’s ways out before the goats do. With one left, a single goat can trap it.
    [sealed-space] Keep a tiger near the gaps in the goats’ wall, so that they cannot close an empty point off.
    [room] Keep the tigers where many lines meet, and out of each other’s way.
    [trap] When your moves are few, check after each one that the goats cannot take the last.
}

## Hints

hint-move = Hint: play { $made }.
hint-sacrifice = It is a sacrifice: { $by } can win a goat.
hint-price = { $by } can still win a goat, and no move stops every such threat.
hint-only-win = It is the only move that wins.
hint-win = With best play it wins.
hint-win-in = It wins in { $moves } moves.
hint-draw = { $moves ->
    [one] It is the only move that holds the draw.
   *[other] It is one of { $moves } moves that hold the draw.
}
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
analysis-follow = Play the best move
analysis-chances = Chances: goats { $goats }%, tigers { $tigers }%.
analysis-mirrors = Mirrors:
analysis-banned = This game bans it, as a repeat.
analysis-line = The best line
analysis-key = For the side to move, +3 wins and −3 loses in three of the winner’s moves. A percentage is a draw, with that side’s chances.
analysis-key-estimate = A dashed sign is an estimate.
analysis-play-on = Play on from here
group-win = Moves that win
group-draw = Moves that draw
group-loss = Moves that lose
group-likely-win = Moves that probably win
group-likely-draw = Moves that probably draw
group-likely-loss = Moves that probably lose
line-won = { $side ->
    [goat] The goats win.
   *[tiger] The tigers win.
}
line-repeats = From here it repeats.
line-goes-on = It goes on, with no end in sight.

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
review-slipped = { $side ->
    [goat] The goats came out ahead, with no one deciding move found
   *[tiger] The tigers came out ahead, with no one deciding move found
}
review-level = With best play the game is still a draw
review-likely-level = The game seems level so far
review-no-moves = There are no moves to review yet
review-moves-lost = This link’s moves are incomplete, so the game cannot be reviewed
review-how = Play some moves and come back, or import a game.
review-from-round = The earlier moves are not known, so the review begins in round { $round }.
review-too-long = This game is longer than the { $limit } moves that a link holds. The latest { $limit } are kept, from round { $round }.
review-rounds = Rounds { $first } to { $last }
review-step-through = Step through the game
review-round = Round { $round }, { $side ->
    [goat] goats
   *[tiger] tigers
}:
review-marks = { $side ->
    [goat] Goats
   *[tiger] Tigers
}: { $mistakes ->
    [0] no mistake
    [one] one mistake
   *[other] { $mistakes } mistakes
}, { $inaccuracies ->
    [0] no inaccuracy
    [one] one inaccuracy
   *[other] { $inaccuracies } inaccuracies
}
review-marks-key = A mistake (?) changes the result with best play. An inaccuracy (?!) keeps it, but makes it harder to reach.
review-abridged = Only the marks that mattered most are listed.
review-squeeze = The squeeze began here. The tigers had { $had } moves to choose from, and ended with { $left }.
graph = A graph of the chances after each move. The moves that it marks are listed below.
graph-goats = Goats’ chances
graph-tigers = Tigers’ chances
graph-captures = × a goat taken
graph-won = A bar on a side’s edge: it wins with best play. No bar: a draw.
graph-likely-won = A bar on a side’s edge: by estimate, it is winning.

## A step of the review

review-last-position = The last position
coming-drop = Here the goats drop a goat on { $to }.
coming-step = { $side ->
    [goat] Here a goat steps from { $from } to { $to }.
   *[tiger] Here a tiger steps from { $from } to { $to }.
}
coming-jump = Here the tiger on { $from } takes the goat on { $over }.
review-chances = { $side ->
    [goat] After { $made } the goats’ chances are { $percent }%.
   *[tiger] After { $made } the tigers’ chances are { $percent }%.
}
review-little-better = A little better is { $made }.
review-also = Also better: { $moves }.
review-show-why = Show the line
review-show-better = Show better
review-line-next = Go on
review-line-back = Back to the move
review-in-line = What can follow:
review-in-better = The better line:
review-better-ends = This is where the better line leads.
review-next-time = Next time:
review-practise = Puzzles:
review-previous = Previous
review-next = Next
review-retry = Try again here
review-retry-as = { $side ->
    [goat] Try it as the goats
   *[tiger] Try it as the tigers
}
review-retry-side = { $side ->
    [goat] If you try this position, you play the goats and the computer the tigers.
   *[tiger] If you try this position, you play the tigers and the computer the goats.
}
review-retry-lost = { $side ->
    [goat] The goats are already lost here against best play. To save the game, try again from an earlier move.
   *[tiger] The tigers are already lost here against best play. To save the game, try again from an earlier move.
}
review-retry-likely-lost = { $side ->
    [goat] The goats seem to be lost here already. To save the game, try again from an earlier move.
   *[tiger] The tigers seem to be lost here already. To save the game, try again from an earlier move.
}
review-summary = Summary
review-key = The board is as it stands before the move shown. Dashed red is the marked move, and green is better.
