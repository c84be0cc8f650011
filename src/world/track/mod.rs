//! A track: a closed curve in a plane, with height and width, as a ring of short sections of equal length.
//!
//! The physics, the walls, the drivers, the minimap and the cameras all read this one ring. A place on it is
//! `along`, metres from the start line, which keeps counting over laps, and `across`, metres right of the centre.

mod bends;
mod draft;
mod file;
mod generate;
mod ring;
mod sheet;
mod spline;
mod surface;

pub use bends::{Bend, Grade};
pub use draft::{Draft, Point, Survey, TightBend, rounded};
pub use generate::generate;
pub use sheet::Sheet;
pub use surface::{Patch, Surface, Weather};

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
    /// Where the tarmac ends.
    pub edge: [Fixed; 2],
    pub wall: [Fixed; 2],
    /// Whether it is in a tunnel.
    pub covered: bool,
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
    /// The file that it was read from, so that a replay can carry it.
    pub text: Arc<str>,
    /// A line for the menus.
    pub about: String,
    pub theme: String,
    pub weather: Weather,
    pub laps: u32,
    /// Picks among the ways of placing the theme's scenery.
    pub scenery_seed: u32,
    sections: Vec<Section>,
    /// The length of each section, in metres.
    step: Fixed,
    bends: Vec<Bend>,
    patches: Vec<Patch>,
}

impl Track {
    /// Checkpoints stand at equal distances; the last of a lap is the line.
    pub const CHECKPOINTS: i32 = 3;

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    pub fn step(&self) -> Fixed {
        self.step
    }

    /// The length of a lap, in metres.
    pub fn length(&self) -> Fixed {
        self.step * self.sections.len() as i32
    }

    /// The bends that deserve a warning, in order from the start line.
    pub fn bends(&self) -> &[Bend] {
        &self.bends
    }

    /// The `along` of the `count`th checkpoint of a race.
    pub fn checkpoint(&self, count: i32) -> Fixed {
        self.length() * count / Self::CHECKPOINTS
    }

    /// The place in the ring of a section that is counted on over laps.
    pub fn wrap(&self, index: i32) -> usize {
        index.rem_euclid(self.sections.len() as i32) as usize
    }

    pub fn section(&self, index: i32) -> &Section {
        &self.sections[self.wrap(index)]
    }

    /// The place with these coordinates.
    pub fn place(&self, along: Fixed, across: Fixed) -> Place {
        let sections = along / self.step;
        Place { index: sections.floor(), share: sections.fract(), along, across }
    }

    /// The road at a place, blended from the two ends of its section.
    pub fn at(&self, place: Place) -> Section {
        let (from, to, share) = (self.section(place.index), self.section(place.index + 1), place.share);
        let blend = |from: [Fixed; 2], to: [Fixed; 2]| [from[0].lerp(to[0], share), from[1].lerp(to[1], share)];
        Section {
            centre: from.centre.lerp(to.centre, share),
            heading: from.heading.lerp(to.heading, share),
            forward: from.forward.lerp(to.forward, share),
            curvature: from.curvature.lerp(to.curvature, share),
            height: from.height.lerp(to.height, share),
            edge: blend(from.edge, to.edge),
            wall: blend(from.wall, to.wall),
            covered: from.covered,
        }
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
        let (mut index, mut past_start, mut past_end) = (near, past(near), past(near + 1));
        for _ in 0..FURTHEST_WALK {
            if past_start < Fixed::ZERO {
                (index, past_start, past_end) = (index - 1, past(index - 1), past_start);
            } else if past_end >= Fixed::ZERO {
                (index, past_start, past_end) = (index + 1, past_end, past(index + 2));
            } else {
                break;
            }
        }
        let share = Fixed::ZERO.progress(-past_start, -past_end);
        let (from, to) = (self.section(index), self.section(index + 1));
        let right = from.forward.lerp(to.forward, share).right();
        // Dividing by the square of the blend's length undoes `position`, which multiplies by the length.
        let across = (position - from.centre.lerp(to.centre, share)).dot(right) / right.dot(right);
        Place { index, share, along: self.step * index + self.step * share, across }
    }

    /// The south-west and the north-east corner of the centre line.
    pub fn bounds(&self) -> [Vec2; 2] {
        self.sections.iter().map(|section| section.centre).fold([self.sections[0].centre; 2], |[low, high], at| {
            [Vec2::new(low.x.min(at.x), low.y.min(at.y)), Vec2::new(high.x.max(at.x), high.y.max(at.y))]
        })
    }

    /// The side that faces away from the middle of the loop.
    pub fn outside(&self) -> Side {
        Side::of(self.sections.iter().fold(Fixed::ZERO, |turned, section| turned - section.curvature))
    }

    /// Changes with anything that a car can feel, and with nothing else.
    pub fn shape(&self) -> Digest {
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
