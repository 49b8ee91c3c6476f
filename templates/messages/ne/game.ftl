### Model-translated from English. Corrections are welcome: see docs/languages.md.

## What happened, and what comes next

made-drop = { $to } मा बाख्रा राखियो।
made-step = { $side ->
    [goat] बाख्रा { $from } बाट { $to } मा सर्‍यो।
   *[tiger] बाघ { $from } बाट { $to } मा सर्‍यो।
}
made-jump = बाघले { $from } बाट { $to } मा उफ्रेर { $over } को बाख्रा खायो।
round = चक्र { $round }
to-move = { $side ->
    [goat] बाख्राको पालो।
   *[tiger] बाघको पालो।
}
end-trapped = चारै बाघ थुनेर बाख्राले जिते।
end-blocked = कुनै बाख्रा चल्न नसकेकाले बाघले जिते।
end-taken = { $taken ->
    [one] एउटा बाख्रा खाएर बाघले जिते।
   *[other] { $taken } बाख्रा खाएर बाघले जिते।
}
heading-you-drop = तपाईंको पालो: बाख्रा राख्नुहोस्
heading-you-move = { $side ->
    [goat] तपाईंको पालो: बाख्रा चाल्नुहोस्
   *[tiger] तपाईंको पालो: बाघ चाल्नुहोस्
}
heading-goats-drop = बाख्राको पालो: बाख्रा राख्नुहोस्
heading-side-moves = { $side ->
    [goat] बाख्राको पालो: बाख्रा चाल्नुहोस्
   *[tiger] बाघको पालो: बाघ चाल्नुहोस्
}
heading-computer = कम्प्युटरको पालो
heading-you-win = तपाईंले जित्नुभयो!
heading-you-lose = कम्प्युटरले जित्यो
heading-side-wins = { $side ->
    [goat] बाख्राले जिते!
   *[tiger] बाघले जिते!
}
goal-goats = { $most ->
    [one] एउटा बाख्रा खाइनुअघि नै चारै बाघ थुन्नुहोस्।
   *[other] { $most } बाख्रा खाइनुअघि नै चारै बाघ थुन्नुहोस्।
}
goal-tigers = { $most ->
    [one] नाघेर एउटा बाख्रा खानुहोस्।
   *[other] नाघेर { $most } बाख्रा खानुहोस्।
}
notice-long-game-skill = तह 4 ले पाँच बाख्राको खेल मात्र जान्दछ, त्यसैले तह 3 ले खेल्दै छ।
welcome-learn = नयाँ हुनुहुन्छ? खेल्न सिक्नुहोस्।
opponent = विपक्षी:
no-repeats = दोहोर्‍याउन मनाही
end-drawn = खेल बराबरी भयो।
end-resigned = { $side ->
    [goat] बाख्राले हार मानेकाले बाघले जिते।
   *[tiger] बाघले हार मानेकाले बाख्राले जिते।
}
end-only-repeats = { $side ->
    [goat] बाख्राको हरेक चालले स्थिति दोहोर्‍याउने भएकाले बाघले जिते।
   *[tiger] बाघको हरेक चालले स्थिति दोहोर्‍याउने भएकाले बाख्राले जिते।
}
heading-draw = बराबरी
heading-you-held = बराबरी। स्याबास, थाम्नुभयो!
draw-repetition = यही स्थिति तीन पटक आइसक्यो।
draw-rounds = { $rounds ->
    [one] बाख्रा नराखी र नखाई एक चक्र बित्यो।
   *[other] बाख्रा नराखी र नखाई { $rounds } चक्र बिते।
}
draw-take = बराबरी लिने
draw-play-on = खेलिरहने
draw-propose = बराबरीको प्रस्ताव
draw-accept = बराबरी स्वीकार्ने
draw-proposed = बराबरीको प्रस्ताव छ।
draw-send = आफ्नो पालो भए चाल चाल्नुहोस्, अनि लिङ्क पठाउनुहोस्।
undone = त्यो फिर्ता लिइयो। यहींबाट खेल्नुहोस्।
pick-how = Space वा तीर कुञ्जीले गोटी छान्नुहोस्। अनि Tab ले जाने बिन्दुमा पुगेर Enter थिच्नुहोस्।
pick-drop = खाली बिन्दु छान्नुहोस्, वा c1 जस्तो बिन्दु टाइप गर्नुहोस्।
pick-done = { $side ->
    [goat] { $point } को बाख्रा उठाइयो। अब जाने बिन्दु छान्नुहोस्।
   *[tiger] { $point } को बाघ उठाइयो। अब जाने बिन्दु छान्नुहोस्।
}
pick-stuck = { $side ->
    [goat] { $point } को बाख्रा चल्न सक्दैन: छेउको कुनै बिन्दु खाली छैन। अर्को छान्नुहोस्।
   *[tiger] { $point } को बाघ थुनिएको छ: न सर्न सक्छ, न उफ्रन। अर्को छान्नुहोस्।
}
pick-only-repeats = { $point } बाट हरेक चालले स्थिति दोहोर्‍याउँछ, जुन यो खेलमा मनाही छ।
notice-history-dropped = यो लिङ्कका चाल काटिएकाले वा नमिलेकाले हटाइए। खेल यहींबाट अघि बढ्छ।
notice-no-perfect = यहाँ तह 4 उपलब्ध छैन, त्यसैले तह 3 ले खेल्दै छ।
notice-perfect-coming = तह 4 केही मिनेटमा आउँदै छ। त्यतिन्जेल तह 3 ले खेल्दै छ।

