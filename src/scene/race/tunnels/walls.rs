//! A tunnel's walls in the chase view: the outline of its mouth, repeated along the road as hoops.
//!
//! ```text
//!   ┌──────────────┐ hoop 0          1. Near to far, each hoop is projected. Its aperture is the rectangle that it,
//!   │              │                    the nearer hoops and any crest all leave open.
//!   │       ┌──────┼───┐ hoop 1      2. Far to near, each hoop is joined to the next by four-sided faces, which are
//!   │       │//////│   │                cut to the nearer one's aperture.
//!   │       └──────┼───┘             3. Cars inside are cut to the same apertures, so they go out of sight round
//!   └──────────────┘                    a bend. This is portal rendering, with a portal at every hoop.
//!            ////// is the aperture of hoop 1, round a bend to the right
//! ```

use super::clipping::ClippedQuad;
use super::{HOOP_SECTIONS, SIGHT, TunnelInterior};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb, first_pixel_from};
use crate::road::Spot;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::theme_art::Opening;
use crate::world::track::Side;

/// The index of the highest point of an outline.
const TOP: usize = Opening::POINTS - 1;
/// A mouth that is nearer than this, in metres, is all round the eye.
const WITHIN: Fixed = fx!(2.5);
/// The size of a bare facade against its hole. Behind a mouth's picture, it fills any gap round the outline.
const FACADE_SIZE: Fixed = fx!(1.35);
/// Room is kept for this many hoops, which is more than are ever in sight.
const MOST_HOOPS: usize = SIGHT.floor() as usize;
/// Within this many metres of the eye, a stripe counts as this many pixels thick: more than enough to be seen.
const CLOSE: Fixed = Fixed::from_bits(SIGHT.to_bits() / 10);
const PLAINLY_THICK: Fixed = fx!(100);
/// A hoop that is grown this many times is past every edge of the screen.
const PAST_THE_SCREEN: Fixed = fx!(16);
/// Metres that the walls keep from the eye, which may swing wider than the car, and the least height of the roof.
const WALL_CLEARANCE: Fixed = fx!(0.5);
const LOWEST_ROOF: Fixed = fx!(5);
/// A wall bulges to no more than this many times its distance at the ground.
const WIDEST_BULGE: Fixed = fx!(2);
/// A rib is a little smaller than the tunnel, so that it stands proud of the walls.
const RIB_SIZE: Fixed = fx!(0.95);

/// The right half of a tunnel's outline, from the ground up: x in half widths of the road, and y in metres.
type HalfOutline = [Vec2; Opening::POINTS];

/// The tunnel's outline at one section, on the screen.
#[derive(Clone, Copy)]
struct Hoop {
    section: i32,
    depth: Fixed,
    /// Each from the ground up.
    left: [Vec2; Opening::POINTS],
    right: [Vec2; Opening::POINTS],
    /// Where anything just beyond it can be seen.
    aperture: Rect,
}

impl Hoop {
    /// Its aperture is still the whole screen.
    fn project(section: i32, spot: &Spot, outline: &HalfOutline, frame: &ChaseFrame<'_>) -> Self {
        let camera = frame.road.camera();
        let [left_wall, right_wall] = frame.track().section(section).wall;
        let mut left = spot.ground(-left_wall).x;
        let mut right = spot.ground(right_wall).x;
        if spot.depth < camera.focus {
            let middle = Fixed::int(camera.size.width.into()) / 2;
            left = left.min(middle - WALL_CLEARANCE * spot.scale);
            right = right.max(middle + WALL_CLEARANCE * spot.scale);
        }
        let corner = |point: Vec2, side: Side| {
            let x = (left + right + (right - left) * point.x * side.sign()) / 2;
            Vec2::new(x, spot.centre.y - point.y * spot.scale)
        };
        Self {
            section,
            depth: spot.depth,
            left: outline.map(|point| corner(point, Side::Left)),
            right: outline.map(|point| corner(point, Side::Right)),
            aperture: Rect::of(camera.size),
        }
    }

    /// The ground in its middle.
    fn foot(&self) -> Vec2 {
        self.left[0].lerp(self.right[0], Fixed::HALF)
    }

