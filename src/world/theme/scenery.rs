//! The rules by which a theme's scenery is placed beside and over the road.

use serde::Deserialize;

use super::{Cover, Name, Stripes};
use crate::math::Fixed;
use crate::world::values::{Choice, Colour, Count, Several, Within};

/// The least and the most size of scenery, unless the theme says otherwise: things vary by a fifth.
const USUAL_LEAST_SIZE: Fixed = Fixed::ratio(9, 10);
const USUAL_MOST_SIZE: Fixed = Fixed::ratio(11, 10);

/// A stretch of the lap, with a roadside for the outside of the loop and one for the inside.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub outside: Name,
    pub inside: Name,
    /// In metres, roughly.
    pub length: Within<50, 5000>,
    pub overhead: Option<Overhead>,
    /// They take turns.
    #[serde(default)]
    pub runs: Vec<Name>,
}

/// Pictures that span the road, in turn: arches, bridges, banners or boughs.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overhead {
    pub pictures: Several<Name>,
    /// Metres from one to the next.
    pub every: Within<4, 5000>,
    /// Metres with them, then metres without, over and over.
    pub rhythm: Option<[Within<1, 5000>; 2]>,
    /// How many times as many there are when close runs are shown.
    pub denser: Option<Count<1, 4>>,
}

impl Overhead {
    /// How many there are in the space of one, when close runs are shown.
    pub fn crowding(&self) -> i32 {
        self.denser.map_or(1, |times| times.0 as i32)
    }
}

/// A dense run of things at the kerb or over the road. The pictures of each list take turns.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// What spans the road.
    #[serde(default)]
    pub over: Vec<Name>,
    /// What stands just behind the wall on each side.
    #[serde(default)]
    pub left: Vec<Name>,
    #[serde(default)]
    pub right: Vec<Name>,
    /// Metres from one to the next.
    pub every: Within<2, 100>,
    /// Metres of the run, and then of the open view that follows it.
    pub rhythm: [Within<10, 5000>; 2],
}

impl Run {
    /// Every picture that it uses.
    pub(super) fn pictures(&self) -> impl Iterator<Item = &Name> {
        self.over.iter().chain(&self.left).chain(&self.right)
    }
}

/// All that lies to one side of the road in a zone.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roadside {
    /// Between the kerb and the wall.
    pub verge: Stripes,
    /// Beyond the wall.
    pub ground: Stripes,
    /// What covers each of those. It is guessed from their colours unless it is given.
    pub cover: Option<[Choice<Cover>; 2]>,
    /// Where the ground gives way to the floor. With none, it goes on to the horizon.
    pub shore: Option<Shore>,
    /// What marks the wall: these pictures in turn.
    pub barrier: Several<Name>,
    /// Metres from one piece of it to the next.
    pub barrier_every: Within<1, 50>,
    /// The wall that it is drawn as.
    pub wall: Option<Name>,
    pub rows: Vec<Row>,
}

impl Roadside {
    /// Every picture that it uses.
    pub(super) fn pictures(&self) -> Vec<&Name> {
        let mut names = Vec::new();
        for rule in &self.rows {
            if let Some(on_left) = &rule.on_left {
                names.extend(&on_left.0);
            }
            names.extend(&rule.pictures.0);
        }
        names.extend(&self.barrier.0);
        names
    }
}

/// Where the ground ends and the theme's floor begins.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shore {
    /// Metres beyond the wall.
    pub distance: Within<1, 200>,
    /// Wet ground, foam, shallows and deeper water.
    pub colours: [Colour; 4],
}

/// One kind of scenery along a roadside.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub pictures: Several<Name>,
    /// Used instead on the left of the road, for things that show a side wall.
    pub on_left: Option<Several<Name>>,
    /// Metres from one to the next.
    pub every: Within<1, 5000>,
    /// The least and the most metres beyond the wall; negative is on the verge.
    pub beyond: [Within<-20, 500>; 2],
    /// The least and the most size, against the picture's own.
    pub size: Option<[Within<1, 100, 10>; 2]>,
    /// Metres of scenery, then metres of clearing, over and over.
    pub rhythm: Option<[Within<1, 5000>; 2]>,
    /// Evenly spaced, as if planted, and not scattered.
    #[serde(default)]
    pub planted: bool,
}

impl Row {
    /// The least and the most size.
    pub fn sizes(&self) -> [Fixed; 2] {
        match self.size {
            Some([least, most]) => [least.0, most.0],
            None => [USUAL_LEAST_SIZE, USUAL_MOST_SIZE],
        }
    }
}

/// A picture that stands in the world.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// In metres.
    pub height: Within<1, 2000, 10>,
    /// It casts one unless this is false.
    pub shadow: Option<bool>,
    /// It gives light, so fog and weather dim it less.
    #[serde(default)]
    pub glow: bool,
    /// The colour of the light that it throws on the road beside it, or under it.
    pub pool: Option<Colour>,
    /// The file holds this many frames side by side, which are shown in turn.
    pub frames: Option<Count<1, 16>>,
    /// Frames a second.
    pub rate: Option<Within<1, 300, 10>>,
}

impl Prop {
    /// A still picture that is this many metres tall.
    pub fn plain(height: Fixed) -> Self {
        Self { height: Within(height), shadow: None, glow: false, pool: None, frames: None, rate: None }
    }

    /// The same, giving light.
    pub fn glowing(height: Fixed) -> Self {
        Self { glow: true, ..Self::plain(height) }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.map_or(1, |frames| frames.0 as usize)
    }
}
