//! The settings of a track and of a point: what each is called, what it shows, and what a step does to it.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::Editor;
use super::handles::{self, Follower};
use super::hazards;
use super::mode::Mode;
use super::notice::StatusNote;
use crate::keys::Key;
use crate::math::{Fixed, fx};
use crate::scene::ui::cycle;
use crate::sim::race::Setup;
use crate::world::Kind;
use crate::world::track::{Draft, Lanes, Point, Rough, Side, Weather, ZoneChoice, rounded};

/// Where a patch can be put, in metres right of the centre. Even a narrow road holds all three.
const LANES: [Option<Fixed>; 4] = [None, Some(Fixed::ZERO), Some(fx!(-2.5)), Some(fx!(2.5))];
const LANE_COUNTS: [Option<u32>; 6] = [None, Some(2), Some(3), Some(4), Some(5), Some(6)];
/// The tracing's fade, in percent.
const FADE_STEP: i32 = 10;
const MOST_FADE: i32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Weather,
    /// A ring, or an open road.
    Shape,
    Laps,
    /// The width of the whole road.
    Road,
    Lanes,
    Oncoming,
    Traffic,
    Height,
    /// The width of the road at one point.
    Width,
    Boost,
    Ice,
    Jump,
    /// The kind of the point's row of obstacles.
    Row,
    /// Where the middle of that row is.
    Across,
    /// How much of the road it covers.
    Span,
    Tunnel,
    /// The sides that are open country from the point on.
    Rough,
    Start,
    Name,
    Verge,
    /// Of the scenery.
    Seed,
    Zone,
    /// The one in hand.
    Picture,
    PictureHeight,
    Tracing,
    TracingWidth,
    TracingFade,
}

/// The settings of the track take turns on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackPage {
    Race,
    Road,
}

impl TrackPage {
    pub const LINES: usize = 4;

    pub fn other(self) -> Self {
        if self == Self::Race { Self::Road } else { Self::Race }
    }

    pub fn settings(self) -> [Setting; Self::LINES] {
        match self {
            Self::Race => [Setting::Theme, Setting::Weather, Setting::Shape, Setting::Laps],
            Self::Road => [Setting::Road, Setting::Lanes, Setting::Oncoming, Setting::Traffic],
        }
    }
}

impl Setting {
    pub const OF_POINT: [Self; 11] = [
        Self::Height,
        Self::Width,
        Self::Boost,
        Self::Ice,
        Self::Jump,
        Self::Row,
        Self::Across,
        Self::Span,
        Self::Tunnel,
        Self::Rough,
        Self::Start,
    ];

    pub const OF_LOOKS: [Self; 4] = [Self::Name, Self::Theme, Self::Verge, Self::Seed];
    pub const OF_PICTURE: [Self; 2] = [Self::Picture, Self::PictureHeight];
    pub const OF_TRACING: [Self; 3] = [Self::Tracing, Self::TracingWidth, Self::TracingFade];

    /// A letter means what it is shown beside in the mode. The name can be changed in any.
    pub fn of_key(key: Key, mode: Mode) -> Option<Self> {
        let groups: &[&[Self]] = match mode {
            Mode::Road => &[&TrackPage::Race.settings(), &TrackPage::Road.settings(), &Self::OF_POINT],
            Mode::Dress => &[&Self::OF_LOOKS, &[Self::Zone], &Self::OF_PICTURE],
            Mode::Trace => &[&Self::OF_TRACING],
        };
        groups.iter().copied().flatten().copied().chain([Self::Name]).find(|setting| setting.key() == key)
    }

    /// The key that steps it.
    pub fn key(self) -> Key {
        match self {
            Self::Theme => Key::T,
            Self::Weather => Key::E,
            Self::Shape => Key::C,
            Self::Laps => Key::L,
            Self::Road => Key::R,
            Self::Lanes => Key::K,
            Self::Oncoming => Key::M,
            Self::Traffic => Key::V,
            Self::Height => Key::H,
            Self::Width => Key::W,
            Self::Boost => Key::B,
            Self::Ice => Key::I,
            Self::Jump => Key::J,
            Self::Row => Key::O,
            Self::Across => Key::A,
            Self::Span => Key::P,
            Self::Tunnel => Key::U,
            Self::Rough => Key::G,
            Self::Start => Key::S,
            Self::Name => Key::F2,
            Self::Verge => Key::V,
            Self::Seed => Key::S,
            Self::Zone => Key::O,
            Self::Picture | Self::Tracing => Key::P,
            Self::PictureHeight => Key::H,
            Self::TracingWidth => Key::W,
            Self::TracingFade => Key::A,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Theme => "Theme",
            Self::Weather => "Weather",
            Self::Shape => "Shape",
            Self::Laps => "Laps",
            Self::Road => "Road",
            Self::Lanes => "Lanes",
            Self::Oncoming => "Against",
            Self::Traffic => "Traffic",
            Self::Height => "Height",
            Self::Width => "Width",
            Self::Boost => "Boost",
            Self::Ice => "Ice",
            Self::Jump => "Jump",
            Self::Row => "Objects",
            Self::Across => "Across",
            Self::Span => "Span",
            Self::Tunnel => "Tunnel",
            Self::Rough => "Rough",
            Self::Start => "Start",
            Self::Name => "Name",
            Self::Verge => "Verge",
            Self::Seed => "Scenery",
            Self::Zone => "Zone",
            Self::Picture | Self::Tracing => "Picture",
            Self::PictureHeight => "Height",
            Self::TracingWidth => "Width",
            Self::TracingFade => "Fade",
        }
    }
}

