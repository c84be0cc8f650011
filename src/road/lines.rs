//! Road lines: how the track ahead becomes a picture, by two sums and one division.
//!
//! The track arrives as [`Station`]s, a few metres apart. Each says how far ahead it is, how sharply the road bends
//! there and how high it lies. There is no map, and nothing is ever rotated. Each station becomes one line across the
//! screen, in four steps:
//!
//! ```text
//! Station ──► 1. Heading ──► 2. PathPoint ──► 3. EyePoint ──► 4. Line
//! how the     which way      where            where it is,    where it is
//! road bends  it points      it is            from the eye    on the screen
//!         sum            sum          subtract         divide
//! ```
//!
//! The trick is in the sums. On a true map, a metre of road at an angle θ goes sin θ to the side and cos θ ahead.
//! Here it goes θ to the side and a whole metre ahead: the small-angle approximation, used at every angle.
//!
//! ```text
//!     a hairpin on the map         the same hairpin, here
//!           _.--._                                      _ _ . . - -
//!          /      \                           _ . - ‾ ‾
//!         |        |                      .-‾
//!         |        ▼                     /
//!         ● eye                         ● eye
//! ```
//!
//! So a station's depth is just its distance along the road, and a bend sweeps off the side of the screen but never
//! folds back. That is why a row of the screen can show one depth only, and be painted from left to right.
//!
//! Stations are fixed to the track and not to the camera, so hills and bends come nearer without swimming.
//!
//! One example runs through the steps, and a test reads its numbers from this page. The road bends right with a
//! radius of 100 m, and goes over a hill, through a dip and up again:
//!
//! ```text
//! │ depth     │    10     20     30     40     50     60
//! │ curvature │  0.01   0.01   0.01   0.01   0.01   0.01
//! │ height    │     4      5      6      7      5      9
//! ```

use super::lookup::{DepthIndex, Parabola};
use super::{Camera, Constants, Station};
use crate::math::{Fixed, fx};
use crate::raster::first_pixel_from;

/// Nothing nearer than this is drawn, in metres. Step 4 divides by the depth.
pub const NEAR_PLANE: Fixed = fx!(0.4);
/// The steepest slope that is drawn. A cliff in a track file becomes a ramp.
const STEEPEST: Fixed = fx!(0.6);
/// The most that the road moves sideways for each metre ahead. It has long left the screen by then.
const WIDEST_SWEEP: Fixed = fx!(3);
/// The road between the eye and the focus stays this far below the eye, in metres, however steep the descent.
const HEADROOM: Fixed = fx!(0.4);

/// What the steps make: an entry in each list for each station, near to far. The lists are kept from frame to frame
/// for their memory.
#[derive(Debug, Default)]
pub struct PerspectiveLaw {
    pub headings: Vec<Heading>,
    pub path: Vec<PathPoint>,
    pub lines: Vec<Line>,
    /// Finds the two entries that a depth lies between, in any of the lists.
    pub index: DepthIndex,
}

impl PerspectiveLaw {
    /// The whole projection. There are no lines if the stations end before the camera's focus.
    pub fn project(&mut self, camera: &Camera, constants: &Constants, stations: impl Iterator<Item = Station>) {
        self.headings.clear();
        self.path.clear();
        self.lines.clear();

        // 1. Which way does the road point?
        let in_front = stations.filter(|station| station.depth >= NEAR_PLANE);
        sum_curvature(in_front, constants, &mut self.headings);
        self.index.rebuild(self.headings.iter().map(|heading| heading.depth));
        let Some(focus) = self.index.find_or_first(camera.focus) else {
            self.index.clear();
            return;
        };

        // 2. Where does it go?
        let [near, far] = focus.ends(&self.headings);
        let straight_ahead = near.angle.lerp(far.angle, focus.share);
        sum_headings(&self.headings, straight_ahead, camera.lean, &mut self.path);

        // 3 and 4. Where is that from the eye, and on the screen?
        let eye = Eye::new(camera, focus.ends(&self.path), focus.share);
        let mut crest = i32::from(camera.size.height);
        for point in &self.path {
            let line = Line::new(eye.see(point), camera, crest);
            crest = line.crest;
            self.lines.push(line);
        }
    }
}

