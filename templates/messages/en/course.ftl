## The course

course-title = Learn Bagh Chal
course-about = Short lessons, from the first move to a real game plan. Each has one idea and a few boards to solve. To keep your place, bookmark the page that you are on.
course-start = Start the first lesson
course-continue = Back to your lesson
course-contents = All lessons
course-rules = The rules on one page
course-place = Lesson { $number } of { $count }
course-marked = Marked on the board: { $moves }.
course-try = Try it
course-board = Board { $number } of { $count }.
course-next = Next
course-finish = Finish the course
course-ending = The end of the course
course-what-now = Now play. After each game, look at the moves that the coach marked and try to find better ones. When you beat an opponent, take on the next.
course-left = { $count ->
    [one] One lesson still has boards to solve.
   *[other] { $count } lessons still have boards to solve.
}
theme-is = Theme:
course-skip = Skip
course-reread = See the example
course-next-lesson = Next lesson
course-practise = More puzzles like this
course-lesson-done = That was the last board of this lesson.
course-play = Play
# An opponent’s name follows each of these two.
course-chapter-done = { $side ->
    [goat] Chapter done! Now take the goats against
   *[tiger] Chapter done! Now take the tigers against
}
course-play-as = { $side ->
    [goat] Play the goats against
   *[tiger] Play the tigers against
}
course-unknown = No lesson is called “{ $text }”.

## Lessons. Each has a title, a text, its diagram’s caption, and a tip for above its boards.

lesson-chapter-rules = The rules

lesson-drop = Dropping a goat
lesson-drop-text = Four tigers hunt, and twenty goats try to hem them in. Goats go first: on each turn, drop one on any empty point. A point is named by its column, a to e, and its row, 1 to 5.
lesson-drop-diagram = The start. The ring is on c1: column c, row 1.
lesson-drop-tip = Tap the point. The letters are above the board, and the numbers on its left.

lesson-step = Moving a tiger
lesson-step-text = After each goat, one tiger steps along a line to the next empty point. Only every second point has diagonals, so look at the lines.
lesson-step-diagram = The tiger on b2 has diagonals and can step to c3. The one on b5 has none.
lesson-step-tip = Tap a tiger to see where it can go. Then tap the point.

lesson-jump = Taking a goat
lesson-jump-text = A tiger takes a goat next to it by jumping straight over it, to the empty point just beyond. It jumps once a turn, and never has to.
lesson-jump-diagram = The goat on b2 can be taken. The one on b1 is safe, because c1 is filled.
lesson-jump-tip = Tap the tiger, then the empty point beyond the goat.

lesson-slide = Moving a goat
lesson-slide-text = Goats stand still until all twenty are dropped. Then one must step on each turn, along a line, as a tiger does. Goats never jump.
lesson-slide-diagram = No goat is left in hand. Each arrow is a way to reach b3.
lesson-slide-tip = Tap a goat that a line joins to the point, and then the point.

lesson-win = Winning
lesson-win-text = The goats win when no tiger can step or jump. The tigers win when they take their fifth goat, or when no goat can move.
lesson-win-diagram = A padlock marks a trapped tiger. A goat on c5 stops the last two jumps.
lesson-win-tip = One move wins the game.

lesson-chapter-safety = Goats: staying safe

lesson-safe-drop = Safe drops
lesson-safe-drop-text = Before you drop next to a tiger, look at the point behind your goat, on the same line. If it is empty, the goat is lost. Check every tiger, and the diagonals too.
lesson-safe-drop-diagram = The ringed drops are safe. On e2 the board ends behind the goat. On c2 the tiger on d2 would jump it, and land on b2.
lesson-safe-drop-tip = Is a tiger next to the point? Then what is behind it?

lesson-back-up = Backing a goat up
lesson-back-up-text = After every tiger move, ask what it attacks. While you are dropping, the goat cannot run. Save it by filling the point where the tiger would land.
lesson-back-up-diagram = The tiger on b1 attacks c1. A goat on d1 saves it, and the two guard each other.
lesson-back-up-tip = Find the goat in danger, and fill the point behind it.

lesson-threat = Answering a threat
lesson-threat-text = Once goats move, you can fill the landing point or step away. But each step leaves a hole. Check that no tiger can jump into it.
lesson-threat-diagram = The goat on a3 is attacked, so b4 steps behind it. The goat from a5 would let the tiger on c5 jump b5.
lesson-threat-tip = Stop the capture, and look at the point that you leave.