## The game page’s controls

skip-to-typed = चाल टाइप गर्ने ठाउँमा जानुहोस्
typed-label = चाल टाइप गर्नुहोस्
typed-example = c3 वा a1b1
typed-button = चाल्नुहोस्
undo = फिर्ता
rematch = फेरि खेल्ने
change-sides = पक्ष बदल्ने
let-computer-move = कम्प्युटरलाई चाल्न दिनुहोस्
moves = चालहरू
share = यो खेल पठाउनुहोस् वा सेभ गर्नुहोस्
new-game = नयाँ खेल
new-side = तपाईंको पक्ष
new-friend = दुई जना
new-rules = जित्न बाघले खानुपर्ने
new-rules-five = 5 बाख्रा
new-rules-all = सबै 20 (लामो खेल)
new-start = खेल सुरु गर्नुहोस्
leave = हार मान्ने, वा नयाँ खेल
resign = हार मान्ने
resign-side = { $side ->
    [goat] बाख्राले हार मान्ने
   *[tiger] बाघले हार मान्ने
}
next-opponent = अर्को विपक्षी
take-back = चाल फिर्ता लिने
share-about = यो लिङ्कमा पूरै खेल छ। राख्न वा पठाउन कपी गर्नुहोस्।
share-send = च्याटबाट खेल्दै? आफ्नो चालपछि यो पठाउनुहोस्:
draw-declined = बराबरीको प्रस्ताव अस्वीकार भयो।
share-received = हरेक चालले खेलको नयाँ लिङ्क बनाउँछ:
coach-switch-on = प्रशिक्षक खोल्ने
coach-switch-off = प्रशिक्षक बन्द गर्ने
back-to-course = पाठहरूमा फर्कनुहोस्
new-more-opponents = थप विपक्षी
new-skill-between = बीचका तह
skill-name-strongest = 4 · सबैभन्दा बलियो
skill-about-strongest = हल गरिएको खेल जान्दछ, तर मनाहीमा हार्न सक्छ।
hint-show-move = चाल देखाउने
new-skill = विपक्षी
new-more-rules = थप नियम
new-repeats = अघिको स्थिति दोहोर्‍याउन
new-repeats-allowed = पाइने
new-repeats-banned = नपाइने
skill-coming = केही मिनेटमा आउँदै छ।
skill-other-rules = लामो खेलमा हुँदैन।
skill-unavailable = यहाँ उपलब्ध छैन।
skill-name = { $quarters ->
    [4] 1 · सिकारु
    [5] 1.25 · विद्यार्थी
    [6] 1.5 · पहरेदार
    [7] 1.75 · अभ्यासी
    [8] 2 · अभ्यस्त
    [9] 2.25 · चतुर
    [10] 2.5 · रणनीतिकार
    [11] 2.75 · अनुभवी
    [12] 3 · सिपालु
   *[16] 4 · अचूक
}
skill-about = { $quarters ->
    [4] सित्तैको बाख्रा खान्छ, तर खतरा देख्दैन।
    [5] सीधा खतरा टार्छ, नत्र बरालिन्छ।
    [6] आफ्ना गोटी जोगाउँछ, तर दोहोरो खतरामा पर्छ।
    [7] दोहोरो खतरा देख्छ, त्यसभन्दा परको देख्दैन।
    [8] सामान्य भूल गर्दैन, तर जालमा पर्छ।
    [9] साना पासो थाप्छ, ढिला पासो देख्दैन।
    [10] तपाईंको कमजोरीमा दाब्छ, आफ्नो बिर्सन्छ।
    [11] राम्रो आक्रमण गर्छ, तर बिस्तारै च्यापिन सक्छ।
    [12] परसम्म देख्छ र गल्तीको फाइदा उठाउँछ।
   *[16] कहिल्यै चुक्दैन। बराबरी नै ठूलो जित हो।
}

## The editor

edit = सम्पादन
edit-tool = गोटी वा औजार रोजेर बिन्दु छुनुहोस्
edit-goat = बाख्रा
edit-tiger = बाघ
edit-erase = मेट्ने
edit-turn = पालो
edit-taken = खाइएका बाख्रा
edit-check = जाँच्नुहोस्
edit-play = यहींबाट खेल्नुहोस्
edit-clear = पाटी खाली गर्नुहोस्
edit-reset = सुरुको स्थिति
edit-diagram = रेखाचित्र
edit-more = विपक्षी र नियम
