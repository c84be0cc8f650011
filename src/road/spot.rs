//! Where the road is on the screen at a given depth, for whatever stands or lies there.

use super::Road;
use super::classic::PLAYER_DEPTH;
use super::lines::{NEAR_PLANE, scale_at, screen_x, screen_y};
use super::lookup::Parabola;
use crate::math::{Fixed, Vec2};
use crate::raster::{Rect, first_pixel_from};

/// A place on the road's centre line, as the screen has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Spot {
    /// Metres ahead of the eye.
    pub depth: Fixed,
    /// In pixels.
    pub centre: Vec2,
    /// Pixels a metre.
    pub scale: Fixed,
    /// Metres that the road moves right, against the line of sight, for each metre ahead.
    pub sweep: Fixed,
    /// What a nearer hill leaves in view of anything that stands here.
    pub clip: Rect,
}

impl Spot {
    /// Where the ground lies `across` metres right of the centre.
    pub fn ground(&self, across: Fixed) -> Vec2 {
        Vec2::new(self.centre.x + across * self.scale, self.centre.y)
    }
}

impl Road {
    /// The road at `depth`, unless that is behind the eye or beyond the draw distance.
    pub fn spot(&self, depth: Fixed) -> Option<Spot> {
        self.inlined_spot(depth)
    }

    /// The same, for a caller so frequent that it pays to leave out what it does not use.
    #[inline(always)]
    pub(super) fn inlined_spot(&self, depth: Fixed) -> Option<Spot> {
        if self.constants.has_classic_law() { self.classic_spot(depth) } else { self.perspective_spot(depth) }
    }

    /// Finds the road between two lines, in metres, and projects that as a line is projected.
    #[inline(always)]
    fn perspective_spot(&self, depth: Fixed) -> Option<Spot> {
        if depth < NEAR_PLANE {
            return None;
        }
        let between = self.perspective.index.find_or_extend(depth)?;
        let [near, far] = between.ends(&self.perspective.lines);
        let right = Parabola::through(&near.point, &far.point).at(between.share);
        let below = near.point.below.lerp(far.point.below, between.share);
        let sweep = near.point.sweep.lerp(far.point.sweep, between.share);

        let scale = scale_at(&self.camera, depth);
        let centre = Vec2::new(screen_x(&self.camera, right, scale), screen_y(&self.camera, below, scale));
        let is_before_first_line = between.share < Fixed::ZERO;
        let clip = if is_before_first_line { Rect::EVERYTHING } else { left_in_view(near.crest, centre.y) };
        Some(Spot { depth, centre, scale, sweep, clip })
    }

    /// The classic law has no metres to project, so two lines are blended on the screen.
    fn classic_spot(&self, depth: Fixed) -> Option<Spot> {
        // Nearer than the first line, the law simply goes on below the picture, as far as this.
        let nearest = PLAYER_DEPTH / 4;
        if depth < nearest {
            return None;
        }
        let lines = &self.classic.lines;
        let far_index = lines.partition_point(|line| line.depth <= depth).max(1);
        let far = lines.get(far_index)?;
        let near = &lines[far_index - 1];

        // Lines lie evenly in 1 / depth, so this is (1/near − 1/depth) / (1/near − 1/far).
        let share = (depth - near.depth) / (far.depth - near.depth) * (far.depth / depth);
        let centre = near.centre.lerp(far.centre, share);
        let scale = near.scale.lerp(far.scale, share);
        let is_before_first_line = share < Fixed::ZERO;
        let clip = if is_before_first_line { Rect::EVERYTHING } else { left_in_view(near.crest, centre.y) };
        Some(Spot { depth, centre, scale, sweep: -self.camera.lean, clip })
    }
}

/// What can be seen of a thing whose foot is at `y`, beyond road that reaches up to the row `crest`.
#[inline]
fn left_in_view(crest: i32, y: Fixed) -> Rect {
    let is_behind_hill = first_pixel_from(y) > crest;
    if is_behind_hill { Rect { bottom: crest, ..Rect::EVERYTHING } } else { Rect::EVERYTHING }
}
