//! A tunnel in the chase view: the outline of its mouth, drawn out along the road in rings.
//!
//! ```text
//!   ┌──────────────┐    Faces join each ring to the next, and are painted far to near over all that lies beyond.
//!   │╲ ___________╱│    Each is cut to its window: the rectangle that the nearer rings, and any crest, leave open.
//!   │ │╲______╱│   │    Cars inside are cut to the same windows, so they go out of sight round a bend.
//!   │ │ │    │ │   │
//! ```

use super::lining::Lining;
use super::tunnels::Tunnel;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb, first_pixel_from};
use crate::road::Road;
use crate::scene::theme_art::Opening;
use crate::world::track::Side;

/// Sections from one ring to the next. Walls change their look every second ring, and lamps come every fourth.
pub const RING_SECTIONS: i32 = 2;
pub const LAMP_RINGS: i32 = 4;
/// Metres of tunnel that can be seen into. The walls have faded to the murk by then.
pub const SIGHT: Fixed = fx!(230);
/// The ribs within that sight.
pub const MOST_RIBS: usize = 15;
/// A mouth that is nearer than this, in metres, is all round the eye.
const WITHIN: Fixed = fx!(2.5);
/// The size of a bare portal against its hole. Behind a mouth's picture, it fills any gap round the outline.
const PORTAL: Fixed = fx!(1.35);
/// The walls keep this many metres from the eye, which may swing wider than the car, and the roof the second.
const CLEARANCE: [Fixed; 2] = [fx!(0.5), fx!(5)];

#[derive(Clone, Copy)]
struct Ring {
    /// The section that it stands on.
    index: i32,
    depth: Fixed,
    /// Each side's outline on the screen, from the ground up.
    sides: [[Vec2; Opening::POINTS]; 2],
    /// Where anything just beyond it can be seen.
    window: Rect,
}

impl Ring {
    /// Grown about `point`, with the same window.
    fn grown(self, point: Vec2, times: Fixed) -> Self {
        Self { sides: self.sides.map(|side| side.map(|corner| point + (corner - point) * times)), ..self }
    }

    fn bounds(&self) -> Rect {
        let columns = self.sides.as_flattened().iter().map(|corner| first_pixel_from(corner.x));
        let (left, right) = columns.fold((i32::MAX, i32::MIN), |(left, right), x| (left.min(x), right.max(x)));
        let [bottom, top] = [0, Opening::POINTS - 1].map(|point| first_pixel_from(self.sides[0][point].y));
        Rect { left, top, right, bottom }
    }
}

/// The rings of the tunnel last drawn, near to far. It keeps its memory from frame to frame.
#[derive(Default)]
pub struct Bore {
    rings: Vec<Ring>,
}

impl Bore {
    /// Records the walls and the roof of a tunnel, over all that has been recorded.
    pub fn draw(&mut self, list: &mut DrawList, road: &Road, lining: &Lining<'_>) {
        self.find_rings(road, lining);
        let (Some(first), Some(last)) = (self.rings.first(), self.rings.last()) else { return };
        let (camera, tunnel) = (road.camera(), lining.tunnel);
        list.rect(last.window, lining.far_end(last.index, last.depth));
        for pair in self.rings.windows(2).rev() {
            join(list, &pair[0], &pair[1], lining);
        }
        // The nearest ring is carried out past the edge of the screen, or of the hole in the mouth.
        let foot = first.sides[0][0].lerp(first.sides[1][0], Fixed::HALF);
        let (point, times, window) =
            match (first.index == tunnel.mouth && first.depth > WITHIN, lining.world.tunnels.mouth) {
                (true, Some(_)) => (foot, PORTAL, first.window),
                (true, None) => (foot, PORTAL, Rect::of(camera.size)),
                (false, _) => (
                    Vec2::new(Fixed::int(camera.size.width.into()) / 2, camera.horizon),
                    fx!(16),
                    Rect::of(camera.size),
                ),
            };
        let window = Rect {
            bottom: road.spot(first.depth).map_or(window.bottom, |spot| spot.clip.bottom.min(window.bottom)),
            ..window
        };
        join(
            list,
            &Ring { index: (first.index - 1).max(tunnel.mouth), window, ..first.grown(point, times) },
            first,
            lining,
        );
    }

    fn find_rings(&mut self, road: &Road, &Lining { tunnel, world, moment, .. }: &Lining<'_>) {
        let (camera, track, opening) = (road.camera(), moment.race.track(), &world.tunnels.opening);
        let span = |index: i32| track.section(index).wall[0] + track.section(index).wall[1];
        let height = opening.outline[Opening::POINTS - 1].y;
        let heighten = opening.stretch(span(tunnel.mouth)).y.max(CLEARANCE[1] / height);
        let outline =
            opening.outline.map(|point| Vec2::new((point.x / opening.outline[0].x).min(fx!(2)), point.y * heighten));
        let (middle, first) =
            (Fixed::int(camera.size.width.into()) / 2, tunnel.mouth.max(track.place(camera.along, Fixed::ZERO).index));
        let mut window = Rect::of(camera.size);
        self.rings.clear();
        self.rings.reserve(SIGHT.floor() as usize);
        for index in first..=tunnel.exit {
            let depth = track.step() * index - camera.along;
            let wanted = index % RING_SECTIONS == 0 || index == tunnel.exit || self.rings.is_empty();
            let Some(spot) = wanted.then(|| road.spot(depth)).flatten() else {
                if depth > moment.constants.draw_distance {
                    break;
                }
                continue;
            };
            let [mut left, mut right] =
                Side::BOTH.map(|side| spot.ground(track.section(index).wall[side as usize] * side.sign()).x);
            if depth < camera.focus {
                (left, right) =
                    (left.min(middle - CLEARANCE[0] * spot.scale), right.max(middle + CLEARANCE[0] * spot.scale));
            }
            let corner = |side: Side, point: Vec2| {
                Vec2::new(
                    (left + right + (right - left) * point.x * side.sign()) / 2,
                    spot.centre.y - point.y * spot.scale,
                )
            };
            let mut ring =
                Ring { index, depth, sides: Side::BOTH.map(|side| outline.map(|point| corner(side, point))), window };
            let open =
                window.intersection(Rect { bottom: ring.bounds().bottom.min(spot.clip.bottom), ..ring.bounds() });
            window = open.unwrap_or(Rect::new(0, 0, 0, 0));
            ring.window = window;
            self.rings.push(ring);
            if open.is_none() || track.step() * (index - first) > SIGHT {
                break;
            }
        }
    }

