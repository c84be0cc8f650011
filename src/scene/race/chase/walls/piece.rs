//! One piece of a wall on the screen: a box between two depths, of which the eye sees up to three faces.
//!
//! ```text
//!                  far ┌──┐
//!             top ─► ╱  ╱ │          A wall on the left. Each column of its side is at one depth,
//!                 ╱   ╱   │          and so is each row of its top, as a row of the road is.
//!         near ┌────┐   ╱
//!              │ end│ ╱ ◄─ side      The end shows only where a wall begins.
//!              └────┘
//! ```

use super::face::{Face, FaceLine, Scan};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Canvas, Rect, first_pixel_from};
use crate::road::Spot;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::walls::WallLook;
use crate::world::track::{Arm, Side};

/// A wall is drawn from this many metres ahead of the eye.
const NEAREST: Fixed = fx!(0.3);
/// The road is first projected within this many sections of the eye.
const MOST_SECTIONS_UNSEEN: i32 = 8;

/// The road where two pieces meet.
#[derive(Clone, Copy)]
pub struct Profile {
    pub depth: Fixed,
    /// Metres from the road's centre to each wall, indexed by [`Side`].
    pub wall: [Fixed; 2],
    /// Metres from the centre of the road that is driven to its own, which is another on the other arm of a fork.
    pub centre_across: Fixed,
    /// In pixels.
    centre: Vec2,
    /// Pixels a metre.
    scale: Fixed,
    /// The row from which a nearer hill hides it.
    crest: i32,
}

impl Profile {
    /// At the start of a section, with the walls that the one before ends with.
    pub fn at(frame: &ChaseFrame<'_>, section: i32) -> Option<Self> {
        let spot = frame.road.spot(frame.depth_of_section(section))?;
        let wall = frame.track().sides_at_end_of(section - 1).wall;
        let Spot { depth, centre, scale, clip, .. } = spot;
        Some(Self { depth, wall, centre_across: Fixed::ZERO, centre, scale, crest: clip.bottom })
    }

    /// The same, on the other arm of a fork.
    pub fn on_the_twin(self, arm: Arm) -> Self {
        let [left, right] = self.wall;
        let centre = Vec2::new(self.centre.x + arm.twin_centre() * self.scale, self.centre.y);
        Self { wall: [right, left], centre_across: arm.twin_centre(), centre, ..self }
    }

    /// The profile next to the eye, and the section that the first piece belongs to. The road is not projected so
    /// near, so it is carried on in a straight line, along which all on the screen changes evenly with 1 / depth.
    pub fn nearest(frame: &ChaseFrame<'_>) -> Option<(i32, Self)> {
        let mut sections = (1..=MOST_SECTIONS_UNSEEN).map(|ahead| frame.eye_section() + ahead);
        let (section, first) = sections.find_map(|section| Some((section, Self::at(frame, section)?)))?;
        let second = Self::at(frame, section + 1)?;
        let depth = NEAREST.min(first.depth);
        let share = (depth - first.depth) / (second.depth - first.depth) * (second.depth / depth);
        let centre = first.centre.lerp(second.centre, share);
        Some((section - 1, Self { depth, centre, scale: first.scale.lerp(second.scale, share), ..first }))
    }

    /// The lowest row that shows ground beyond it.
    pub fn first_row_beyond(&self) -> i32 {
        first_pixel_from(self.centre.y).min(self.crest) - 1
    }

    /// The column that lies `beyond` metres past the wall on one side.
    fn x(&self, side: Side, beyond: Fixed) -> Fixed {
        self.centre.x + (self.wall[side as usize] + beyond) * self.scale * side.sign()
    }

    /// The row that lies `height` metres above the ground.
    fn y(&self, height: Fixed) -> Fixed {
        self.centre.y - height * self.scale
    }
}

pub struct Piece<'a> {
    pub side: Side,
    pub look: &'a WallLook,
    pub near: Profile,
    pub far: Profile,
    /// In metres.
    pub height: Fixed,
    /// Whether the wall starts with it.
    pub begins: bool,
}

impl Piece<'_> {
    /// The pixels that it may cover, above any crest.
    pub fn bounds(&self) -> Rect {
        let mut bounds = Rect { left: i32::MAX, top: i32::MAX, right: i32::MIN, bottom: i32::MIN };
        for profile in [&self.near, &self.far] {
            for beyond in [Fixed::ZERO, self.look.size.thickness] {
                let x = first_pixel_from(profile.x(self.side, beyond));
                bounds.left = bounds.left.min(x);
                bounds.right = bounds.right.max(x);
            }
            bounds.top = bounds.top.min(first_pixel_from(profile.y(self.height)));
            bounds.bottom = bounds.bottom.max(first_pixel_from(profile.centre.y));
        }
        Rect { bottom: bounds.bottom.min(self.near.crest).min(self.far.crest), ..bounds }
    }

    /// Paints the faces that are turned to the eye, which do not overlap. `eye` is its distance along the road.
    pub fn paint(&self, canvas: &mut Canvas<'_>, eye: Fixed) {
        let thickness = self.look.size.thickness;
        let ends = [&self.near, &self.far];

        let inner = ends.map(|profile| self.upright(profile, Fixed::ZERO, eye));
        if self.outward(inner) < Fixed::ZERO {
            self.side_face(inner).paint(canvas);
        }
        // Round the inside of a bend, it is the back of the wall that shows.
        let outer = ends.map(|profile| self.upright(profile, thickness, eye));
        if self.outward(outer) > Fixed::ZERO {
            self.side_face(outer).paint(canvas);
        }
        if self.begins {
            self.side_face([inner[0], FaceLine { along: outer[0].along + thickness, ..outer[0] }]).paint(canvas);
        }
        let is_seen_from_above = self.far.y(self.height) < self.near.y(self.height);
        if is_seen_from_above {
            self.top_face(eye).paint(canvas);
        }
    }

    /// How many pixels further out the far end of a side is than its near end.
    fn outward(&self, [near, far]: [FaceLine; 2]) -> Fixed {
        (far.position - near.position) * self.side.sign()
    }

    fn upright(&self, profile: &Profile, beyond: Fixed, eye: Fixed) -> FaceLine {
        let position = profile.x(self.side, beyond);
        FaceLine { position, start: profile.y(self.height), scale: profile.scale, along: eye + profile.depth }
    }

    fn side_face(&self, ends: [FaceLine; 2]) -> Face<'_> {
        Face { picture: &self.look.side, scan: Scan::Down, ends, breadth: self.height, period: self.look.size.length }
    }

    fn top_face(&self, eye: Fixed) -> Face<'_> {
        let size = self.look.size;
        // The picture's first row is the edge that is away from the road.
        let (scan, left_edge) = match self.side {
            Side::Left => (Scan::Rightward, size.thickness),
            Side::Right => (Scan::Leftward, Fixed::ZERO),
        };
        let ends = [&self.near, &self.far].map(|profile| FaceLine {
            position: profile.y(self.height),
            start: profile.x(self.side, left_edge),
            scale: profile.scale,
            along: eye + profile.depth,
        });
        Face { picture: &self.look.top, scan, ends, breadth: size.thickness, period: size.length }
    }
}
