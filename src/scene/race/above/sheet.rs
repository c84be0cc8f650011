//! The track as a view from above sees it: one flat sheet, over which the picture slides.
//!
//! ```text
//! plane ─ turn ─► shift up by height ─► sheet ─ scale, squash ─► pixels
//! ```
//!
//! A parallel projection shows a raised point exactly where it shows a point further back on the level. So hills
//! are folded into the sheet once, and all that follows is flat. The sheet is in metres, with y down the picture.

use crate::math::{Angle, Fixed, Vec2, fx};
use crate::road::Constants;
use crate::scene::race::View;
use crate::world::track::{Place, Side, Track};

/// A post stands at every this many sections. Searches look at posts, not at sections.
pub const POST_SECTIONS: i32 = 4;
/// The isometric view has east pointing up and to the right by this many degrees.
const ISOMETRIC_TURN: Fixed = fx!(45);
/// Two posts belong to different stretches of road if they are this many metres apart along it.
const OTHER_STRETCH: Fixed = fx!(60);
/// Hills keep at least this share of their height, however tightly the road winds up them.
const LEAST_RELIEF: Fixed = fx!(0.3);
/// Within this many posts of a crossing, two stretches are expected to overlap.
const CROSSING_POSTS: i32 = 8;
/// A stretch that is this many metres above another goes over it. Otherwise one in the open does, or the later one.
const HEADROOM: Fixed = fx!(1);

/// Where the road crosses itself, one stretch is a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Ground,
    Bridge,
}

/// The direction that a view looks from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slant {
    pub turn: Angle,
    /// How far it looks down.
    pub tilt: Angle,
    /// Multiplies the height of hills.
    pub hills: Fixed,
}

impl Slant {
    pub fn of(view: View, constants: &Constants) -> Self {
        let (turn, tilt) = match view {
            View::Isometric => (Angle::from_degrees(ISOMETRIC_TURN), Angle::from_degrees(constants.isometric_tilt)),
            _ => (Angle::ZERO, Angle::QUARTER),
        };
        Self { turn, tilt, hills: constants.hill_strength }
    }

    pub fn is_overhead(self) -> bool {
        self.tilt == Angle::QUARTER
    }
}

/// A point of the centre line, on the sheet.
#[derive(Clone, Copy, Debug)]
pub struct Post {
    pub section: i32,
    pub at: Vec2,
    /// Of length 1, toward the next post.
    pub forward: Vec2,
    pub height: Fixed,
    pub level: Level,
}

impl Post {
    /// The side of the road that a point lies on, and its metres from the centre line.
    pub fn side_of(&self, point: Vec2) -> (Side, Fixed) {
        // With y down, a positive cross product is to the right.
        let across = self.forward.cross(point - self.at);
        (Side::of(across), across.abs())
    }
}

pub struct Sheet {
    pub slant: Slant,
    /// How much shorter a metre looks down the picture than across it.
    pub squash: Fixed,
    pub posts: Vec<Post>,
    /// For each section: its centre, and one metre to its right.
    frames: Vec<[Vec2; 2]>,
    east: Vec2,
    /// Metres up the sheet for each metre of a hill.
    relief: Fixed,
}

impl Sheet {
    pub fn new(track: &Track, slant: Slant) -> Self {
        let squash = if slant.is_overhead() { Fixed::ONE } else { slant.tilt.sin() };
        let east = slant.turn.direction();
        let mut sheet = Self { slant, squash, posts: Vec::new(), frames: Vec::new(), east, relief: Fixed::ZERO };
        sheet.lay_out(track);
        let mut bridges = vec![false; sheet.posts.len()];
        let mut crossings = bridges.clone();
        sheet.for_close_pairs(track, |[first, second], offset, room| {
            if offset.dot(offset) < room * room {
                crossings[first] = true;
                crossings[second] = true;
            }
        });
        if !slant.is_overhead() {
            sheet.relief = sheet.relief_that_fits(track, &crossings);
            sheet.lay_out(track);
        }
        sheet.for_close_pairs(track, |[first, second], offset, room| {
            let [low, high] = [first, second].map(|post| {
                let road = track.section(sheet.posts[post].section);
                if road.covered { road.height - HEADROOM * 2 } else { road.height }
            });
            let rise = high - low;
            let upper = if rise.abs() < HEADROOM {
                first.max(second)
            } else {
                [first, second][usize::from(rise > Fixed::ZERO)]
            };
            // Roads that only brush each other need no bridge.
            bridges[upper] |= offset.dot(offset) * 2 < room * room;
        });
        for index in 0..bridges.len() {
            if any_within(&bridges, index, 2) {
                sheet.posts[index].level = Level::Bridge;
            }
        }
        sheet
    }

