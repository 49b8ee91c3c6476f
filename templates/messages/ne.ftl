### Model-translated from en.ftl. Corrections are welcome: see docs/languages.md.

## Every page

name = बाघचाल
language-name = नेपाली
nav-main = साइट
nav-study = अध्ययन
nav-rules = नियम
nav-puzzles = पहेली
nav-analysis = विश्लेषण
nav-edit = स्थिति मिलाउनुहोस्
nav-import = आयात
side = { $side ->
    [goat] बाख्रा
   *[tiger] बाघ
}

## The board

board = पाटी
pick-up = उठाउनुहोस्
point-empty = { $point }, खाली
point-goat = { $point }, बाख्रा
point-danger = { $point }, बाख्रा, खतरामा
point-tiger = { $point }, बाघ
point-trapped = { $point }, बाघ, थुनिएको
tally-hand = बाख्रा हातमा
tally-taken = बाख्रा खाइए
tally-trapped = बाघ थुनिए
counts = हातमा { $hand } बाख्रा, खाइएका { $taken }।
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

## What happened, and what comes next

welcome = नेपालको राष्ट्रिय पाटी खेलमा चार बाघले बीस बाख्राको सिकार गर्छन्।
welcome-rules = दुई मिनेटमै सिक्नुहोस्।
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
end-taken = { $taken } बाख्रा खाएर बाघले जिते।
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
goal-goats = { $most } बाख्रा खाइनुअघि नै चारै बाघ थुन्नुहोस्।
goal-tigers = नाघेर { $most } बाख्रा खानुहोस्।
against-computer = चक्र { $round }, तह { $skill } को कम्प्युटरविरुद्ध।
against-friend = चक्र { $round }, दुई जनाबीच।
stall-repetition = यही स्थिति तीन पटक आइसक्यो। नियमले खेलिरहन दिन्छ।
stall-rounds = बाख्रा नराखी र नखाई { $rounds } चक्र बिते। नियमले खेलिरहन दिन्छ।
stall-draw = बराबरी मानेर फेरि सुरु गर्नुहोस्
stall-play-on = खेलिरहनुहोस्
notice-history-dropped = अघिल्ला चालको सूची यो स्थितिसँग नमिलेकाले हटाइयो। खेल यहींबाट अघि बढ्छ।
notice-no-solution = तह 4 लाई चाहिने समाधान फाइल यो सर्भरले चलाउन सक्दैन, त्यसैले तह 3 ले खेल्दै छ।
notice-long-game-skill = तह 4 ले पाँच बाख्राको खेल मात्र जान्दछ, त्यसैले तह 3 ले खेल्दै छ।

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
share-about = यो लिङ्कमा पूरै खेल छ। एक पटक छुँदा सबै छानिन्छ।
share-send = च्याटबाट खेल्दै हुनुहुन्छ? आफ्नो चालपछि यो लिङ्क पठाउनुहोस्। एक पटक छुँदा सबै छानिन्छ।
new-game = नयाँ खेल
new-side = तपाईंको पक्ष
new-friend = दुई जना
new-skill = कम्प्युटरको तह
new-rules = जित्न बाघले खानुपर्ने
new-rules-five = 5 बाख्रा
new-rules-all = सबै 20 (लामो खेल)
new-start = खेल सुरु गर्नुहोस्
skill-1 = 1 · सिकारु
skill-1-about = सित्तैको बाख्रा खान्छ, तर खतरा देख्दैन।
skill-2 = 2 · अभ्यस्त
skill-2-about = सामान्य भूल गर्दैन, तर जालमा पर्छ।
skill-3 = 3 · सिपालु
skill-3-about = परसम्म देख्छ र गल्तीको फाइदा उठाउँछ।
skill-4 = 4 · अचूक
skill-4-about = कहिल्यै चुक्दैन। बराबरी नै ठूलो जित हो।
skill-4-unavailable = उपलब्ध छैन: यो सर्भरमा समाधान फाइल छैन।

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

## Requests that cannot be answered

