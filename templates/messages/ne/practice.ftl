### Model-translated from English. Corrections are welcome: see docs/languages.md.

## Streak

streak-title = लगातार
streak-so-far = { $solved ->
    [0] पहिलो पटक नचुकेसम्म पहेली गाह्रो हुँदै जान्छन्।
   *[other] लगातार मिलेका: { $solved }।
}
streak-score = लगातार मिलेका: { $all } मध्ये { $solved }।
streak-over = { $solved ->
    [0] यसपटक मिलेन
   *[other] लगातार { $solved } मिलेर रोकियो
}
streak-again = फेरि सुरु
streak-share = साथीलाई चुनौती दिनुहोस्। यो लिङ्कले यिनै पहेली सुरुदेखि दिन्छ:
