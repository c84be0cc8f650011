//! What the editor knows of the track's file: how it was typed, and which draft it holds.

use crate::world::track::{Draft, EditableFile};
use crate::world::{Library, Problem, Source, Track};

pub struct TrackFile {
    id: String,
    /// The file as it was opened.
    source: Source,
    /// The same, parsed with its comments and its spacing.
    document: EditableFile,
    on_disk: Draft,
    /// What the file will hold when the save that was asked for is done.
    being_saved: Option<Draft>,
}

impl TrackFile {
    /// With no `source`, the file is blank.
    pub fn open(id: &str, source: Option<&Source>, library: &Library) -> Result<Self, Problem> {
        let source = match source {
            Some(source) => source.clone(),
            None => Source::new(id, b"")?,
        };
        let document = EditableFile::read(&source, library)?;
        let on_disk = document.draft().clone();
        Ok(Self { id: id.to_owned(), source, document, on_disk, being_saved: None })
    }

    /// The id of the track.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn on_disk(&self) -> &Draft {
        &self.on_disk
    }

    /// Returns the text to write.
    pub fn begin_save(&mut self, draft: &Draft) -> String {
        self.being_saved = Some(draft.clone());
        self.source.as_saved(&self.document.write(draft))
    }

    /// Returns the draft that was being saved, if there was one.
    pub fn end_save(&mut self, is_written: bool) -> Option<Draft> {
        let draft = self.being_saved.take()?;
        if is_written {
            self.on_disk = draft.clone();
        }
        Some(draft)
    }

    /// The first thing that stopped the file from loading when it was opened.
    pub fn flaw_as_opened(&self, library: &Library) -> Option<Problem> {
        self.flaw_in(self.source.text(), library)
    }

    /// The first thing that would stop the file from loading, with `draft` written into it.
    pub fn flaw_with(&self, draft: &Draft, library: &Library) -> Option<Problem> {
        self.flaw_in(&self.document.write(draft), library)
    }

    /// A file that is still blank has none.
    fn flaw_in(&self, text: &str, library: &Library) -> Option<Problem> {
        if text.is_empty() {
            return None;
        }
        let source = Source::new(self.source.name(), text.as_bytes());
        source.and_then(|source| Track::parse(&self.id, &source, library)).err()
    }
}
