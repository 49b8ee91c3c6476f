//! The start of the file: what it is, what it holds and where. `docs/solution-file.md` has a map.

use super::errors::{Unusable, VERSION};
use crate::solution::index::layer::TigerAim;
use crate::solution::index::layer::{Layer, SectionKey, SectionKind};

const MAGIC: [u8; 8] = *b"BAGHCHAL";
pub(super) const HEADER_BYTES: usize = 2048;
/// The body has a checksum for each page.
pub(super) const PAGE: usize = 1024;

/// The ways in which a section may be coded.
const MODELLED_BLOCKS: u8 = b'M';
const ZSTD: u8 = b'Z';

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) pages: u32,
    pub(super) checksum_of_checksums: u32,
    pub(super) sections: Vec<Section>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solution) struct Section {
    pub(in crate::solution) key: SectionKey,
    /// Where it starts in the body.
    pub(in crate::solution) offset: u32,
}

impl Header {
    pub(super) fn checksums_offset(&self) -> u64 {
        HEADER_BYTES as u64 + u64::from(self.pages) * PAGE as u64
    }

    pub(super) fn file_length(&self) -> u64 {
        self.checksums_offset() + u64::from(self.pages) * 4
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let fields = [VERSION, self.pages, self.checksum_of_checksums, self.sections.len() as u32];
        let mut bytes = MAGIC.to_vec();
        bytes.extend(fields.into_iter().flat_map(u32::to_le_bytes));
        for &Section { key: SectionKey { layer, kind }, offset } in &self.sections {
            let (kind, coding) = match kind {
                SectionKind::Reach(TigerAim::Win) => (b'W', MODELLED_BLOCKS),
                SectionKind::Reach(TigerAim::Survive) => (b'S', MODELLED_BLOCKS),
                SectionKind::Distance => (b'D', ZSTD),
            };
            bytes.extend([kind, coding, layer.taken, layer.in_hand]);
            bytes.extend(offset.to_le_bytes());
        }
        bytes.resize(HEADER_BYTES - 4, 0);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// `bytes` are the file's first `HEADER_BYTES`, or all of a shorter file.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        if !bytes.starts_with(&MAGIC) {
            return Err(Unusable::Foreign);
        }
        let words: Vec<_> = numbers(&bytes[MAGIC.len()..]).collect();
        if let Some(&version) = words.first().filter(|&&version| version != VERSION) {
            return Err(Unusable::Version(version));
        }
        let found = bytes.len() as u64;
        let (HEADER_BYTES, &[_, pages, checksum_of_checksums, count, ref entries @ .., checksum]) =
            (bytes.len(), &words[..])
        else {
            return Err(Unusable::Truncated { found, expected: HEADER_BYTES as u64 });
        };
        if crc32fast::hash(&bytes[..HEADER_BYTES - 4]) != checksum {
            return Err(Unusable::DamagedHeader);
        }
        let entries = entries.as_chunks().0.get(..count as usize).ok_or(Unusable::DamagedHeader)?;
        let sections = entries.iter().map(parse_section).collect::<Result<_, _>>()?;
        Ok(Self { pages, checksum_of_checksums, sections })
    }
}

fn parse_section(&[description, offset]: &[u32; 2]) -> Result<Section, Unusable> {
    let [kind, coding, taken, in_hand] = description.to_le_bytes();
    let kind = match (kind, coding) {
        (b'W', MODELLED_BLOCKS) => SectionKind::Reach(TigerAim::Win),
        (b'S', MODELLED_BLOCKS) => SectionKind::Reach(TigerAim::Survive),
        (b'D', ZSTD) => SectionKind::Distance,
        _ => return Err(Unusable::Coding(coding)),
    };
    let layer = Layer { taken, in_hand };
    if !layer.is_possible() || (kind == SectionKind::Distance && in_hand > 0) {
        return Err(Unusable::DamagedHeader);
    }
    Ok(Section { key: SectionKey { layer, kind }, offset })
}

/// Every number in the file is 32 bits, little-endian.
pub(super) fn numbers(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes)
}
