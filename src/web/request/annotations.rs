//! A game's names and notes from form fields.

use super::{BadField, Fields};
use crate::notation::Annotations;
use crate::notation::link::Excess;
use crate::rules::Side;
use crate::web::i18n::{Sentence, say};

pub(in crate::web) const NAME_FIELDS: [(&str, Side); 2] =
    [("goatname", Side::Goat), ("tigername", Side::Tiger)];

impl Fields {
    pub(super) fn annotations(&self) -> Result<Annotations, BadField> {
        let read = |text: &str| Annotations::from_field(text).ok_or_else(|| say!("notes-damaged"));
        let mut annotations = self.read("notes", read)?.unwrap_or_default();
        for (field, side) in NAME_FIELDS {
            if let Some(name) = self.text(field)? {
                annotations.set_name(side, name);
                check_limits(&annotations).map_err(|cause| BadField::new(field, cause))?;
            }
        }
        Ok(annotations)
    }
}

/// The characters that are left, or which limit is passed.
pub(in crate::web) fn check_limits(annotations: &Annotations) -> Result<usize, Sentence> {
    annotations.room().map_err(|excess| match excess {
        Excess::Name => say!("notes-long-name", most = Annotations::NAME_LIMIT),
        Excess::Text(count) => say!("notes-too-long", most = Annotations::LIMIT, count = count),
    })
}
