//! The settings of a track and of a point: what each is called, what it shows, and what a step does to it.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::Editor;
use super::handles::{self, Follower};
use crate::keys::Key;
use crate::math::{Fixed, fx};
use crate::scene::ui::cycle;
use crate::sim::race::Setup;
use crate::world::Kind;
use crate::world::track::{Draft, Point, Weather, rounded};

/// Where a patch can be put, in metres right of the centre. Even a narrow road holds all three.
const LANES: [Option<Fixed>; 4] = [None, Some(Fixed::ZERO), Some(fx!(-2.5)), Some(fx!(2.5))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Weather,
    Laps,
    /// The width of the whole road.
    Road,
    Height,
    /// The width of the road at one point.
    Width,
    Boost,
    Ice,
    Tunnel,
    Start,
}

impl Setting {
    pub const OF_TRACK: [Self; 4] = [Self::Theme, Self::Weather, Self::Laps, Self::Road];
    pub const OF_POINT: [Self; 6] = [Self::Height, Self::Width, Self::Boost, Self::Ice, Self::Tunnel, Self::Start];

    pub fn of_key(key: Key) -> Option<Self> {
        Self::OF_TRACK.into_iter().chain(Self::OF_POINT).find(|setting| setting.key() == key)
    }

    /// The key that steps it.
    pub fn key(self) -> Key {
        match self {
            Self::Theme => Key::T,
            Self::Weather => Key::E,
            Self::Laps => Key::L,
            Self::Road => Key::R,
            Self::Height => Key::H,
            Self::Width => Key::W,
            Self::Boost => Key::B,
            Self::Ice => Key::I,
            Self::Tunnel => Key::U,
            Self::Start => Key::S,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Theme => "Theme",
            Self::Weather => "Weather",
            Self::Laps => "Laps",
            Self::Road => "Road",
            Self::Height => "Height",
            Self::Width => "Width",
            Self::Boost => "Boost",
            Self::Ice => "Ice",
            Self::Tunnel => "Tunnel",
            Self::Start => "Start",
        }
    }
}

/// The value of a setting, as it is shown.
pub enum SettingValue<'a> {
    Word(&'a str),
    Count(u32),
    Metres(Fixed),
}

impl Display for SettingValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Count(count) => write!(f, "{count}"),
            Self::Metres(metres) => write!(f, "{} m", rounded(*metres, 10)),
        }
    }
}

impl Editor {
    pub(super) fn value_of(&self, setting: Setting) -> SettingValue<'_> {
        use SettingValue::{Count, Metres, Word};

        let draft = &self.draft;
        match (setting, draft.points.get(self.selected)) {
            (Setting::Theme, _) => Word(draft.theme.as_deref().unwrap_or(&self.usual_theme)),
            (Setting::Weather, _) => Word(draft.weather.name()),
            (Setting::Laps, _) => Count(draft.laps),
            (Setting::Road, _) => Metres(draft.width),
            (_, None) => Word("-"),
            (Setting::Height, Some(point)) => Metres(point.height),
            (Setting::Width, Some(point)) => Metres(point.width.unwrap_or(draft.width)),
            (Setting::Boost, Some(point)) => Word(lane_name(point.boost)),
            (Setting::Ice, Some(point)) => Word(lane_name(point.ice)),
            (Setting::Tunnel, Some(point)) => Word(if point.tunnel { "yes" } else { "no" }),
            (Setting::Start, Some(_)) => Word(if self.selected == 0 { "here" } else { "no" }),
        }
    }

    /// Moves a setting one `step` forward or back. A step of a length is a metre.
    pub(super) fn change_setting(&mut self, setting: Setting, step: i32) {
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
            Setting::Laps => draft.laps = draft.laps.saturating_add_signed(step).clamp(1, Setup::MOST_LAPS),
            Setting::Road => widen_whole_road(draft, metres),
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
            Setting::Boost => draft.points[selected].boost = cycled(&LANES, draft.points[selected].boost, step),
            Setting::Ice => draft.points[selected].ice = cycled(&LANES, draft.points[selected].ice, step),
            Setting::Tunnel => self.toggle_tunnel(),
            Setting::Start => {
                draft.points.rotate_left(selected);
                self.selected = 0;
            }
        }
        self.commit(before);
    }

    /// The selected point, and the hidden ones between it and the next handles.
    pub(super) fn followers_of_selected(&self) -> Vec<Follower> {
        handles::followers(&self.draft.points, &self.handles, self.selected, Fixed::ZERO)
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

fn lane_name(across: Option<Fixed>) -> &'static str {
    let Some(across) = across else { return "none" };
    match across.cmp(&Fixed::ZERO) {
        Ordering::Less => "left",
        Ordering::Equal => "centre",
        Ordering::Greater => "right",
    }
}

/// The choice that is `step` on from `now`, round and round. One that is not among them counts as the first.
fn cycled<T: Copy + PartialEq>(choices: &[T], now: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[cycle(index, step, choices.len())]
}

/// Raises each of `followers` by its share of `metres`.
pub fn raise(points: &mut [Point], followers: &[Follower], metres: Fixed) {
    for follower in followers {
        let point = &mut points[follower.index];
        let height = rounded(point.height + metres * follower.share, 100);
        point.height = height.limit(Fixed::ratio(Draft::REACH, 1));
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
    rounded(width + metres, 100).clamp(least, most)
}
