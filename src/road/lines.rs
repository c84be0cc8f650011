//! Road lines: the track ahead, projected through a pinhole.
//!
//! Lines are fixed to the track and not to the camera, so hills and bends come nearer without swimming.

use super::{Constants, Row, classic};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Rect, Size, first_pixel_from};

/// Nothing nearer than this is drawn, in metres.
const NEAR_PLANE: Fixed = fx!(0.4);
/// The most that the road moves sideways for each metre ahead. It has long left the screen by then.
const WIDEST_SWEEP: Fixed = fx!(3);
/// The steepest slope that is drawn. A cliff in a track file becomes a ramp.
const STEEPEST: Fixed = fx!(0.6);
/// The road between the eye and the focus stays this far below the eye, in metres, however steep the descent.
const HEADROOM: Fixed = fx!(0.4);

/// The track at one distance from the eye.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    /// Metres ahead of the eye, along the road.
    pub depth: Fixed,
    /// In 1/m; positive turns right.
    pub curvature: Fixed,
    /// In metres, from any datum.
    pub height: Fixed,
}

/// Where the eye is, against the road at its focus: the depth at which the road is seen straight ahead.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Camera {
    /// The size of the frame.
    pub size: Size,
    /// In pixels: how large a metre is at a depth of one metre.
    pub focal_length: Fixed,
    /// The row of the horizon when the view is level.
    pub horizon: Fixed,
    /// The depth of the focus, in metres.
    pub focus: Fixed,
    /// Metres right of the road's centre that the middle of the picture lies, at the focus.
    pub across: Fixed,
    /// Metres above the road at the focus.
    pub height: Fixed,
    /// The view turns right by a shear of this many metres for each metre ahead.
    pub lean: Fixed,
    /// The view tilts up by a shear of this many metres for each metre ahead.
    pub pitch: Fixed,
    /// The eye's distance along the road, which moves the stripes.
    pub along: Fixed,
    /// The metres of road that the classic law gives its fixed width on screen.
    pub road_width: Fixed,
}

impl Camera {
    /// A level camera over the middle of the road, as the constants place it.
    pub fn new(size: Size, constants: &Constants) -> Self {
        Self {
            size,
            focal_length: Self::focal_length(size, constants.field_of_view),
            horizon: constants.horizon * i32::from(size.height),
            focus: constants.camera_distance,
            across: Fixed::ZERO,
            height: constants.camera_height,
            lean: Fixed::ZERO,
            pitch: Fixed::ZERO,
            along: Fixed::ZERO,
            road_width: fx!(12),
        }
    }

    /// The rows that the picture's proportions are worked from. A frame narrower than 4:3 sees more sky and
    /// road, not less of the sides.
    pub(crate) fn reference_rows(size: Size) -> i32 {
        i32::from(size.height).min(i32::from(size.width) * 3 / 4).max(1)
    }

    pub(crate) fn focal_length(size: Size, field_of_view: Fixed) -> Fixed {
        let half = crate::math::Angle::from_degrees(field_of_view / 2);
        half.cos() * Self::reference_rows(size) / (half.sin() * 2)
    }

