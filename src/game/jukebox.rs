//! The tune that is playing, kept so that it is read once, and again only when a file has been saved.

use std::sync::Arc;

use crate::world::{Library, Problem, Tune};

#[derive(Default)]
pub struct Jukebox {
    /// What was last asked for.
    id: String,
    /// It may be a stand-in, with another id.
    tune: Option<Arc<Tune>>,
}

impl Jukebox {
    /// Loads the tune with this id, unless it was the last to be asked for. Returns whether it had to.
    pub fn select(&mut self, id: &str, library: &Library) -> bool {
        if self.id == id {
            return false;
        }
        id.clone_into(&mut self.id);
        // A broken tune has a stand-in, so this fails only if its file has been removed.
        self.tune = library.tune(id).or_else(|_| library.tune(Tune::USUAL)).ok().map(Arc::new);
        true
    }

    pub fn tune(&self) -> Option<Arc<Tune>> {
        self.tune.clone()
    }

    /// Reads the tune again. It starts again only if its notes have changed, and plays on if its file is broken.
    pub fn reload(&mut self, library: &Library) -> Result<(), Problem> {
        let Some(playing) = &self.tune else { return Ok(()) };
        let latest = library.tune(&self.id)?;
        if latest != **playing {
            self.tune = Some(Arc::new(latest));
        }
        Ok(())
    }
}
