## Model games. Each has a title, and notes that are numbered by the moves before them. The notes are
## model-written, and src/study/models/games.txt has the facts in each that the tests check.

lesson-herd-game = A herd from the edge
lesson-herd-game-0 = The goats put their first nine drops on the edge, and then grow inward from that wall. They lose no goat.
lesson-herd-game-3 = Side by side on the edge, c1 and d1 guard each other. Neither can be jumped.
lesson-herd-game-13 = With this drop the goats hold all four corners, where no goat can ever be jumped.
lesson-herd-game-19 = The first goat inside leans on the wall: c1, d1 and e1 stand behind it. Only its row is still open to a jump.
lesson-herd-game-20 = This attack on d2 loses the game, though the end is far off. Only b2-c2, d4-e4 and e3-e4 kept the draw.
lesson-herd-game-21 = The only drop that wins. It saves d2, and closes the open row: the herd grows by being attacked.
lesson-herd-game-29 = It saves b3, and seals off b5. No tiger can step or jump there.
lesson-herd-game-33 = A goat fills the point that the tiger has left, and shuts it in on a2. The tigers have three moves left.
lesson-herd-game-37 = It saves d3 and traps all four tigers, with one goat still in hand.

lesson-centre-game = Taking the inner points
lesson-centre-game-0 = After nine drops on the edge, the goats take inner points while that is safe. The tigers run out of room.
lesson-centre-game-9 = The tiger on e2 attacks e3. The answer fills the point behind it, and lengthens the wall.
lesson-centre-game-19 = The first inner point. Of the tigers’ 16 replies, only three keep the draw.
lesson-centre-game-22 = The losing move. Only d4-d3 held: it takes the inner point that the goats want next.
lesson-centre-game-23 = The only drop that wins. It is safe beside two tigers, because e3 and d2 are filled behind it.
lesson-centre-game-25 = No rule of thumb is always right. Here the only winning drop is on the edge.
lesson-centre-game-27 = A third inner point, among three tigers. Those on b4 and d4 block each other’s jump, and c5 backs the goat against the third.
lesson-centre-game-31 = It saves c4, takes another inner point, and seals off d5.
lesson-centre-game-33 = Five of the nine inner points are now the goats’, and the tigers have five moves left.
lesson-centre-game-39 = The twentieth goat traps all four. On the other empty point, d5, it would not have won.

lesson-cramp-game = From seventeen moves to none
lesson-cramp-game-0 = Watch how many moves the tigers have. The goats take them away a few at a time, and lose no goat.
lesson-cramp-game-18 = The tiger leaves a strong point for the edge, and that loses the game. b2-b3 was one of several moves that kept the draw.
lesson-cramp-game-19 = The goats move into the space that it left. Only c4 and d4 win.
lesson-cramp-game-21 = It saves c4, and is the only drop that wins. The tigers still have 17 moves.
lesson-cramp-game-23 = With the herd safe, the push begins. Now the tigers have 11 moves.
lesson-cramp-game-35 = A tiger has stepped to e4, and a goat shuts the door behind it. Five moves are left.
lesson-cramp-game-39 = The same again: the last goat fills the point that a tiger has left, and shuts it in on a4. Two moves are left.
lesson-cramp-game-41 = Now the goats must step. This one leaves the tigers a single move, c3-d2.
lesson-cramp-game-45 = A goat from the back fills the last point. The hole that it leaves, e1, is out of every tiger’s reach.

lesson-gambit-game = The right goat to give
lesson-gambit-game-0 = The goats come to their first step with no safe move. They give up the right goat, and win two moves later.
lesson-gambit-game-19 = Twice the tigers have attacked d4, and twice the goats back it up. The bottom row is solid.
lesson-gambit-game-32 = The tigers are short of room. Of their eight moves, only this one keeps the draw.
lesson-gambit-game-36 = The losing move: the tiger steps into a pocket. Only e3-d3 held.
lesson-gambit-game-37 = The only drop that wins. It shuts the tiger in on e2.
lesson-gambit-game-40 = After this only b3 is empty, and either goat that steps there can be taken.
lesson-gambit-game-41 = A goat must go, so look past the capture. b2-b3 wins, and a3-b3 does not.
lesson-gambit-game-43 = This is what the goat was given for. The step closes the point that the tiger jumped from, and seals off a4. The tigers have two moves.
lesson-gambit-game-45 = All four tigers are trapped, for the price of one goat.

