### Model-translated from English. Corrections are welcome: see docs/languages.md.

## Puzzles

puzzle-trap = { $moves } चालमा बाघ थुन्नुहोस्
puzzle-take = { $moves } चालमा { $goats } बाख्रा खानुहोस्
puzzle-hold = जोगाउने एक मात्र चाल खोज्नुहोस्
puzzle-you-play = { $side ->
    [goat] तपाईं बाख्रातर्फ हुनुहुन्छ। विपक्षी चुक्दैन।
   *[tiger] तपाईं बाघतर्फ हुनुहुन्छ। विपक्षी चुक्दैन।
}
puzzle-escape = { $moves } चालभित्र बाघलाई थुनिन नदिनुहोस्।
puzzle-protect = { $moves } चालभित्र { $goats } बाख्रा गुम्न नदिनुहोस्।
puzzle-todays = यो आजको पहेली हो।
puzzle-easy = सजिलो पहेली।
puzzle-medium = मध्यम पहेली।
puzzle-hard = गाह्रो पहेली।
puzzle-solved = हल भयो!
puzzle-forced = कुनै बचाउले तपाईंलाई रोक्न सक्दैनथ्यो।
puzzle-held = जोगाउने चाल यही हो।
puzzle-wrong = यो चाल मिलेन
puzzle-slipped = { $moves } पछि समयमै लक्ष्य पुग्दैन।
puzzle-punished = { $side ->
    [goat] बाख्राले यसरी थुन्छन्: { $moves }।
   *[tiger] बाघले यसरी खान्छन्: { $moves }।
}
puzzle-answer = उत्तर: { $moves }।
puzzle-show-answer = उत्तर हेर्नुहोस्
puzzle-play-answer = यही चाल्नुहोस्
puzzle-next = अर्को पहेली
puzzle-more = थप पहेली
puzzle-of-the-day = आजको पहेली
grade-easy = सजिलो
grade-medium = मध्यम
grade-hard = गाह्रो
goal-unreadable = “{ $text }” लक्ष्य होइन। लक्ष्य trap3, take2in3 वा hold-trap3 जस्तो हुन्छ।
goal-wrong-side = यो लक्ष्य पालो नभएको पक्षको हो।
goal-impossible = यो स्थितिमा कुनै चालले यो लक्ष्य पूरा गर्दैन।
goal-too-deep = यो लक्ष्य यहाँ जाँच्न नसकिने गरी टाढा छ।