lesson-see-fork = Seeing a fork
lesson-see-fork-text = A fork is one tiger move that attacks two goats, so that you can save only one. Try each tiger step in your head. If one forks, fill that point, or back up one of the goats first.
lesson-see-fork-diagram = A tiger on c1 would attack both b1 and d1. Each ringed drop prevents the fork.
lesson-see-fork-tip = Nothing is attacked yet. Where could a tiger attack twice?

lesson-opening = The first moves
lesson-opening-text = Keep your first eight goats on the edge, where they can be jumped along one line only. Take a corner when a tiger leaves it: no goat there can be jumped. Next best is the middle of an edge.
lesson-opening-diagram = The corners are taken, so start in the middle of an edge.
lesson-opening-tip = A free corner first. If there is none, the middle of an edge, where it is safe.

lesson-chapter-hunting = Tigers: hunting

lesson-strong = Guarding the inside
lesson-strong-text = While goats are being dropped, the nine inner points decide the game. Guard them: stand so that a goat dropped there would be jumped. For that you need an empty point behind it, so do not crowd your tigers or line them up across a hole.
lesson-strong-diagram = After b2 to b3, a goat dropped on b2, c2 or c3 would be taken. Every other move leaves a safe drop inside.
lesson-strong-tip = After your move, on which inner points could a goat be dropped safely?

lesson-fork = Forks
lesson-fork-text = Attack two goats with one move, and usually only one can be saved. While goats are being dropped, even a single attack is good: it tells the goats where they must drop.
lesson-fork-diagram = From c2 the tiger attacks both d2 and c3.
lesson-fork-tip = Find the step that attacks twice. Then take the goat that is left.

lesson-wall = Breaking an edge wall
lesson-wall-text = A solid row of goats on the edge cannot be jumped, so look for its gaps. Step into a gap, or line up with a goat that has a gap behind it.
lesson-wall-diagram = In the gap at c1 the tiger attacks b1 and d1, along the edge.
lesson-wall-tip = Look at the empty points on the edge. A tiger can stand there, or land there.

lesson-chapter-trapping = Goats: trapping

lesson-herd = Building from an edge
lesson-herd-text = A line through a goat is open when there is no goat on either side: a tiger may jump there one day. Put each of your first ten goats where it is safe and leaves the fewest open lines.
lesson-herd-diagram = The goat on e4 has an open line, along the edge. A goat on e3 or e5 closes it.
lesson-herd-tip = Close an open line, and try not to make a new one.

lesson-spare = Keeping a spare move
lesson-spare-text = When the last goat is dropped you must move, even if it costs a goat. So seal off an empty point that no tiger can step or jump to. A goat can often go in and out of it while you wait, but check what each step uncovers. Keep as many safe moves as you can.
lesson-spare-diagram = A goat on c2 seals off e2. No tiger can get there.
lesson-spare-tip = Wall off empty points. Remember that tigers also get in by jumping.

lesson-cramp = Taking their room
lesson-cramp-text = With the herd safe, push. Of your safe moves, choose the one that leaves the tigers the fewest. Use goats from the back, so that the hole you leave is out of their reach.
lesson-cramp-diagram = The goat from e4 fills d4 and leaves the tigers one move. The one from c4 would leave three.
lesson-cramp-tip = Fill a point next to the tigers, and open none for them.

lesson-trap = Closing the trap
lesson-trap-text = When the tigers have only a move or two, work it out to the end. Leave them one step, and have a goat ready to fill the point that the tiger leaves. Count their jumps as well.
lesson-trap-diagram = After e3 to d3, the only move is d4 to e3. Then a goat steps to d4, and all four are trapped.
lesson-trap-tip = Where can the tigers go after your move, and can you shut that too?

lesson-sacrifice = When to give a goat
lesson-sacrifice-text = The tigers need five goats, so one is not the game. Give it up when saving it would cost two. Then make sure that the tiger lands where it cannot take another.
lesson-sacrifice-diagram = The goat on b3 is lost: one dropped on b4 would be taken itself. After a ringed drop, the tigers get only one.
lesson-sacrifice-tip = Let one goat go. Look at what the tiger attacks from where it lands.

lesson-chapter-winning = Tigers: winning

