//! The classic law: no projection, but running sums from one line of the screen to the next, as the first home
//! computers had it.
//!
//! `lines.rs` starts from the track, and asks where each station falls on the screen. This law starts from the screen.
//! It takes the lines from the bottom up, and does four things for each:
//!
//! ```text
//! line i ──► 1. Rung ──► 2. Push ──► 3. Sums ──► 4. ClassicLine
//!            its depth   what the    where the   the same, in a
//!            and width   track does  road has    frame of any size
//!                        there       got to
//! ```
//!
//! Bends and hills are summed in pixels, not in metres. So they come nearer as the eye moves, but they know nothing
//! of each other, nor of perspective: a hill moves a line up the screen without making it any wider.
//!
//! The law is stated for a picture of 480×320 with 150 lines. One example runs through the steps, and a test reads its
//! numbers from this page: a road that bends right with a radius of 150 m, and climbs 1 m in 10.

use super::{Camera, Constants, Station};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::first_pixel_from;

/// The rows of the picture that the law is stated for.
const ROWS: i32 = 320;
/// The depth of the line that the constant `player_line` names, in metres.
pub const PLAYER_DEPTH: Fixed = fx!(10);
/// The line at which the depth would be endless, as a share of the number of lines.
const ENDLESS_AT: Fixed = Fixed::ratio(160, 150);
/// The line at which the width would be nothing, as a share of the number of lines.
const NO_WIDTH_AT: Fixed = Fixed::ratio(168, 150);
/// The width of the road on the bottom line, in pixels.
const NEAR_WIDTH: Fixed = Fixed::ratio(245 * 168, 60);
/// `ddx` for each 1/m of curvature.
const DDX_PER_CURVATURE: Fixed = fx!(3);
const MOST_DDX: Fixed = fx!(0.06);
/// On a straight, where `ddx` is less than this, `dx` drifts back by this much a line.
const DRIFT: Fixed = Fixed::ratio(2, 6400);
/// `ddy` for each unit of slope.
const DDY_PER_SLOPE: Fixed = fx!(0.1);
const MOST_DDY: Fixed = fx!(0.01);
/// A slope is measured over at least this many metres, however close two stations are.
const SHORTEST_SLOPE: Fixed = fx!(0.01);
/// A line that rounding has left this many pixels below the middle of a row still reaches that row.
const ROUNDING: Fixed = fx!(0.001);

/// The lines, from the bottom of the picture up. The list is kept from frame to frame for its memory.
#[derive(Debug, Default)]
pub struct ClassicLaw {
    pub lines: Vec<ClassicLine>,
}

impl ClassicLaw {
    /// The whole law. There are no lines if there are fewer than two stations.
    pub fn project(&mut self, camera: &Camera, constants: &Constants, stations: impl Iterator<Item = Station>) {
        self.lines.clear();
        let Some(mut track) = TrackAhead::new(stations) else { return };
        let ladder = Ladder::new(constants);
        let mut sums = Sums::AT_THE_BOTTOM;
        let mut crest = i32::from(camera.size.height);
        for index in 0..constants.road_lines.floor() {
            let rung = ladder.rung(index);
            if index > 0 {
                sums.add(track.push_at(rung.depth, constants));
            }
            let line = ClassicLine::new(rung, sums.position, camera, crest);
            crest = line.crest;
            self.lines.push(line);
        }
    }

    /// The rest of the picture is placed by a pinhole camera. This makes it the one that comes nearest to these
    /// lines, and ends the view where they end.
    pub fn fit_view(&self, camera: &mut Camera, constants: &mut Constants) {
        let Some(last) = self.lines.last() else { return };
        let player_line = &self.lines[constants.player_line.floor() as usize];
        let level_horizon = (Fixed::int(ROWS) - constants.road_lines) * zoom(camera);
        camera.focal_length = player_line.scale * PLAYER_DEPTH;
        camera.horizon = level_horizon.max(Fixed::int(last.crest));
        camera.pitch = Fixed::ZERO;
        constants.draw_distance = constants.draw_distance.min(last.depth);
    }
}

// ── Step 1. Give the line its depth and its width ───────────────────────────────────────────────────────────────────
//
// On level ground, depth goes as one over the distance below the horizon, and the road's edges are straight. Neither
// depends on the track, so the old machines kept both in a table, the "Z map". Line 8 is to lie 10 m ahead:
//
//     depth = 10 × (160 − 8) / (160 − i) metres              ╱──╲         i = 149
//     width = 245 × (168 − i) / 60 pixels                  ╱──────╲
//                                                        ╱──────────╲     i = 0
//
//     │ line      │       0        8       60      110      140
//     │ depth     │     9.5       10     15.2     30.4       76
//     │ width     │     686   653.33      441   236.83   114.33

/// What is fixed about a line, whatever the track does.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// In metres.
    pub depth: Fixed,
    /// Of the road, in pixels.
    pub width: Fixed,
}

/// The two formulas, for the number of lines that the constants ask for.
pub struct Ladder {
    endless_line: Fixed,
    no_width_line: Fixed,
    /// The depth of a line, times the lines from there to the endless one. It is the same for all.
    depth_factor: Fixed,
    width_step: Fixed,
}

impl Ladder {
    pub fn new(constants: &Constants) -> Self {
        let endless_line = ENDLESS_AT * constants.road_lines;
        Self {
            endless_line,
            no_width_line: NO_WIDTH_AT * constants.road_lines,
            depth_factor: PLAYER_DEPTH * (endless_line - constants.player_line),
            width_step: constants.width_step,
        }
    }