lesson-fork-game = Two goats at once
lesson-fork-game-0 = The tigers attack again and again while the goats are being dropped, until two are attacked at once. Then each capture prepares the next.
lesson-fork-game-4 = Even a single attack tells the goats where to drop. Only b5 saves c5.
lesson-fork-game-23 = This goat has an open row. The tigers can now force a capture within three moves, though the game is still a draw.
lesson-fork-game-26 = It attacks d3. A goat dropped behind it, on e3, could be taken by the tiger on e4.
lesson-fork-game-28 = The tigers do not hurry to take d3. Now c4 is attacked too, and no drop is safe.
lesson-fork-game-30 = The first goat. The jump leaves c3 empty, so the tiger on a5 attacks b4.
lesson-fork-game-31 = The losing move. Another goat goes either way, but after b3, e2, a1 or b2 the goats could still draw.
lesson-fork-game-32 = The only move that wins. Taking b4 empties the point behind c4, so that goat is attacked in its turn.
lesson-fork-game-38 = Of five moves, only this one keeps the win. It attacks c3, and no drop is safe.
lesson-fork-game-40 = The fourth goat. With c3 empty, the tiger on e3 attacks d3, and the fifth cannot be prevented.

lesson-wall-game = Gaps in the wall
lesson-wall-game-0 = The goats line the edge, and it looks solid. Two tigers wait in their corners until the wall has to open, and then use its gaps.
lesson-wall-game-27 = The edge is now full, with tigers still on a1 and e1. The last six goats must go inside.
lesson-wall-game-36 = By leaving c3, this tiger lets the one on e1 attack d2. No drop is safe.
lesson-wall-game-40 = Every goat has been dropped, so one must step, and after this no step is safe. The wall has to open by itself.
lesson-wall-game-42 = The goat that left c1 made a gap behind b1, and the corner tiger jumps into it. That makes two, and it is still a draw.
lesson-wall-game-46 = The tiger goes to and fro in the gap, and waits. The goats have only three safe steps.
lesson-wall-game-48 = Into another gap. That leaves d2 empty, so the tiger on b2 attacks c2. Three goats can step to d2: which should?
lesson-wall-game-49 = The wrong goat, because it opens one more gap in the top row. d3-d2 or e2-d2 kept the draw.
lesson-wall-game-50 = The tiger steps into the new gap. The one on e3 can now jump d2 into the old one, and no step is safe.
lesson-wall-game-52 = The third goat, and b1 and c2 are both attacked. The wall is broken.

lesson-squeeze-game = No safe move
lesson-squeeze-game-0 = The tigers take nothing during the drops, and are nearly trapped. But goats must move too, and quiet moves that attack nothing turn the game.
lesson-squeeze-game-39 = The last drop leaves the tigers a single move. It looks like a win, but with best play it is a draw.
lesson-squeeze-game-42 = Here is the plan. This step attacks nothing, but whichever goat moves, a tiger can then jump.
lesson-squeeze-game-44 = The tigers need not take at once. After this the goats have one step, a1-b1, and it is not safe.
lesson-squeeze-game-45 = The goats would pass if they could.
lesson-squeeze-game-48 = One goat is gone, and again a quiet move leaves no safe step. A second must follow, though it is still a draw.
lesson-squeeze-game-53 = Safe for now, but it gives up the corner, and loses. a3-a2 or c3-c2 kept the draw.
lesson-squeeze-game-54 = Of six moves, only this one wins. The tiger takes the corner, attacks nothing, and leaves no safe step.
lesson-squeeze-game-62 = Three goats are gone. Once more there is no attack, and no safe step.
lesson-squeeze-game-64 = The fourth goat. Still no step is safe, so the fifth falls too.

lesson-pin-game = Counting the safe steps
lesson-pin-game-0 = Once the goats must step, the tigers stand where few of them can do so safely. Count the safe steps after each tiger move.
lesson-pin-game-36 = By leaving c3, this tiger lets the one on e5 attack d4. No drop is safe, and the first goat goes.
lesson-pin-game-40 = Every goat has been dropped, so begin to count. This leaves one safe step, e3-d3.
lesson-pin-game-42 = A tiger takes the point that the goat has left, and attacks d3. The count is none, and a second goat goes.
lesson-pin-game-46 = It attacks c3, so the count is one: c3-c2.
lesson-pin-game-48 = The tiger attacks nothing, yet the count is none. Every step lets a goat be taken.
lesson-pin-game-49 = A third goat had to go, and any of the other four steps would still have drawn. This one gives up the corner, and loses.
lesson-pin-game-50 = The only move that wins. After it the count is one: e4-e3.
lesson-pin-game-52 = Again the only move that wins. It attacks e3, which must run to d4.
lesson-pin-game-54 = A quiet move brings the count to none, and the fourth goat goes.
lesson-pin-game-60 = One more goat wins, and there is no hurry. This leaves one safe step, e5-e4.
lesson-pin-game-62 = The tiger takes the corner that the goat has left. No step is safe, so the fifth goat falls.
