//! The name over the rival that the followed car is closing on. It stands near the vanishing point, where any more
//! than one small tag would hide the road ahead.
//!
//! Each view [offers](NameTags::offer) the places of its cars as it draws them. The nearest is kept, and drawn with the
//! HUD. Nothing is remembered from frame to frame: a tag grows and shrinks with distance alone. It fades as it nears
//! the followed car, the HUD or the mirror.

use super::Moment;
use super::hud::Covered;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb, Size};
use crate::scene::ui::{Align, HIGHLIGHT, HudForm, Ink, NIGHT, SKULL_WIDTH, Style, TextSize, Ui};
use crate::sim::race::{Entrant, Race};

/// A tag grows over this many metres: as it comes within reach, and as its car takes the place of another.
const GROWING: Fixed = fx!(5);
/// Its letters come this many times faster, since a rival may sit at one distance for long.
const SPELLING_HASTE: i32 = 16;
/// It is whole until its car is the first of these many metres ahead, and gone at the second.
const PASSING: Fixed = fx!(4);
const PASSED: Fixed = fx!(1);
/// Tags grow between these seconds of the race, so that they never hide the start.
const START_OVER: Fixed = fx!(3);
const START_WELL_OVER: Fixed = fx!(3.4);

/// These are in points.
const LINE: i32 = 9;
const PADDING: i32 = 3;
const POINTER_HEIGHT: i32 = 3;
/// It fades as it comes this near to what it must not cover.
const CLEARANCE: i32 = 4;
const PLATE_OPACITY: Fixed = fx!(0.55);
/// Which of a paint's six tones edges the tag.
const EDGE_TONE: usize = 3;

/// A rival that may have a tag.
#[derive(Clone, Copy)]
struct Candidate {
    /// Among the entrants.
    index: usize,
    /// Metres ahead of the followed car.
    ahead: Fixed,
    /// The pixel that the tag points at.
    anchor: Vec2,
    /// From 0 to 1.
    growth: Fixed,
}

#[derive(Default)]
pub struct NameTags {
    /// The second is kept so that the first can give way to it smoothly.
    nearest: [Option<Candidate>; 2],
    /// Of the picture that the anchors are in.
    size: Option<Size>,
    /// In pixels.
    followed_car: Option<Rect>,
}

impl NameTags {
    /// Forgets the last frame, for one of this size.
    pub fn begin(&mut self, size: Size) {
        *self = Self { size: Some(size), ..Self::default() };
    }

    /// Notes the pixels of the followed car.
    pub fn keep_off(&mut self, followed_car: Rect) {
        self.followed_car = Some(followed_car);
    }

    /// Offers the car with this `index` among the moment's. `anchor` is the pixel just over its roof, and `in_view` is
    /// the share of it that nothing hides. Any car may be offered: those that need no tag are passed over.
    pub fn offer(&mut self, moment: Moment<'_>, index: usize, anchor: Vec2, in_view: Fixed) {
        let Some(rival) = moment.race.entrants().get(index) else { return };
        let along = rival.vehicle.previous.place.along.lerp(rival.vehicle.car.place.along, moment.blend);
        let ahead = moment.track().distance_between(moment.followed_along(), along);
        let within_reach = (moment.constants.name_distance - ahead).progress(Fixed::ZERO, GROWING);
        let since_start = moment.race.clock().seconds().progress(START_OVER, START_WELL_OVER);
        let growth = within_reach.min(ahead.progress(PASSED, PASSING)).min(in_view).min(since_start);
        if growth <= Fixed::ZERO {
            return;
        }
        let is_further = |kept: &Option<Candidate>| kept.is_none_or(|kept| kept.ahead > ahead);
        if let Some(place) = self.nearest.iter().position(is_further) {
            self.nearest[place..].rotate_right(1);
            self.nearest[place] = Some(Candidate { index, ahead, anchor, growth });
        }
    }

    /// `covered` is what the HUD has taken.
    pub fn draw(&self, ui: &mut Ui<'_>, race: &Race, form: HudForm, covered: Covered) {
        if let Some(tag) = self.lay_out(ui, race, covered).filter(|_| form != HudForm::Off) {
            tag.draw(ui);
        }
    }

    #[cfg(test)]
    pub fn plate(&self, ui: &Ui<'_>, race: &Race) -> Option<Rect> {
        self.lay_out(ui, race, Covered::default()).map(|tag| tag.plate)
    }

