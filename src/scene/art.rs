//! The sprites of each theme and car body, made when first asked for and then shared.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::CarArt;
use super::race::WallCache;
use super::theme_art::ThemeArt;
use crate::world::{Library, Problem, Track};

#[derive(Default)]
pub struct Art {
    /// Whether a frame should go without art that another thread has not finished, sooner than wait for it.
    pub is_live: bool,
    themes: BTreeMap<String, Arc<ThemeArt>>,
    /// Those of the one theme that is kept.
    pub(super) walls: WallCache,
    bodies: BTreeMap<String, Arc<CarArt>>,
    /// The same bodies have other sprites as traffic.
    traffic: BTreeMap<String, Arc<CarArt>>,
}

impl Art {
    /// One that is used as this is, with nothing in it yet.
    pub fn emptied(&self) -> Self {
        Self { is_live: self.is_live, ..Self::default() }
    }

    /// With a theme that is in no library.
    #[cfg(test)]
    pub fn with_theme(id: &str, theme: crate::world::Theme) -> Self {
        Self { themes: [(id.to_owned(), Arc::new(ThemeArt::new(theme)))].into(), ..Self::default() }
    }

    pub(crate) fn theme(&mut self, id: &str, library: &Library) -> Result<Arc<ThemeArt>, Problem> {
        if !self.themes.contains_key(id) {
            // Whatever still shows an earlier theme holds it for itself.
            self.forget_themes();
            let art = ThemeArt::new(library.theme(id)?);
            self.themes.insert(id.to_owned(), Arc::new(art));
        }
        Ok(self.themes[id].clone())
    }

    /// The art of its theme with its own pictures, in clear weather, unless that would take too much memory.
    pub(super) fn for_track(&mut self, track: &Track, library: &Library) -> Result<Arc<ThemeArt>, Problem> {
        let mut art = self.theme(&track.theme, library)?;
        art.theme.check_room_on(track, library)?;
        track.warn_of_pictures_left_out(&art.theme, library);
        if !art.has_own_pictures_of(track) {
            // The pictures of the track before are let go of first.
            self.themes.clear();
            Arc::make_mut(&mut art).take_own_pictures_of(track, library);
            self.themes.insert(track.theme.clone(), art.clone());
        }
        Ok(art)
    }

    /// Keeps no theme, so that whatever shows one decides how long it takes up memory.
    pub(super) fn forget_themes(&mut self) {
        self.themes.clear();
        self.walls = WallCache::default();
    }

    pub(super) fn body(&mut self, id: &str, library: &Library) -> Result<Arc<CarArt>, Problem> {
        if !self.bodies.contains_key(id) {
            let art = Arc::new(CarArt::new(&library.body(id)?));
            self.bodies.insert(id.to_owned(), art);
        }
        Ok(self.bodies[id].clone())
    }

    pub(super) fn body_in_traffic(&mut self, id: &str, library: &Library) -> Result<Arc<CarArt>, Problem> {
        if !self.traffic.contains_key(id) {
            let art = Arc::new(CarArt::for_traffic(&library.body(id)?));
            self.traffic.insert(id.to_owned(), art);
        }
        Ok(self.traffic[id].clone())
    }

    /// Loads a body, to find out whether it is sound.
    pub fn check_body(&mut self, id: &str, library: &Library) -> Result<(), Problem> {
        self.body(id, library)?;
        Ok(())
    }

    /// The bodies that have been loaded, or first wanted for some view, since the last call. They are for whoever has a
    /// spare thread to [`bake`](CarArt::bake_those_in_use) them on.
    pub fn take_unbaked(&mut self) -> Vec<Arc<CarArt>> {
        self.bodies.values().chain(self.traffic.values()).filter(|body| body.take_news()).cloned().collect()
    }
}