problem-field = “{ $field }” फिल्डमा समस्या छ।
problem-link = यो लिङ्क चल्दैन।
field-missing = यो छुटेको छ।
field-repeated = यो एकभन्दा बढी पटक दिइएको छ।
field-not-a-choice = “{ $text }” यीमध्ये कुनै होइन: { $choices }।
field-not-a-number = “{ $text }” { $least } देखि { $most } सम्मको पूर्ण सङ्ख्या होइन।
board-length = पाटीमा 25 अङ्क हुनुपर्छ, तर यसमा { $length } अक्षर छन्।
board-character = पाटी 0 (खाली), 1 (बाघ) र 2 (बाख्रा) ले बन्छ, तर यसमा “{ $text }” छ।
round-must-be = राखिएका बाख्राअनुसार यो चक्र { $fitting } हो, { $round } होइन।
round-too-early = सबै बाख्रा राखिइसकेकाले यो चक्र { $fitting } वा त्यसपछिको हो, { $round } होइन।
impossible-few-tigers = चार पुर्‍याउन पाटीमा अझै { $lacking } बाघ चाहिन्छ।
impossible-many-tigers = पाटीमा { $tigers } बाघ छन्, तर खेलमा चार मात्र हुन्छन्।
impossible-taken = { $taken } बाख्रा खाइएका छन्, तर खेल { $most } मै सकिन्छ।
impossible-goats = पाटीका ({ $goats }) र खाइएका ({ $taken }) बाख्रा जोड्दा बीसभन्दा बढी हुन्छ।
impossible-turn = एउटै बाख्रा नराखी बाघको पालो हुन सक्दैन।
problem-not-found = यस्तो पृष्ठ छैन।
problem-not-found-cause = ठेगाना गलत लेखिएको हुन सक्छ।
problem-refused = अनुरोध अस्वीकार गरियो।
problem-method = यो ठेगानाले त्यस्तो अनुरोध लिँदैन।
problem-unfinished = फारम पूरा आएन, वा समयमा आएन।
problem-body = फारम बढीमा { $kilobytes } KB को हुन सक्छ।
problem-url = ठेगाना बढीमा { $kilobytes } KB लामो हुन सक्छ।
problem-busy = कम्प्युटर व्यस्त छ।
problem-busy-cause = धेरै खेल पालो कुर्दै छन्। तपाईंको खेल सुरक्षित छ: एकछिनपछि फेरि प्रयास गर्नुहोस्।
problem-internal = हाम्रो तर्फबाट केही गडबड भयो।
problem-internal-cause = तपाईंको खेल सुरक्षित छ। कृपया फेरि प्रयास गर्नुहोस्।
problem-back = कसैले पठाएको लिङ्क हो भने बीचमै काटिएको हुन सक्छ: फेरि माग्नुहोस्। खेल्दै हुनुहुन्थ्यो भने ब्राउजरको पछाडि जाने बटनले खेलमै फर्काउँछ।
try-again = फेरि प्रयास गर्नुहोस्

## The rules

