//! Writes the file so that, whatever interrupts it, its path holds the old file or the new.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use super::header::{Header, PAGE, Section};
use super::reader::Directory;
use crate::solution::codec::BitModel;
use crate::solution::index::layer::SectionKey;

/// A file in the making. Until it is finished it has no name, so a killed solve leaves nothing.
pub(in crate::solution) struct Writer {
    path: PathBuf,
    body: BufWriter<File>,
    /// What has been added since the last whole page.
    pending: Vec<u8>,
    checksums: Vec<u32>,
    sections: Vec<Section>,
}

impl Writer {
    /// Fails at once where the finished file could not be put.
    pub(in crate::solution) fn new(path: &Path) -> io::Result<Self> {
        let names_a_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        if names_a_folder || path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
        }
        let path = std::path::absolute(path)?;
        fs::create_dir_all(folder(&path))?;
        let body = BufWriter::with_capacity(1 << 16, tempfile::tempfile_in(folder(&path))?);
        drop(partial(&path)?);
        Ok(Self { path, body, pending: Vec::new(), checksums: Vec::new(), sections: Vec::new() })
    }

    /// Adds a section, with a record for each class in order.
    pub(in crate::solution) fn add(
        &mut self,
        key: SectionKey,
        model: Option<&BitModel>,
        records: &[&[u8]],
    ) -> io::Result<()> {
        let model = model.map_or(&[][..], |model| &model.0);
        let offset = self.checksums.len() * PAGE + self.pending.len();
        self.sections.push(Section { key, offset: offset as u32 });
        let mut bound = offset + Directory::BOUNDS_BYTES + model.len();
        for length in [0].into_iter().chain(records.iter().map(|record| record.len())) {
            bound += length;
            self.append(&(bound as u32).to_le_bytes())?;
        }
        self.append(model)?;
        records.iter().try_for_each(|record| self.append(record))
    }

    /// Puts the file in its place, and gives its length.
    pub(in crate::solution) fn finish(mut self) -> io::Result<u64> {
        self.append(&vec![0; self.pending.len().wrapping_neg() % PAGE])?;
        let checksums: Vec<_> = self.checksums.iter().flat_map(|sum| sum.to_le_bytes()).collect();
        let header = Header {
            pages: self.checksums.len() as u32,
            checksum_of_checksums: crc32fast::hash(&checksums),
            sections: self.sections,
        };
        let mut body = self.body.into_inner()?;
        body.rewind()?;

        remove_partials(&self.path);
        let mut named = partial(&self.path)?;
        let file = named.as_file_mut();
        file.write_all(&header.to_bytes())?;
        io::copy(&mut body, file)?;
        file.write_all(&checksums)?;
        file.sync_all()?;
        // On Windows tempfile's `persist` cannot replace a file that a server has open. This can.
        fs::rename(named.path(), &self.path)?;
        Ok(header.file_length())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.pending.extend(bytes);
        let whole = self.pending.len() / PAGE * PAGE;
        self.checksums.extend(self.pending[..whole].chunks(PAGE).map(crc32fast::hash));
        self.body.write_all(&self.pending[..whole])?;
        self.pending.drain(..whole);
        Ok(())
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Each writer has a name of its own, so that none can put another's unfinished file in place.
fn partial(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    // Unlike `tempfile_in`, this gives the permissions of any new file.
    let create = |name: &Path| File::create_new(name);
    tempfile::Builder::new().prefix(&partial_prefix(path)).make_in(folder(path), create)
}

fn partial_prefix(path: &Path) -> OsString {
    path.with_added_extension("partial").file_name().unwrap_or_default().into()
}

/// Clears what a kill in an earlier solve's last moment left.
fn remove_partials(path: &Path) {
    let prefix = partial_prefix(path);
    for entry in fs::read_dir(folder(path)).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_encoded_bytes()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<OsString> {
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect()
    }

    #[test]
    fn the_old_file_stands_alone_until_the_new_one_is_finished() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("solution");
        fs::write(&path, "old").unwrap();
        let permissions = path.metadata().unwrap().permissions();

        let mut writer = Writer::new(&path).unwrap();
        writer.append(&[7; 100_000]).unwrap();
        // Windows shows the body's name until it is closed, by whatever means.
        assert_eq!(names(folder.path()).len(), if cfg!(windows) { 2 } else { 1 });
        assert_eq!(fs::read(&path).unwrap(), b"old");

        partial(&path).unwrap().keep().unwrap();
        let held_by_a_server = File::open(&path).unwrap();
        let length = writer.finish().unwrap();
        assert_eq!(io::read_to_string(held_by_a_server).unwrap(), "old");
        assert_eq!(names(folder.path()), ["solution"]);
        assert_eq!(path.metadata().unwrap().len(), length);
        assert_eq!(path.metadata().unwrap().permissions(), permissions);
    }

    #[test]
    fn two_writers_never_share_an_unfinished_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("solution");
        let paused = partial(&path).unwrap();
        let length = Writer::new(&path).unwrap().finish().unwrap();
        let _unfinished = partial(&path).unwrap();
        assert!(paused.persist(&path).is_err());
        assert_eq!(path.metadata().unwrap().len(), length);
    }

    #[test]
    fn missing_folders_are_made() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cache/baghchal/solution");
        Writer::new(&path).unwrap().finish().unwrap();
        assert!(path.is_file());
    }
}
