### Model-translated from English. Corrections are welcome: see docs/languages.md.

## Puzzles

puzzle-trap = { $moves ->
    [one] एक चालमा बाघ थुन्नुहोस्
   *[other] { $moves } चालमा बाघ थुन्नुहोस्
}
puzzle-take = { $moves ->
    [one] एक
   *[other] { $moves }
} चालमा { $goats ->
    [one] एउटा
   *[other] { $goats }
} बाख्रा खानुहोस्
puzzle-escape = { $moves ->
    [one] एक चालसम्म नथुनिनुहोस्
   *[other] { $moves } चालसम्म नथुनिनुहोस्
}
puzzle-protect = { $moves ->
    [one] एक
   *[other] { $moves }
} { $goats ->
    [one] चालसम्म बाख्रा नगुमाउनुहोस्
   *[other] चालमा { $goats } बाख्रा नगुमाउनुहोस्
}
puzzle-reach = { $point } मा गोटी पुर्‍याउनुहोस्
puzzle-you-play = { $side ->
    [goat] तपाईं बाख्रातर्फ।
   *[tiger] तपाईं बाघतर्फ।
}
puzzle-todays = यो आजको पहेली हो।
puzzle-grade = { $grade ->
    [easy] सजिलो पहेली।
    [medium] मध्यम पहेली।
   *[hard] गाह्रो पहेली।
}
puzzle-right-so-far = मिल्यो! अघि बढ्नुहोस्।
puzzle-solved = स्याबास!
puzzle-held = यसले जोगाउँछ: { $moves ->
    [one] एक चालमा
   *[other] { $moves } चालमा
} { $side ->
    [goat] बाख्राले थुन्न सक्दैनन्
   *[tiger] बाघले चाहिने जति खान सक्दैनन्
}।
puzzle-saved = यसले आक्रमण टार्छ, र कुनै बाख्रा नाघ्न मिल्ने छाड्दैन।
puzzle-slower = यसले पनि पुर्‍याउँछ, तर ढिलो: { $moves ->
    [one] एक चाल
   *[other] { $moves } चाल
} लाग्छ। अझ छिटो बाटो छ।
puzzle-limits-loss = यसले एउटा बाख्रा छाड्छ, तर बाघले समयमै { $goats } वटा खान सक्दैन।
puzzle-wrong = यो चाल मिलेन
puzzle-missed-capture = खान मिल्ने बाख्रा थियो, तर यो चालले खाएन।
puzzle-parried = { $side ->
    [goat] बाघले { $reply } चाल्छ, अनि समयमै थुन्न सकिँदैन।
   *[tiger] बाख्राले { $reply } चाल्छ, अनि समयमै चाहिने जति खान सकिँदैन।
}
puzzle-one-attack = यसले एउटा मात्र बाख्रा ताक्छ, र { $reply } ले त्यसलाई जोगाउँछ।
puzzle-astray = त्यो बिन्दु { $point } हो। अक्षर पाटीको माथि र अङ्क देब्रेतिर हेर्नुहोस्।
puzzle-play-on = त्यसपछि के हुन्छ?
puzzle-answer = उत्तर: { $moves }।
puzzle-show-answer = उत्तर हेर्नुहोस्
puzzle-play-answer = यही चाल्नुहोस्
puzzle-next = अर्को पहेली
puzzle-more = थप पहेली
puzzle-of-the-day = आजको पहेली
grade-name = { $grade ->
    [easy] सजिलो
    [medium] मध्यम
   *[hard] गाह्रो
}
puzzle-cut = यो लिङ्कबाट अहिलेसम्मका चाल हराएका छन्, र लक्ष्य पहिलो चालदेखि गनिन्छ।
goal-unreadable = “{ $text }” लक्ष्य होइन। लक्ष्य trap3, take2in3 वा hold-trap3 जस्तो हुन्छ।
goal-wrong-side = यो लक्ष्य पालो नभएको पक्षको हो।
goal-impossible = यो स्थितिमा कुनै चालले यो लक्ष्य पूरा गर्दैन।
goal-too-deep = यो लक्ष्य यहाँ जाँच्न नसकिने गरी टाढा छ।

## Rules of thumb

puzzle-outdone = अर्को चाल अझ राम्रो छ।
puzzle-unbeaten = योभन्दा राम्रो चाल छैन।

## Practice and drills

practice-title = विषय र अन्त्य खेल
practice-themes = विषयअनुसार पहेली
practice-drills = { $side ->
    [goat] बाख्राका अन्त्य खेल
   *[tiger] बाघका अन्त्य खेल
}
drill-about = उत्तम बचाउविरुद्ध अन्त्यसम्म खेल्नुहोस्।
drill-about-par = पार भनेको जित पक्का गर्ने सबैभन्दा थोरै चाल हो।
drill-plan = { $goats ->
    [one] एउटा बाख्रा
   *[other] { $goats } वटा बाख्रा
} { $side ->
    [goat] दिएर बाख्राले
   *[tiger] खाएर बाघले
} { $moves ->
    [one] एक चालमा
   *[other] { $moves } चालमा
} जित्छन्।
drill-win = जित्नुहोस्: मानक { $par }
drill-draw = { $moves ->
    [one] एक चाल टिक्नुहोस्
   *[other] { $moves } चाल टिक्नुहोस्
}
drill-move = चाल { $number }, बढीमा { $limit }।
drill-won = { $moves ->
    [one] तपाईंलाई एक चाल लाग्यो।
   *[other] तपाईंलाई { $moves } चाल लाग्यो।
}
drill-par = मानक पूरा भयो!
drill-over-par = मानक { $par } हो।
drill-held = { $moves ->
    [one] तपाईं एक चाल टिक्नुभयो।
   *[other] तपाईं { $moves } चाल टिक्नुभयो।
}
drill-win-gone = यो चालपछि जित पक्का रहेन।
drill-draw-gone = यो चालपछि विपक्षी नचुके हार हुन्छ।
drill-out-of-moves = जित्नुअघि नै चाल सकिए।
drill-next = अर्को खेल
drill-no-perfect = अहिले अचुक खेल उपलब्ध छैन। तह 3 ले खेल्छ, र गल्ती अन्त्यमा मात्र थाहा हुन्छ।