rules-title = बाघचाल कसरी खेल्ने
rules-origin = बाघचाल नेपालको खेल हो। यो पित्तलको पाटीमा, वा भुइँमा रेखा कोरेर ढुङ्गाका गोटीले खेलिन्छ। यसको नाम “बाघ” र “चाल” मिलेर बनेको हो।
rules-aim = एक खेलाडीसँग सिकार गर्ने चार बाघ हुन्छन्। अर्कोसँग बाघलाई घेर्न खोज्ने बीस बाख्रा हुन्छन्। गोटीहरू रेखा जोडिने 25 बिन्दुमा बस्छन्, जसका नाम a1 देखि e5 सम्म छन्। खेलाडीहरू पालैपालो चाल्छन्।
rules-drop = 1. बाख्रा एकएक गरी आउँछन्
rules-drop-text = सुरुमा बाघ चार कुनामा र बीसै बाख्रा हातमा हुन्छन्। पहिलो पालो बाख्राको हो। हरेक पालोमा कुनै खाली बिन्दुमा एउटा बाख्रा राख्नुहोस्। अन्तिम बाख्रा नराखेसम्म पाटीका बाख्रा सार्न मिल्दैन।
rules-drop-task = गरी हेर्नुहोस्: बाख्रा राख्ने
rules-step = 2. बाघ रेखैरेखा सर्छ
rules-step-text = बाख्राको हरेक चालपछि एउटा बाघ रेखैरेखा जुनसुकै दिशामा छेउको खाली बिन्दुमा सर्छ। रेखा हेर्नुहोस्: b2 को बाघसँग छड्के रेखा छन्, b5 को बाघसँग छैनन्।
rules-step-task = गरी हेर्नुहोस्: बाघ चाल्ने
rules-jump = 3. अथवा बाख्रा नाघेर खान्छ
rules-jump-text = बाघले छेउको बाख्रालाई सीधा नाघेर ठीक पछाडिको खाली बिन्दुमा पुगी खान्छ। यहाँ b2 को बाख्रा खान मिल्छ। b1 को बाख्रा सुरक्षित छ, किनभने त्यसको पछाडि अर्को बाख्रा छ।
rules-jump-task = गरी हेर्नुहोस्: बाख्रा खाने
rules-slide = 4. त्यसपछि बाख्रा पनि सर्छन्
rules-slide-text = बीसौं बाख्रा राखेपछि बाख्रा पनि बाघजस्तै रेखैरेखा छेउको खाली बिन्दुमा सर्छ। बाख्रा कहिल्यै उफ्रँदैन। ठाउँ खुल्ने भए पनि हरेक पालोमा चाल्नैपर्छ।
rules-slide-task = गरी हेर्नुहोस्: बाख्रा चाल्ने
rules-end = 5. बाघ थुन्नुहोस्, वा पाँच बाख्रा खानुहोस्
rules-end-text = कुनै पनि बाघ सर्न वा उफ्रन नसके बाख्राले जित्छन्। पाँचौं बाख्रा खाए, वा कुनै बाख्रा चल्न नसके बाघले जित्छन्। यहाँ एउटा बाख्रा थप्दा अन्तिम बाटो पनि बन्द हुन्छ।
rules-end-task = गरी हेर्नुहोस्: एकै चालमा जित्ने
rules-goat-tips = बाख्राका लागि सुरुका सुझाव
rules-goat-tip-edge = किनाराबाट सुरु गर्नुहोस्। त्यहाँको बाख्रा किनारैकिनार मात्र नाघ्न सकिन्छ, कुनाको त नाघ्नै सकिँदैन।
rules-goat-tip-behind = बाघको छेउमा जानुअघि आफ्नो बाख्राको पछाडिको बिन्दु हेर्नुहोस्। त्यो खाली भए बाघले खान सक्छ।
rules-goat-tip-room = एउटै बाक्लो बथान बनाउनुहोस् र भित्र एउटा बिन्दु खाली राख्नुहोस्, ताकि पछि सुरक्षित चाल बाँकी रहोस्।
rules-tiger-tips = बाघका लागि सुरुका सुझाव
rules-tiger-tip-lines = आठ रेखा भएका बिन्दुतिर जानुहोस्। त्यहाँबाट सबैभन्दा धेरै ताक्न सकिन्छ, र थुनिने डर पनि कम हुन्छ।
rules-tiger-tip-fork = एकैचोटि दुई बाख्रा ताक्नुहोस्। प्रायः एउटा मात्र बच्न सक्छ।
rules-tiger-tip-wait = बाघका छेउमा खाली बिन्दु राखिराख्नुहोस्। बाख्रा सर्नैपरेपछि ठाउँ खुल्छन्।
rules-questions = प्रश्नहरू
rules-draughts = के यो ड्राफ्ट्स (चेकर्स) जस्तै हो?
rules-draughts-answer = नाघेर खाने कुरामा मात्र। दुई पक्षका गोटी र लक्ष्य फरक छन्, बाघले मात्र खान्छ, गोटी सबै दिशामा चल्छन्, र कुनै गोटी राजा बन्दैन।
rules-must-capture = के बाघले खानैपर्छ?
rules-must-capture-answer = पर्दैन। सर्ने ठाउँ छ भने त्यो नखाई सर्न सक्छ।
rules-diagonals = केही बिन्दुमा मात्र छड्के रेखा किन छन्?
rules-diagonals-answer = पाटी चार वर्गले बनेको छ र हरेकमा कुनादेखि कुनासम्म रेखा कोरिएको छ, त्यसैले छड्के रेखा एक बिराएर एक बिन्दुबाट जान्छन्। ती बिन्दु बलिया हुन्छन्, र खेलको धेरै लडाइँ तिनकै लागि हुन्छ।
rules-twice = के बाघ दुई पटक उफ्रन सक्छ?
rules-twice-answer = सक्दैन। एक पालोमा एक पटक सर्न वा उफ्रन पाइन्छ। उफ्रँदा मोडिन वा बाघ नाघ्न मिल्दैन।
rules-repeat = के एउटै स्थिति दोहोर्‍याउन पाइन्छ?
rules-repeat-answer = सधैं पाइन्छ। एउटै स्थिति तीन पटक आए, वा बाख्रा नराखी र नखाई 25 चक्र बिते बराबरीको प्रस्ताव आउँछ। चाहे खेलिरहन सकिन्छ।
rules-long = लामो खेल के हो?
rules-long-answer = उही खेल हो, तर बाघले बीसै बाख्रा खानुपर्छ। नयाँ खेल सुरु गर्दा यो छान्नुहोस्।
rules-keys = के किबोर्डले खेल्न मिल्छ?
rules-keys-answer = मिल्छ। Tab ले हरेक बिन्दुमा पुर्‍याउँछ, तीर कुञ्जीले आफ्ना गोटी छान्छ, र Enter ले चाल्छ। चाल टाइप गर्न पनि सकिन्छ: c3 ले बाख्रा राख्छ, a1b1 ले गोटी सार्छ।
rules-play = खेल खेल्नुहोस्

