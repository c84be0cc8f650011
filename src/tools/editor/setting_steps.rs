//! What a step of each setting does to the draft.

use super::handles::{self, Follower};
use super::mode::Mode;
use super::notice::StatusNote;
use super::rounding::{CENTIMETRES, rounded_height};
use super::settings::Setting;
use super::{Editor, hazards};
use crate::math::{Fixed, fx};
use crate::scene::ui::cycle;
use crate::sim::race::Setup;
use crate::world::Kind;
use crate::world::track::{Draft, Lanes, Point, Rough, Weather, rounded};

/// Where a patch can be put, in metres right of the centre. Even a narrow road holds all three.
const PATCH_OFFSETS: [Option<Fixed>; 4] = [None, Some(Fixed::ZERO), Some(fx!(-2.5)), Some(fx!(2.5))];
const LANE_COUNTS: [Option<u32>; 6] = [None, Some(2), Some(3), Some(4), Some(5), Some(6)];
/// The tracing's fade, in percent.
const FADE_STEP: i32 = 10;
const MOST_FADE: i32 = 90;

impl Editor {
    /// Moves a setting one `step` forward or back. A step of a length is a metre.
    pub(super) fn change_setting(&mut self, setting: Setting, step: i32) {
        if self.mode == Mode::Road && self.page.other().settings().contains(&setting) {
            self.page = self.page.other();
        }
        let before = self.snapshot();
        let draft = &mut self.draft;
        let selected = self.selected;
        let metres = Fixed::int(step);
        match setting {
            Setting::Theme => {
                let themes = self.library.ids(Kind::Theme);
                let theme = cycled(&themes, draft.theme(&self.library), step);
                draft.theme = Some(theme.to_owned());
            }
            Setting::Weather => draft.weather = cycled(&Weather::ALL, draft.weather, step),
            Setting::Shape => self.open_or_close(),
            Setting::Laps if draft.is_open => self.notice = Some(StatusNote::warning("An open road is driven once")),
            Setting::Laps => draft.laps = draft.laps.saturating_add_signed(step).clamp(1, Setup::MOST_LAPS),
            Setting::Road => {
                widen_whole_road(draft, metres);
                keep_two_lanes_onward(draft);
            }
            Setting::Lanes => {
                draft.lanes = cycled(&LANE_COUNTS, draft.lanes, step);
                keep_two_lanes_onward(draft);
            }
            Setting::Oncoming => step_oncoming(draft, step),
            Setting::Traffic => {
                draft.traffic = draft.traffic.saturating_add_signed(step).min(Lanes::MOST_TRAFFIC.into())
            }
            Setting::Name => self.ask_for_a_name(),
            Setting::Verge => draft.verge = (draft.verge + metres / 2).clamp(Draft::LEAST_VERGE, Draft::MOST_VERGE),
            Setting::Seed => draft.scenery = draft.scenery.saturating_add_signed(step).min(Draft::MOST_SEED),
            Setting::Picture => self.step_picture(step),
            Setting::PictureHeight => self.step_picture_height(step),
            Setting::Tracing => self.step_tracing(step),
            Setting::TracingWidth => self.step_tracing_width(step),
            Setting::TracingFade => self.tracing_fade = (self.tracing_fade + FADE_STEP * step).clamp(0, MOST_FADE),
            // The rest are of the selected point.
            _ if draft.points.is_empty() => {}
            Setting::Height => {
                let followers = self.followers_of_selected();
                raise(&mut self.draft.points, &followers, metres);
            }
            Setting::Width => {
                let followers = self.followers_of_selected();
                widen(&mut self.draft, &followers, metres);
            }
            Setting::Boost => draft.points[selected].boost = cycled(&PATCH_OFFSETS, draft.points[selected].boost, step),
            Setting::Ice => draft.points[selected].ice = cycled(&PATCH_OFFSETS, draft.points[selected].ice, step),
            Setting::Jump => hazards::step_jump(&mut draft.points[selected], step),
            Setting::Row => hazards::step_kind(&mut draft.points[selected], step),
            Setting::Across | Setting::Span if !hazards::has_row(&draft.points[selected]) => {
                let key = Setting::Row.key().label();
                self.notice = Some(StatusNote::warning(format_args!("Press {key} first, to put objects here")));
            }
            Setting::Across => {
                let point = &mut draft.points[selected];
                let half_width = point.width.unwrap_or(draft.width) / 2;
                hazards::move_rows(point, metres, half_width);
            }
            Setting::Span => hazards::widen_rows(&mut draft.points[selected], metres),
            Setting::Tunnel => self.toggle_tunnel(),
            Setting::Rough => self.step_rough(step),
            Setting::Start => self.start_at_selected(),
            Setting::Zone => self.step_zone(step),
        }
        self.commit(before);
    }