/// The value of a setting, as it is shown.
pub enum SettingValue<'a> {
    Word(&'a str),
    Count(u32),
    PerKilometre(u32),
    Percent(i32),
    Metres(Fixed),
    /// Metres right of the centre.
    Offset(Fixed),
    /// The first of several things, and how many others there are.
    FirstOf {
        first: &'a str,
        others: usize,
    },
}

impl Display for SettingValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Count(count) => write!(f, "{count}"),
            Self::PerKilometre(count) => write!(f, "{count} a km"),
            Self::Percent(share) => write!(f, "{share}%"),
            Self::Metres(metres) => write!(f, "{} m", rounded(*metres, 10)),
            Self::Offset(across) if *across == Fixed::ZERO => f.write_str("centre"),
            Self::Offset(across) => {
                let side = if Side::of(*across) == Side::Left { "left" } else { "right" };
                write!(f, "{} m {side}", rounded(across.abs(), 10))
            }
            Self::FirstOf { first, others: 0 } => f.write_str(first),
            Self::FirstOf { first, others } => write!(f, "{first} +{others}"),
        }
    }
}

impl Editor {
    pub(super) fn value_of(&self, setting: Setting) -> SettingValue<'_> {
        use SettingValue::{Count, FirstOf, Metres, Offset, PerKilometre, Percent, Word};

        let draft = &self.draft;
        match (setting, draft.points.get(self.selected)) {
            (Setting::Theme, _) => Word(draft.theme.as_deref().unwrap_or(&self.usual_theme)),
            (Setting::Weather, _) => Word(draft.weather.name()),
            (Setting::Shape, _) => Word(if draft.is_open { "open" } else { "ring" }),
            (Setting::Laps, _) if draft.is_open => Word("-"),
            (Setting::Laps, _) => Count(draft.laps),
            (Setting::Road, _) => Metres(draft.width),
            (Setting::Lanes, _) => draft.lanes.map_or(Word("by width"), Count),
            (Setting::Oncoming, _) => Count(draft.oncoming),
            (Setting::Traffic, _) => PerKilometre(draft.traffic),
            (Setting::Name, _) => Word(self.name()),
            (Setting::Verge, _) => Metres(draft.verge),
            (Setting::Seed, _) => Count(draft.scenery),
            (Setting::Picture, _) => Word(self.picture_in_hand().map_or("-", |name| name.as_str())),
            (Setting::PictureHeight, _) => self.shown_height_in_hand().map_or(Word("-"), Metres),
            (Setting::Tracing, _) => Word(draft.tracing.as_ref().map_or("none", |tracing| tracing.name.as_str())),
            (Setting::TracingWidth, _) => draft.tracing.as_ref().map_or(Word("-"), |tracing| Metres(tracing.width)),
            (Setting::TracingFade, _) => Percent(self.tracing_fade),
            (_, None) => Word("-"),
            (Setting::Zone, Some(_)) => match self.zone_at_selected() {
                ZoneChoice::Auto => Word(ZoneChoice::AUTO),
                ZoneChoice::Number(number) => Count(number),
            },
            (Setting::Height, Some(point)) => Metres(point.height),
            (Setting::Width, Some(point)) => Metres(point.width.unwrap_or(draft.width)),
            (Setting::Boost, Some(point)) => Word(lane_name(point.boost)),
            (Setting::Ice, Some(point)) => Word(lane_name(point.ice)),
            (Setting::Jump, Some(point)) => point.jump.map_or(Word("none"), Metres),
            (Setting::Row, Some(point)) => match hazards::rows(point).next() {
                Some(row) => FirstOf { first: row.kind.key(), others: hazards::rows(point).count() - 1 },
                None => Word("none"),
            },
            (Setting::Across, Some(point)) => hazards::rows(point).next().map_or(Word("-"), |row| Offset(row.across)),
            (Setting::Span, Some(point)) if hazards::has_row(point) => Metres(point.span.unwrap_or(Point::USUAL_SPAN)),
            (Setting::Span, Some(_)) => Word("-"),
            (Setting::Tunnel, Some(point)) => Word(if point.tunnel { "yes" } else { "no" }),
            (Setting::Rough, Some(_)) => Word(self.rough_at_selected().name()),
            (Setting::Start, Some(_)) => Word(if self.selected == 0 { "here" } else { "no" }),
        }
    }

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
            Setting::Boost => draft.points[selected].boost = cycled(&LANES, draft.points[selected].boost, step),
            Setting::Ice => draft.points[selected].ice = cycled(&LANES, draft.points[selected].ice, step),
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

    fn rough_at_selected(&self) -> Rough {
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

fn lane_name(across: Option<Fixed>) -> &'static str {
    let Some(across) = across else { return "none" };
    match across.cmp(&Fixed::ZERO) {
        Ordering::Less => "left",
        Ordering::Equal => "centre",
        Ordering::Greater => "right",
    }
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