    /// The row of the true horizon, which moves down as the view tilts up.
    pub fn skyline(&self) -> Fixed {
        self.horizon + self.pitch * self.focal_length
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line {
    pub depth: Fixed,
    /// One over the metres from the line before.
    per_metre: Fixed,
    /// Metres that the road moves right for each metre ahead.
    sweep: Fixed,
    /// Metres from the middle of the view to the road's centre, and from the road up to the line of sight.
    offset: Fixed,
    drop: Fixed,
    /// Pixels a metre.
    pub scale: Fixed,
    pub y: Fixed,
    /// The top row of road, this line and all nearer ones taken together.
    pub crest: i32,
}

impl Line {
    /// How far `depth` lies toward the next line, from 0 to 1.
    #[inline]
    pub fn share_toward(&self, next: &Self, depth: Fixed) -> Fixed {
        ((depth - self.depth).clamp(Fixed::ZERO, next.depth - self.depth) * next.per_metre).min(Fixed::ONE)
    }
}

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

/// The road ahead of a camera. It keeps its memory from frame to frame.
#[derive(Debug)]
pub struct Road {
    pub(super) camera: Camera,
    pub(super) constants: Constants,
    /// Of the perspective law, and of the classic one. One of them is empty.
    pub(super) lines: Vec<Line>,
    pub(super) classic: Vec<classic::Line>,
    lines_per_metre: Fixed,
    /// From the bottom of the screen up, with none missing.
    pub(super) rows: Vec<Row>,
}

impl Default for Road {
    fn default() -> Self {
        let constants = Constants::default();
        Self {
            camera: Camera::new(Size { width: 0, height: 0 }, &constants),
            constants,
            lines: Vec::new(),
            classic: Vec::new(),
            lines_per_metre: Fixed::ZERO,
            rows: Vec::new(),
        }
    }
}

impl Road {
    /// Looks along `stations`, which run from near to far, a few metres apart, starting at or behind the eye.
    /// They are read up to the draw distance, so they may be endless.
    pub fn project(&mut self, camera: &Camera, constants: &Constants, stations: impl IntoIterator<Item = Station>) {
        (self.camera, self.constants) = (*camera, constants.clone());
        self.lines.clear();
        self.classic.clear();
        self.rows.clear();
        if constants.has_classic_law() {
            return self.project_classic(stations.into_iter());
        }
        self.integrate(stations.into_iter().filter(|station| station.depth >= NEAR_PLANE));
        if let [first, .., last] = &self.lines[..] {
            self.lines_per_metre = (Fixed::int(self.lines.len() as i32 - 1) / (last.depth - first.depth)).min(fx!(100));
        }
        if let Some((near, share)) =
            self.between(camera.focus.max(self.lines.first().map_or(Fixed::ZERO, |line| line.depth)))
        {
            self.look_along(near, share);
        } else {
            self.lines.clear();
        }
        self.assign_rows();
    }

    /// The first integration: curvature to direction, and slope to height.
    fn integrate(&mut self, mut stations: impl Iterator<Item = Station>) {
        let Some(mut last) = stations.next() else { return };
        let Constants { bend_strength, hill_strength, draw_distance, .. } = self.constants;
        let mut line = Line { depth: last.depth, ..Line::default() };
        self.lines.push(line);
        let mut last_length = Fixed::ZERO;
        for station in stations {
            let length = station.depth - last.depth;
            if length <= Fixed::ZERO || last.depth >= draw_distance {
                break;
            }
            if std::mem::replace(&mut last_length, length) != length {
                line.per_metre = Fixed::ONE / length;
            }
            line.depth = station.depth;
            line.sweep += (last.curvature + station.curvature) * length * bend_strength / 2;
            line.drop -= ((station.height - last.height) * hill_strength).limit(STEEPEST * length);
            self.lines.push(line);
            last = station;
        }
    }

    /// The second integration, direction to offset, with both measured from the focus; then the projection.
    fn look_along(&mut self, focus_line: usize, share: Fixed) {
        let camera = self.camera;
        let straight_ahead = self.lines[focus_line].sweep.lerp(self.lines[focus_line + 1].sweep, share);
        let mut last: Option<Line> = None;
        for line in &mut self.lines {
            line.sweep = (line.sweep - straight_ahead).limit(WIDEST_SWEEP) - camera.lean;
            line.offset = last
                .map_or(Fixed::ZERO, |last| last.offset + (last.sweep + line.sweep) * (line.depth - last.depth) / 2);
            last = Some(*line);
        }

        let focus_offset = self.offset(focus_line, share);
        let focus_drop = self.lines[focus_line].drop.lerp(self.lines[focus_line + 1].drop, share);
        let mut crest = i32::from(camera.size.height);
        for line in &mut self.lines {
            line.offset -= focus_offset + camera.across;
            line.drop += camera.height - focus_drop + camera.pitch * (line.depth - camera.focus);
            if line.depth < camera.focus {
                line.drop = line.drop.max(HEADROOM);
            }
            line.scale = camera.focal_length / line.depth;
            line.y = camera.horizon + line.drop * line.scale;
            crest = crest.min(first_pixel_from(line.y).max(0));
            line.crest = crest;
        }
    }

    /// The line before `depth`, and how far `depth` lies toward the next.
    #[inline]
    fn between(&self, depth: Fixed) -> Option<(usize, Fixed)> {
        // Lines are nearly always evenly spaced, which saves searching for the right one.
        let guess = ((depth - self.lines.first()?.depth) * self.lines_per_metre).floor() as usize;
        let far = match self.lines.get(guess..) {
            Some([near, far, ..]) if (near.depth..far.depth).contains(&depth) => guess + 1,
            _ => self.lines.partition_point(|line| line.depth <= depth),
        };
        let (near, far_line) = (far.checked_sub(1)?, self.lines.get(far)?);
        Some((near, self.lines[near].share_toward(far_line, depth)))
    }

    /// The offset between two lines. It follows the parabola, or a hairpin would show its corners.
    pub(super) fn offset(&self, near: usize, share: Fixed) -> Fixed {
        let (near, far) = (&self.lines[near], &self.lines[near + 1]);
        let bow = (far.sweep - near.sweep) * (far.depth - near.depth) / 2;
        near.offset.lerp(far.offset, share) - bow * share * (Fixed::ONE - share)
    }

    pub(super) fn screen_x(&self, offset: Fixed, scale: Fixed) -> Fixed {
        Fixed::int(self.camera.size.width.into()) / 2 + offset * scale
    }

    /// The camera of the last projection.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The road at `depth`, unless that is behind the eye or beyond the draw distance.
    #[inline]
    pub fn spot(&self, depth: Fixed) -> Option<Spot> {
        if !self.classic.is_empty() {
            return self.classic_spot(depth);
        }
        let (index, share) = self.between(depth)?;
        let (near, far) = (&self.lines[index], &self.lines[index + 1]);
        let scale = self.camera.focal_length / depth;
        let y = self.camera.horizon + near.drop.lerp(far.drop, share) * scale;
        let hidden = first_pixel_from(y) > near.crest;
        Some(Spot {
            depth,
            centre: Vec2::new(self.screen_x(self.offset(index, share), scale), y),
            scale,
            sweep: near.sweep.lerp(far.sweep, share),
            clip: Rect { bottom: if hidden { near.crest } else { i32::MAX }, ..Rect::EVERYTHING },
        })
    }
}