    /// In pixels, across at the ground, and up.
    fn size(&self) -> Vec2 {
        Vec2::new(self.right[0].x - self.left[0].x, self.left[0].y - self.left[TOP].y)
    }

    fn bounds(&self) -> Rect {
        let top = first_pixel_from(self.left[TOP].y);
        let bottom = first_pixel_from(self.left[0].y);
        let mut bounds = Rect { left: i32::MAX, top, right: i32::MIN, bottom };
        for corner in self.left.iter().chain(&self.right) {
            bounds.left = bounds.left.min(first_pixel_from(corner.x));
            bounds.right = bounds.right.max(first_pixel_from(corner.x));
        }
        bounds
    }

    fn grown(self, about: Vec2, times: Fixed) -> Self {
        let grow = |corner: Vec2| about + (corner - about) * times;
        Self { left: self.left.map(grow), right: self.right.map(grow), ..self }
    }
}

/// The hoops of the tunnel last drawn, near to far. It keeps its memory from frame to frame.
#[derive(Default)]
pub struct TunnelWalls {
    hoops: Vec<Hoop>,
}

impl TunnelWalls {
    /// Records the walls and the roof of a tunnel, over all that has been recorded.
    pub fn draw(&mut self, list: &mut DrawList, interior: &TunnelInterior<'_>) {
        self.find_hoops(interior);
        let Some(nearest) = self.hoops.first() else { return };
        let furthest = self.hoops.last().unwrap_or(nearest);
        list.rect(furthest.aperture, interior.far_end(furthest.section, furthest.depth));
        for pair in self.hoops.windows(2).rev() {
            join(list, &pair[0], &pair[1], interior);
        }
        join(list, &outer_rim(nearest, interior), nearest, interior);
    }

    /// Projects hoops until the tunnel ends, fades away, or bends out of sight.
    fn find_hoops(&mut self, interior: &TunnelInterior<'_>) {
        let TunnelInterior { tunnel, frame, .. } = *interior;
        let outline = half_outline(interior);
        let first = tunnel.mouth.max(frame.eye_section());
        let mut aperture = Rect::of(frame.road.camera().size);
        self.hoops.clear();
        self.hoops.reserve(MOST_HOOPS);
        for section in first..=tunnel.exit {
            let depth = frame.depth_of_section(section);
            let has_a_hoop = section % HOOP_SECTIONS == 0 || section == tunnel.exit || self.hoops.is_empty();
            let spot = if has_a_hoop { frame.road.spot(depth) } else { None };
            let Some(spot) = spot else {
                if depth > frame.moment.constants.draw_distance {
                    break;
                }
                continue;
            };
            let hoop = Hoop::project(section, &spot, &outline, frame);
            let bounds = hoop.bounds();
            let above_any_crest = Rect { bottom: bounds.bottom.min(spot.clip.bottom), ..bounds };
            let still_open = aperture.intersection(above_any_crest);
            aperture = still_open.unwrap_or(Rect::new(0, 0, 0, 0));
            self.hoops.push(Hoop { aperture, ..hoop });
            if still_open.is_none() || frame.track().step() * (section - first) > SIGHT {
                break;
            }
        }
    }

    /// Where something at this depth, in the tunnel last drawn, can be seen. The floor hides nothing.
    pub fn aperture(&self, depth: Fixed) -> Rect {
        let nearer = &self.hoops[..self.hoops.partition_point(|hoop| hoop.depth <= depth)];
        nearer.last().map_or(Rect::EVERYTHING, |hoop| Rect { bottom: i32::MAX, ..hoop.aperture })
    }

