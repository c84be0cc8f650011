//! What the editor knows of the track's file: how it was typed, and which draft it holds.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::world::track::{Draft, EditableFile, PlacedPicture, Point};
use crate::world::{Library, Problem, Source, Track};

/// A new text for the file.
#[derive(Debug)]
pub struct Save {
    pub text: String,
    /// What the file holds unless another program has written to it. Lines end as in a [`Source`].
    known_texts: Vec<String>,
}

impl Save {
    /// Whether writing it over a file that holds `on_disk` loses nobody's changes.
    pub fn may_replace(&self, on_disk: &Source) -> bool {
        self.known_texts.iter().any(|known| known == on_disk.text())
    }
}

/// What the file holds at one time.
struct Version {
    draft: Draft,
    text: String,
}

pub struct TrackFile {
    id: String,
    /// The file as it was opened.
    source: Source,
    /// The same, parsed with its comments and its spacing.
    document: EditableFile,
    on_disk: Version,
    /// Of the saves that have been asked for and are not yet done, oldest first.
    being_saved: VecDeque<Version>,
}

impl TrackFile {
    /// With no `source`, the file is blank.
    pub fn open(id: &str, source: Option<&Source>, library: &Library) -> Result<Self, Problem> {
        let source = match source {
            Some(source) => source.clone(),
            None => Source::new(id, b"")?,
        };
        let document = EditableFile::read(&source, library)?;
        let on_disk = Version { draft: document.draft().clone(), text: source.text().to_owned() };
        Ok(Self { id: id.to_owned(), source, document, on_disk, being_saved: VecDeque::new() })
    }

    /// The id of the track.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn on_disk(&self) -> &Draft {
        &self.on_disk.draft
    }

    pub fn begin_save(&mut self, draft: &Draft) -> Save {
        let text = self.document.write(draft);
        let as_saved = self.source.as_saved(&text);
        self.being_saved.push_back(Version { draft: draft.clone(), text });
        let known = self.being_saved.iter().chain([&self.on_disk]);
        Save { text: as_saved, known_texts: known.map(|version| version.text.clone()).collect() }
    }

    /// Ends the oldest save. Returns its draft, if there was one.
    pub fn end_save(&mut self, is_written: bool) -> Option<Draft> {
        let version = self.being_saved.pop_front()?;
        let draft = version.draft.clone();
        if is_written {
            self.on_disk = version;
        }
        Some(draft)
    }

    pub fn is_saving(&self) -> bool {
        !self.being_saved.is_empty()
    }

    /// Lets the next save write over what another program has put in the file.
    pub fn allow_replacing(&mut self, on_disk: &Source) {
        self.on_disk.text = on_disk.text().to_owned();
    }

    /// A draft from another file, as one of this file. Its points and pictures take the origins, and so the comments,
    /// of those that were typed here.
    pub fn adopt(&self, foreign: &Draft) -> Draft {
        let typed = self.document.draft();
        let mut draft = foreign.clone();
        adopt_points(&mut draft.points, &typed.points);
        adopt_pictures(&mut draft.pictures, &typed.pictures);
        draft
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

/// A point takes the origin of the typed one at its position; or, if it has moved, of the one that was typed after its
/// forerunner.
fn adopt_points(points: &mut [Point], typed: &[Point]) {
    let key_of = |point: &Point| [point.position.x, point.position.y];
    let mut by_position = BTreeMap::<_, VecDeque<usize>>::new();
    for point in typed {
        by_position.entry(key_of(point)).or_default().extend(point.origin);
    }
    for point in points.iter_mut() {
        point.origin = by_position.get_mut(&key_of(point)).and_then(VecDeque::pop_front);
    }

    let mut unclaimed: BTreeSet<usize> = by_position.into_values().flatten().collect();
    let mut next = 0;
    for point in points {
        point.origin = point.origin.or_else(|| unclaimed.take(&next));
        next = point.origin.map_or(next, |origin| origin + 1);
    }
}

/// A picture takes the origin of the typed one at its position, if there is one.
fn adopt_pictures(pictures: &mut [PlacedPicture], typed: &[PlacedPicture]) {
    let mut unclaimed: Vec<&PlacedPicture> = typed.iter().collect();
    for picture in pictures {
        let same = unclaimed.iter().position(|typed| typed.position == picture.position);
        picture.origin = same.and_then(|index| unclaimed.remove(index).origin);
    }
}
