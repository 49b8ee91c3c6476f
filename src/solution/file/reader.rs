//! Reads the file, and lets no byte through that has not just matched its checksum.
//!
//! The file is not mapped into memory: a mapped file that someone truncates kills the process.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use super::header::{HEADER_BYTES, Header, PAGE, Section, numbers};
use super::{Damaged, Unusable};
use crate::solution::classes::CLASS_COUNT;
use crate::solution::coding::Model;
use crate::solution::layer::SectionKind;

pub(in crate::solution) struct Reader {
    file: File,
    sections: Vec<Section>,
    checksums: Vec<u32>,
}

/// The start of a section: where each class's record lies, and the model for a section of bits.
pub(in crate::solution) struct Directory {
    bounds: Vec<u32>,
    model: Option<Box<Model>>,
}

impl Reader {
    pub(in crate::solution) fn open(path: &Path) -> Result<Self, Unusable> {
        // Opening a named pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(Unusable::NotAFile);
        }
        let file = File::open(path)?;
        let mut start = Vec::with_capacity(HEADER_BYTES);
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut start)?;
        let header = Header::parse(&start)?;
        let (found, expected) = (file.metadata()?.len(), header.file_length());
        if found < expected {
            return Err(Unusable::Truncated { found, expected });
        } else if found > expected {
            return Err(Unusable::TooLong { found, expected });
        }
        let mut table = vec![0; header.pages as usize * 4];
        read_exact_at(&file, &mut table, header.checksums_offset())?;
        if crc32fast::hash(&table) != header.checksum_of_checksums {
            return Err(Unusable::DamagedChecksums);
        }
        Ok(Self { file, sections: header.sections, checksums: numbers(&table).collect() })
    }

    pub(in crate::solution) fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// A stretch of the body. `buffer` is only scratch space.
    pub(in crate::solution) fn read<'a>(
        &self,
        range: Range<usize>,
        buffer: &'a mut Vec<u8>,
    ) -> Result<&'a [u8], Damaged> {
        let pages = range.start / PAGE..range.end.div_ceil(PAGE);
        let checksums = self.checksums.get(pages.clone()).ok_or(Damaged::Malformed)?;
        let offset = |page| (HEADER_BYTES + page * PAGE) as u64;
        buffer.resize(pages.len() * PAGE, 0);
        read_exact_at(&self.file, buffer, offset(pages.start))
            .map_err(|cause| Damaged::Unreadable { offset: offset(pages.start), cause })?;
        for ((page, bytes), &checksum) in pages.zip(buffer.chunks(PAGE)).zip(checksums) {
            if crc32fast::hash(bytes) != checksum {
                return Err(Damaged::Checksum(offset(page)));
            }
        }
        Ok(&buffer[range.start % PAGE..][..range.len()])
    }

    pub(in crate::solution) fn check_every_page(&self) -> Result<(), Damaged> {
        const AT_ONCE: usize = 256 * PAGE;
        let (end, mut buffer) = (self.checksums.len() * PAGE, Vec::new());
        let mut starts = (0..end).step_by(AT_ONCE);
        starts
            .try_for_each(|start| self.read(start..end.min(start + AT_ONCE), &mut buffer).map(drop))
    }

    pub(in crate::solution) fn directory(&self, section: Section) -> Result<Directory, Damaged> {
        let model_bytes =
            if section.topic.fact == SectionKind::Distance { 0 } else { Model::BYTES };
        let (start, mut buffer) = (section.offset as usize, Vec::new());
        let bytes = self.read(start..start + Directory::BOUNDS_BYTES + model_bytes, &mut buffer)?;
        let (bounds, model) = bytes.split_at(Directory::BOUNDS_BYTES);
        let bounds: Vec<_> = numbers(bounds).collect();
        let model = model.try_into().ok().map(|weights| Box::new(Model(weights)));
        if bounds.is_sorted() { Ok(Directory { bounds, model }) } else { Err(Damaged::Malformed) }
    }
}

impl Directory {
    pub(super) const BOUNDS_BYTES: usize = 4 * (CLASS_COUNT + 1);

    pub(in crate::solution) fn record(&self, class: usize) -> Range<usize> {
        self.bounds[class] as usize..self.bounds[class + 1] as usize
    }

    pub(in crate::solution) fn model(&self) -> Result<&Model, Damaged> {
        self.model.as_deref().ok_or(Damaged::Malformed)
    }
}

#[cfg(unix)]
fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    let read = std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?;
    if read == buffer.len() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
