//! The rows of the settings panel: what each is called, what it shows, and what a step does to it.

use std::fmt::{self, Display};

use super::{Editor, handles};
use crate::math::{Fixed, fx};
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
    Road,
    Height,
    Width,
    Boost,
    Ice,
    Tunnel,
    Start,
}

/// With its key and its label.
pub type Row = (Setting, &'static str, &'static str);

pub const TRACK_ROWS: [Row; 4] = [
    (Setting::Theme, "T", "Theme"),
    (Setting::Weather, "E", "Weather"),
    (Setting::Laps, "L", "Laps"),
    (Setting::Road, "R", "Road"),
];

pub const POINT_ROWS: [Row; 6] = [
    (Setting::Height, "H", "Height"),
    (Setting::Width, "W", "Width"),
    (Setting::Boost, "B", "Boost"),
    (Setting::Ice, "I", "Ice"),
    (Setting::Tunnel, "U", "Tunnel"),
    (Setting::Start, "S", "Start"),
];

impl Setting {
    pub fn of_key(name: &str) -> Option<Self> {
        TRACK_ROWS.iter().chain(&POINT_ROWS).find(|row| row.1 == name).map(|row| row.0)
    }
}

/// The value of a setting, as the panel shows it.
pub enum Shown<'a> {
    Word(&'a str),
    Count(u32),
    Metres(Fixed),
}

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Count(count) => write!(f, "{count}"),
            Self::Metres(metres) => write!(f, "{} m", rounded(*metres, 10)),
        }
    }
}

/// The choice `step` places on from `now`, round and round. One that is not among them counts as the first.
fn cycled<T: Copy + PartialEq>(choices: &[T], now: T, step: i32) -> T {
    let place = choices.iter().position(|&choice| choice == now).unwrap_or(0) as i32;
    choices[(place + step).rem_euclid(choices.len() as i32) as usize]
}

fn widened(width: Fixed, metres: Fixed) -> Fixed {
    rounded(width + metres, 100).clamp(Fixed::ratio(*Draft::WIDTHS.start(), 1), Fixed::ratio(*Draft::WIDTHS.end(), 1))
}

/// Raises each of `followers` by its share of `metres`.
pub fn raise(points: &mut [Point], followers: &[(usize, Fixed)], metres: Fixed) {
    for &(place, share) in followers {
        points[place].height = rounded(points[place].height + metres * share, 100).limit(Fixed::ratio(Draft::REACH, 1));
    }
}

impl Editor {
    pub(super) fn shown(&self, setting: Setting) -> Shown<'_> {
        let (draft, point) = (&self.draft, self.draft.points.get(self.selected));
        let lane =
            |across: Option<Fixed>| across.map_or("none", |at| ["left", "centre", "right"][(at.signum() + 1) as usize]);
        match (setting, point) {
            (Setting::Theme, _) => Shown::Word(draft.theme.as_deref().unwrap_or(&self.usual_theme)),
            (Setting::Weather, _) => Shown::Word(draft.weather.name()),
            (Setting::Laps, _) => Shown::Count(draft.laps),
            (Setting::Road, _) => Shown::Metres(draft.width),
            (_, None) => Shown::Word("-"),
            (Setting::Height, Some(point)) => Shown::Metres(point.height),
            (Setting::Width, Some(point)) => Shown::Metres(point.width.unwrap_or(draft.width)),
            (Setting::Boost, Some(point)) => Shown::Word(lane(point.boost)),
            (Setting::Ice, Some(point)) => Shown::Word(lane(point.ice)),
            (Setting::Tunnel, Some(point)) => Shown::Word(if point.tunnel { "yes" } else { "no" }),
            (Setting::Start, Some(_)) => Shown::Word(if self.selected == 0 { "here" } else { "no" }),
        }
    }

    pub(super) fn change(&mut self, setting: Setting, step: i32) {
        let Self { draft, library, handles, selected, .. } = self;
        let (held, metres) = (*selected, Fixed::int(step));
        let followers = |points: &[Point]| handles::followers(points, handles, held, Fixed::ZERO);
        match setting {
            Setting::Theme => {
                draft.theme = Some(cycled(&library.ids(Kind::Theme), draft.theme(library), step).to_owned());
            }
            Setting::Weather => draft.weather = cycled(&Weather::ALL, draft.weather, step),
            Setting::Laps => draft.laps = draft.laps.saturating_add_signed(step).clamp(1, Setup::MOST_LAPS),
            Setting::Road => {
                draft.width = widened(draft.width, metres);
                let own_widths = draft.points.iter_mut().filter_map(|point| point.width.as_mut());
                own_widths.for_each(|width| *width = widened(*width, metres));
            }
            _ if draft.points.is_empty() => {}
            Setting::Height => {
                let followers = followers(&draft.points);
                raise(&mut draft.points, &followers, metres);
            }
            Setting::Width => {
                for (place, share) in followers(&draft.points) {
                    let width = widened(draft.points[place].width.unwrap_or(draft.width), metres * share);
                    draft.points[place].width = (width != draft.width).then_some(width);
                }
            }
            Setting::Boost => draft.points[held].boost = cycled(&LANES, draft.points[held].boost, step),
            Setting::Ice => draft.points[held].ice = cycled(&LANES, draft.points[held].ice, step),
            Setting::Tunnel => {
                let (next, is_covered) = (handles::neighbours(handles, held)[1], !draft.points[held].tunnel);
                let end = if next > held { next } else { draft.points.len() };
                draft.points[held..end].iter_mut().for_each(|point| point.tunnel = is_covered);
            }
            Setting::Start => draft.points.rotate_left(std::mem::take(selected)),
        }
    }
}