    fn open_or_close(&mut self) {
        let changed = Draft { is_open: !self.draft.is_open, ..self.draft.clone() };
        if !self.is_sketching() && changed.points.len() < changed.fewest_points() {
            self.notice = Some(StatusNote::warning("A ring needs a third point. Click the road to add one."));
            return;
        }
        self.draft = changed;
    }

    fn start_at_selected(&mut self) {
        if !self.draft.is_open {
            self.draft.points.rotate_left(self.selected);
        } else if self.selected + 1 == self.draft.points.len() {
            self.draft = self.draft.reversed();
        } else if self.selected > 0 {
            self.notice = Some(StatusNote::warning("An open road can start only at one of its ends"));
            return;
        }
        self.selected = 0;
    }

    pub(super) fn rough_at_selected(&self) -> Rough {
        self.draft.rough_after_each_point().nth(self.selected).unwrap_or_default()
    }

    /// The point has the key only if it changes what holds before it.
    fn step_rough(&mut self, step: i32) {
        let wanted = cycled(&Rough::ALL, self.rough_at_selected(), step);
        self.draft.points[self.selected].rough = None;
        if self.rough_at_selected() != wanted {
            self.draft.points[self.selected].rough = Some(wanted);
        }
    }

    /// The selected point, and the hidden ones between it and the next handles.
    pub(super) fn followers_of_selected(&self) -> Vec<Follower> {
        handles::followers(&self.draft.points, self.draft.is_open, &self.handles, self.selected, Fixed::ZERO)
    }

    /// Covers or uncovers the road from the selected point to the next handle.
    fn toggle_tunnel(&mut self) {
        let next = self.neighbouring_handles().after;
        let points = &mut self.draft.points;
        let end = if next > self.selected { next } else { points.len() };
        let is_covered = !points[self.selected].tunnel;
        for point in &mut points[self.selected..end] {
            point.tunnel = is_covered;
        }
    }
}

/// The road gains a lane if it has none to spare.
fn step_oncoming(draft: &mut Draft, step: i32) {
    let onward = u32::from(Lanes::FEWEST_ONWARD);
    draft.oncoming = draft.oncoming.saturating_add_signed(step).min(u32::from(Lanes::MOST) - onward);
    if draft.oncoming + onward > draft.lanes().count.into() {
        draft.lanes = Some(draft.oncoming + onward);
    }
}

/// A file that has fewer is refused.
fn keep_two_lanes_onward(draft: &mut Draft) {
    draft.oncoming = draft.lanes().oncoming.into();
}

/// The choice that is `step` on from `now`, round and round. One that is not among them counts as the first.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], now: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[cycle(index, step, choices.len())]
}

/// Raises each of `followers` by its share of `metres`.
pub fn raise(points: &mut [Point], followers: &[Follower], metres: Fixed) {
    for follower in followers {
        let point = &mut points[follower.index];
        point.height = rounded_height(point.height + metres * follower.share);
    }
}

/// Widens the road at each of `followers` by its share of `metres`.
fn widen(draft: &mut Draft, followers: &[Follower], metres: Fixed) {
    for follower in followers {
        let point = &mut draft.points[follower.index];
        let width = widened(point.width.unwrap_or(draft.width), metres * follower.share);
        point.width = if width == draft.width { None } else { Some(width) };
    }
}

/// Points that have a width of their own are widened too.
fn widen_whole_road(draft: &mut Draft, metres: Fixed) {
    draft.width = widened(draft.width, metres);
    for point in &mut draft.points {
        point.width = point.width.map(|width| widened(width, metres));
    }
}

/// The nearest width to the sum that a track file can hold.
fn widened(width: Fixed, metres: Fixed) -> Fixed {
    let least = Fixed::ratio(*Draft::WIDTHS.start(), 1);
    let most = Fixed::ratio(*Draft::WIDTHS.end(), 1);
    rounded(width + metres, CENTIMETRES).clamp(least, most)
}
