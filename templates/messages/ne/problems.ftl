### Model-translated from English. Corrections are welcome: see docs/languages.md.

## Moves that were not played

illegal-unreadable = “{ $text }” चाल होइन। c3 जस्तो एउटा बिन्दु, वा a1b1 जस्ता दुई बिन्दु लेख्नुहोस्।
illegal-unreadable-point = “{ $text }” बिन्दु होइन। बिन्दुहरू a1 देखि e5 सम्म छन्।
illegal-game-over = खेल सकिइसक्यो, अब चाल्न मिल्दैन।
illegal-computers-turn = अहिले तपाईंको होइन, कम्प्युटरको पालो हो।
illegal-not-yours = { $side ->
    [goat] { $point } को बाख्रा अर्को पक्षको हो। पालो बाघको हो: बाघ छान्नुहोस्।
   *[tiger] { $point } को बाघ अर्को पक्षको हो। पालो बाख्राको हो।
}
illegal-no-piece = { $point } मा चाल्ने गोटी छैन।
illegal-occupied = { $side ->
    [goat] { $point } मा बाख्रा छ। उफ्रँदा पनि चाल खाली बिन्दुमै टुङ्गिनुपर्छ।
   *[tiger] { $point } मा बाघ छ। हरेक चाल खाली बिन्दुमै टुङ्गिनुपर्छ।
}
illegal-not-yet = { $hand ->
    [one] बाख्रा अहिले सार्न मिल्दैन। पहिले हातको अन्तिम बाख्रा खाली बिन्दुमा राख्नुहोस्।
   *[other] बाख्रा अहिले सार्न मिल्दैन। पहिले हातका { $hand } बाख्रा खाली बिन्दुमा राख्नुहोस्।
}
illegal-pick-first = { $side ->
    [goat] हातमा बाख्रा बाँकी छैन। पहिले बाख्रा, अनि त्यो जाने बिन्दु छान्नुहोस्।
   *[tiger] पहिले बाघ, अनि त्यो जाने बिन्दु छान्नुहोस्।
}
illegal-no-line = { $from } बाट { $to } सम्म एकै चालमा पुग्ने रेखा छैन।
illegal-goat-jump = बाख्रा उफ्रन सक्दैन। त्यो रेखैरेखा छेउको बिन्दुमा मात्र सर्छ।
illegal-nothing-to-jump = { $over } मा नाघ्ने बाख्रा छैन, र सर्दा एक बिन्दु मात्र जान मिल्छ।
illegal-jump-tiger = बाघले { $over } को बाघ नाघ्न सक्दैन। त्यसले बाख्रा मात्र नाघ्छ।
illegal-repeats = त्यसले अघिको स्थिति दोहोर्‍याउँछ, र यो खेलमा दोहोर्‍याउन मनाही छ।

## Requests that cannot be answered

problem-field = “{ $field }” फिल्डमा समस्या छ।
problem-link = यो लिङ्क चल्दैन।
field-missing = यो छुटेको छ।
field-repeated = यो एकभन्दा बढी पटक दिइएको छ।
field-not-a-choice = “{ $text }” यीमध्ये कुनै होइन: { $choices }।
field-not-a-number = “{ $text }” { $least } देखि { $most } सम्मको पूर्ण सङ्ख्या होइन।
board-length = { $length ->
    [one] पाटीमा 25 अङ्क हुनुपर्छ, तर यसमा एउटा अक्षर छ।
   *[other] पाटीमा 25 अङ्क हुनुपर्छ, तर यसमा { $length } अक्षर छन्।
}
board-character = पाटी 0 (खाली), 1 (बाघ) र 2 (बाख्रा) ले बन्छ, तर यसमा “{ $text }” छ।
round-must-be = पाटीका र खाइएका बाख्राअनुसार यो चक्र { $round } होइन, { $fitting } हो। “round” वा “goatstaken” गलत छ।
round-too-early = सबै बाख्रा राखिइसकेकाले यो चक्र { $fitting } वा त्यसपछिको हो, { $round } होइन।
impossible-few-tigers = { $lacking ->
    [one] चार पुर्‍याउन पाटीमा अझै एउटा बाघ चाहिन्छ।
   *[other] चार पुर्‍याउन पाटीमा अझै { $lacking } बाघ चाहिन्छ।
}
impossible-many-tigers = { $tigers ->
    [one] पाटीमा एउटा बाघ छ, तर खेलमा चार हुन्छन्।
   *[other] पाटीमा { $tigers } बाघ छन्, तर खेलमा चार मात्र हुन्छन्।
}
impossible-taken = { $taken ->
    [one] एउटा बाख्रा खाइएको छ, तर खेल { $most } मै सकिन्छ।
   *[other] { $taken } बाख्रा खाइएका छन्, तर खेल { $most } मै सकिन्छ।
}
impossible-goats = पाटीका ({ $goats }) र खाइएका ({ $taken }) बाख्रा जोड्दा बीसभन्दा बढी हुन्छ।
impossible-turn = एउटै बाख्रा नराखी बाघको पालो हुन सक्दैन।
problem-not-found = यस्तो पृष्ठ छैन।
problem-not-found-cause = ठेगाना गलत लेखिएको हुन सक्छ।
problem-refused = अनुरोध अस्वीकार गरियो।
problem-method = यो ठेगानाले त्यस्तो अनुरोध लिँदैन।
problem-body = फारम बढीमा { $kilobytes } KB को हुन सक्छ।
problem-url = ठेगाना बढीमा { $kilobytes } KB लामो हुन सक्छ।
problem-busy = कम्प्युटर व्यस्त छ।
problem-busy-cause = धेरै खेल पालो कुर्दै छन्। तपाईंको खेल सुरक्षित छ: एकछिनपछि फेरि प्रयास गर्नुहोस्।
problem-internal = हाम्रो तर्फबाट केही गडबड भयो।
problem-internal-cause = तपाईंको खेल सुरक्षित छ। कृपया फेरि प्रयास गर्नुहोस्।
problem-back = कसैले पठाएको लिङ्क हो भने बीचमै काटिएको हुन सक्छ: फेरि माग्नुहोस्। खेल्दै हुनुहुन्थ्यो भने ब्राउजरको पछाडि जाने बटनले खेलमै फर्काउँछ।
try-again = फेरि प्रयास गर्नुहोस्
problem-stalled = फारम समयमा आएन।
problem-malformed = फारम पूरा आएन।
problem-json = अनुरोधको सामग्री एउटा JSON अब्जेक्ट होइन।
problem-media = “{ $text }” ढाँचाको सामग्री पढिँदैन। सादा URL-encoded फारम, वा /api/ मा JSON पठाउनुहोस्।
problem-code-damaged = यसको कोड काटिएको वा गलत लेखिएको छ।
problem-code-newer = यसको कोड गलत लेखिएको छ, वा खेलको नयाँ संस्करणको हो।
problem-go-on-with = { $field } { $text } राखेर अघि बढ्नुहोस्
taken-must-be = लिङ्ककै चालअनुसार यो { $text } हो।
problem-go-on = यही स्थितिबाट अघि बढ्ने
