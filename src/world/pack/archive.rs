//! Reads and writes the zip format, within a pack's limits.

use std::io::{Cursor, Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use zip::read::{Config, ZipFileEntry};
use zip::result::{ZipError, ZipResult};
use zip::unstable::read::ZipIterable;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, SUPPORTED_COMPRESSION_METHODS, System, ZipArchive, ZipWriter};

use super::Pack;
use super::names::{self, EntryName};
use crate::world::{Files, Piece};

/// Folders are entries too, and a Mac adds a hidden file for each of both.
const MOST_ENTRIES: usize = 4 * Pack::MOST_FILES;

/// A file in a zip.
pub struct Entry {
    pub name: EntryName,
    /// Only a file that may be content is unpacked.
    pub bytes: Option<Arc<Vec<u8>>>,
}

/// A file as the zip's directory has it.
struct Listed {
    index: usize,
    name: EntryName,
    stated_size: u64,
}

pub fn check_limits(files: usize, bytes: u64) -> Result<(), String> {
    if files > Pack::MOST_FILES {
        return Err(too_many_files());
    }
    if bytes > Pack::MOST_BYTES {
        return Err(format!("unpacked, it is larger than a pack's limit of {} MB", Pack::MOST_BYTES >> 20));
    }
    Ok(())
}

fn too_many_files() -> String {
    format!("it has more files than a pack's limit of {}", Pack::MOST_FILES)
}

/// The sizes that a zip states give a quick refusal. They may be false, so what really unpacks is counted too.
pub fn unpack(zip: impl Read + Seek) -> Result<Vec<Entry>, String> {
    let mut archive = open(zip)?;
    let listed = list(&archive)?;
    let stated_size = listed.iter().map(|file| file.stated_size).fold(0, u64::saturating_add);
    check_limits(listed.len(), stated_size)?;

    let mut unpacked = 0;
    let mut entries = Vec::new();
    for Listed { index, name, .. } in listed {
        if !Piece::has_content_extension(Path::new(&name.file)) && !names::is_companion(&name.file) {
            entries.push(Entry { name, bytes: None });
            continue;
        }
        let room = Pack::MOST_BYTES - unpacked;
        let bytes = read_at_most(&mut archive, index, room + 1).map_err(|error| explain(&name, &error))?;
        unpacked += bytes.len() as u64;
        check_limits(entries.len(), unpacked)?;
        entries.push(Entry { name, bytes: Some(Arc::new(bytes)) });
    }
    Ok(entries)
}

fn open<Zip: Read + Seek>(mut zip: Zip) -> Result<ZipArchive<Zip>, String> {
    let not_a_zip = |error: ZipError| format!("this is not a zip file, or not the whole of one ({error})");
    // An archive holds its whole directory in memory, so the entries are counted first.
    let entries = ZipIterable::try_new(&mut zip, Config::default()).map_err(not_a_zip)?.len();
    if entries > MOST_ENTRIES {
        return Err(too_many_files());
    }
    let archive = ZipArchive::new(zip).map_err(not_a_zip)?;
    if archive.has_duplicate_names() {
        return Err("two of its files have the same name; make it again with only one".to_owned());
    }
    Ok(archive)
}

/// The files, less the clutter that systems add.
fn list(archive: &ZipArchive<impl Read + Seek>) -> Result<Vec<Listed>, String> {
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|error| error.to_string())?;
        let written = written_name(&entry);
        let name = EntryName::parse(&written)?;
        if entry.is_symlink() {
            return Err(format!("\"{written}\" is a link; a pack may hold only plain files"));
        }
        if !entry.is_dir() && !name.is_clutter() {
            listed.push(Listed { index, name, stated_size: entry.size() });
        }
    }
    Ok(listed)
}

/// Many programs write UTF-8 without the flag that says so.
fn written_name(entry: &ZipFileEntry<'_>) -> String {
    match str::from_utf8(entry.name_raw()) {
        Ok(name) => name.to_owned(),
        Err(_) => entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw())).into_owned(),
    }
}

fn read_at_most(archive: &mut ZipArchive<impl Read + Seek>, index: usize, limit: u64) -> ZipResult<Vec<u8>> {
    let method = archive.by_index_data(index)?.compression();
    if !SUPPORTED_COMPRESSION_METHODS.contains(&method) {
        return Err(ZipError::UnsupportedArchive("its compression is not Deflate"));
    }
    let mut bytes = Vec::new();
    archive.by_index(index)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn explain(name: &EntryName, error: &ZipError) -> String {
    let advice = match error {
        ZipError::UnsupportedArchive(_) => "make the zip again with no password, and the usual compression".to_owned(),
        _ => format!(
            "the pack is damaged, or understates its sizes and may pass the limit of {} MB, so get it again",
            Pack::MOST_BYTES >> 20
        ),
    };
    format!("\"{name}\" cannot be unpacked ({error}); {advice}")
}

/// Every file has the same date, permissions and system, so the bytes are the same wherever and whenever it is made.
pub fn pack(files: &Files) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated).system(System::Unix);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
