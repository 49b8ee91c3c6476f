## The opening guide

openings-title = Openings
openings-about = Turned and mirrored, there are only five first drops. They differ in how soon they cost a goat, and the soundest is first.
openings-still-drawn = After any first two drops the game is still a draw with best play, but each lost goat leaves less room for error.
openings-source = The counts are proved by search. The names and plans are model-written advice.
openings-unknown = No opening is called “{ $text }”.
openings-all = All openings
openings-open = Plans and replies
openings-plan = { $side ->
    [goat] A plan for the goats
   *[tiger] A plan for the tigers
}
openings-costs = { $moves ->
    [one] The tigers can take the goat at once.
   *[other] The tigers can win a goat in { $moves } moves, whatever the goats do.
}
openings-costs-nothing = { $moves ->
    [one] The tigers cannot take a goat with their first move.
   *[other] The tigers cannot force a capture in their first { $moves } moves.
}
openings-width = { $lost ->
    [0] The goats can get through the tigers’ next four moves with no loss.
    [one] The tigers can take one goat in their next four moves, but the goats can hold them to that.
   *[other] The tigers can take { $lost } goats in their next four moves, but the goats can hold them to that.
} { $count ->
    [one] Only one drop of the { $all } does so.
   *[other] Of the { $all } to choose from, { $count } drops do so.
}
openings-answers = Advised, and ringed: { $moves }.
openings-trap = Weak goats fall into a trap after { $moves }.
openings-try-trap = Step round the trap
openings-followed = Both sides kept to the guide.
openings-left = { $side ->
    [goat] The goats left the guide with { $made }.
   *[tiger] The tigers left the guide with { $made }.
}

## Each opening has a name, a note and a plan for each side. Each variation has a name and a note.

opening-edge = The edge opening
opening-edge-note = The middle of an edge can be jumped along one line only, and no tiger stands next to it.
opening-edge-goat = Back up each goat that is attacked, and take every corner that a tiger leaves. Grow small groups along the edge. From the ninth goat on, leave single gaps there and look for safe drops inside.
opening-edge-tiger = Attack when you can, so that the goats drop where you choose. Otherwise guard the nine inner points, and keep a tiger near each stretch of edge that the goats could seal off.
opening-edge-attack = Direct attack
opening-edge-attack-note = The tiger attacks c1 along the edge. A goat on d1 backs it up, and the two guard each other.
opening-edge-near-diagonal = Near diagonal
opening-edge-near-diagonal-note = The tiger takes a point with eight lines. It attacks nothing, and leaves the corner and the edge beside it to the goats.
opening-edge-near-side = Near side step
opening-edge-near-side-note = The tiger frees a1, and watches the left edge. A goat on a3 would be taken.
opening-edge-far-diagonal = Far diagonal
opening-edge-far-diagonal-note = The tiger comes inside, far from the goat. The goats have their widest choice here.
opening-edge-far-side = Far side step
opening-edge-far-side-note = The tiger walks up the left edge, and frees the corner behind it.
opening-edge-far-row = Far row step
opening-edge-far-row-note = The tiger walks along the far edge, where a goat on c5 would be taken.

opening-centre = The centre opening
opening-centre-note = No tiger touches c3 yet, but a goat there can be jumped along four lines.
opening-centre-goat = You cannot back the goat up on every line. Let it go rather than lose a second in its defence, and start again on the edge.
opening-centre-tiger = Attack c3 along one line after another. Each goat that comes to its help is a new target.
opening-centre-attack = Diagonal attack
opening-centre-attack-note = The tiger attacks c3. A goat on d4 stops this jump, but the tigers then win two.
opening-centre-quiet = Quiet approach
opening-centre-quiet-note = The tiger attacks nothing yet. The goat on c3 cannot run, so there is no hurry.

opening-inner = The inner opening
opening-inner-note = The drop looks safe, since no tiger touches it. But the points behind it are next to tigers.
opening-inner-goat = Do not back the goat up, because the helper can be taken too. Use the move to take a corner or the middle of an edge.
opening-inner-tiger = Step diagonally beside the goat, and take it on the next move.
opening-inner-attack = Flank attack
opening-inner-attack-note = The tiger attacks c2. A goat on d2 would be jumped by the tiger on e1.

opening-diagonal = The diagonal gift
opening-diagonal-note = The goat stands next to a tiger, with the centre empty behind it.
opening-diagonal-goat = Give no second goat. Take the corner that the tiger has left, and build along the edge from it.
opening-diagonal-tiger = Take the goat. You land on c3, from where you can reach every side of the board.
opening-diagonal-taken = Gift taken
opening-diagonal-taken-note = The tiger stands in the centre, and the corner a1 is free.

opening-side = The edge gift
opening-side-note = The goat stands next to a tiger on the edge, with nothing behind it.
opening-side-goat = Give no second goat. Take the corner that the tiger has left, or the middle of another edge.
opening-side-tiger = Take the goat. Then bring tigers inside, to guard the nine inner points.
opening-side-taken = Gift taken
opening-side-taken-note = The tiger stands in the middle of the edge, and the corner a1 is free.
