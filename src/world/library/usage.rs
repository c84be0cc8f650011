//! Records what a loader asks a library for. That is how a pack learns what a piece needs, with no list to keep of
//! which kind names which.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Library;
use super::listing::Listing;
use crate::world::{Files, Piece, Problem};

/// The pieces that have been named, each with those of its files that have been read.
pub type Usage = BTreeMap<Piece, Files>;

/// Clones share what they have recorded. The default records nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct UsageLog(Option<Arc<Mutex<Usage>>>);

impl UsageLog {
    pub fn note_named(&self, listing: &Listing) {
        if let Some(mut usage) = self.usage() {
            usage.entry(listing.piece()).or_default();
        }
    }

    pub fn note_read(&self, listing: &Listing, path: &Path, bytes: &[u8]) {
        let Some(mut usage) = self.usage() else { return };
        let piece = listing.piece();
        let name = if path == listing.path {
            piece.file()
        } else {
            format!("{}/{}", piece.folder(), path.file_name().unwrap_or_default().display())
        };
        usage.entry(piece).or_default().entry(name).or_insert_with(|| Arc::new(bytes.to_vec()));
    }

    fn usage(&self) -> Option<MutexGuard<'_, Usage>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Library {
    /// What `load` asks of this library. Nothing has a stand-in meanwhile.
    pub fn usage_by(&self, load: impl FnOnce(&Self) -> Result<(), Problem>) -> Result<Usage, Problem> {
        let recording = Self { usage: UsageLog(Some(Arc::default())), ..self.strict() };
        load(&recording)?;
        Ok(recording.usage.usage().map(|mut usage| std::mem::take(&mut *usage)).unwrap_or_default())
    }
}
