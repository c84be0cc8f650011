//! The postcards that have been taken. The game only orders them: whoever runs it has them taken on a spare thread, a
//! few at a time and only as they come near the screen, and each fades in when it is there.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::math::{Fixed, Ticks};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::Art;
use crate::scene::postcard::{Motif, Postcard, Snapshot};
use crate::scene::ui::Ui;
use crate::world::Library;

/// So few that the work ends soon after the screen is left.
const MOST_IN_AN_ORDER: usize = 4;
/// More than are built in. Past this, those that are not wanted now are forgotten.
const MOST_KEPT: usize = 128;
const FADE_IN: Ticks = Ticks(36);
/// Where there is no picture.
const BLANK: Rgb = Rgb::new(0x2C_2858);

/// It holds `None` if the motif does not load.
type Slot = Arc<OnceLock<Option<Snapshot>>>;

#[derive(Default)]
struct Entry {
    slot: Slot,
    postcard: Option<Postcard>,
    /// How long it has been there.
    age: Ticks,
}

impl Entry {
    fn is_missing(&self) -> bool {
        self.postcard.is_none() && self.slot.get().is_none()
    }

    /// The sprites are made here, so that nothing of the spare thread's outlives it and keeps its heap from shrinking.
    fn tick(&mut self) {
        if let Some(Some(snapshot)) = self.slot.get() {
            self.postcard = Some(Postcard::new(snapshot));
            self.slot = Slot::default();
        }
        if self.postcard.is_some() {
            self.age = FADE_IN.min(self.age + Ticks(1));
        }
    }
}

#[derive(Default)]
pub struct Album {
    entries: BTreeMap<Motif, Entry>,
}

/// Postcards that are to be taken.
pub struct PostcardOrder {
    wanted: Vec<(Motif, Slot)>,
    library: Library,
}

impl PostcardOrder {
    /// It takes some tenths of a second.
    pub fn fulfil(self) {
        let mut art = Art::default();
        for (motif, slot) in &self.wanted {
            slot.get_or_init(|| Snapshot::of(motif, &mut art, &self.library).ok());
        }
    }
}

impl Album {
    /// For the first few of `wanted` that have not been taken.
    pub fn order<'a>(
        &mut self,
        wanted: impl Iterator<Item = &'a Motif> + Clone,
        library: &Library,
    ) -> Option<PostcardOrder> {
        if self.entries.len() > MOST_KEPT {
            self.entries.retain(|kept, _| wanted.clone().any(|motif| motif == kept));
        }
        let is_missing = |motif: &&Motif| self.entries.get(motif).is_none_or(Entry::is_missing);
        let missing: Vec<&Motif> = wanted.filter(is_missing).take(MOST_IN_AN_ORDER).collect();
        let with_slot = |motif: &Motif| (motif.clone(), self.entries.entry(motif.clone()).or_default().slot.clone());
        let wanted: Vec<(Motif, Slot)> = missing.into_iter().map(with_slot).collect();
        (!wanted.is_empty()).then(|| PostcardOrder { wanted, library: library.clone() })
    }

    pub fn tick(&mut self) {
        self.entries.values_mut().for_each(Entry::tick);
    }

    /// Shows those that are there as if they had been for long.
    pub fn skip_fades(&mut self) {
        (0..FADE_IN.0).for_each(|_| self.tick());
    }

    /// Records as much of a postcard as there is. [`draw_veil`](Self::draw_veil) must follow, in a later plane.
    pub fn draw(&self, ui: &mut Ui<'_>, area: Rect, motif: &Motif) {
        if let Some((postcard, _)) = self.shown(motif) {
            postcard.draw(ui, area);
        }
    }

    /// Records what hides a postcard until it has faded in.
    pub fn draw_veil(&self, ui: &mut Ui<'_>, area: Rect, motif: &Motif) {
        match self.shown(motif) {
            None => ui.fill(area, Paint::Solid(BLANK)),
            Some((_, FADE_IN)) => {}
            Some((_, age)) => ui.fill(area, Paint::glass(BLANK, Fixed::ONE - age.seconds() / FADE_IN.seconds())),
        }
    }

    fn shown(&self, motif: &Motif) -> Option<(&Postcard, Ticks)> {
        let entry = self.entries.get(motif)?;
        Some((entry.postcard.as_ref()?, entry.age))
    }
}
