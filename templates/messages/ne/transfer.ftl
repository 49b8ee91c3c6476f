### Model-translated from English. Corrections are welcome: see docs/languages.md.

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
export-about = एक पटक छुँदा कपी गर्न पूरै पाठ छानिन्छ। यी सबै यहाँ फेरि आयात गर्न सकिन्छ।
export-moves = चालको सूचीमा खेल
export-pgn = PGN मा खेल
export-fen = FEN मा स्थिति
export-obx = OBX मा स्थिति
export-picture = चित्रमा स्थिति
export-download = { $file } डाउनलोड गर्नुहोस्
export-no-pgn = PGN खेलको सुरुदेखि नै हुनुपर्छ, तर यो खेलका सुरुका चाल थाहा छैनन्, त्यसैले PGN छैन। चालको सूचीमा भने त्यो सुरु हुने स्थिति पनि छ।
export-no-moves = कुनै चाल नचालिएकाले PGN छैन।