## Values

value-draw = उत्तम खेलमा बराबरी
value-win = { $side ->
    [goat] उत्तम खेलमा बाख्राको जित
   *[tiger] उत्तम खेलमा बाघको जित
}
value-win-in = { $side ->
    [goat] { $moves } चालमा बाख्राको जित
   *[tiger] { $moves } चालमा बाघको जित
}
value-likely-draw = अनुमान: सम्भवतः बराबरी
value-likely-win = { $side ->
    [goat] अनुमान: बाख्रा अगाडि छन्
   *[tiger] अनुमान: बाघ अगाडि छन्
}
estimate-no-solution = यो सर्भरमा समाधान फाइल छैन, त्यसैले खोजले प्रमाणित गर्न नसकेको कुरा अनुमान मात्र हो।
estimate-long-game = लामो खेल हल भएको छैन, त्यसैले खोजले प्रमाणित गर्न नसकेको कुरा अनुमान मात्र हो।
cost-draw = यसले बराबरीलाई हारमा बदल्यो।
cost-win = यसले जितलाई बराबरीमा झार्‍यो।
cost-win-to-loss = यसले जितलाई हारमा बदल्यो।
cost-likely-draw = अनुमान: यस चालले सम्भवतः हार निम्त्याउँछ।
cost-likely-win = अनुमान: यसले सम्भवतः जित गुमाउँछ।

## Hints

hint = सङ्केत
hint-move = सङ्केत: { $made } चाल्नुहोस्।
hint-wins-now = यसले तुरुन्तै खेल जिताउँछ।
hint-takes = यसले { $point } को बाख्रा खान्छ।
hint-saves = यसले { $point } को बाख्रा बचाउँछ।
hint-traps = यसले { $point } को बाघ थुन्छ।
hint-threatens = यसले { $point } को बाख्रा ताक्छ।
hint-frees = यसले { $point } को बाघ फुकाउँछ।
hint-cramps = यसले बाघका चाल घटाउँछ।
hint-safe = यसपछि बाघले केही खान पाउँदैन।
hint-room = यसले बाघका चाल बढाउँछ।
hint-only-win = जिताउने चाल यही मात्र हो।
hint-win = उत्तम खेलमा यसले जिताउँछ।
hint-only-draw = बराबरी जोगाउने चाल यही मात्र हो।
hint-draw = यसले बराबरी जोगाउँछ।
hint-lost = उत्तम खेलविरुद्ध सबै चाल हार्छन्, तर विपक्षी चुक्न सक्छ।
hint-estimate = यो कम्प्युटरको अनुमान हो।

## Analysis

analyse = विश्लेषण
analysis-about = हरेक चालमा त्यसको नतिजा देखाइएको छ। दुवै पक्षका चाल चालेर हेर्नुहोस्।
analysis-drop = बाख्राको पालो। बाख्रा राख्न बिन्दु छुनुहोस्।
analysis-pick = { $side ->
    [goat] बाख्राको पालो। चाल हेर्न बाख्रा छान्नुहोस्।
   *[tiger] बाघको पालो। चाल हेर्न बाघ छान्नुहोस्।
}
analysis-over = खेल सकियो।
analysis-back = एक चाल पछाडि
analysis-follow = उत्तम चाल चाल्नुहोस्
analysis-moves = सबै चाल, उत्तम पहिले
analysis-key = पालो भएको पक्षका लागि + जित, = बराबरी र − हार हो। सङ्ख्याले अन्त्यसम्मका दुवै पक्षका चाल गन्छ।
analysis-key-estimate = प्रतिशत त्यो पक्षको सम्भावनाको अनुमान हो: 50% भनेको बराबर।
analysis-play-on = यहींबाट खेल्नुहोस्