    /// Where something at this depth, in the tunnel last drawn, can be seen.
    pub fn window(&self, depth: Fixed) -> Rect {
        let nearer = &self.rings[..self.rings.partition_point(|ring| ring.depth <= depth)];
        nearer.last().map_or(Rect::EVERYTHING, |ring| Rect { bottom: i32::MAX, ..ring.window })
    }

    /// Records the theme's rib at a section of the tunnel last drawn.
    pub fn draw_rib(&self, list: &mut DrawList, index: i32, lining: &Lining<'_>) {
        let Lining { world, moment, .. } = *lining;
        let Some((rib, ring)) = world.tunnels.rib.zip(self.rings.iter().find(|ring| ring.index == index)) else {
            return;
        };
        let (prop, hole, opening) =
            (world.art.frame(rib, moment.time()), ring.bounds(), &world.art.traits[rib].opening);
        // A little smaller than the tunnel, so that it stands proud of the walls.
        let size = Vec2::new(
            ring.sides[1][0].x - ring.sides[0][0].x,
            ring.sides[0][0].y - ring.sides[0][Opening::POINTS - 1].y,
        );
        let pixels =
            Vec2::new(size.x / (opening.outline[0].x * 2), size.y / opening.outline[Opening::POINTS - 1].y) * fx!(0.95);
        let scale = pixels * (prop.size().y / prop.sprite.height());
        let foot = ring.sides[0][0].lerp(ring.sides[1][0], Fixed::HALF);
        let corner = foot - Vec2::new(scale.x * prop.sprite.width() / 2, scale.y * prop.sprite.height());
        let palette = lining.faded_palette(&prop.palette, ring.depth);
        if let Some(clip) = hole.intersection(ring.window) {
            list.sprite(&prop.sprite, &palette, &Placement { corner, scale, clip });
        }
    }
}

/// The sections at which ribs stand in the part of a tunnel that can be seen from `eye`, another section.
pub fn ribs(tunnel: Tunnel, eye: i32) -> impl Iterator<Item = i32> {
    let first = tunnel.mouth.max(eye) + 1;
    (first..tunnel.exit).filter(|index| index % (RING_SECTIONS * LAMP_RINGS) == 0).take(MOST_RIBS)
}

/// Records the faces between two rings.
fn join(list: &mut DrawList, near: &Ring, far: &Ring, lining: &Lining<'_>) {
    let top = Opening::POINTS - 1;
    let thickness = (near.sides[0][0].y - near.sides[0][top].y) - (far.sides[0][0].y - far.sides[0][top].y);
    let colours = lining.faces(near.index, if far.depth < SIGHT / 10 { SIGHT } else { thickness });
    let mut face = |corners: [Vec2; 4], colour: Rgb| fill_within(list, corners, near.window, Paint::Solid(colour));
    face([near.sides[0][top], near.sides[1][top], far.sides[1][top], far.sides[0][top]], colours[0][top]);
    for ((near, far), colours) in near.sides.iter().zip(&far.sides).zip(colours) {
        (0..top).for_each(|low| face([near[low], near[low + 1], far[low + 1], far[low]], colours[low]));
    }
}

/// Records the part of a quadrilateral that lies in `window`, by cutting it along each of the window's sides.
fn fill_within(list: &mut DrawList, corners: [Vec2; 4], window: Rect, paint: Paint) {
    // A cut adds no more than half as many corners again, even to a twisted shape.
    let (mut shape, mut count) = ([Vec2::default(); 20], corners.len());
    shape[..count].copy_from_slice(&corners);
    for (upright, limit, sign) in
        [(true, window.left, 1), (true, window.right, -1), (false, window.top, 1), (false, window.bottom, -1)]
    {
        let inside = |point: Vec2| (if upright { point.x } else { point.y } - Fixed::int(limit)) * sign;
        if shape[..count].iter().all(|&corner| inside(corner) >= Fixed::ZERO) {
            continue;
        }
        let (whole, corners) = (shape, std::mem::take(&mut count));
        for (from, to) in (0..corners).map(|corner| (whole[corner], whole[(corner + 1) % corners])) {
            let [start, end] = [from, to].map(inside);
            let crossing = ((start < Fixed::ZERO) != (end < Fixed::ZERO)).then(|| from.lerp(to, start / (start - end)));
            for corner in (start >= Fixed::ZERO).then_some(from).into_iter().chain(crossing) {
                shape[count] = corner;
                count += 1;
            }
        }
    }
    list.polygon(&shape[..count], paint);
}
