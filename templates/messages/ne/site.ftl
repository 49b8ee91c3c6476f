### Model-translated from English. Corrections are welcome: see docs/languages.md.

## Every page

name = बाघचाल
language-name = नेपाली
nav-main = साइट
nav-rules = नियम
nav-puzzles = पहेली
nav-analysis = विश्लेषण
nav-edit = स्थिति मिलाउनुहोस्
nav-import = आयात
side = { $side ->
    [goat] बाख्रा
   *[tiger] बाघ
}
nav-play = खेल
nav-learn = सिकाइ
nav-more = थप
enter = Enter
skip-to-controls = बटनहरूमा जानुहोस्
hint = सङ्केत
analyse = विश्लेषण
review = समीक्षा
back-to-game = खेलमा फर्कनुहोस्
open-this-game = देखाइएको खेल खोल्नुहोस्
way-back-lost = तपाईंको खेलमा फर्कने लिङ्क काटिएको वा गलत लेखिएको छ, त्यसैले त्यो दिन सकिएन।
notices = सूचना
export = निर्यात

## The board

board = पाटी
point-empty = { $point }, खाली
point-goat = { $point }, बाख्रा
point-danger = { $point }, बाख्रा, खतरामा
point-tiger = { $point }, बाघ
point-trapped = { $point }, बाघ, थुनिएको
tally-hand = { $count ->
    [one] बाख्रा हातमा छ
   *[other] बाख्रा हातमा छन्
}
tally-taken = बाख्रा खाइए
tally-trapped = बाघ थुनिए
counts = { $hand ->
    [one] हातमा एउटा बाख्रा, खाइएका { $taken }।
   *[other] हातमा { $hand } बाख्रा, खाइएका { $taken }।
}
words-heading = शब्दमा स्थिति
words-lines = हरेक पङ्क्ति र स्तम्भमा छेउछेउका बिन्दु रेखाले जोडिएका छन्। छड्के रेखा a1 देखि e5, e1 देखि a5, र c1, e3, c5, a3 हुँदै जान्छन्।
words-tigers = { $count ->
    [0] पाटीमा बाघ छैन।
    [one] एउटा बाघ { $points } मा छ।
   *[other] { $count } बाघ { $points } मा छन्।
}
words-goats = { $count ->
    [0] पाटीमा बाख्रा छैन।
    [one] एउटा बाख्रा { $points } मा छ।
   *[other] { $count } बाख्रा { $points } मा छन्।
}
