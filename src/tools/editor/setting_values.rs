//! What each setting shows.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::rounding::DECIMETRES;
use super::settings::Setting;
use super::{Editor, hazards};
use crate::math::Fixed;
use crate::world::track::{Point, Side, ZoneChoice, rounded};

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
            Self::Metres(metres) => write!(f, "{} m", rounded(*metres, DECIMETRES)),
            Self::Offset(across) if *across == Fixed::ZERO => f.write_str("centre"),
            Self::Offset(across) => {
                let side = if Side::of(*across) == Side::Left { "left" } else { "right" };
                write!(f, "{} m {side}", rounded(across.abs(), DECIMETRES))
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
}

fn lane_name(across: Option<Fixed>) -> &'static str {
    let Some(across) = across else { return "none" };
    match across.cmp(&Fixed::ZERO) {
        Ordering::Less => "left",
        Ordering::Equal => "centre",
        Ordering::Greater => "right",
    }
}
