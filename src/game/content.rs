//! What there is to play: the library, the art that has been made from it, and what is wrong with its files.

use std::sync::Arc;

use super::album::Album;
use super::career::prizes::Unlocks;
use super::jukebox::Jukebox;
use super::outbox::Outbox;
use crate::scene::Art;
use crate::world::{CarSpec, Library, Problem, Tune};

pub struct Content {
    pub library: Library,
    pub art: Art,
    pub album: Album,
    pub jukebox: Jukebox,
    /// What is wrong with a file in use since it was last saved.
    broken: Option<Problem>,
    /// The same of the art alone. It is remembered, as art is loaded again only when one of its own files is saved.
    broken_art: Option<Problem>,
    just_loaded: bool,
}

impl Content {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            art: Art::default(),
            album: Album::default(),
            jukebox: Jukebox::default(),
            broken: None,
            broken_art: None,
            just_loaded: true,
        }
    }

    pub fn broken(&self) -> Option<&Problem> {
        self.broken.as_ref()
    }

    /// Tells the player of the files that the library has passed over since the last call.
    pub fn post_warnings(&self, outbox: &mut Outbox) {
        for warning in self.library.take_warnings() {
            outbox.notices.post(warning);
        }
    }

    /// The tune with this id. The player is told if it is broken, and hears another.
    pub fn tune(&mut self, id: &str, outbox: &mut Outbox) -> Option<Arc<Tune>> {
        if self.jukebox.select(id, &self.library) {
            self.post_warnings(outbox);
        }
        self.jukebox.tune()
    }

    pub fn note_art_problem(&mut self, problem: Option<Problem>) {
        self.broken_art = problem;
    }

    /// Takes note of how a reload went. One problem is shown: the stage's, or else the art's, or else another's.
    pub fn note_problems(&mut self, of_stage: Option<Problem>, of_another: Option<Problem>) {
        self.broken = of_stage.or(self.broken_art.clone()).or(of_another);
    }

    /// Says that something slow has been loaded in this frame, so that the clock can leave the time out.
    pub fn note_loading(&mut self) {
        self.just_loaded = true;
    }

    /// Whether anything has been loaded since the last call.
    pub fn take_just_loaded(&mut self) -> bool {
        std::mem::take(&mut self.just_loaded)
    }
}

/// The cars that there are to choose from. The player is told of any that is broken, or has a broken body.
pub fn load_cars(unlocks: Unlocks, content: &mut Content, outbox: &mut Outbox) -> Vec<Arc<CarSpec>> {
    let Content { library, art, .. } = content;
    let mut load = |id| {
        let car = library.car(id)?;
        art.check_body(&car.body, library)?;
        Ok(Arc::new(unlocks.trimmed(car, library)))
    };
    unlocks.cars(library).into_iter().filter_map(|id| outbox.loaded_or_notice(load(id))).collect()
}
