### Model-translated from English. Corrections are welcome: see docs/languages.md.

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
