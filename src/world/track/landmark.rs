//! Pictures that a track's author has placed. They are only for show: no car can hit one, and no fingerprint has them.
//!
//! A file gives each a position in the plane, so it stays where it is when the road is turned round or its start is
//! moved. The renderer needs a place, and that is taken from the nearest stretch of road.

use std::fmt;

use serde::Deserialize;

use super::{Side, Track};
use crate::math::{Fixed, Vec2, fx};
use crate::world::names::nearest;
use crate::world::values::Word;
use crate::world::{Kind, Library, Problem, Theme};

/// What the name of a user's own picture ends in.
const EXTENSION: &str = ".png";

/// One of a theme's pictures, like `palm-1`, or a PNG of the user's own, like `logo.png`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "Word")]
pub struct PictureName(String);

impl From<Word> for PictureName {
    fn from(Word(name): Word) -> Self {
        Self(name)
    }
}

impl PictureName {
    pub fn of_theme(name: &str) -> Self {
        Word::from(name.to_owned()).into()
    }

    /// Of the library's picture with this id.
    pub fn of_own(id: &str) -> Self {
        Word::from(format!("{id}{EXTENSION}")).into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its id in the library, if it is the user's own.
    pub fn own_id(&self) -> Option<&str> {
        self.0.strip_suffix(EXTENSION)
    }

    /// Whether there is such a picture for a track in `theme`.
    pub fn is_there(&self, theme: &Theme, library: &Library) -> bool {
        match self.own_id() {
            Some(id) => library.find(Kind::Picture, id).is_ok(),
            None => theme.find_picture(&self.0).is_some(),
        }
    }

    /// What to tell the author of a track in the theme `theme_id`, when there is no such picture.
    pub fn why_missing(&self, theme_id: &str, theme: &Theme, library: &Library) -> String {
        let (stem, extension) = self.0.rsplit_once('.').unwrap_or((&self.0, ""));
        if self.own_id().is_none() && extension.starts_with(char::is_alphabetic) {
            return format!("\"{self}\" cannot be shown, as only PNG works; save it as \"{stem}{EXTENSION}\"");
        }
        let own = library.ids_with_nearby(Kind::Picture);
        let advice = if theme.find_picture(stem).is_some() {
            format!("for the theme's, write \"{stem}\"")
        } else if self.own_id().is_none() && own.contains(&stem) {
            format!("for your own, write \"{stem}{EXTENSION}\"")
        } else if let Some(name) = nearest(stem, theme.picture_names()).filter(|_| self.own_id().is_none()) {
            format!("did you mean \"{name}\"?")
        } else if let Some(id) = nearest(stem, own.into_iter().filter(|&id| id != stem)) {
            format!("did you mean \"{id}{EXTENSION}\"?")
        } else if self.own_id().is_some() {
            "put it beside the track, or in pictures/ in your folder".to_owned()
        } else {
            "the editor shows those that it has".to_owned()
        };
        match self.own_id() {
            Some(_) => format!("there is no picture \"{self}\"; {advice}"),
            None => format!("the theme \"{theme_id}\" has no picture \"{self}\"; {advice}"),
        }
    }
}

impl fmt::Display for PictureName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// An entry of a file's `pictures`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlacedPicture {
    pub name: PictureName,
    /// Of the middle of its bottom edge.
    pub position: Vec2,
    /// In metres. With none, it is the theme's own for that picture, or [`PlacedPicture::USUAL_HEIGHT`].
    pub height: Option<Fixed>,
    /// Its index among the pictures of the file that it was read from. Its comments follow it.
    pub origin: Option<usize>,
}

impl PlacedPicture {
    /// Of a user's own PNG, in metres.
    pub const USUAL_HEIGHT: Fixed = fx!(6);
    pub const LEAST_HEIGHT: Fixed = Fixed::ratio(1, 10);
    pub const MOST_HEIGHT: Fixed = fx!(200);
}

/// A PNG that lies under the editor's plan. The game takes no notice of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracing {
    pub name: PictureName,
    pub middle: Vec2,
    /// In metres, from west to east.
    pub width: Fixed,
}

impl Tracing {
    pub const LEAST_WIDTH: i32 = 10;
    pub const MOST_WIDTH: i32 = 60_000;
}

/// What the foot of a placed picture stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Tarmac,
    /// Between the tarmac and the wall, where a car can drive through it.
    Verge,
    BeyondTheWall,
    /// Further beyond than [`Landmark::FURTHEST`].
    OutOfSight,
}

/// A placed picture, as it lies from the nearest road.
#[derive(Clone, Debug)]
pub struct Landmark {
    pub picture: PlacedPicture,
    /// In the first lap.
    pub along: Fixed,
    pub across: Fixed,
    pub footing: Footing,
}

impl Landmark {
    /// In metres beyond the wall. No theme's scenery stands further off.
    pub const FURTHEST: Fixed = fx!(500);

    /// Any other is left out.
    pub fn is_shown(&self) -> bool {
        matches!(self.footing, Footing::Verge | Footing::BeyondTheWall)
    }
}

impl Track {
    /// In the order of the file.
    pub fn landmarks(&self) -> &[Landmark] {
        &self.landmarks
    }

