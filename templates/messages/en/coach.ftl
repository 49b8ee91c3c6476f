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
value-win-within = { $side ->
    [goat] Goats
   *[tiger] Tigers
} win within { $moves ->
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
estimate-ban = The game with no repeats is not solved. What the computer cannot prove is an estimate, from a search that knows the ban.
estimate-long-game = Exact values are not available in the long game, so what the computer cannot prove is an estimate.
chances-key = Chances are the share of the points that a side gets between two equal players who make mistakes. They are not a proof.

## Marks. $made is a move, such as a1-b1.

mark-mistake = { $made } is a mistake.
mark-none = { $made } has no mark.
mark-likely-mistake = { $made } looks like a mistake.
mark-inaccuracy = { $made } is an inaccuracy.
mark-sacrifice = { $made } is a sound sacrifice.
mark-likely-sacrifice = { $made } looks like a sound sacrifice.
cost-draw = It turned a draw into a loss.
cost-win = It let a win slip to a draw.
cost-win-to-loss = It turned a win into a loss.
cost-likely-draw = Estimate: it probably loses.
cost-likely-win = Estimate: it probably lets a win slip.
cost-loses = It loses against best play.
kept-win = Still a win with best play.
kept-draw = Still a draw with best play.
kept-loss = The game was already lost against best play.
kept-estimate = By the computer’s estimate, the result is unchanged.
coach-line = The line: { $moves }.
coach-better = Better is { $made }.

## Proofs. Other messages end in `claim`, and lend it their variables. A move here has its number.

claim = { $aim ->
    [take] the tigers can take { $count ->
        [one] a goat
       *[other] { $count } goats
    }
    [fortress] the goats can build a fortress
    [trap] the goats can safely trap { $count ->
        [one] a tiger
       *[other] { $count } tigers, in all,
    }
    [keep-trap] the goats can safely keep { $count ->
        [one] a tiger
       *[other] { $count } tigers
    } trapped
    [seal] the goats can safely seal off { $count ->
        [one] an empty point
       *[other] { $count } empty points, in all,
    }
    [keep-seal] the goats can safely keep { $count ->
        [one] an empty point
       *[other] { $count } empty points
    } sealed off
   *[win] the { $side ->
        [goat] goats
       *[tiger] tigers
    } can win
} { $moves ->
    [one] in one move
   *[other] in { $moves } moves, against any defence
}
proof-after = After { $made } { claim }.
proof-with = With { $made } { claim }.
proof-not-after = After { $made } they cannot force that, even in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
pattern-hanging = { $by } jumps a goat that has nothing behind it.
pattern-ignored = That jump, { $by }, was already threatened.
pattern-two-jumps = In the line, the jump { $by } threatens another, { $jump }, and no answer is safe.
pattern-fork = In the line, { $by } is a fork: it threatens both { $jump } and { $other }.
pattern-threat = In the line, { $by } threatens { $jump }, and no goat can stop it.
pattern-threat-moved = In the line, { $by } threatens { $jump }, and no answer is safe: { $answer } stops that, but allows { $then }.
place-seal = In the line they seal off the { $count ->
    [one] point
   *[other] points
} { $points }.
place-trap = In the line they trap the { $count ->
    [one] tiger
   *[other] tigers
} now on { $points }.
place-wall = In the line, { $by } closes the wall.
place-fortress = In the line, { $by } completes it, and then they can repeat { $made } and back.
place-won = In the line it comes to more than that: { $by } traps every tiger.
pattern-no-safe-move = In the line, { $by } leaves the goats no safe move: they must move, and give a goat.
pattern-no-move = The goats run out of moves.
pattern-sacrifice = In the line they give up a goat for it, to { $by }.
pattern-fortress = In a fortress one goat steps to and fro behind the wall, so the goats can never lose.
pattern-seal = No tiger can reach a sealed point while the goats stand still, so it may become room for spare moves.
reached-take = The tigers have taken { $count ->
    [one] a goat
   *[other] { $count } goats
}.
reached-trap = No way out is left from { $points }.
reached-seal = No tiger can reach { $points } while the goats stand still.
reached-fortress = The goats can play { $made } and back for ever, and no tiger can ever jump.
stakes-takes = It takes a goat.
stakes-wins-goat = It wins a goat next move.
stakes-fork = It allows the fork { $by }.
stakes-loses-goat = It loses a goat after { $by }.

## Reasons that are no proof, and goats that are given up

reason-advice = Advice, not proof:
reason-unproved = No short proof shows why.
reason-exception = The rule alone is not enough: { $made } follows it as well, and is a mistake.
reason-unsafe = Safety comes first: { $made } follows the rule at least as well, but loses a goat within two moves.
reason-attacks = After { $made } a tiger can jump the { $count ->
    [one] goat
   *[other] goats
} on { $goats }.
reason-deep-jump = After { $made } a tiger can take a goat at once, but that alone does not explain the mistake.
reason-deep = This is beyond simple ideas.
reason-deep-loss = With best play the { $side ->
    [goat] goats
   *[tiger] tigers
} then win within { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
gift = { $made } lets the tigers take a goat, by { $by }.
gift-unavoidable = That cannot be helped: after any move here the tigers can take one within { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
gift-lost = The goat could have been kept for now, but the game was already lost against best play.
gift-draw = The goat could have been kept, but the game is still a draw with best play.
gift-win = The goat could have been kept, but the goats still win with best play.
gift-estimate = By the computer’s estimate, keeping the goat was no better.
price = { $made } gives up a goat, by { $by }.
price-either-way = A goat goes either way: after { $made }, by { $by }.
price-in-all = In all, the tigers can then soon take { $count ->
    [one] one goat
   *[other] { $count } goats
}.
price-draw = That is the price of the draw: every move that keeps the goat loses.
price-still-draw = With best play the game is still a draw.
price-win = In return the goats win with best play.
price-loss = The game is lost against best play either way.
price-estimate = By the computer’s estimate, that is better than keeping it.
coach-also = Also better: { $moves }.
level-lowest = Skill 1 and up chose well here.
level-from = Skill { $skill } and up chose well here.
level-expert = This is hard to see: it takes skill 3 to be sure of a good move here.
level-perfect = This is very hard to see: even skill 3 goes wrong here.

## A hint's two steps: what to look for, and what the move is for

nudge-chance = With the right move { claim }.
nudge-danger = Take care: after some moves here { claim }.
nudge-test = Pick a move, and before you play it, try your opponent’s strongest answer in your head.
nudge-saves = { $count ->
    [one] A goat is under attack. Find it,
   *[other] { $count } goats are under attack. Find them,
} and look for the move that leaves no jump.
nudge-forced = Only one move is allowed.
nudge-goat-goes = Even the best move here gives up a goat.
nudge-waits = Nothing is urgent. Look for a quiet move that gives nothing away.
nudge-gives = The best move here gives up a goat. Look for one that gives no more than it must.
nudge-resists = The position looks lost. Look for the move that makes the win hardest for your opponent.
nudge-deep = The choice matters here, but no simple idea points to the move.
nudge-exception = Several moves pass that test, and not all of them are good.
purpose-forced = It is the only move allowed.
purpose-wins = It wins the game at once.
purpose-saves = It saves the { $count ->
    [one] goat
   *[other] goats
} on { $goats }.
purpose-saves-for-now = It stops the jump over { $goats }, but only for now.
purpose-prevents = It avoids a danger: after { $made }, for one, { claim }.
purpose-delays = It holds out longer: after { $made }, for one, { claim }.
purpose-deep = No simple idea shows why.
purpose-longest = No move holds out longer: your opponent then needs up to { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
purpose-hope = Of the { $all ->
    [one] one answer
   *[other] { $all } answers
} to it, { $wrong ->
    [one] one lets
   *[other] { $wrong } let
} the win slip.
purpose-waits = It is a waiting move.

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
    [centre] The inner points
    [last-hole] The last holes
}
tip-goat = { $idea ->
   *[loose-goat] Look along each line through your goats. A goat is safe beside a tiger only if the point behind it is filled or off the board.
    [threat] Before each move, ask which goat a tiger can jump, now or after one step, and whether you can fill the point behind it.
    [fork] Before you move, ask whether one tiger’s step would then leave two goats attacked. A tiger that steps aside can also open a jump for another.
    [no-safe-move] Before you move, check that you will still have a safe move after the tigers’ answer.
    [sacrifice] Give a goat only for something that you can name, such as a trapped tiger.
    [pocket] Count each tiger’s ways out, jumps included. Close the last one, and keep it closed.
    [sealed-space] Wall off an empty point that no tiger can reach. It may give you a safe step when you must move, but check each step first.
    [room] Among safe moves, prefer the one that takes most moves from the tigers.
    [trap] When the tigers have few moves left, count them all, and look for a way to take the last.
    [centre] With your last ten goats, look for a safe drop on the nine inner points before you fill the edge.
    [last-hole] Decide which points will stay empty: gaps in the edge, out of the tigers’ sight.
}
tip-let-go = Sometimes a goat cannot be saved, or is not worth saving. Then look at where the tiger lands, and at what it attacks from there.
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
    [centre] Stand so that a goat dropped on any of the nine inner points would be taken.
    [last-hole] Keep every empty point within two steps of a tiger, along a straight line.
}

## Hints

hint-move = Hint: play { $made }.
hint-only-win = { $made } is the only move that wins.
hint-win = With best play { $made } wins.
hint-win-in = { $made } wins within { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
hint-draw = { $moves ->
    [one] { $made } is the only move that holds the draw.
   *[other] { $made } is one of { $moves } moves that hold the draw.
}
hint-lost = The game is lost against best play, but your opponent may err.
hint-lost-by = The move that lost it was { $made }. Undo leads back there.
hint-doomed = Whatever you play, your opponent can win with the next move.
hint-finish = No move saves the game. After this one, { $by } wins for your opponent.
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
analysis-line = The best line
analysis-line-rest = The rest of the line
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
review-lost-by = { $side ->
    [goat] The goats were lost from round { $round }, with no one deciding move found
   *[tiger] The tigers were lost from round { $round }, with no one deciding move found
}
review-likely-lost-by = { $side ->
    [goat] The goats seem to have been lost from round { $round }
   *[tiger] The tigers seem to have been lost from round { $round }
}
review-level = The last position is a draw with best play
review-likely-level = The last position seems level
review-marks-key = A mistake (?) changes the result with best play. An inaccuracy (?!) keeps it, but a proof or a rule of thumb speaks against it.
review-within-reach = What you could have seen
review-plain = What was there to be seen
review-key-moments = Key moments
review-no-moves = There are no moves to review yet
review-moves-lost = This link’s moves are incomplete, so the game cannot be reviewed
review-how = Play some moves and come back, or import a game.
review-from-round = The earlier moves are not known, so the review begins in round { $round }.
review-too-long = { $limit ->
    [one] This game is longer than the one move that a link holds. The latest one is kept, from round { $round }.
   *[other] This game is longer than the { $limit } moves that a link holds. The latest { $limit } are kept, from round { $round }.
}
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
review-abridged = Only the marks that mattered most are listed.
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
review-show-why = Show me
review-in-line = After the move played:
review-in-better = After the better move:
review-line-ends = The line ends here.
review-difference = In the { $line ->
    [better] better
   *[played] played
} move’s line the { $side ->
    [goat] goats have { $count ->
        [one] a tiger
       *[other] { $count } tigers
    } trapped
   *[tiger] tigers have taken { $count ->
        [one] a goat
       *[other] { $count } goats
    }
} by round { $round }, more than in the other line.
review-settles = After the better move, best play settles down: the goats { $count ->
    [0] lose no more of their number
    [one] give one goat
   *[other] give { $count } goats
}, and then repeat { $made } and back.
review-lines = Both lines, move by move
review-more = More from here
review-key = The board is as it stands before the move. Dashed red is the move played, and green is better.
review-show-better = Show better
review-show-played = Show the move played
review-line-next = Go on
review-line-back = Back to the move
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
