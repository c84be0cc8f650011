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
use super::hoop::{HalfOutline, Hoop, TOP};
use super::{HOOP_SECTIONS, SIGHT, TunnelInterior, fittings, ribs};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::race::chase::ChaseFrame;
use crate::scene::theme_art::Opening;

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
/// In metres.
const LOWEST_ROOF: Fixed = fx!(5);

/// The hoops of the tunnel last drawn, near to far. It keeps its memory from frame to frame.
#[derive(Default)]
pub struct TunnelWalls {
    hoops: Vec<Hoop>,
}

impl TunnelWalls {
    /// Records the walls, the ribs and the fittings of a tunnel, over all that has been recorded.
    pub fn draw(&mut self, list: &mut DrawList, interior: &TunnelInterior<'_>) {
        self.find_hoops(interior);
        let Some(nearest) = self.hoops.first() else { return };
        let furthest = self.hoops.last().unwrap_or(nearest);
        list.rect(furthest.aperture, interior.far_end(furthest.section, furthest.depth));
        for pair in self.hoops.windows(2).rev() {
            join(list, &pair[0], &pair[1], interior);
        }
        join(list, &outer_rim(nearest, interior), nearest, interior);
        ribs::draw(list, interior, &self.hoops);
        if interior.frame.moment.constants.has_tunnel_fittings() {
            // Cables and halos are spans, which a plane paints under its sprites.
            interior.frame.next_shaded_plane(list);
            fittings::draw(list, interior, &self.hoops);
        }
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
}

/// The shape of the hole in the theme's mouth, as tall as it stands at this tunnel.
fn half_outline(interior: &TunnelInterior<'_>) -> HalfOutline {
    let opening = &interior.frame.world.tunnels.opening;
    let [left, right] = interior.frame.track().section(interior.tunnel.mouth).wall;
    let heightening = opening.stretch(left + right).y.max(LOWEST_ROOF / opening.outline[TOP].y);
    let half_width = opening.outline[0].x;
    opening.outline.map(|point| Vec2::new((point.x / half_width).min(Opening::WIDEST_BULGE), point.y * heightening))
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
