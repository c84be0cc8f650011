//! The names over the rivals that the followed car is closing on.
//!
//! Each view [offers](NameTags::offer) the places of its cars as it draws them. The nearest few are kept, and drawn
//! with the HUD. Nothing is remembered from frame to frame: a tag grows and shrinks with distance alone.
//! It fades as it nears the followed car, the HUD or the mirror.
//!
//! ```text
//!     ┌───────┐
//!     │ OKADA │        a further tag climbs over a nearer one
//!   ┌─┴───┬───┴──┐
//!   │ ☠ VARGA    │     the mark of the nemesis
//!   │  blocker   │     the style, when it is close
//!   └─────▼──────┘
//! ```

use super::Moment;
use super::hud::Covered;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb, Size};
use crate::scene::ui::{Align, HIGHLIGHT, HudForm, Ink, NIGHT, SKULL_WIDTH, Style, TextSize, Ui};
use crate::sim::race::{Entrant, Race};

/// They stand near the vanishing point, where any more would hide the road ahead.
const MOST_TAGS: usize = 2;
/// A tag grows over this many metres: as it comes within reach, and as its car takes the place of another.
const GROWING: Fixed = fx!(5);
/// Its letters come this many times faster, since a rival may sit at one distance for long.
const SPELLING_HASTE: i32 = 5;
/// It is whole until its car is the first of these many metres ahead, and gone at the second.
const PASSING: Fixed = fx!(4);
const PASSED: Fixed = fx!(1);
/// The nearest car's style starts to show at the first of these many metres, and is whole at the second.
const STYLE_FROM: Fixed = fx!(24);
const STYLE_WHOLE: Fixed = fx!(20);
/// Tags grow between these seconds of the race, so that they never hide the start.
const START_OVER: Fixed = fx!(3);
const START_WELL_OVER: Fixed = fx!(3.4);

/// These are in points.
const LINE: i32 = 9;
const PADDING: i32 = 3;
const POINTER_HEIGHT: i32 = 3;
/// A tag climbs as it comes this near to the side of a nearer one.
const ELBOW_ROOM: i32 = 10;
/// It fades as it comes this near to what it must not cover.
const CLEARANCE: i32 = 4;
const PLATE_OPACITY: Fixed = fx!(0.75);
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
    /// Near to far. The one past the last that shows is kept so that the last can give way to it smoothly.
    nearest: [Option<Candidate>; MOST_TAGS + 1],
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
        for tag in self.lay_out(ui, race, form, covered).iter().rev().flatten() {
            tag.draw(ui);
        }
    }

    #[cfg(test)]
    pub fn plates(&self, ui: &Ui<'_>, race: &Race) -> Vec<Rect> {
        self.lay_out(ui, race, HudForm::Full, Covered::default()).iter().flatten().map(|tag| tag.plate).collect()
    }

    /// Near to far. The compact form has one tag, with a name alone.
    fn lay_out<'a>(
        &self,
        ui: &Ui<'_>,
        race: &'a Race,
        form: HudForm,
        mut covered: Covered,
    ) -> [Option<Tag<'a>>; MOST_TAGS] {
        let count = match form {
            HudForm::Full => MOST_TAGS,
            HudForm::Compact => 1,
            HudForm::Off => 0,
        };
        if let Some(car) = self.followed_car {
            covered.add(ui.points_over(car));
        }
        let mut tags = [None; MOST_TAGS];
        let Some(size) = self.size else { return tags };
        let points_per_pixel = Fixed::int(ui.width) / i32::from(size.width).max(1);
        for (place, candidate) in self.nearest.iter().flatten().take(count).enumerate() {
            let lead_over = |other: Option<Candidate>| {
                other.map_or(Fixed::ONE, |other| (other.ahead - candidate.ahead).progress(Fixed::ZERO, GROWING))
            };
            let growth = candidate.growth.min(lead_over(self.nearest[count]));
            let closeness = candidate.ahead.progress(STYLE_FROM, STYLE_WHOLE);
            let style_growth = if place == 0 && form == HudForm::Full { growth.min(closeness) } else { Fixed::ZERO };
            let anchor = candidate.anchor * points_per_pixel;
            let mut tag = Tag::new(ui, &race.entrants()[candidate.index], anchor, growth, style_growth);
            for nearer in tags.iter().flatten() {
                tag.climb_over(nearer);
            }
            tags[place] = tag.clear_of(&covered);
        }
        tags
    }
}

/// One tag, in points.
#[derive(Clone, Copy)]
struct Tag<'a> {
    rival: &'a Entrant,
    /// As much of each as has grown.
    name: &'a str,
    style: &'a str,
    plate: Rect,
    /// Where its pointer ends.
    tip_x: i32,
    tip_y: i32,
    growth: Fixed,
}

impl<'a> Tag<'a> {
    fn new(ui: &Ui<'_>, rival: &'a Entrant, anchor: Vec2, growth: Fixed, style_growth: Fixed) -> Self {
        let name = grown(rival.profile.name, growth);
        let style_height = (LINE * (style_growth * 3).ceil() / 3).min(LINE);
        let style = if style_height == LINE { rival.profile.temperament.name } else { "" };
        let name_width = ui.text_width(TextSize::Small, name) + mark_width(rival);
        let width = name_width.max(ui.text_width(TextSize::Small, style)) + 2 * PADDING;
        let height = LINE + style_height + PADDING;
        let tip_x = anchor.x.round();
        let tip_y = anchor.y.round() - 1;
        let plate = Rect::new(tip_x - width / 2, tip_y - POINTER_HEIGHT - height, width, height);
        Self { rival, name, style, plate, tip_x, tip_y, growth }
    }

    fn climb_over(&mut self, nearer: &Self) {
        let is_well_above = self.plate.bottom < nearer.plate.top;
        if is_well_above {
            return;
        }
        let crowding = Fixed::int(gap_between(self.plate, nearer.plate)).progress(Fixed::int(ELBOW_ROOM), Fixed::ZERO);
        let climb = (crowding * (self.plate.bottom + 1 - nearer.plate.top)).ceil();
        self.plate.top -= climb;
        self.plate.bottom -= climb;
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
        ui.text(self.tip_x, top + LINE, Style(TextSize::Small, Ink::Yellow, Align::Centre), self.style);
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
