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

## Retry

retry-title = अझ राम्रो चाल खोज्नुहोस्
retry-place = { $count } मध्ये स्थिति { $number }।
retry-you-played = खेलमा तपाईंले { $made } चाल्नुभएको थियो।
retry-found = हो, { $made } राम्रो हो।
retry-punish = अब अर्को पक्ष लिएर { $made } ले के गर्न दियो, देखाउनुहोस्।
retry-play-out = खेलेर देखाउनुहोस्
retry-claim = देखाउनुहोस्: { claim }।
retry-moves-left = { $moves ->
    [one] एक चाल बाँकी।
   *[other] { $moves } चाल बाँकी।
}
retry-strayed = त्यो चालपछि लक्ष्य समयमै पक्का गर्न सकिँदैन।
retry-next = अर्को स्थिति
retry-score = तपाईंको अङ्क
retry-result = तपाईंले { $count } मध्ये { $found } भेट्नुभयो
retry-result-about = उत्तर नहेरी पहिलो प्रयासमै मिलेको स्थिति गनिन्छ।
retry-nothing = दोहोर्‍याउनुपर्ने केही छैन
retry-no-marks = यो खेलमा प्रशिक्षकले तपाईंको कुनै चालमा खोट देखेन।
retry-no-moves = यो खेलमा अहिलेसम्म कुनै चाल छैन।
retry-cut = यो लिङ्कबाट दोहोर्‍याउने चाल हराएका छन्। सायद लिङ्क काटिएको छ।
focus-title = सुधार्नुपर्ने कुरा:
focus-lesson = पाठ

## The report

report-title = तपाईंको प्रगति
report-link = प्रगति
report-add = प्रगतिमा थप्नुहोस्
report-empty = प्रगतिले तपाईंको तह, दोहोरिने गल्ती र सुधार देखाउँछ। एउटा खेल सकेर थप्नुहोस्, वा पहिले खेलेका खेल टाँस्नुहोस्।
report-paste = खेल टाँस्नुहोस्
report-too-many = प्रगतिमा बढीमा { $most ->
    [one] एउटा खेल अट्छ
   *[other] { $most } खेल अट्छन्
}, धेरै लामा भए अझ थोरै।
report-damaged = यो लिङ्कको खेल { $number } बिग्रेको छ वा त्यसमा चाल छैन, त्यसैले छोडियो।
report-unread = तपाईंले टाँसेको खेल { $number } बिग्रेको छ वा त्यसमा चाल छैन, त्यसैले छोडियो। कारण हेर्न त्यसलाई एक्लै आयात गर्नुहोस्।
report-which-side = तपाईंले कुन पक्ष खेल्नुभयो?
report-side-several = { $count ->
    [one] एउटा खेलमा पक्ष खुलेको छैन। त्यसमा
   *[other] { $count } खेलमा पक्ष खुलेको छैन। ती सबैमा
} तपाईं:
report-side-each = वा एक-एक खेल गरेर
report-side-one = खेल { $number } तलको पाटीमा टुङ्गिन्छ।
report-as-goats = बाख्रा
report-as-tigers = बाघ
report-level = तपाईं तह { $skill } जस्तो खेल्नुहुन्छ
report-level-range = तपाईं तह { $low } देखि { $high } जस्तो खेल्नुहुन्छ
report-basis = { $games ->
    [one] एउटा खेलको
   *[other] { $games } खेलका
} { $moves ->
    [one] एक चालबाट
   *[other] { $moves } चालबाट
} गरिएको अनुमान। बाध्य र दोहोरिएका चाल गनिएका छैनन्।
report-few-moves = थप खेलले यसलाई अझ पक्का बनाउँछन्।
report-retry = { $count ->
    [one] आफ्नो स्थिति
   *[other] आफ्ना { $count } स्थिति
} दोहोर्‍याउनुहोस्
report-keeping = यो पृष्ठ बुकमार्क गर्नुहोस्: यसको ठेगाना नै तपाईंको प्रगति हो। यहाँबाट सुरु गरेका खेल यसमा थपिन्छन्, र पछिल्ला { $most } रहन्छन्।
report-chart = हरेक खेलमा प्रति 100 चालका त्रुटि। गल्ती गाढा र कमजोर चाल फिक्का छन्।
report-trend = प्रति 100 चालका त्रुटि: { $games ->
    [one] पछिल्लो खेलमा
   *[other] पछिल्ला { $games } खेलमा
} { $later }, त्यसअघि { $earlier }।
report-converted = { $had ->
    [one] एउटा खेलमा
   *[other] { $had } खेलमा
} तपाईं जित्ने स्थितिमा हुनुहुन्थ्यो, र { $won } जित्नुभयो।
report-estimated = हरेक चालका लागि अचुक खेल उपलब्ध थिएन, त्यसैले यी सङ्ख्या अनुमानमा आधारित छन्।
report-latest = थप जाँच्न धेरै समय लाग्ने भएकाले त्रुटि र जित { $games ->
    [one] पछिल्लो खेलमा
   *[other] पछिल्ला { $games } खेलमा
} मात्र गनिएका छन्।
report-results = नतिजा
report-against = तह { $skill } विरुद्ध { $side ->
    [goat] बाख्रातर्फ
   *[tiger] बाघतर्फ
}
report-against-person = मान्छेविरुद्ध { $side ->
    [goat] बाख्रातर्फ
   *[tiger] बाघतर्फ
}
report-score = { $won } जित, { $drawn } बराबरी, { $lost } हार
report-outcome = { $outcome ->
    [won] जित
    [lost] हार
    [drawn] बराबरी
   *[unfinished] अधुरो
}
report-phases = चरणअनुसार त्रुटि
report-phase = { $phase ->
    [early-drops] पहिला दस बाख्रा राख्दा
    [last-drops] पछिल्ला दस बाख्रा राख्दा
   *[sliding] सार्ने चरण
}
report-share = { $moves ->
    [one] 1 चालमा
   *[other] { $moves } चालमा
} { $marks ->
    [one] 1 त्रुटि
   *[other] { $marks } त्रुटि
}
report-ideas = विषयअनुसार त्रुटि
report-deep = सरल कारण नभएका
report-count = { $marks }
report-games = खेलहरू
report-remove = हटाउनुहोस्
import-several = एकपछि अर्को गरी धेरै खेल वा लिङ्क टाँसे प्रगति बन्छ।