// ── Step 1. Sum the curvature, to find which way the road points ────────────────────────────────────────────────────
//
// Curvature is the angle that the road turns by in a metre. So from one station to the next it turns by their mean
// curvature times the metres between them, which is the trapezoid rule:
//
//     angle += (curvature before + curvature here) / 2 × length
//
// Hills need no sum, since a station has its height. They are taken piece by piece only so that each piece can be
// exaggerated, and its slope limited. They are counted downward, as the rows of the screen are.
//
// In the example, each 10 m turns the road by 0.01 × 10:
//
//     │ depth     │    10     20     30     40     50     60
//     │ angle     │     0    0.1    0.2    0.3    0.4    0.5
//     │ fall      │     0     -1     -2     -3     -1     -5

/// Which way the road points at a station, and how low it lies. Both are measured from the first station.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub depth: Fixed,
    /// Radians that the road has turned to the right.
    pub angle: Fixed,
    /// Metres that it has gone down.
    pub fall: Fixed,
}

fn sum_curvature(mut stations: impl Iterator<Item = Station>, constants: &Constants, headings: &mut Vec<Heading>) {
    let Some(mut before) = stations.next() else { return };
    let mut angle = Fixed::ZERO;
    let mut fall = Fixed::ZERO;
    headings.push(Heading { depth: before.depth, angle, fall });

    for here in stations {
        let length = here.depth - before.depth;
        if length <= Fixed::ZERO || before.depth >= constants.draw_distance {
            break;
        }
        let turn = (before.curvature + here.curvature) * length * constants.bend_strength / 2;
        let rise = (here.height - before.height) * constants.hill_strength;
        angle += turn;
        fall -= rise.limit(STEEPEST * length);
        headings.push(Heading { depth: here.depth, angle, fall });
        before = here;
    }
}

// ── Step 2. Sum the headings, to find where the road goes ───────────────────────────────────────────────────────────
//
// The camera looks the way that the road points at one depth, its focus. A game puts the player's car there. To
// turn the camera, take that angle from every heading. What is left is the sweep: the metres that the road moves right
// for each metre ahead. The camera's lean turns it further, in the same way. Then comes the trapezoid rule again:
//
//     sweep   = angle − angle at the focus − lean
//     offset += (sweep before + sweep here) / 2 × length
//
// This is why there are two passes: the second sum cannot start until the first has reached the focus.
//
// In the example the focus is 20 m ahead, where the angle is 0.1, and there is no lean. A steady bend comes out as a
// parabola about the focus, curvature × metres² / 2, where the map would have a circle:
//
//     │ depth     │    10     20     30     40     50     60
//     │ sweep     │  -0.1      0    0.1    0.2    0.3    0.4
//     │ offset    │     0   -0.5      0    1.5      4    7.5

/// Where the road's centre is at a station, measured from the first station and square to the camera.
#[derive(Clone, Copy, Debug)]
pub struct PathPoint {
    pub depth: Fixed,
    /// Metres that the road moves right for each metre ahead.
    pub sweep: Fixed,
    /// Metres that it has moved right.
    pub offset: Fixed,
    /// Metres that it has gone down.
    pub fall: Fixed,
}

fn sum_headings(headings: &[Heading], straight_ahead: Fixed, lean: Fixed, path: &mut Vec<PathPoint>) {
    let sweep_of = |heading: &Heading| (heading.angle - straight_ahead).limit(WIDEST_SWEEP) - lean;
    let [first, rest @ ..] = headings else { return };
    let mut before = PathPoint { depth: first.depth, sweep: sweep_of(first), offset: Fixed::ZERO, fall: first.fall };
    path.push(before);

    for heading in rest {
        let length = heading.depth - before.depth;
        let sweep = sweep_of(heading);
        let offset = before.offset + (before.sweep + sweep) * length / 2;
        let here = PathPoint { depth: heading.depth, sweep, offset, fall: heading.fall };
        path.push(here);
        before = here;
    }
}

// ── Step 3. Measure from the eye ────────────────────────────────────────────────────────────────────────────────────
//
// So far all is measured from the first station, which is a different one every few metres. But the camera is placed
// against the road at its focus: so far across it, and so high above it. Find the eye from that, and subtract it.
//
//     eye ●─ ─ ─ ─ ─ ─ ┬ ─ ─ ─ ─ ─ ─ ┬ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ line of sight
//                      │ camera's    │ below
//                      │ height    _.┴-‾‾-._
//                      │    _..--‾‾         ‾-._
//            ___...---‾┴‾‾‾
//                    focus
//
// Tilting the camera up is a shear, as turning it was: the line of sight climbs by `pitch` for each metre ahead.
//
// In the example the camera is level, 1 m right of the centre and 3 m up. At the focus the road's offset is −0.5 and
// its fall −1, so the eye's are 0.5 and −4:
//
//     │ depth     │    10     20     30     40     50     60
//     │ right     │  -0.5     -1   -0.5      1    3.5      7
//     │ below     │     4      3      2      1      3     -1