    /// The ids of the user's own PNGs that it places, each once.
    pub fn own_pictures(&self) -> Vec<&str> {
        let mut ids: Vec<&str> = self.landmarks.iter().filter_map(|landmark| landmark.picture.name.own_id()).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Of a picture that need not be among its own.
    pub fn landmark_of(&self, picture: &PlacedPicture) -> Landmark {
        let place = self.locate(picture.position, self.section_nearest(picture.position));
        let road = self.at(place);
        let side = Side::of(place.across) as usize;
        // This is more than `across` only past the end of an open road.
        let distance = (picture.position - road.centre).length();
        let footing = if distance <= road.edge[side] {
            Footing::Tarmac
        } else if distance < road.wall[side] {
            Footing::Verge
        } else if distance <= road.wall[side] + Landmark::FURTHEST {
            Footing::BeyondTheWall
        } else {
            Footing::OutOfSight
        };
        Landmark { picture: picture.clone(), along: self.in_lap(place.along), across: place.across, footing }
    }

    /// The index of the section whose middle is nearest to `position`.
    fn section_nearest(&self, position: Vec2) -> i32 {
        let indices = self.topology.indices();
        let mut nearest = indices.start;
        let mut least_distance = (self.section(nearest).centre - position).length();
        let mut index = nearest;
        while index < indices.end {
            let distance = (self.section(index).centre - position).length();
            if distance < least_distance {
                nearest = index;
                least_distance = distance;
            }
            // The road comes no more than a step nearer with each section, so so many can be passed over.
            index += ((distance - least_distance) / self.step).floor().max(1);
        }
        nearest
    }

    /// Has the library say which of its pictures are left out in `theme`, if any are.
    pub fn warn_of_pictures_left_out(&self, theme: &Theme, library: &Library) {
        let names = self.landmarks.iter().map(|landmark| &landmark.picture.name);
        let mut missing: Vec<String> =
            names.filter(|name| !name.is_there(theme, library)).map(|name| format!("\"{name}\"")).collect();
        missing.sort();
        missing.dedup();
        let misplaced = self.landmarks.iter().filter(|landmark| !landmark.is_shown()).count();

        let mut causes = Vec::new();
        if !missing.is_empty() {
            causes.push(format!("{}, not found in the theme \"{}\" or among your own", missing.join(", "), self.theme));
        }
        if misplaced > 0 {
            causes.push(format!("{misplaced} on the road or too far from it"));
        }
        if !causes.is_empty() {
            let warning = format!("pictures are left out: {}", causes.join("; and "));
            library.warn_once(&self.id, Problem::in_file(&self.id, warning));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::track::{Conditions, samples};

    /// It runs east along y = 0, with 6 m of tarmac and then 3.5 m of verge to each side.
    fn straight_with(pictures: &str) -> Track {
        samples::parse(&format!("open = true\npoints = [{{x=0,y=0}}, {{x=900,y=0}}]\npictures = [{pictures}]")).unwrap()
    }

    #[test]
    fn a_picture_has_the_place_and_the_footing_of_its_position() {
        let cases = [
            (5, Footing::Tarmac),
            (-8, Footing::Verge),
            (10, Footing::BeyondTheWall),
            (-505, Footing::BeyondTheWall),
            (515, Footing::OutOfSight),
        ];
        for (north, footing) in cases {
            let track = straight_with(&format!("{{ picture = 'palm-1', x = 301, y = {north} }}"));
            let landmark = &track.landmarks()[0];
            assert_eq!((landmark.along.round(), landmark.across.round(), landmark.footing), (301, -north, footing));
        }
    }

    #[test]
    fn the_nearest_section_is_found_all_round_a_ring() {
        let track = samples::stadium(400.0, 30.0, 12.0);
        let mut random = crate::math::Random::new(1);
        for _ in 0..200 {
            let position = Vec2::new(random.between(fx!(-400), fx!(400)), random.between(fx!(-200), fx!(200)));
            let distance_of = |index: i32| (track.section(index).centre - position).length();
            let least = track.topology().indices().map(distance_of).min().unwrap();
            assert!(distance_of(track.section_nearest(position)) - least < fx!(0.01), "{position:?}");
        }
    }

    #[test]
    fn pictures_change_no_fingerprint_and_keep_their_ground_when_the_road_is_reversed() {
        let dressed = straight_with("{ picture = 'Logo.PNG', x = 200, y = 30, height = 4 }");
        let bare = straight_with("");
        assert_eq!((dressed.shape(), dressed.plan()), (bare.shape(), bare.plan()));
        assert_eq!(dressed.own_pictures(), ["logo"]);

        let reversed = dressed.reversed(&Library::default()).unwrap();
        let landmark = &reversed.landmarks()[0];
        assert_eq!((landmark.along.round(), landmark.across.round()), (700, 30));
        assert_eq!(landmark.picture.height, Some(fx!(4)));
    }

    #[test]
    fn another_theme_says_which_pictures_it_lacks() {
        let library = Library::default();
        let track = straight_with("{ picture = 'lighthouse', x = 200, y = 30 }");
        track.in_conditions(Conditions { theme: Some("desert"), weather: None }, &library).unwrap();
        let [warning] = &library.take_warnings()[..] else { panic!("one warning is due") };
        assert!(warning.to_string().contains("\"lighthouse\", not found in the theme \"desert\""), "{warning}");
    }
}
