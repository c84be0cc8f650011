//! A body in the road's own perspective, which may reach past the edges of the picture and past the eye.
//!
//! A point is first placed in homogeneous coordinates: z is the metres that a texel covers at its depth, and it falls
//! on the texel (x / z, y / z). Placing is linear, so a face can be cut before the division, by Sutherland–Hodgman.

use super::cutout::Bounds;
use super::depth_buffer::{self, ScreenVertex};
use super::extent::Extent;
use super::light::Light;
use super::scan::{SlotRun, find_runs};
use super::vote::{self, SAMPLES_PER_TEXEL};
use super::{Baker, Cutout, Model};
use crate::math::{Fixed, Vec2, Vec3};
use crate::raster::Rect;

/// Where a body's own axes lie, in homogeneous coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    /// The ground under its middle.
    pub origin: Vec3,
    /// What a metre adds.
    pub right: Vec3,
    pub up: Vec3,
    pub forward: Vec3,
    /// The z of the near plane. What is nearer is cut off.
    pub nearest: Fixed,
}

impl Perspective {
    pub fn place(&self, point: Vec3) -> Vec3 {
        self.origin + self.right * point.x + self.up * point.y + self.forward * point.z
    }

    /// The texel of a point. One that is too near is first slid along the body to the near plane.
    pub fn texel_of(&self, point: Vec3) -> Vec2 {
        let mut placed = self.place(point);
        if placed.z < self.nearest {
            let metres = (self.nearest - placed.z) / self.forward.z.abs().max(self.nearest / 100);
            placed = placed + self.forward * (metres * self.forward.z.signum());
        }
        let per_z = Fixed::ONE / placed.z.max(self.nearest);
        Vec2::new(placed.x * per_z, placed.y * per_z)
    }

    /// The texels that hold a body which reaches this far: to each side, up, and to each end.
    pub fn bounds(&self, reach: Vec3) -> Rect {
        let texels = corners(reach).map(|corner| self.texel_of(corner));
        let across = Extent::of(texels.iter().map(|texel| texel.x));
        let down = Extent::of(texels.iter().map(|texel| texel.y));
        Rect {
            left: across.least.floor(),
            top: down.least.floor(),
            right: across.greatest.ceil(),
            bottom: down.greatest.ceil(),
        }
    }

    /// The same view, with texels that are this many times as wide.
    pub fn coarser(self, times: i32) -> Self {
        let coarser = |axis: Vec3| Vec3 { z: axis.z * times, ..axis };
        Self {
            origin: coarser(self.origin),
            right: coarser(self.right),
            up: coarser(self.up),
            forward: coarser(self.forward),
            nearest: self.nearest * times,
        }
    }
}

fn corners(reach: Vec3) -> [Vec3; 8] {
    std::array::from_fn(|corner| {
        let sign = |bit: usize| if corner & bit == 0 { -1 } else { 1 };
        Vec3::new(reach.x * sign(1), reach.y * sign(2).max(0), reach.z * sign(4))
    })
}

/// The part of a perspective that is drawn, and how that fits the depth buffer.
struct Frustum {
    window: Rect,
    nearest: Fixed,
    samples_per_texel: i32,
    /// The least 1 / z, and what scales the rest to a nearness from 0 to 1.
    least_nearness: Fixed,
    per_nearness: Fixed,
}

impl Frustum {
    const PLANES: usize = 5;

    fn new(view: &Perspective, reach: Vec3, window: Rect, samples_per_texel: usize) -> Self {
        let depths = Extent::of(corners(reach).into_iter().map(|corner| view.place(corner).z.max(view.nearest)));
        let least_nearness = Fixed::ONE / depths.greatest;
        let per_nearness = Fixed::ONE / (Fixed::ONE / depths.least - least_nearness);
        let samples_per_texel = samples_per_texel as i32;
        Self { window, nearest: view.nearest, samples_per_texel, least_nearness, per_nearness }
    }

    /// How far a point is inside each plane. It is negative outside.
    #[inline]
    fn margins(&self, Vec3 { x, y, z }: Vec3) -> [Fixed; Self::PLANES] {
        let Rect { left, top, right, bottom } = self.window;
        [z - self.nearest, x - z * left, z * right - x, y - z * top, z * bottom - y]
    }

    /// A bit for each plane that a point is outside.
    fn outcode(&self, placed: Vec3) -> u8 {
        self.margins(placed).iter().rev().fold(0, |code, &margin| code << 1 | u8::from(margin < Fixed::ZERO))
    }

    fn fit(&self, placed: Vec3) -> ScreenVertex {
        let Rect { left, top, right, bottom } = self.window;
        let per_z = Fixed::ONE / placed.z;
        let sample = |value: Fixed, first: i32, end: i32| {
            ((value * per_z).clamp(Fixed::int(first), Fixed::int(end)) - Fixed::int(first)) * self.samples_per_texel
        };
        let nearness = ((per_z - self.least_nearness) * self.per_nearness).clamp(Fixed::ZERO, Fixed::ONE);
        ScreenVertex::new(Vec2::new(sample(placed.x, left, right), sample(placed.y, top, bottom)), nearness)
    }