## Review

review = समीक्षा
back-to-game = खेलमा फर्कनुहोस्
review-decided = { $side ->
    [goat] चक्र { $round } मा बाख्राको { $made } ले खेलको फैसला गर्‍यो
   *[tiger] चक्र { $round } मा बाघको { $made } ले खेलको फैसला गर्‍यो
}
review-likely-decided = { $side ->
    [goat] सम्भवतः चक्र { $round } मा बाख्राको { $made } ले खेलको फैसला गर्‍यो
   *[tiger] सम्भवतः चक्र { $round } मा बाघको { $made } ले खेलको फैसला गर्‍यो
}
review-always-won = { $side ->
    [goat] सुरुदेखि नै बाख्रा जित्ने स्थितिमा थिए
   *[tiger] सुरुदेखि नै बाघ जित्ने स्थितिमा थिए
}
review-likely-always-won = { $side ->
    [goat] सुरुदेखि नै बाख्रा अगाडि रहेको देखिन्छ
   *[tiger] सुरुदेखि नै बाघ अगाडि रहेको देखिन्छ
}
review-level = उत्तम खेलमा यो अझै बराबरी छ
review-likely-level = अहिलेसम्म खेल बराबरजस्तो देखिन्छ
review-no-moves = समीक्षा गर्न अहिलेसम्म कुनै चाल छैन
review-moves-lost = यो लिङ्कका चाल अधुरा छन्, त्यसैले समीक्षा गर्न सकिँदैन
review-how = केही चाल चालेर फर्कनुहोस्, वा खेल आयात गर्नुहोस्।
review-from-round = अघिल्ला चाल थाहा नभएकाले समीक्षा चक्र { $round } बाट सुरु हुन्छ।
review-too-long = यो खेल लिङ्कमा अट्ने { $limit } चालभन्दा लामो छ। चक्र { $round } देखिका पछिल्ला { $limit } चाल राखिएका छन्।
review-graph = हरेक चालपछि को अगाडि थियो भन्ने ग्राफ। यसमा चिनो लगाइएका गल्ती तल दिइएका छन्।
review-goats-ahead = बाख्रा अगाडि
review-tigers-ahead = बाघ अगाडि
review-captures = × बाख्रा खाइयो
review-rounds = चक्र { $first } देखि { $last }
review-see-decisive = त्यो चाल हेर्नुहोस्
review-step-through = एकएक चाल हेर्नुहोस्
review-mistakes = { $side ->
    [goat] { $count ->
        [0] बाख्रा: गल्ती भेटिएन
       *[other] बाख्रा: { $count } गल्ती
    }
   *[tiger] { $count ->
        [0] बाघ: गल्ती भेटिएन
       *[other] बाघ: { $count } गल्ती
    }
}
review-move = चक्र { $round }: { $made }
review-mistake = चक्र { $round }: { $made } गल्ती हो
review-likely-mistake = चक्र { $round }: { $made } गलत देखिन्छ
review-last-position = अन्तिम स्थिति
coming-drop = यहाँ { $to } मा बाख्रा राखिन्छ।
coming-step = { $side ->
    [goat] यहाँ बाख्रा { $from } बाट { $to } मा सर्छ।
   *[tiger] यहाँ बाघ { $from } बाट { $to } मा सर्छ।
}
coming-jump = यहाँ { $from } को बाघले { $over } को बाख्रा खान्छ।
review-goat-lost = त्यसपछि बाघले { $point } को बाख्रा खान्छ।
review-held = { $count ->
    [one] { $moves } ले मात्र नतिजा जोगाउँथ्यो।
   *[other] यी चालले नतिजा जोगाउँथे: { $moves }।
}
review-likely-better = { $count ->
    [one] { $moves } अझ राम्रो देखिन्छ।
   *[other] यी चाल अझ राम्रा देखिन्छन्: { $moves }।
}
review-previous = अघिल्लो
review-next = अर्को
review-retry = यहींबाट फेरि खेल्ने
review-summary = सारांश
review-key = पाटी चाल चाल्नुअघिको अवस्थामा छ। टुटेको रातो चिनो गल्ती हो, र सग्ला हरिया चिनो अझ राम्रा चाल हुन्।

## The editor

