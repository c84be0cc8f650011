//! A track: a curve in a plane, with height and width, as short sections of equal length. It is a ring, or an open
//! road with two ends.
//!
//! The physics, the walls, the drivers, the minimap and the cameras all read these sections. A place on them is
//! `along`, metres from the start line, which keeps counting over laps, and `across`, metres right of the centre.

mod bends;
mod conditions;
mod draft;
mod editable;
mod file;
mod fork;
mod generate;
mod joining;
mod jump;
mod landmark;
mod lanes;
mod obstacle;
mod reflection;
mod reversal;
mod rough;
mod sections;
mod spline;
mod surface;
mod topology;
mod zone;

pub use bends::{Bend, Grade};
pub use conditions::Conditions;
pub use draft::{Draft, Point, Survey, TightBend, rounded};
pub use editable::EditableFile;
pub(in crate::world) use file::TrackFile;
pub use fork::{APPROACH, ARM, Arm, ENTRY, NOSE_HALF_WIDTH};
pub use generate::{generate, generate_trip};
pub use joining::Joint;
pub use jump::Jump;
pub use landmark::{Footing, Landmark, PictureName, PlacedPicture, Tracing};
pub use lanes::Lanes;
pub use obstacle::{Obstacle, ObstacleKind};
pub use rough::{Hazard, HazardKind, ROUGH_WIDTH, Rough};
pub use surface::{Patch, Surface, Weather};
pub use topology::{PerSection, Topology};
pub use zone::{ZoneChoice, ZoneMark};

use std::sync::Arc;

use crate::math::{Angle, Digest, Fixed, Vec2};

/// One side of the road, as the driver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side that an offset or a curvature points to.
    pub fn of(rightward: Fixed) -> Self {
        if rightward < Fixed::ZERO { Self::Left } else { Self::Right }
    }

    /// −1 on the left and 1 on the right.
    pub fn sign(self) -> i32 {
        self as i32 * 2 - 1
    }

    pub fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The road where one section starts. Pairs are indexed by [`Side`], in metres from the centre.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub centre: Vec2,
    pub heading: Angle,
    /// `heading` as a vector of length 1.
    pub forward: Vec2,
    /// In 1/m; positive turns right.
    pub curvature: Fixed,
    pub height: Fixed,
    /// The metres that it climbs for each metre along.
    pub slope: Fixed,
    /// Where the tarmac ends.
    pub edge: [Fixed; 2],
    pub wall: [Fixed; 2],
    /// Whether it is in a tunnel.
    pub covered: bool,
    pub rough: Rough,
    pub lanes: Lanes,
    /// If it is past the nose of a fork.
    pub arm: Option<Arm>,
}

/// Where a point lies on a track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The section, counted on over laps, and negative before the start line.
    pub index: i32,
    /// How far through the section, from 0 up to 1.
    pub share: Fixed,
    pub along: Fixed,
    pub across: Fixed,
}

#[derive(Clone, Debug)]
pub struct Track {
    pub id: String,
    pub name: String,
    /// The file that it was read from, so that a replay can carry it. It is empty if that file is a trip's.
    pub text: Arc<str>,
    /// A line for the menus.
    pub about: String,
    pub theme: String,
    /// In place of the theme's.
    pub tune: Option<String>,
    pub weather: Weather,
    pub laps: u32,
    /// Picks among the ways of placing the theme's scenery.
    pub scenery_seed: u32,
    sections: Vec<Section>,
    topology: Topology,
    /// The length of each section, in metres.
    step: Fixed,
    length: Fixed,
    checkpoints: Vec<Fixed>,
    bends: Vec<Bend>,
    patches: Vec<Patch>,
    jumps: Vec<Jump>,
    obstacles: Vec<Obstacle>,
    hazards: Vec<Hazard>,
    zones: Vec<ZoneMark>,
    landmarks: Vec<Landmark>,
    outside: Side,
    /// Of a part of a trip's road: the link that it starts with, and the one that it ends with.
    way_in: Option<Joint>,
    link: Option<Joint>,
}

impl Track {
    /// In the order of the [`topology`](Self::topology)'s indices.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The length of each section, in metres.
    pub fn step(&self) -> Fixed {
        self.step
    }

    /// From the start line to the end of a lap, in metres.
    pub fn length(&self) -> Fixed {
        self.length
    }

    /// The bends that deserve a warning, in order from the start line.
    pub fn bends(&self) -> &[Bend] {
        &self.bends
    }

    /// In order from the start line.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// In order from the start line.
    pub fn zones(&self) -> &[ZoneMark] {
        &self.zones
    }

    /// The obstacles from `along` on, up to once round: the index of each, and the metres to it.
    pub fn obstacles_from(&self, along: Fixed) -> impl Iterator<Item = (usize, Fixed)> {
        let count = self.obstacles.len();
        let along = if count == 0 { along } else { self.in_lap(along) };
        let first = self.obstacles.partition_point(|obstacle| obstacle.along < along);
        (0..count as i32).map_while(move |steps| {
            let reached = self.count_on(first, steps, count)?;
            Some((reached.index, self.obstacles[reached.index].along + reached.shift - along))
        })
    }

    /// The `along` of each checkpoint of the first lap, in order. The last is the line that ends it.
    pub fn checkpoints(&self) -> &[Fixed] {
        &self.checkpoints
    }

    /// The `along` of the checkpoint that is next for a car that has passed this many.
    pub fn next_checkpoint(&self, passed: usize) -> Fixed {
        let laps = passed / self.checkpoints.len();
        self.length * laps as i32 + self.checkpoints[passed % self.checkpoints.len()]
    }

