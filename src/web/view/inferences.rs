//! What Import inferred, told on the page that it leads to.

use crate::notation::import::{Inference, PointNumbering};
use crate::web::i18n::{Sentence, say};

pub(in crate::web) fn inference_notice(inference: Inference) -> Sentence {
    match inference {
        Inference::LongGame => say!("import-read-long"),
        Inference::Numbering(PointNumbering::FromZero) => say!("import-read-from-zero"),
        Inference::Numbering(PointNumbering::FromOne) => say!("import-read-from-one"),
        Inference::BoardDecides => say!("import-read-ending"),
        Inference::BoardAlone => say!("import-read-board"),
        Inference::Remarks => say!("import-read-remarks"),
        Inference::LinkAlone => say!("import-read-link"),
        Inference::Variation(round) => say!("import-read-variation", round = round),
    }
}