    /// Records the theme's rib at a section of the tunnel last drawn, stretched so that its hole fits the hoop there.
    pub fn draw_rib(&self, list: &mut DrawList, interior: &TunnelInterior<'_>, section: i32) {
        let ChaseFrame { world, moment, .. } = interior.frame;
        let Some(rib) = world.tunnels.rib else { return };
        let Some(hoop) = self.hoops.iter().find(|hoop| hoop.section == section) else { return };
        let Some(clip) = hoop.bounds().intersection(hoop.aperture) else { return };
        let prop = world.art.frame(rib, moment.time());
        let hole = &world.art.traits[rib].opening.outline;

        let pixels_per_metre = Vec2::new(hoop.size().x / (hole[0].x * 2), hoop.size().y / hole[TOP].y) * RIB_SIZE;
        let metres_per_texel = prop.size().y / prop.sprite.height();
        let scale = pixels_per_metre * metres_per_texel;
        let corner = hoop.foot() - Vec2::new(scale.x * prop.sprite.width() / 2, scale.y * prop.sprite.height());
        let palette = interior.faded_palette(&prop.palette, hoop.depth);
        list.sprite(&prop.sprite, &palette, &Placement { corner, scale, clip });
    }
}

/// The shape of the hole in the theme's mouth, as tall as it stands at this tunnel.
fn half_outline(interior: &TunnelInterior<'_>) -> HalfOutline {
    let opening = &interior.frame.world.tunnels.opening;
    let [left, right] = interior.frame.track().section(interior.tunnel.mouth).wall;
    let heightening = opening.stretch(left + right).y.max(LOWEST_ROOF / opening.outline[TOP].y);
    let half_width = opening.outline[0].x;
    opening.outline.map(|point| Vec2::new((point.x / half_width).min(WIDEST_BULGE), point.y * heightening))
}

/// What the nearest hoop is joined to: from outside, the rim of the facade, and from inside, a hoop behind the eye.
fn outer_rim(nearest: &Hoop, interior: &TunnelInterior<'_>) -> Hoop {
    let TunnelInterior { tunnel, frame, .. } = *interior;
    let is_seen_from_outside = nearest.section == tunnel.mouth && nearest.depth > WITHIN;
    let rim = if is_seen_from_outside { facade_rim(nearest, frame) } else { hoop_behind_the_eye(nearest, frame) };
    let mut aperture = rim.aperture;
    if let Some(spot) = frame.road.spot(nearest.depth) {
        aperture.bottom = aperture.bottom.min(spot.clip.bottom);
    }
    Hoop { section: (nearest.section - 1).max(tunnel.mouth), aperture, ..rim }
}

fn facade_rim(mouth: &Hoop, frame: &ChaseFrame<'_>) -> Hoop {
    // A mouth's picture is the facade, so the rim need only fill the corners of the hole in it.
    let has_a_picture = frame.world.tunnels.mouth.is_some();
    let aperture = if has_a_picture { mouth.aperture } else { Rect::of(frame.road.camera().size) };
    Hoop { aperture, ..mouth.grown(mouth.foot(), FACADE_SIZE) }
}

fn hoop_behind_the_eye(nearest: &Hoop, frame: &ChaseFrame<'_>) -> Hoop {
    let camera = frame.road.camera();
    let vanishing_point = Vec2::new(Fixed::int(camera.size.width.into()) / 2, camera.horizon);
    Hoop { aperture: Rect::of(camera.size), ..nearest.grown(vanishing_point, PAST_THE_SCREEN) }
}

/// Records the faces between two hoops: the ceiling, and then each wall from the ground up.
fn join(list: &mut DrawList, near: &Hoop, far: &Hoop, interior: &TunnelInterior<'_>) {
    // Close to the eye a pair of hoops may be cut short, but its stripes are never too thin to see.
    let is_close = far.depth < CLOSE;
    let thickness = if is_close { PLAINLY_THICK } else { near.size().y - far.size().y };
    let colours = interior.face_colours(near.section, thickness);
    let mut fill = |face: [Vec2; 4], colour: Rgb| {
        list.polygon(ClippedQuad::new(face, near.aperture).corners(), Paint::Solid(colour));
    };
    fill([near.left[TOP], near.right[TOP], far.right[TOP], far.left[TOP]], colours.left[TOP]);
    for low in 0..TOP {
        fill([near.left[low], near.left[low + 1], far.left[low + 1], far.left[low]], colours.left[low]);
    }
    for low in 0..TOP {
        fill([near.right[low], near.right[low + 1], far.right[low + 1], far.right[low]], colours.right[low]);
    }
}