    /// The section with this index, which is counted on over laps.
    #[inline]
    pub fn section(&self, index: i32) -> &Section {
        &self.sections[self.topology.slot(index)]
    }

    /// The place with these coordinates.
    pub fn place(&self, along: Fixed, across: Fixed) -> Place {
        let sections = along / self.step;
        Place { index: sections.floor(), share: sections.fract(), along, across }
    }

    /// The road at a place, blended from the two ends of its section.
    pub fn at(&self, place: Place) -> Section {
        let from = self.section(place.index);
        let to = self.section(place.index + 1);
        let sides = self.sides_at_end_of(place.index);
        let share = place.share;
        let blend = |from: [Fixed; 2], to: [Fixed; 2]| [from[0].lerp(to[0], share), from[1].lerp(to[1], share)];
        Section {
            centre: from.centre.lerp(to.centre, share),
            heading: from.heading.lerp(to.heading, share),
            forward: from.forward.lerp(to.forward, share),
            curvature: from.curvature.lerp(to.curvature, share),
            height: from.height.lerp(to.height, share),
            slope: from.slope,
            edge: blend(from.edge, sides.edge),
            wall: blend(from.wall, sides.wall),
            arm: from.arm.zip(sides.arm).map(|(from, to)| Arm { axis: from.axis.lerp(to.axis, share), ..from }),
            ..*from
        }
    }

    /// The section whose edges and walls the one at `index` ends with. That is the next, unless a fork starts or ends
    /// there, and so makes a step in them.
    #[inline]
    pub fn sides_at_end_of(&self, index: i32) -> &Section {
        let own = self.section(index);
        let next = self.section(index + 1);
        if own.arm.is_some() == next.arm.is_some() { next } else { own }
    }

    /// The road `along` metres from the start line.
    pub fn road_at(&self, along: Fixed) -> Section {
        self.at(self.place(along, Fixed::ZERO))
    }

    /// Only the road's height there.
    pub fn height_at(&self, along: Fixed) -> Fixed {
        let Place { index, share, .. } = self.place(along, Fixed::ZERO);
        self.section(index).height.lerp(self.section(index + 1).height, share)
    }

    /// Where a place lies in the plane.
    pub fn position(&self, place: Place) -> Vec2 {
        let road = self.at(place);
        road.centre + road.forward.right() * place.across
    }

    /// The place of `position`, found by walking from section `near`.
    ///
    /// The search is never global. That keeps a car on its own stretch of road where the track crosses itself.
    pub fn locate(&self, position: Vec2, near: i32) -> Place {
        /// More than a car can cover in a tick, even on the inside of the tightest bend.
        const FURTHEST_WALK: usize = 8;
        let past = |index: i32| {
            let section = self.section(index);
            (position - section.centre).dot(section.forward)
        };
        // The position lies in the section whose start it is past, and whose end it is not.
        let mut index = near;
        let mut past_start = past(index);
        let mut past_end = past(index + 1);
        for _ in 0..FURTHEST_WALK {
            if past_start < Fixed::ZERO && self.topology.contains(index - 1) {
                index -= 1;
                past_end = past_start;
                past_start = past(index);
            } else if past_end >= Fixed::ZERO && self.topology.contains(index + 2) {
                index += 1;
                past_start = past_end;
                past_end = past(index + 1);
            } else {
                break;
            }
        }
        let share = Fixed::ZERO.progress(-past_start, -past_end);
        let from = self.section(index);
        let to = self.section(index + 1);
        let right = from.forward.lerp(to.forward, share).right();
        // Dividing by the square of the blend's length undoes `position`, which multiplies by the length.
        let across = (position - from.centre.lerp(to.centre, share)).dot(right) / right.dot(right);
        Place { index, share, along: self.step * index + self.step * share, across }
    }

    /// The south-west and the north-east corner of the centre line, from the start to the finish.
    pub fn bounds(&self) -> [Vec2; 2] {
        let mut low = self.section(0).centre;
        let mut high = low;
        for Section { centre, .. } in self.raced_sections() {
            low = Vec2::new(low.x.min(centre.x), low.y.min(centre.y));
            high = Vec2::new(high.x.max(centre.x), high.y.max(centre.y));
        }
        [low, high]
    }

    /// The side that faces away from the middle of the loop.
    pub fn outside(&self) -> Side {
        self.outside
    }

    /// Changes with anything that a car can feel, and with nothing else.
    pub fn shape(&self) -> Digest {
        let mut digest = self.plan();
        digest.add_numbers(self.sections.iter().map(|section| section.slope));
        for obstacle in &self.obstacles {
            digest.add(obstacle.kind as u64);
            digest.add_numbers([obstacle.along, obstacle.across]);
        }
        for hazard in &self.hazards {
            digest.add_numbers([hazard.kind.radius(), hazard.along, hazard.across]);
        }
        digest
    }

    /// The same, less its hills and its obstacles. It is what the first release took for the shape, and it is all that
    /// has to be the same for a ghost to drive its path.
    pub fn plan(&self) -> Digest {
        let mut digest = Digest::default();
        for Section { centre, edge, wall, .. } in &self.sections {
            digest.add_numbers([centre.x, centre.y, edge[0], edge[1], wall[0], wall[1]]);
        }
        for Patch { surface, start, across } in &self.patches {
            digest.add_numbers([surface.length(), *start, *across]);
        }
        digest.add_numbers([self.weather.grip()]);
        digest
    }
}

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
