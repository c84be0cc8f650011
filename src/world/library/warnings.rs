//! What a library has had to pass over: files that are broken or missing, and files whose ids clash. Each is told once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::world::Problem;

/// Clones share what they have noted.
#[derive(Clone, Debug, Default)]
pub struct Warnings {
    notes: Arc<Mutex<Notes>>,
    /// Is told of each new warning at once.
    pub tell: Option<fn(&Problem)>,
}

#[derive(Debug, Default)]
struct Notes {
    passed_over: BTreeMap<PathBuf, Problem>,
    substitutions: Vec<Problem>,
    /// The warnings that nobody has taken to show on the screen.
    untaken: Vec<Problem>,
}

impl Warnings {
    /// Notes why the file at `path` is passed over.
    pub fn note(&self, path: &Path, warning: Problem) {
        let mut notes = self.notes();
        if notes.passed_over.insert(path.to_owned(), warning.clone()).as_ref() == Some(&warning) {
            return;
        }
        if let Some(tell) = self.tell {
            tell(&warning);
        }
        notes.untaken.push(warning);
    }

    /// It is told once, but is for the screen each time, as the same replay may be opened again.
    pub fn note_substitution(&self, warning: Problem) {
        let mut notes = self.notes();
        if !notes.substitutions.contains(&warning) {
            notes.substitutions.push(warning.clone());
            self.tell.inspect(|tell| tell(&warning));
        }
        if !notes.untaken.contains(&warning) {
            notes.untaken.push(warning);
        }
    }

    /// For a file that has been mended.
    pub fn forget(&self, path: &Path) {
        self.notes().passed_over.remove(path);
    }

    pub fn has_passed_over(&self, path: &Path) -> bool {
        self.notes().passed_over.contains_key(path)
    }

    /// Takes what `earlier` has noted as told already.
    pub fn carry_on_from(&self, earlier: &Self) {
        let known = earlier.notes().passed_over.clone();
        let mut notes = self.notes();
        notes.untaken.retain(|warning| !known.values().any(|told| told == warning));
        notes.passed_over.extend(known);
    }

    pub fn standing(&self) -> Vec<Problem> {
        self.notes().passed_over.values().cloned().collect()
    }

    pub fn take(&self) -> Vec<Problem> {
        std::mem::take(&mut self.notes().untaken)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
