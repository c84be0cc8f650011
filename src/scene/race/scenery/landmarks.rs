//! Stands the pictures that a track has placed, and keeps the theme's own scenery from hiding them.
//!
//! Every line of sight to a picture from the last stretch of road before it lies in one triangle, which is cleared:
//!
//! ```text
//!                      _.-█▌
//!              _..--‾‾    █▌ the picture
//!   ═══════════════════════════ the road →
//!   └───── the approach ──┘
//! ```

use super::SceneryItem;
use super::planter::{Planter, ROOM_AFTER_A_GANTRY, ROOM_BEFORE_A_GANTRY};
use crate::math::{Fixed, Vec2, fx};
use crate::scene::theme_art::ThemeArt;
use crate::world::track::{PerSection, Side, Track};

/// The approach is this many metres long, and longer by so many times the picture's distance from the road.
const LEAST_APPROACH: Fixed = fx!(70);
const APPROACH_GROWTH: i32 = 2;
/// Metres that stay clear behind a picture, and outside it.
const ROOM_ROUND: Fixed = fx!(4);
/// What is lower than this many metres hides nothing, and stays.
const LOWEST_CLEARED: Fixed = fx!(0.8);

/// The ground that is kept clear.
pub struct Clearings {
    /// For each section and side, the metres from the middle of the road out to where scenery may stand.
    reaches: PerSection<[Fixed; 2]>,
    /// For each section, whether something over the road there would hide a picture.
    needs_open_sky: PerSection<bool>,
}

impl Clearings {
    /// `None` if there are no `landmarks`.
    fn round(landmarks: &[SceneryItem], track: &Track, art: &ThemeArt) -> Option<Self> {
        landmarks.first()?;
        let reaches = track.per_section(|_| [Fixed::ZERO; 2]);
        let mut clearings = Self { reaches, needs_open_sky: track.per_section(|_| false) };
        let section_at = |along: Fixed| track.place(along, Fixed::ZERO).index;
        for landmark in landmarks {
            let outer_edge = landmark.across.abs() + half_width_of(landmark, art) + ROOM_ROUND;
            let approach = landmark.along - LEAST_APPROACH - landmark.across.abs() * APPROACH_GROWTH;
            for index in section_at(approach)..=section_at(landmark.along + ROOM_ROUND) {
                let share = (track.step() * index).progress(approach, landmark.along - ROOM_ROUND);
                let reach = &mut clearings.reaches[index][Side::of(landmark.across) as usize];
                *reach = (*reach).max(outer_edge * share);
            }
            let [first, last] = [landmark.along - ROOM_BEFORE_A_GANTRY, landmark.along + ROOM_AFTER_A_GANTRY];
            for index in section_at(first)..=section_at(last) {
                clearings.needs_open_sky[index] = true;
            }
        }
        Some(clearings)
    }
}

fn half_width_of(item: &SceneryItem, art: &ThemeArt) -> Fixed {
    art.props[item.prop].size().x * item.stretch.x / 2
}

impl Planter<'_> {
    /// It must come before all else.
    pub fn plant_landmarks(&mut self) {
        for landmark in self.track.landmarks().iter().filter(|landmark| landmark.is_shown()) {
            let Some(prop) = self.art.find_picture(&landmark.picture.name) else { continue };
            let size = landmark.picture.height.map_or(Fixed::ONE, |height| height / self.art.props[prop].size().y);
            let item = self.furniture(prop, landmark.along, landmark.across, Vec2::new(size, size));
            self.items.push(SceneryItem { furniture: false, is_landmark: true, ..item });
        }
        self.clearings = Clearings::round(&self.items, self.track, self.art);
    }

    /// Whether an item beside the road would stand in a landmark, or in front of one.
    pub fn hides_a_landmark(&self, item: &SceneryItem) -> bool {
        let Some(clearings) = &self.clearings else { return false };
        let reach = clearings.reaches[self.track.place(item.along, Fixed::ZERO).index][Side::of(item.across) as usize];
        let inner_edge = (item.across.abs() - half_width_of(item, self.art)).max(Fixed::ZERO);
        item.height > LOWEST_CLEARED && inner_edge < reach
    }

    /// The same for what spans the road.
    pub fn span_hides_a_landmark(&self, along: Fixed) -> bool {
        let Some(clearings) = &self.clearings else { return false };
        clearings.needs_open_sky[self.track.place(along, Fixed::ZERO).index]
    }
}