    fn lay_out<'a>(&self, ui: &Ui<'_>, race: &'a Race, mut covered: Covered) -> Option<Tag<'a>> {
        let [nearest, next] = self.nearest;
        let nearest = nearest?;
        if let Some(car) = self.followed_car {
            covered.add(ui.points_over(car));
        }
        let lead = next.map_or(Fixed::ONE, |next| (next.ahead - nearest.ahead).progress(Fixed::ZERO, GROWING));
        let points_per_pixel = Fixed::int(ui.width) / i32::from(self.size?.width).max(1);
        let anchor = nearest.anchor * points_per_pixel;
        Tag::new(ui, &race.entrants()[nearest.index], anchor, nearest.growth.min(lead)).clear_of(&covered)
    }
}

/// One tag, in points.
#[derive(Clone, Copy)]
struct Tag<'a> {
    rival: &'a Entrant,
    /// As much of it as has grown.
    name: &'a str,
    plate: Rect,
    /// Where its pointer ends.
    tip_x: i32,
    tip_y: i32,
    growth: Fixed,
}

impl<'a> Tag<'a> {
    fn new(ui: &Ui<'_>, rival: &'a Entrant, anchor: Vec2, growth: Fixed) -> Self {
        let name = grown(rival.profile.name, growth);
        let width = ui.text_width(TextSize::Small, name) + mark_width(rival) + 2 * PADDING;
        let height = LINE + PADDING;
        let tip_x = anchor.x.round();
        let tip_y = anchor.y.round() - 1;
        let plate = Rect::new(tip_x - width / 2, tip_y - POINTER_HEIGHT - height, width, height);
        Self { rival, name, plate, tip_x, tip_y, growth }
    }

    /// As much of it as shows so near to what is `covered`.
    fn clear_of(self, covered: &Covered) -> Option<Self> {
        let with_pointer = Rect { bottom: self.tip_y, ..self.plate };
        let gap = covered.rects().map(|rect| gap_between(with_pointer, rect)).min().unwrap_or(CLEARANCE);
        let share = Fixed::int(gap).progress(Fixed::ZERO, Fixed::int(CLEARANCE));
        (gap > 0).then_some(Self { growth: self.growth.min(share), ..self })
    }

    fn draw(&self, ui: &mut Ui<'_>) {
        let Self { plate, rival, .. } = *self;
        let is_nemesis = rival.profile.is_nemesis;
        let opacity = (self.growth * 2).min(Fixed::ONE);
        let edge = Paint::glass(rival.profile.tones[EDGE_TONE].into(), opacity);
        let ground = if is_nemesis { HIGHLIGHT.mix(NIGHT, fx!(0.3)) } else { NIGHT };
        ui.fill(Rect::new(self.tip_x, plate.bottom, 1, self.tip_y - plate.bottom), edge);
        ui.fill(plate, Paint::glass(ground, PLATE_OPACITY * opacity));
        ui.fill(Rect { top: plate.bottom - 1, ..plate }, edge);
        for row in 0..POINTER_HEIGHT - 1 {
            let reach = POINTER_HEIGHT - 1 - row;
            ui.fill(Rect::new(self.tip_x - reach, plate.bottom + row, 2 * reach + 1, 1), edge);
        }

        let top = plate.top + 2;
        let mark = mark_width(rival);
        let left = self.tip_x - (ui.text_width(TextSize::Small, self.name) + mark) / 2;
        if is_nemesis {
            ui.skull(left, top, Paint::glass(Rgb::WHITE, opacity));
        }
        ui.text(left + mark, top, Style(TextSize::Small, Ink::White, Align::Left), self.name);
    }
}

/// Across or down, whichever is more. It is negative if they overlap.
fn gap_between(one: Rect, other: Rect) -> i32 {
    let across = (one.left - other.right).max(other.left - one.right);
    let down = (one.top - other.bottom).max(other.top - one.bottom);
    across.max(down)
}

/// The room before its name, in points.
fn mark_width(rival: &Entrant) -> i32 {
    if rival.profile.is_nemesis { SKULL_WIDTH + PADDING } else { 0 }
}

/// The letters of a text that show in a tag that has grown by this `share`.
fn grown(text: &str, share: Fixed) -> &str {
    let letters = (share * SPELLING_HASTE * text.chars().count() as i32).round() as usize;
    text.char_indices().nth(letters).map_or(text, |(end, _)| &text[..end])
}