/// Where the road's centre is at a station, measured from the line of sight.
#[derive(Clone, Copy, Debug)]
pub struct EyePoint {
    pub depth: Fixed,
    /// Metres that the road moves right for each metre ahead.
    pub sweep: Fixed,
    /// Metres to the right of the line of sight.
    pub right: Fixed,
    /// Metres below it.
    pub below: Fixed,
}

/// The line of sight where it passes over the focus, measured as a [`PathPoint`] is.
struct Eye<'a> {
    offset: Fixed,
    fall: Fixed,
    camera: &'a Camera,
}

impl<'a> Eye<'a> {
    /// The focus lies `share` of the way from `near` to `far`.
    fn new(camera: &'a Camera, [near, far]: [&PathPoint; 2], share: Fixed) -> Self {
        let road = Parabola {
            start: near.offset,
            end: far.offset,
            turn: far.sweep - near.sweep,
            length: far.depth - near.depth,
        };
        let offset = road.at(share) + camera.across;
        let fall = near.fall.lerp(far.fall, share) - camera.height;
        Self { offset, fall, camera }
    }

    #[inline]
    fn see(&self, point: &PathPoint) -> EyePoint {
        let past_focus = point.depth - self.camera.focus;
        let right = point.offset - self.offset;
        let mut below = point.fall - self.fall + self.camera.pitch * past_focus;
        if past_focus < Fixed::ZERO {
            below = below.max(HEADROOM);
        }
        EyePoint { depth: point.depth, sweep: point.sweep, right, below }
    }
}

// ── Step 4. Divide by the depth ─────────────────────────────────────────────────────────────────────────────────────
//
// This is a pinhole camera. The screen stands one focal length from the eye, and the triangles are similar:
//
//                  screen
//     eye ●─ ─ ─ ─ ─ ┬ ─ ─ ─ ─ ─ ─ ─ ┐ horizon      pixels / focal length = below / depth
//           ‾ ‾ - . _│ pixels        │
//                    │‾ ‾ - . _      │ below        scale = focal length / depth
//                    │          ‾ - .● road         y = horizon + below × scale
//         ├─ focal ──┤                              x = middle + right × scale
//         ├───────── depth ──────────┤
//
// One scale serves the whole line: the road's width, its kerbs and the size of whatever stands on it.
//
// Hills come almost free. Going from near to far, keep the highest row that the road has reached: the crest. A line
// that falls below the crest is behind a hill. That is the floating horizon algorithm, with one horizon for all columns.
//
// In the example the frame is 640×360, the focal length 600 pixels and the horizon at row 160. The first line is below
// the frame. The line at 50 m is hidden by the hill at 40 m, and the one at 60 m shows above it:
//
//     │ depth     │    10     20     30     40     50     60
//     │ scale     │    60     30     20     15     12     10
//     │ x         │   290    290    310    335    362    390
//     │ y         │   400    250    200    175    196    150
//     │ crest     │   360    250    200    175    175    150
//
// That is all of the projection. `rows.rs` fills in the rows between the lines, and `spot.rs` places things on them.
// A line does not keep its `x`: those two work it out, as they need it, from its point and its scale.

/// A station on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub point: EyePoint,
    /// Pixels a metre.
    pub scale: Fixed,
    /// Pixels from the top of the frame.
    pub y: Fixed,
    /// The top row of road, this line and all nearer ones taken together.
    pub crest: i32,
}

impl Line {
    #[inline]
    fn new(point: EyePoint, camera: &Camera, nearer_crest: i32) -> Self {
        let scale = scale_at(camera, point.depth);
        let y = screen_y(camera, point.below, scale);
        let own_row = first_pixel_from(y).max(0);
        Self { point, scale, y, crest: nearer_crest.min(own_row) }
    }
}

#[inline]
pub fn scale_at(camera: &Camera, depth: Fixed) -> Fixed {
    camera.focal_length / depth
}

#[inline]
pub fn screen_y(camera: &Camera, below: Fixed, scale: Fixed) -> Fixed {
    camera.horizon + below * scale
}

#[inline]
pub fn screen_x(camera: &Camera, right: Fixed, scale: Fixed) -> Fixed {
    camera.middle_column() + right * scale
}
