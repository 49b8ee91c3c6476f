//! Reads the file, and lets no byte through that has not just matched its checksum.
//!
//! The file is not mapped into memory: a mapped file that someone truncates kills the process.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use positioned_io::{RandomAccessFile, ReadAt};

use super::header::{HEADER_BYTES, Header, PAGE, Section, numbers};
use super::section_index::SectionIndex;
use super::{Corruption, OpenError, ReadError, Unusable};
use crate::solution::codec::BitModel;
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::layer::{SectionKey, SectionKind};

pub(in crate::solution) struct Reader {
    pub(in crate::solution) source: Box<dyn ReadAt + Send + Sync>,
    sections: Vec<Section>,
    /// For each section, once it has been read.
    directories: Vec<OnceLock<Directory>>,
    index: SectionIndex,
    checksums: Vec<u32>,
}

/// The start of a section: where each class's record lies, and the model for a section of bits.
pub(in crate::solution) struct Directory {
    bounds: Vec<u32>,
    model: Option<Box<BitModel>>,
}

impl Reader {
    pub(in crate::solution) fn open(path: &Path) -> Result<Self, OpenError> {
        let unusable = |cause| OpenError::Unusable { path: path.into(), cause };
        let unreadable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => OpenError::Missing(path.into()),
            _ => OpenError::Unreadable { path: path.into(), cause },
        };
        // Opening a named pipe would wait for ever.
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(unusable(Unusable::NotAFile));
        }
        let file = File::open(path).map_err(unreadable)?;
        let mut start = Vec::with_capacity(HEADER_BYTES);
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut start).map_err(unreadable)?;
        let header = Header::parse(&start).map_err(unusable)?;
        let (found, expected) = (file.metadata().map_err(unreadable)?.len(), header.file_length());
        if found < expected {
            return Err(unusable(Unusable::Truncated { found, expected }));
        } else if found > expected {
            return Err(unusable(Unusable::TooLong { found, expected }));
        }
        let file = RandomAccessFile::try_new(file).map_err(unreadable)?;
        let mut table = vec![0; header.pages as usize * 4];
        file.read_exact_at(header.checksums_offset(), &mut table).map_err(unreadable)?;
        if crc32fast::hash(&table) != header.checksum_of_checksums {
            return Err(unusable(Unusable::DamagedChecksums));
        }
        let (index, checksums) = (SectionIndex::new(&header.sections), numbers(&table).collect());
        let directories = header.sections.iter().map(|_| OnceLock::new()).collect();
        Ok(Self {
            source: Box::new(file),
            sections: header.sections,
            directories,
            index,
            checksums,
        })
    }

    /// The place in [`Self::sections`] of the section for `key`, if the file has one.
    #[inline(always)]
    pub(in crate::solution) fn find(&self, key: SectionKey) -> Option<usize> {
        self.index.find(key)
    }

    /// Whether every search ends in a stored layer.
    pub(in crate::solution) fn has_all_of_sliding(&self) -> bool {
        self.index.has_all_of_sliding()
    }

    pub(in crate::solution) fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// A stretch of the body. `buffer` is only scratch space.
    pub(in crate::solution) fn read<'a>(
        &self,
        range: Range<usize>,
        buffer: &'a mut Vec<u8>,
    ) -> Result<&'a [u8], ReadError> {
        let pages = range.start / PAGE..range.end.div_ceil(PAGE);
        let checksums = self.checksums.get(pages.clone()).ok_or(ReadError::MALFORMED)?;
        let offset = |page| (HEADER_BYTES + page * PAGE) as u64;
        buffer.resize(pages.len() * PAGE, 0);
        let start = offset(pages.start);
        self.source.read_exact_at(start, buffer).map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => ReadError::Corrupt(Corruption::Truncated),
            _ => ReadError::Io { offset: start, cause },
        })?;
        for ((page, bytes), &checksum) in pages.zip(buffer.chunks(PAGE)).zip(checksums) {
            if crc32fast::hash(bytes) != checksum {
                return Err(ReadError::Corrupt(Corruption::Checksum(offset(page))));
            }
        }
        Ok(&buffer[range.start % PAGE..][..range.len()])
    }

    pub(in crate::solution) fn check_every_page(&self) -> Result<(), ReadError> {
        const AT_ONCE: usize = 256 * PAGE;
        let (end, mut buffer) = (self.checksums.len() * PAGE, Vec::new());
        let mut starts = (0..end).step_by(AT_ONCE);
        starts
            .try_for_each(|start| self.read(start..end.min(start + AT_ONCE), &mut buffer).map(drop))
    }

    /// Of the section at this place in [`Self::sections`].
    pub(in crate::solution) fn directory(&self, place: usize) -> Result<&Directory, ReadError> {
        if let Some(known) = self.directories[place].get() {
            return Ok(known);
        }
        let read = self.read_directory(self.sections[place])?;
        Ok(self.directories[place].get_or_init(|| read))
    }

    fn read_directory(&self, section: Section) -> Result<Directory, ReadError> {
        let model_bytes =
            if section.key.kind == SectionKind::Distance { 0 } else { BitModel::BYTES };
        let (start, mut buffer) = (section.offset as usize, Vec::new());
        let bytes = self.read(start..start + Directory::BOUNDS_BYTES + model_bytes, &mut buffer)?;
        let (bounds, model) = bytes.split_at(Directory::BOUNDS_BYTES);
        let bounds: Vec<_> = numbers(bounds).collect();
        let model = model.try_into().ok().map(|weights| Box::new(BitModel(weights)));
        if bounds.is_sorted() { Ok(Directory { bounds, model }) } else { Err(ReadError::MALFORMED) }
    }
}

impl Directory {
    pub(super) const BOUNDS_BYTES: usize = 4 * (CLASS_COUNT + 1);

    pub(in crate::solution) fn record(&self, class: usize) -> Range<usize> {
        self.bounds[class] as usize..self.bounds[class + 1] as usize
    }

    pub(in crate::solution) fn model(&self) -> Result<&BitModel, ReadError> {
        self.model.as_deref().ok_or(ReadError::MALFORMED)
    }
}