    fn lay_out(&mut self, track: &Track) {
        let frames =
            track.sections().iter().map(|road| [self.lay(road.centre, road.height), self.turn(road.forward.right())]);
        self.frames = frames.collect();
        let centre = |section: i32| self.frames[track.wrap(section)][0];
        let posts = (0..self.frames.len() as i32).step_by(POST_SECTIONS as usize).map(|section| Post {
            section,
            at: centre(section),
            forward: (centre(section + 1) - centre(section - 1)).unit(),
            height: track.section(section).height,
            level: Level::Ground,
        });
        self.posts = posts.collect();
    }

    /// Visits the pairs of posts, of different stretches, that are one above the other in the picture. It gives the
    /// offset from the first to the second, and the distance at which their walls touch.
    fn for_close_pairs(&self, track: &Track, mut visit: impl FnMut([usize; 2], Vec2, Fixed)) {
        /// No hill shifts a road further than this, in metres, before the relief is cut.
        const FURTHEST: Fixed = fx!(150);
        let reach = |post: &Post| track.section(post.section).wall.into_iter().max().unwrap_or_default();
        let widest = self.posts.iter().map(reach).max().unwrap_or_default();
        let mut order: Vec<usize> = (0..self.posts.len()).collect();
        order.sort_by_key(|&index| self.posts[index].at.x);
        for (rank, &first) in order.iter().enumerate() {
            let from = &self.posts[first];
            for &second in order[rank + 1..].iter().take_while(|&&next| self.posts[next].at.x - from.at.x < widest * 2)
            {
                let to = &self.posts[second];
                let (offset, along) = (to.at - from.at, track.step() * (to.section - from.section).abs());
                if offset.y.abs() < FURTHEST && along.min(track.length() - along) > OTHER_STRETCH {
                    visit([first, second], offset, reach(from) + reach(to));
                }
            }
        }
    }

    /// The true relief, unless that would push one leg of a switchback over the next. The sheet is still level.
    fn relief_that_fits(&self, track: &Track, crossings: &[bool]) -> Fixed {
        let full = self.slant.hills * self.slant.tilt.cos() / self.squash;
        let mut relief = full;
        self.for_close_pairs(track, |pair, offset, room| {
            let rise = self.posts[pair[1]].height - self.posts[pair[0]].height;
            let closing = rise * offset.y.signum();
            if closing > Fixed::ZERO && offset.x < room && !any_within(crossings, pair[0], CROSSING_POSTS) {
                relief = relief.min((offset.y.abs() - (room * room - offset.x * offset.x).sqrt()) / closing);
            }
        });
        relief.max(full * LEAST_RELIEF)
    }

    /// A level direction of the plane, on the sheet.
    pub fn turn(&self, Vec2 { x, y }: Vec2) -> Vec2 {
        Vec2::new(x * self.east.x - y * self.east.y, -(x * self.east.y + y * self.east.x))
    }

    /// A point of the plane, on a hill of this height.
    pub fn lay(&self, position: Vec2, height: Fixed) -> Vec2 {
        self.turn(position) - Vec2::new(Fixed::ZERO, height * self.relief)
    }

    /// The centre of a section, which may be counted on over laps, and one metre to its right.
    pub fn frame(&self, section: i32) -> [Vec2; 2] {
        self.frames[section.rem_euclid(self.frames.len() as i32) as usize]
    }

    /// The same, part of the way through a section.
    pub fn frame_at(&self, place: Place) -> [Vec2; 2] {
        let (from, to) = (self.frame(place.index), self.frame(place.index + 1));
        [0, 1].map(|part| from[part].lerp(to[part], place.share))
    }

    pub fn point(&self, place: Place) -> Vec2 {
        let [centre, right] = self.frame_at(place);
        centre + right * place.across
    }

    /// The level of the road at a section.
    pub fn level(&self, section: i32) -> Level {
        self.posts[(section.rem_euclid(self.frames.len() as i32) / POST_SECTIONS) as usize].level
    }

    /// The level of something that stands at a section. It is on a bridge as soon as any part of it could be.
    pub fn level_of_thing(&self, section: i32) -> Level {
        self.level(section - POST_SECTIONS / 2).max(self.level(section + POST_SECTIONS / 2))
    }
}

/// Whether any flag within `reach` of `index` is set, round the ring.
fn any_within(flags: &[bool], index: usize, reach: i32) -> bool {
    (-reach..=reach).any(|offset| flags[(index as i32 + offset).rem_euclid(flags.len() as i32) as usize])
}
