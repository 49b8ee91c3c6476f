//! Names and notes in a link. English and Nepali both take a byte a character, where a URL would
//! take nine for Nepali. `docs/links.md` has the format.

use super::code::{NOTES, bare_code, leading_code, seal, unseal};
use crate::notation::annotations::{Annotations, Subject};

const END: u8 = 0;
/// Three bytes of any other character's number follow.
const ESCAPE: u8 = 1;
const DEVANAGARI: u32 = 0x900;
// The subjects that are no ply.
const GOAT_NAME: u16 = 0xfffe;
const TIGER_NAME: u16 = 0xffff;

/// Why names and notes cannot go in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Name,
    /// So many characters too many.
    Text(usize),
}

impl Annotations {
    /// With the longest history, names and way back, this keeps any link under 8,000 bytes.
    pub const LIMIT: usize = 3000;

    /// How many more characters a link has room for.
    pub fn room(&self) -> Result<usize, Excess> {
        let mut names = self.texts().filter(|(subject, _)| !matches!(subject, Subject::Ply(_)));
        if names.any(|(_, name)| name.chars().count() > Self::NAME_LIMIT) {
            return Err(Excess::Name);
        }
        let size = pack(self.texts()).len();
        Self::LIMIT.checked_sub(size).ok_or_else(|| Excess::Text(size - Self::LIMIT))
    }

    /// The `notes` field, which leaves out the names.
    pub fn notes_field(&self) -> Option<String> {
        sealed(pack(self.notes().map(|(ply, note)| (Subject::Ply(ply), note))))
    }

    /// Reads the `notes` field, or the same part of a code. `None` if it is damaged.
    pub fn from_field(text: &str) -> Option<Self> {
        unpack(&unseal(&[], text)?).filter(|it| it.room().is_ok())
    }

    /// What follows a game's code.
    pub fn code(&self) -> String {
        sealed(pack(self.texts())).map_or(String::new(), |text| format!("{NOTES}{text}"))
    }

    /// `None` if the code is cut or mistyped in its notes.
    pub fn from_code(code: &str) -> Option<Self> {
        match &leading_code(code)[bare_code(code).len()..] {
            "" => Some(Self::default()),
            marked => Self::from_field(&marked[1..]),
        }
    }
}

fn sealed(bytes: Vec<u8>) -> Option<String> {
    (!bytes.is_empty()).then(|| seal(&[], &bytes))
}

fn pack<'a>(texts: impl Iterator<Item = (Subject, &'a str)>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (subject, text) in texts {
        let number = match subject {
            Subject::GoatName => GOAT_NAME,
            Subject::TigerName => TIGER_NAME,
            Subject::Ply(ply) => ply as u16,
        };
        bytes.extend(number.to_le_bytes());
        for number in text.chars().map(u32::from) {
            match number {
                ..0x80 => bytes.push(number as u8),
                DEVANAGARI..0x980 => bytes.push(0x80 | number as u8),
                _ => bytes.extend((number << 8 | u32::from(ESCAPE)).to_le_bytes()),
            }
        }
        bytes.push(END);
    }
    bytes
}

fn unpack(bytes: &[u8]) -> Option<Annotations> {
    let (mut bytes, mut annotations) = (bytes.iter().copied(), Annotations::default());
    while let Some(low) = bytes.next() {
        let subject = match u16::from_le_bytes([low, bytes.next()?]) {
            GOAT_NAME => Subject::GoatName,
            TIGER_NAME => Subject::TigerName,
            ply => Subject::Ply(ply.into()),
        };
        let mut text = String::new();
        loop {
            text.push(char::from_u32(match bytes.next()? {
                END => break,
                ESCAPE => u32::from_le_bytes([bytes.next()?, bytes.next()?, bytes.next()?, 0]),
                byte @ 0x80.. => DEVANAGARI + u32::from(byte - 0x80),
                byte => byte.into(),
            })?);
        }
        annotations.set(subject, &text);
    }
    Some(annotations)
}