lesson-free = Staying free
lesson-free-text = As the board fills, ask before each move how the goats would shut you in. Keep empty points next to your tigers, and beware of a step that a goat can close behind you.
lesson-free-diagram = Either arrow keeps a move in hand. If the tiger on c3 went to d2, a goat on c3 would end the game.
lesson-free-tip = After your move, can the goats fill the last point that you could use?

lesson-door = Keeping the door open
lesson-door-text = The goats want empty points that you cannot reach, to make their waiting moves in. See where one more goat would seal some off, and get there first.
lesson-door-diagram = A goat on c4 would seal off a4, so a tiger takes c4.
lesson-door-tip = Which drop would wall off an empty point? Prevent it.

lesson-squeeze = Leaving no safe move
lesson-squeeze-text = Goats must move, so you need not always attack. Count their safe moves, and take them away. When none is left, they have to open a gap for you.
lesson-squeeze-diagram = The step to c3 attacks nothing. But whichever goat moves to d3, a tiger can then jump.
lesson-squeeze-tip = Find the quiet move after which every goat move loses a goat.

lesson-lead = Turning a lead into a win
lesson-lead-text = Each goat that you take leaves holes for the next capture. So do not just grab the nearest: look at where you land, and choose the order that keeps the attack going.
lesson-lead-diagram = Three goats are gone. The tiger takes a fourth and attacks again from d3. The fifth cannot be saved.
lesson-lead-tip = Two more goats win. Plan both captures before you move.

lesson-chapter-turning = The last drops and first slides

lesson-gaps = Leaving gaps
lesson-gaps-text = Most games turn in the last twelve drops. Beginners fill the edge first, and then have to drop among the tigers. So leave single gaps in the edge, with a goat on each side. Each is a safe drop saved for later, and the last may become your spare move.
lesson-gaps-diagram = The points c1, a4 and e4 are gaps. The drop on c4, between two tigers, keeps all three.
lesson-gaps-tip = Make a gap in the edge, or keep those that you have. An empty corner is not a gap.

lesson-centre = Taking the inside
lesson-centre-text = The edge alone traps nobody. With your last ten goats, take one of the nine inner points whenever it is safe, as it often is between two tigers. Best is the point that cuts the most lanes: straight lines of three points with no goat, along which tigers guard and attack.
lesson-centre-diagram = A goat on d3 is safe between two tigers. It cuts three lanes: b3 to d3, d2 to d4, and d3 to d5.
lesson-centre-tip = Try each inner point: can a tiger jump there, or fork after it?

lesson-fortress = Where to leave the last hole
lesson-fortress-text = Every step moves a hole to where the goat stood. Keep the holes out of the tigers’ sight, which is one or two steps along a straight line. With a hole behind the wall, and a goat that can step in and out of it safely, you have a fortress: you can wait there for ever, and cannot lose.
lesson-fortress-diagram = The goat from a3 fills b4, so the hole moves to a3. A goat can now step between a2 and a3 for ever.
lesson-fortress-tip = Which step leaves its hole where no tiger can see it?

lesson-gambit = A goat for a fortress
lesson-gambit-text = While you have a safe move, giving a goat is usually a mistake. When none is left, you still choose which goat goes, and so where the tiger lands. Draw it away from a hole, and close the wall behind it. A goat is a fair price for a spare move.
lesson-gambit-diagram = Every step loses a goat. After d2 to c3 a tiger takes c3, and one safe step then seals off a point.
lesson-gambit-tip = For each step, picture the capture. Can you then seal off an empty point?

lesson-watch = Breaking a fortress early
lesson-watch-text = A finished fortress cannot be broken, so stop it while it is a hole. Keep every empty point in some tiger’s sight: one or two steps along a straight line. From two steps away you cannot walk in, but you can jump a goat that stands between.
lesson-watch-diagram = The hole at d1 is out of every tiger’s sight. From d2 a tiger watches it, and every other hole stays in sight.
lesson-watch-tip = Find the empty point that no tiger sees. Watch it, and lose sight of no other.

lesson-pin = Pinning the goats
lesson-pin-text = A goat is pinned when its step would open a jump. Stand where you pin the most, and best of all where the steps that are left walk into your next attack. If a position comes round again, play another move: repeating leads only to a draw, and a new position is a new chance for the goats to go wrong.
lesson-pin-diagram = After e2 to d2 the goats have one safe step. After a3 to b3 they would have six.
lesson-pin-tip = For each of your moves, count the goat steps that leave nothing to take.
