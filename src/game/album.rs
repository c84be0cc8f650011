//! The postcards that have been taken. The game only orders them: whoever runs it has them taken on a spare thread, a
//! few at a time and only as they come near the screen, and each fades in when it is there.
//!
//! Taking one needs as much memory as a race, so the album is [closed](Album::close) before any stage is loaded.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use crate::math::{Fixed, Ticks};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::Art;
use crate::scene::postcard::{Motif, Postcard, Snapshot};
use crate::scene::ui::Ui;
use crate::world::Library;

/// So few that the cards which are scrolled to do not wait long for their turn.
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
    /// It takes several times the memory of the snapshot, so it is kept only while the album is open.
    postcard: Option<Postcard>,
    /// How long it has been there.
    age: Ticks,
}

impl Entry {
    fn is_missing(&self) -> bool {
        self.slot.get().is_none()
    }

    fn tick(&mut self) {
        if let Some(Some(snapshot)) = self.slot.get() {
            self.postcard.get_or_insert_with(|| Postcard::new(snapshot));
            self.age = FADE_IN.min(self.age + Ticks(1));
        }
    }
}

/// What an album shares with its orders, from when it is opened until it is closed.
#[derive(Default)]
struct Sitting {
    is_over: AtomicBool,
    /// It is locked while an order is being fulfilled.
    camera: Mutex<()>,
}

#[derive(Default)]
pub struct Album {
    entries: BTreeMap<Motif, Entry>,
    sitting: Arc<Sitting>,
}

/// Postcards that are to be taken.
pub struct PostcardOrder {
    wanted: Vec<(Motif, Slot)>,
    library: Library,
    sitting: Arc<Sitting>,
}

impl PostcardOrder {
    /// It takes some tenths of a second.
    pub fn fulfil(self) {
        let _in_use = self.sitting.camera.lock();
        let mut art = Art::default();
        for (motif, slot) in self.wanted.iter().take_while(|_| !self.sitting.is_over.load(Ordering::Relaxed)) {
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
        (!wanted.is_empty()).then(|| PostcardOrder { wanted, library: library.clone(), sitting: self.sitting.clone() })
    }

    /// Calls off the orders, waits for a postcard that is being taken, and keeps only the snapshots until the next tick.
    pub fn close(&mut self) {
        let sitting = std::mem::take(&mut self.sitting);
        sitting.is_over.store(true, Ordering::Relaxed);
        drop(sitting.camera.lock());
        for entry in self.entries.values_mut() {
            entry.postcard = None;
        }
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