edit = सम्पादन
edit-tool = गोटी राख्न वा हटाउन बिन्दु छुनुहोस्
edit-goat = बाख्रा
edit-tiger = बाघ
edit-erase = मेट्ने
edit-turn = पालो
edit-taken = खाइएका बाख्रा
edit-ready = { $hand ->
    [0] स्थिति तयार छ। हातमा बाख्रा छैन।
    [one] स्थिति तयार छ। हातमा एउटा बाख्रा छ।
   *[other] स्थिति तयार छ। हातमा { $hand } बाख्रा छन्।
}
edit-check = जाँच्नुहोस्
edit-play = यहींबाट खेल्नुहोस्
edit-clear = पाटी खाली गर्नुहोस्
edit-reset = सुरुको स्थिति

## Import and export

import-heading = खेल वा स्थिति आयात गर्नुहोस्
import-label = चाल, स्थिति वा लिङ्क टाँस्नुहोस्।
import-forms = के टाँस्न मिल्छ
import-links = यस साइटको कुनै पनि खेल वा स्थितिको लिङ्क पनि चल्छ। ठूला-साना अक्षर, चालका नम्बर र माथिको शीर्षकले फरक पार्दैनन्।
import-nothing = यो पाठमा कुनै चाल, स्थिति वा लिङ्क भेटिएन।
import-two-links = यो पाठमा एकभन्दा बढी लिङ्क छन्। एक पटकमा एउटा टाँस्नुहोस्।
import-link-history = यो लिङ्कका चाल यसको स्थितिसँग मिल्दैनन्, त्यसैले लिङ्क बीचमै काटिएको हुन सक्छ। स्थिति मात्र आयात गर्न “history” र त्यसपछिको सबै हटाउनुहोस्।
import-more-than-one = “{ $text }” बाट दोस्रो खेल वा स्थिति सुरु हुन्छ। एक पटकमा एउटा टाँस्नुहोस्।
import-no-beginning = चालहरू नम्बर { $round } बाट सुरु हुन्छन्, तर कुन स्थितिबाट हो भनिएको छैन। खेल पहिलो चालदेखि टाँस्नुहोस्।
import-unknown-rules = “{ $text }” भन्ने नियम छैन। नियम “five” वा “all” हुन्छ।
import-bad-move = { $side ->
    [goat] बाख्राको चाल { $round }, “{ $text }”, चाल्न मिल्दैन।
   *[tiger] बाघको चाल { $round }, “{ $text }”, चाल्न मिल्दैन।
}
import-unfinished = यसमा गोटी छ, तर त्यो कहाँ जान्छ भनिएको छैन।
import-bad-position = यो स्थिति आयात गर्न सकिँदैन।
import-row-count = पाटीमा पाँच पङ्क्ति हुन्छन्, तर यसमा { $rows } छन्।
import-row-length = एक पङ्क्तिमा पाँच बिन्दु हुन्छन्, तर पङ्क्ति { $row } मा { $points } छन्।
import-character = “{ $text }” गोटी पनि होइन, खाली बिन्दु पनि होइन।
import-missing-turn = पाटीपछि कसको पालो हो भनी लेख्नुपर्छ।
import-missing-goat-moves = पालोपछि बाख्राले चालेका चालको सङ्ख्या लेख्नुपर्छ।
import-missing-taken = पालोपछि खाइएका बाख्राको सङ्ख्या, जस्तै c0, लेख्नुपर्छ।
import-few-goat-moves = पाटीका बाख्रा ({ $goats }) बाख्राले चालेका चाल ({ $moves }) भन्दा धेरै छन्।
import-goat-sum = हातका ({ $hand }), पाटीका ({ $goats }) र खाइएका ({ $taken }) बाख्रा जोड्दा बीस हुँदैन।
export = निर्यात
export-about = एक पटक छुँदा कपी गर्न पूरै पाठ छानिन्छ। यी सबै यहाँ फेरि आयात गर्न सकिन्छ।
export-moves = चालको सूचीमा खेल
export-pgn = PGN मा खेल
export-fen = FEN मा स्थिति
export-obx = OBX मा स्थिति
export-picture = चित्रमा स्थिति
export-download = { $file } डाउनलोड गर्नुहोस्
export-no-pgn = PGN खेलको सुरुदेखि नै हुनुपर्छ, तर यो खेलका सुरुका चाल थाहा छैनन्, त्यसैले PGN छैन। चालको सूचीमा भने त्यो सुरु हुने स्थिति पनि छ।
export-no-moves = कुनै चाल नचालिएकाले PGN छैन।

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