    /// Puts the part of `face` that is inside one plane into `kept`.
    fn cut(&self, face: &[Corner], plane: usize, kept: &mut Vec<Corner>) {
        kept.clear();
        for (from, to) in face.last().into_iter().chain(face).zip(face) {
            let [from_margin, to_margin] = [from, to].map(|corner| self.margins(corner.placed)[plane]);
            if (from_margin < Fixed::ZERO) != (to_margin < Fixed::ZERO) {
                let share = from_margin / (from_margin - to_margin);
                let placed = from.placed + (to.placed - from.placed) * share;
                kept.push(Corner { placed, shade: from.shade.lerp(to.shade, share) });
            }
            if to_margin >= Fixed::ZERO {
                kept.push(*to);
            }
        }
    }
}

/// Of a face that is being cut.
#[derive(Clone, Copy, Debug)]
struct Corner {
    placed: Vec3,
    shade: Fixed,
}

#[derive(Clone, Copy, Debug)]
struct PlacedPoint {
    placed: Vec3,
    outcode: u8,
}

/// Scratch space.
#[derive(Debug, Default)]
pub(super) struct Clipper {
    /// Each point of the model.
    points: Vec<PlacedPoint>,
    face: Vec<Corner>,
    kept: Vec<Corner>,
}

/// A body, and how it is seen and lit.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub model: &'a Model,
    pub view: Perspective,
    pub shows_its_tail: bool,
}

impl Baker {
    /// The whole of a body, measured from the texel (0, 0).
    pub fn bake_in_perspective(&mut self, subject: Subject<'_>) -> Cutout {
        let Rect { left, top, right, bottom } = subject.view.bounds(subject.model.reach());
        let with_a_border = Rect { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
        let bounds = self.fill_in_perspective(subject, with_a_border, SAMPLES_PER_TEXEL);
        vote::reduce(&self.buffer, &mut self.texels);
        bounds.crop(&vote::without_lone_texels(&self.texels, bounds.width))
    }

    /// Gives each run of a body that is within `window` to `paint`. Once the buffers have grown, nothing is allocated.
    pub fn scan_in_perspective(&mut self, subject: Subject<'_>, window: Rect, paint: impl FnMut(SlotRun)) {
        let bounds = self.fill_in_perspective(subject, window, 1);
        find_runs(self.buffer.samples(), depth_buffer::slot, &bounds, paint);
    }

    fn fill_in_perspective(&mut self, subject: Subject<'_>, window: Rect, samples_per_texel: usize) -> Bounds {
        let Subject { model, view, shows_its_tail } = subject;
        let frustum = Frustum::new(&view, model.reach(), window, samples_per_texel);
        let (width, height) = (window.width() as usize, window.height() as usize);
        self.buffer.clear(width * samples_per_texel, height * samples_per_texel);
        self.place_points(model, &view, &frustum);

        let light = Light::along_the_road(shows_its_tail);
        for face in &model.polygons {
            let vertices = model.vertices_of(face);
            let outcodes = vertices.iter().map(|vertex| self.clipper.points[vertex.point].outcode);
            let (outside_all, outside_any) = outcodes.fold((u8::MAX, 0), |(all, any), code| (all & code, any | code));
            if outside_all != 0 {
                continue;
            }
            let shades = vertices.iter().map(|vertex| light.shade(face.colouring, vertex));
            let points = vertices.iter().map(|vertex| vertex.point);
            if outside_any == 0 {
                self.outline(points);
                self.fill_if_facing(shades);
            } else {
                self.fill_cut(points.zip(shades), outside_any, &frustum);
            }
        }
        Bounds { width, height, foot: Vec2::int(-window.left, -window.top) }
    }

    fn place_points(&mut self, model: &Model, view: &Perspective, frustum: &Frustum) {
        self.clipper.points.clear();
        self.fitted.clear();
        for &point in &model.points {
            let placed = view.place(point);
            let outcode = frustum.outcode(placed);
            self.clipper.points.push(PlacedPoint { placed, outcode });
            self.fitted.push(if outcode == 0 { frustum.fit(placed) } else { ScreenVertex::default() });
        }
    }

    /// Draws a face, given as the index and the shade of each point, which crosses the planes in `outcode`.
    fn fill_cut(&mut self, corners: impl Iterator<Item = (usize, Fixed)>, outcode: u8, frustum: &Frustum) {
        let Clipper { points, face, kept } = &mut self.clipper;
        face.clear();
        face.extend(corners.map(|(point, shade)| Corner { placed: points[point].placed, shade }));
        for plane in (0..Frustum::PLANES).filter(|plane| outcode >> plane & 1 != 0) {
            frustum.cut(face, plane, kept);
            std::mem::swap(face, kept);
        }
        self.polygon.clear();
        self.polygon.extend(face.iter().map(|corner| frustum.fit(corner.placed)));
        let face = std::mem::take(face);
        self.fill_if_facing(face.iter().map(|corner| corner.shade));
        self.clipper.face = face;
    }

    /// Draws the face that has been outlined, with these shades at its corners.
    fn fill_if_facing(&mut self, shades: impl Iterator<Item = Fixed>) {
        if depth_buffer::faces_viewer(&self.polygon) {
            for (corner, shade) in self.polygon.iter_mut().zip(shades) {
                corner.set_shade(shade);
            }
            self.buffer.fill(&self.polygon);
        }
    }
}