    #[inline]
    pub fn rung(&self, index: i32) -> Rung {
        let depth = self.depth_factor / (self.endless_line - Fixed::int(index));
        let narrowing = self.width_step * index / self.no_width_line;
        Rung { depth, width: NEAR_WIDTH * (Fixed::ONE - narrowing) }
    }
}

// ── Step 2. Ask the track what it does at that depth ────────────────────────────────────────────────────────────────
//
// Its curvature pushes the road sideways, and its slope pushes it up:
//
//     ddx = 3 × curvature          ddy = 0.1 × slope
//
// In the example they are the same for every line: ddx = 3 / 150 = 0.02, and ddy = 0.1 × 0.1 = 0.01.

/// How much more the road moves at this line than at the one before, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Push {
    /// To the right.
    pub ddx: Fixed,
    /// Upward.
    pub ddy: Fixed,
}

/// Reads the stations once, from near to far.
pub struct TrackAhead<Stations> {
    /// The two that the last depth lay between.
    near: Station,
    far: Station,
    rest: Stations,
}

impl<Stations: Iterator<Item = Station>> TrackAhead<Stations> {
    pub fn new(mut stations: Stations) -> Option<Self> {
        let near = stations.next();
        let far = stations.next();
        Some(Self { near: near?, far: far?, rest: stations })
    }

    /// `depth` must not be less than the last one asked for.
    pub fn push_at(&mut self, depth: Fixed, constants: &Constants) -> Push {
        while self.far.depth < depth {
            let Some(next) = self.rest.next() else { break };
            self.near = self.far;
            self.far = next;
        }
        let Self { near, far, .. } = self;
        let curvature = near.curvature.lerp(far.curvature, depth.progress(near.depth, far.depth));
        let slope = (far.height - near.height) / (far.depth - near.depth).max(SHORTEST_SLOPE);
        Push {
            ddx: (curvature * constants.bend_strength * DDX_PER_CURVATURE).limit(MOST_DDX),
            ddy: (slope * constants.hill_strength * DDY_PER_SLOPE).limit(MOST_DDY),
        }
    }
}

// ── Step 3. Sum the pushes, twice ───────────────────────────────────────────────────────────────────────────────────
//
// This is forward differencing: four additions a line draw two parabolas, with no multiplication. On a level road
// each line lies one row above the last, which is the 1 in the sum for y:
//
//     dx += ddx;   x += dx                dy −= ddy;   y += dy − 1
//
// After i lines of the example, x = 0.02 × i(i + 1) / 2 and y = 320 − i − 0.01 × i(i + 1) / 2:
//
//     │ line      │       0        8       60      110      140
//     │ dx        │       0     0.16      1.2      2.2      2.8
//     │ x         │       0     0.72     36.6    122.1    197.4
//     │ dy        │       0    -0.08     -0.6     -1.1     -1.4
//     │ y         │     320   311.64    241.7   148.95     81.3
//
// Downhill, dy grows instead. Once it passes 1 the lines start back down the screen, and that is the crest.

/// The running sums, in the pixels of the law's own picture.
#[derive(Clone, Copy, Debug)]
pub struct Sums {
    /// `dx` and `dy`.
    pub step: Vec2,
    /// `x` and `y`: the road's centre, from the middle of the picture's top edge.
    pub position: Vec2,
}

impl Sums {
    pub const AT_THE_BOTTOM: Self = Self { step: Vec2::ZERO, position: Vec2::int(0, ROWS) };

    #[inline]
    pub fn add(&mut self, push: Push) {
        let is_straight = push.ddx.abs() < DRIFT;
        if is_straight {
            self.step.x = self.step.x.approach(Fixed::ZERO, DRIFT);
        } else {
            self.step.x += push.ddx;
        }
        self.step.y -= push.ddy;
        self.position.x += self.step.x;
        self.position.y += self.step.y - Fixed::ONE;
    }
}

// ── Step 4. Put the line in the frame ───────────────────────────────────────────────────────────────────────────────
//
// The law's picture is enlarged to the frame's height. The road's width in pixels, over its width in metres, gives
// the line a scale. With that, the line is slid sideways by as much as the camera is off the centre.
//
// In the example the frame is 960×640, the road 12 m wide and the camera over its middle:
//
//     │ line      │       0        8       60      110      140
//     │ scale     │  114.33   108.89     73.5    39.47    19.06
//     │ centre x  │     480   481.44    553.2    724.2    874.8
//     │ centre y  │     639   622.28    482.4    296.9    161.6

/// A line in the frame.
#[derive(Clone, Copy, Debug)]
pub struct ClassicLine {
    pub depth: Fixed,
    /// The road's centre, in pixels.
    pub centre: Vec2,
    /// Pixels a metre.
    pub scale: Fixed,
    /// The top row of road, this line and all nearer ones taken together.
    pub crest: i32,
}

impl ClassicLine {
    #[inline]
    fn new(rung: Rung, position: Vec2, camera: &Camera, nearer_crest: i32) -> Self {
        let zoom = zoom(camera);
        let scale = rung.width * zoom / camera.road_width;
        let sight_across = camera.across + camera.lean * (rung.depth - camera.focus);
        let x = camera.middle_column() + position.x * zoom - sight_across * scale;
        // A line is the row that lies just above its `y`.
        let y = (position.y - Fixed::HALF) * zoom;
        let own_row = first_pixel_from(y - ROUNDING).max(0);
        Self { depth: rung.depth, centre: Vec2::new(x, y), scale, crest: nearer_crest.min(own_row) }
    }
}

/// The frame's pixels for each of the law's.
#[inline]
fn zoom(camera: &Camera) -> Fixed {
    Fixed::int(camera.size.height.into()) / ROWS
}
