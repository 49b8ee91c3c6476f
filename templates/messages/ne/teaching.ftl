### Model-translated from English. Corrections are welcome: see docs/languages.md.

## Printing and diagrams

print-how = छाप्न ब्राउजरको मेनुमा Print छान्नुहोस्।
share-page = पठाउने वा छाप्ने
edit-ring = घेरा
edit-arrow = तीर
edit-arrow-from = अब { $point } बाट सुरु भएको तीर पुग्ने बिन्दु छुनुहोस्।
diagram-open = छाप्ने वा डाउनलोड
diagram-about = कागजमा यो चित्रले पूरै पाना ढाक्छ। खाली पाटी छापेर ढुङ्गाका गोटीले खेल्न सकिन्छ।
diagram-shapes = तीर र घेरा: { $shapes }।
diagram-download = रङ्गीन चित्र डाउनलोड
diagram-download-plain = कालो-सेतो चित्र डाउनलोड
diagram-edit = गोटी, तीर र घेरा बदल्नुहोस्

## Worksheets

worksheet-title = अभ्यास पाना
worksheet-about = छाप्नका लागि पहेली, एक पानामा छ वटा। उही छनोट र पाना नम्बरले फेरि उही पहेली दिन्छ।
worksheet-theme = विषय
worksheet-grade = स्तर
worksheet-any = जुनसुकै
worksheet-count = पहेली सङ्ख्या
worksheet-seed = पाना नम्बर
worksheet-make = पाना बनाउनुहोस्
worksheet-key = उत्तर पाना
worksheet-puzzles = पहेलीमा फर्कनुहोस्
worksheet-next = अर्को पाना
worksheet-heading = बाघचाल, पाना { $seed }
worksheet-key-heading = पाना { $seed } का उत्तर
worksheet-name = नाम:
worksheet-answer = उत्तर:
worksheet-also = यो पनि मिल्छ: { $moves }।
worksheet-few = { $count ->
    [0] यो विषय र स्तरको पहेली छैन। अर्को स्तर छान्नुहोस्।
    [one] यो विषय र स्तरको एउटा मात्र पहेली छ।
   *[other] यो विषय र स्तरका { $count } वटा मात्र पहेली छन्।
}

## Names and notes

notes-damaged = यो लिङ्कका टिप्पणी काटिएका वा गलत लेखिएका छन्।
notes-long-name = खेलाडीको नाममा बढीमा { $most ->
    [one] एउटा अक्षर हुन्छ।
   *[other] { $most } अक्षर हुन्छन्।
}
notes-too-long = खेलका टिप्पणी र नाम त्यसको लिङ्कमा अटाउनुपर्छ, जसको सीमा { $most } अक्षर हो। { $count } अक्षर घटाउनुहोस्।
import-read-variation = चक्र { $round } को एउटा वैकल्पिक चालक्रम छोडियो।
notes-heading = टिप्पणी
note-senders = यो खेल पठाउनेको टिप्पणी:
note-next = अर्को टिप्पणी
note-write = यो चालमा टिप्पणी लेख्नुहोस्
note-on-move = { $made } मा टिप्पणी
note-on-game = नाम र परिचय
note-player = { $side ->
    [goat] बाख्रा खेल्नेको नाम
   *[tiger] बाघ खेल्नेको नाम
}
note-label = तपाईंको टिप्पणी, सादा पाठमा
note-room = { $count ->
    [one] एउटा अक्षर अटाउँछ।
   *[other] { $count } अक्षर अटाउँछन्।
}
note-save = राख्नुहोस्
note-cancel = रद्द
note-about = टिप्पणी खेलको लिङ्कमा मात्र रहन्छन्। लेखिसकेपछि समीक्षाको “पठाउने वा छाप्ने” बाट लिङ्क सार्नुहोस्। खाली बाकसले टिप्पणी हटाउँछ।
print-key = हरेक चित्रमा चाल तीरले, वा राखिने बाख्रा घेराले देखाइएको छ। टुटेको रेखाको तीर वा घेरा कमजोर चाल हो, र त्यससँगैको सिङ्गो तीर वा घेरा राम्रो चाल।
export-add-marks = प्रशिक्षकका चिह्न थप्नुहोस्
export-marks-key = गल्तीपछि “?” र कमजोर चालपछि “?!” लेखिन्छ।

## Model games

models-title = नमुना खेल
models-about = आठ पूरा खेल, हरेकमा पाठको एउटा योजना। टिप्पणीसहित पढ्नुहोस्, वा जित्ने पक्षका चाल अनुमान गरेर अङ्क कमाउनुहोस्। दुवै पक्ष कम्प्युटरले खेलेको हो, र टिप्पणी एआई मोडेलले लेखेको हो।
models-won = { $side ->
    [goat] बाख्राको जित
   *[tiger] बाघको जित
}
model-credit = { $side ->
    [goat] दुवै पक्ष कम्प्युटरले खेलेको हो: बाख्रा पूरा समाधान हेरेर, र बाघ तह { $skill } मा।
   *[tiger] दुवै पक्ष कम्प्युटरले खेलेको हो: बाघ पूरा समाधान हेरेर, र बाख्रा तह { $skill } मा।
}
model-read = खेल पढ्नुहोस्
model-start = पहिलो चालदेखि
model-guess = चाल अनुमान गर्नुहोस्
model-lesson = यसको पाठ
model-unknown = “{ $text }” नामको नमुना खेल छैन।
note-models = एआई मोडेलले लेखेको टिप्पणी:
guess-about = प्रशिक्षकले चिह्न नलगाउने जुनसुकै चालले एक अङ्क पाउँछ। त्यसपछि खेल जसरी खेलिएको थियो त्यसरी नै अघि बढ्छ।
guess-task = { $side ->
    [goat] बाख्राको चाल खोज्नुहोस्
   *[tiger] बाघको चाल खोज्नुहोस्
}
guess-scores = अङ्क पाउनुभयो!
guess-same = मिल्यो, खेलमा { $made } चालिएको थियो।
guess-other = { $guess } ले पनि अङ्क पाउँछ। खेलमा { $made } चालिएको थियो।
guess-went = खेलमा { $made } चालिएको थियो।
guess-score = { $left ->
    [0] अन्तिम अङ्क: { $done } मा { $score }।
    [one] अङ्क: { $done } मा { $score }, एक चाल बाँकी।
   *[other] अङ्क: { $done } मा { $score }, { $left } चाल बाँकी।
}
