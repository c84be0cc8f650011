//! Checks how a track is dressed: the pictures that it places, and the zones that it asks for.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::math::Fixed;
use crate::world::track::{Footing, Landmark, PlacedPicture, Side, ZoneChoice};
use crate::world::{Document, Kind, Library, Picture, Problem, Source, Theme, Track};

/// A picture may reach over the edge of the tarmac by this many metres, which is no more than the kerb.
const KERB: Fixed = Fixed::ONE;

/// Where in its file each thing is typed. A leg that is written out in a trip's file has none of these.
#[derive(Default, Deserialize)]
struct Offsets {
    #[serde(default)]
    pictures: Vec<Spanned<IgnoredAny>>,
    points: Vec<PointOffsets>,
}

#[derive(Deserialize)]
struct PointOffsets {
    zone: Option<Spanned<IgnoredAny>>,
}

/// A track, with what it takes to say where a problem is.
pub struct Dressing<'a> {
    track: &'a Track,
    source: &'a Source,
    offsets: Offsets,
}

impl<'a> Dressing<'a> {
    pub fn of(track: &'a Track, source: &'a Source) -> Self {
        let offsets = Document::parse(source).and_then(|document| document.read(Kind::Track)).unwrap_or_default();
        Self { track, source, offsets }
    }

    /// Refuses the first picture that the game would leave out.
    pub fn check_pictures(&self, theme: &Theme, library: &Library) -> Result<(), Problem> {
        for (index, landmark) in self.track.landmarks().iter().enumerate() {
            let name = &landmark.picture.name;
            let cause = match landmark.footing {
                _ if !name.is_there(theme, library) => name.why_missing(&self.track.theme, theme, library),
                Footing::Tarmac => format!("\"{name}\" stands on the road; {}", self.way_past_the_wall(landmark)),
                Footing::OutOfSight => {
                    format!("\"{name}\" is too far from the road; the limit is {} m past the wall", Landmark::FURTHEST)
                }
                Footing::Verge | Footing::BeyondTheWall => continue,
            };
            return Err(self.problem_at(self.offsets.pictures.get(index), cause));
        }
        Ok(())
    }

    /// Of pictures that are shown, but not as their author meant. A PNG that cannot be decoded is refused.
    pub fn picture_warnings(&self, library: &Library) -> Result<Vec<Problem>, Problem> {
        let feet = self.feet(library)?;
        let mut warnings = Vec::new();
        for (index, landmark) in self.track.landmarks().iter().enumerate() {
            let name = &landmark.picture.name;
            let road = self.track.road_at(landmark.along);
            let side = Side::of(landmark.across);
            let reach = feet.get(name.as_str()).map_or(Fixed::ZERO, |foot| foot.reach(side.opposite(), landmark));
            let overlap = road.edge[side as usize] - (landmark.across.abs() - reach);
            let warning = if landmark.footing == Footing::Verge {
                let way_out = self.way_past_the_wall(landmark);
                format!("\"{name}\" stands inside the wall, so cars will drive through it; {way_out}")
            } else if overlap > KERB {
                format!("\"{name}\" is so wide that it stands {overlap:.0} m onto the road; move it back, or lower it")
            } else if road.covered {
                format!("\"{name}\" stands beside a tunnel, from which it cannot be seen")
            } else {
                continue;
            };
            warnings.push(self.problem_at(self.offsets.pictures.get(index), warning));
        }
        Ok(warnings)
    }

    /// Of each picture that is placed, by its name.
    fn feet(&self, library: &Library) -> Result<BTreeMap<String, Foot>, Problem> {
        let mut feet = BTreeMap::new();
        if self.track.landmarks().iter().any(|landmark| landmark.picture.name.own_id().is_none()) {
            let mut theme = library.theme(&self.track.theme)?;
            for ((name, spec), picture) in theme.pictures.iter().zip(std::mem::take(&mut theme.decoded)) {
                feet.insert(name.get_ref().clone(), Foot::of(&picture.frames(spec.frame_count())[0], spec.height.0));
            }
        }
        for id in self.track.own_pictures() {
            feet.insert(format!("{id}.png"), Foot::of(&library.own_picture(id)?, PlacedPicture::USUAL_HEIGHT));
        }
        Ok(feet)
    }

    /// Names the nearest position that is a metre past the wall.
    fn way_past_the_wall(&self, landmark: &Landmark) -> String {
        let side = Side::of(landmark.across);
        let across = (self.track.road_at(landmark.along).wall[side as usize] + Fixed::ONE) * side.sign();
        let outside = self.track.position(self.track.place(landmark.along, across));
        format!("x = {}, y = {} is just past the wall", outside.x.round(), outside.y.round())
    }

    /// Of zones that do not show, and of numbers that the theme has no zone for.
    pub fn zone_warnings(&self, theme: &Theme) -> Vec<Problem> {
        let count = theme.zones.0.len() as u32;
        let lead = theme.start_zone_lead(self.track);
        let mut offsets = self.offsets.points.iter().filter_map(|point| point.zone.as_ref());
        let mut warnings = Vec::new();
        for mark in self.track.zones() {
            let offset = offsets.next();
            let warning = match mark.choice {
                _ if !self.track.is_open() && mark.along >= self.track.length() - lead => {
                    format!("this zone does not show, as the last {lead:.0} m of a lap belong to the start zone")
                }
                ZoneChoice::Number(number) if number > count => {
                    let shown = (number - 1) % count + 1;
                    format!("the theme \"{}\" has zones 0 to {count}, so {number} shows zone {shown}", self.track.theme)
                }
                ZoneChoice::Number(_) | ZoneChoice::Auto => continue,
            };
            warnings.push(self.problem_at(offset, warning));
        }
        warnings
    }

    fn problem_at(&self, typed: Option<&Spanned<IgnoredAny>>, message: String) -> Problem {
        match typed {
            Some(typed) => self.source.problem_at(typed.span().start, message),
            None => Problem::in_file(self.source.name(), message),
        }
    }
}

/// What a picture stands on: the opaque part of its bottom row.
struct Foot {
    /// How far that reaches from the middle to each [`Side`], as a share of the picture's height.
    reaches: [Fixed; 2],
    /// The picture's, in metres, unless a track gives another.
    height: Fixed,
}

impl Foot {
    fn of(picture: &Picture, height: Fixed) -> Self {
        let bottom_row = &picture.texels[picture.texels.len() - picture.width..];
        let clear_on_the_left = bottom_row.iter().take_while(|&&texel| texel == 0).count();
        let clear_on_the_right = bottom_row.iter().rev().take_while(|&&texel| texel == 0).count();
        let reach_of =
            |clear: usize| Fixed::ratio(picture.width as i64 - 2 * clear as i64, 2 * picture.height() as i64);
        Self { reaches: [clear_on_the_left, clear_on_the_right].map(reach_of), height }
    }

    /// In metres.
    fn reach(&self, side: Side, landmark: &Landmark) -> Fixed {
        self.reaches[side as usize] * landmark.picture.height.unwrap_or(self.height)
    }
}
