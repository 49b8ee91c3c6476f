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
