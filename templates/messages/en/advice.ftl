## Rules of thumb. Each has the rule, a comparison of two moves, what to look for, a puzzle’s task,
## and what one move scores.

advice-anchor = For your first eight goats take a corner, or else the middle of an edge.
advice-anchor-counts = { $better } is { $betterCount ->
    [2] a corner
   *[other] the middle of an edge
}, and { $played } is { $playedCount ->
    [1] only the middle of an edge
   *[other] not
}.
advice-anchor-nudge = Is a corner free, or the middle of an edge?
advice-anchor-task = Take the best safe edge point
advice-anchor-purpose = { $count ->
    [2] A goat in a corner can never be jumped.
    [1] That is the middle of an edge.
   *[other] That is neither a corner nor the middle of an edge.
}

advice-seal = Seal off empty points, which may give you safe steps while you wait.
advice-seal-counts = Count the empty points that no tiger can reach by steps or jumps: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-seal-nudge = After which move is an empty point walled off from every tiger?
advice-seal-task = Seal off the most points
advice-seal-purpose = { $count ->
    [0] The tigers can still reach every empty point.
    [one] It leaves one empty point sealed off.
   *[other] It leaves { $count } empty points sealed off.
}

advice-gap = From your ninth goat on, leave single gaps in the edge: they are safe drops while you have goats in hand, and may become spare moves after that.
advice-gap-counts = Count the empty edge points, not corners, that have a goat on each side along the edge: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-gap-nudge = Which safe drop, anywhere on the board, leaves the most single gaps between goats on the edge?
advice-gap-task = Leave the most gaps in the edge
advice-gap-purpose = { $count ->
    [0] It leaves no gap between two goats on the edge.
    [one] It leaves one gap between two goats on the edge.
   *[other] It leaves { $count } gaps between goats on the edge.
}

advice-inside = With your last ten goats, a safe drop on one of the nine inner points is more often right than one on the edge.
advice-inside-counts = { $better } is an inner point, and { $played } is on the edge.
advice-inside-nudge = Is one of the nine inner points safe for a goat?
advice-inside-task = Drop safely on an inner point
advice-inside-purpose = { $count ->
    [0] That is on the edge.
   *[other] It takes one of the nine inner points.
}

advice-hide = Keep empty points out of the tigers’ sight, which is one or two steps along a straight line. Such a point can give you spare moves.
advice-hide-counts = Count the empty points that are not one or two steps in a straight line from a tiger: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-hide-nudge = Which move leaves the most empty points out of the tigers’ sight, which is one or two steps along a straight line?
advice-hide-task = Hide the most empty points
advice-hide-purpose = { $count ->
    [0] It leaves every empty point in a tiger’s sight.
    [one] It leaves one empty point out of the tigers’ sight.
   *[other] It leaves { $count } empty points out of the tigers’ sight.
}

advice-cramp = Once the herd is safe, leave the tigers as few moves as you can.
advice-cramp-counts = Count the tigers’ steps and jumps: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-cramp-nudge = After each safe move, count the moves that the tigers would have.
advice-cramp-task = Leave the tigers fewest moves
advice-cramp-purpose = { $count ->
    [0] It leaves the tigers no move.
    [one] It leaves the tigers one move.
   *[other] It leaves the tigers { $count } moves.
}

advice-herd = Put your first ten goats side by side, so that few lines are open for a jump.
advice-herd-counts = Count the lines through a goat that have no goat on either side of it: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-herd-nudge = Which drop leaves the fewest lines along which a goat could be jumped one day?
advice-herd-task = Leave the fewest open lines
advice-herd-purpose = { $count ->
    [0] It leaves no open line.
    [one] It leaves one open line.
   *[other] It leaves { $count } open lines.
}

advice-huddle = Leave few loose goats, which a tiger could jump if it came to the right point.
advice-huddle-counts = Count the goats that have, on some line, an empty point on one side and no goat on the other: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-huddle-nudge = Which move leaves the fewest goats that a tiger could jump if it came next to them?
advice-huddle-task = Leave the fewest loose goats
advice-huddle-purpose = { $count ->
    [0] It leaves no loose goat.
    [one] It leaves one loose goat.
   *[other] It leaves { $count } loose goats.
}

advice-cut = From your ninth goat on, cut the tigers’ lanes: straight lines of three points with no goat on them.
advice-cut-counts = Count the straight lines of three goat-free points that each drop cuts: { $playedCount } for { $played }, but { $betterCount } for { $better }.
advice-cut-nudge = Look for a safe point where the tigers’ long lines cross.
advice-cut-task = Cut the most lanes
advice-cut-purpose = { $count ->
    [0] It cuts no lane.
    [one] It cuts one lane of three goat-free points.
   *[other] It cuts { $count } lanes of three goat-free points.
}

advice-reserve = Goats must move, so keep as many safe moves to spare as you can.
advice-reserve-counts = Count the safe moves that the goats have left once the tigers make their most awkward reply: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-reserve-nudge = Think a move ahead. Which safe moves will you still have?
advice-reserve-task = Keep the most safe moves
advice-reserve-purpose = { $count ->
    [0] The tigers can reply so that no goat move is safe.
    [one] The tigers can reply so that just one goat move is safe.
   *[other] Whatever the tigers reply, the goats have at least { $count } safe moves.
}

advice-gambit = When a goat must go, give the one that lets you seal off an empty point afterwards.
advice-gambit-counts = Count the empty points that one safe move can leave sealed off once the tigers have made their best capture: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-gambit-nudge = A goat must go. After which capture could you wall off an empty point?
advice-gambit-task = Give a goat, to seal off the most points
advice-gambit-purpose = { $count ->
    [0] The tigers can take a goat so that no safe move seals off a point.
    [one] Whichever goat the tigers take, a safe move can then leave a point sealed off.
   *[other] Whichever goat the tigers take, a safe move can then leave { $count } points sealed off.
}

advice-attack = While goats are being dropped, attack one: the goats must then spend a drop on it, or lose it.
advice-attack-counts = Count the goats under attack: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-attack-nudge = Can a step attack a goat?
advice-attack-task = Attack the most goats
advice-attack-purpose = { $count ->
    [0] It attacks no goat.
    [one] It attacks a goat.
   *[other] It attacks { $count } goats.
}

advice-guard = Guard the nine inner points, so that a goat dropped there would be taken.
advice-guard-counts = Count the inner points where a goat can be dropped with none to be taken: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-guard-nudge = After your move, on how many of the nine inner points could a goat be dropped safely?
advice-guard-task = Leave the fewest safe drops inside
advice-guard-purpose = { $count ->
    [0] It leaves the goats no safe drop on the nine inner points.
    [one] It leaves the goats one safe drop on the nine inner points.
   *[other] It leaves the goats { $count } safe drops on the nine inner points.
}

advice-pin = Once goats must step, stand where as few of them as possible can do so safely.
advice-pin-counts = Count the goats’ steps that leave no goat to be taken: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-pin-nudge = After each of your moves, count the goats’ safe steps.
advice-pin-task = Leave the goats fewest safe steps
advice-pin-purpose = { $count ->
    [0] It leaves the goats no safe step.
    [one] It leaves the goats one safe step.
   *[other] It leaves the goats { $count } safe steps.
}

advice-breach = Keep the goats from sealing off empty points, where they would have spare moves.
advice-breach-counts = Count the empty points that the goats can put out of every tiger’s reach with one safe move: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-breach-nudge = After your move, could a goat move wall off an empty point?
advice-breach-task = Keep the goats from sealing points off
advice-breach-purpose = { $count ->
    [0] No safe reply seals off a point.
    [one] The goats can reply so that one point is sealed off, counting any that is already, but no more.
   *[other] The goats can reply so that { $count } points are sealed off, counting any that are already, but no more.
}

advice-escape = Do not leave a tiger where one safe goat move can shut it in.
advice-escape-counts = Count the tigers that one safe goat move can leave trapped: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-escape-nudge = After your move, could one goat move shut a tiger in?
advice-escape-task = Let the fewest tigers be trapped
advice-escape-purpose = { $count ->
    [0] No safe reply leaves a tiger trapped.
    [one] After a safe reply one tiger may be trapped, counting any that is already, but no more.
   *[other] After a safe reply { $count } tigers may be trapped, counting any that are already, but no more.
}

advice-watch = Keep every empty point in a tiger’s sight, which is one or two steps along a straight line. A point that no tiger sees can give the goats spare moves.
advice-watch-counts = Count the empty points that are not one or two steps in a straight line from a tiger: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-watch-nudge = Which move keeps the most empty points in a tiger’s sight, which is one or two steps along a straight line?
advice-watch-task = Keep the most empty points in sight
advice-watch-purpose = { $count ->
    [0] It keeps every empty point in a tiger’s sight.
    [one] It leaves one empty point out of the tigers’ sight.
   *[other] It leaves { $count } empty points out of the tigers’ sight.
}

advice-contact = Once goats must step, place the tigers so that together they touch as many as they can.
advice-contact-counts = Count the goats that stand next to a tiger: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-contact-nudge = Which step leaves the most goats next to a tiger?
advice-contact-task = Touch the most goats
advice-contact-purpose = { $count ->
    [0] The tigers then touch no goat.
    [one] The tigers then touch one goat.
   *[other] The tigers then touch { $count } goats.
}

advice-corner = During the last twelve drops, keep a corner from the goats if you can: there it would be a safe drop for them.
advice-corner-counts = Count the corners that hold a tiger: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-corner-nudge = Look at the corners. Can a tiger take one, or keep one?
advice-corner-task = Hold the most corners
advice-corner-purpose = { $count ->
    [0] The tigers then hold no corner.
    [one] The tigers then hold one corner.
   *[other] The tigers then hold { $count } corners.
}

advice-roam = Keep plenty of moves, even after the goats have filled your best point.
advice-roam-counts = Count the tigers’ moves after the safe goat move that leaves them fewest: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-roam-nudge = Which point will the goats fill next, and how many moves will you have then?
advice-roam-task = Keep the most moves
advice-roam-purpose = { $count ->
    [0] The goats can then leave the tigers no move.
    [one] The goats can then leave the tigers just one move.
   *[other] After any safe reply the tigers keep at least { $count } moves.
}

advice-harass = Leave the goats few steps that are safe from your next attack as well.
advice-harass-counts = Count the goats’ steps after which the tigers cannot win a goat within two moves: { $playedCount } after { $played }, but { $betterCount } after { $better }.
advice-harass-nudge = Which of the goats’ safe steps could you answer with an attack that wins a goat?
advice-harass-task = Leave the fewest steps that avoid losing a goat in two moves
advice-harass-purpose = { $count ->
    [0] Every goat step then loses a goat within two moves.
    [one] Only one goat step then avoids losing a goat within two moves.
   *[other] The goats then have { $count } steps that avoid losing a goat within two moves.
}
