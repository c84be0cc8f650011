//! Light that can be seen: pools under lamps and ahead of cars, their reflections in a wet road, and halos.
//!
//! All of it is glass, in a few steps, so it brightens whatever the road painter laid below it.

use super::cars::Motion;
use super::{Moment, World};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};
use crate::road::{Road, Row};
use crate::scene::theme_art::Lamp;
use crate::sim::race::HALF_LENGTH;
use crate::world::track::Weather;

pub const TAIL_LIGHT: Rgb = Rgb::new(0xFF_3020);
const HEADLIGHT: Rgb = Rgb::new(0xFF_F0B8);
/// The steps of a glow from the middle outward: the square of each radius, and how many times its strength it has.
const STEPS: [(Fixed, Fixed); 3] = [(fx!(0.24), fx!(2.7)), (fx!(0.58), fx!(1.9)), (fx!(1), fx!(1))];
/// A glow that is weaker than this cannot be seen.
const FAINTEST: Fixed = fx!(0.006);
/// Lamps and cars light the road up to this many metres from the eye, and fade over the second half of them.
const REACH: Fixed = fx!(170);
/// The radii of a lamp's pool, across the road and along it, in metres.
const POOL: Vec2 = Vec2::new(fx!(5.6), fx!(9));
/// A lamp whose light is spread less than this, in metres, is a bulb, with a halo of the second radius.
const BULB: [Fixed; 2] = [fx!(0.7), fx!(1.25)];
/// Metres that headlights reach, and the half width of their beam at the car and for each metre from it.
const BEAM: (Fixed, [Fixed; 2]) = (fx!(46), [fx!(1.2), fx!(0.42)]);
/// Metres ahead of the lamps at which the beam meets the road fully.
const BEAM_DIP: Fixed = fx!(7);

/// Light of one colour. Its outermost step hides `strength` of what is below.
#[derive(Clone, Copy)]
pub struct Glow {
    pub colour: Rgb,
    pub strength: Fixed,
}

impl Glow {
    pub fn dimmed(self, share: Fixed) -> Self {
        Self { strength: self.strength * share, ..self }
    }

    /// One row of an ellipse with this `middle` and `radius` in pixels, `off_centre` of the way to its end.
    fn row(self, list: &mut DrawList, clip: Rect, y: i32, [middle, radius]: [Fixed; 2], off_centre: Fixed) {
        let column = |x: Fixed| first_pixel_from(x).max(clip.left).min(clip.right);
        let (mut inner, off_centre) = ([column(middle); 2], off_centre * off_centre);
        if self.strength < FAINTEST {
            return;
        }
        // From the middle outward, so that no pixel is painted twice.
        for (square, times) in STEPS.into_iter().filter(|step| step.0 > off_centre) {
            let (half, paint) =
                (radius * rough_root(square - off_centre), Paint::glass(self.colour, self.strength * times));
            let outer = [column(middle - half), column(middle + half)];
            if inner[0] == inner[1] {
                list.span(y, outer[0], outer[1], paint);
            } else {
                list.span(y, outer[0], inner[0], paint);
                list.span(y, inner[1], outer[1], paint);
            }
            inner = outer;
        }
    }

    /// An ellipse on the screen.
    pub fn halo(self, list: &mut DrawList, middle: Vec2, radii: Vec2, clip: Rect) {
        let bottom = first_pixel_from(middle.y + radii.y).min(clip.bottom).min(list.size().height.into());
        let per_row = Fixed::ONE / radii.y.max(Fixed::HALF);
        for y in first_pixel_from(middle.y - radii.y).max(clip.top)..bottom {
            self.row(list, clip, y, [middle.x, radii.x], (Fixed::int(y) + Fixed::HALF - middle.y) * per_row);
        }
    }

    /// An ellipse on the ground, in metres across the road and ahead of the eye. It fades as it shrinks toward a
    /// single row, where it would flicker.
    pub fn pool(self, list: &mut DrawList, road: &Road, middle: Vec2, radii: Vec2) {
        let per_metre = Fixed::ONE / radii.y;
        for row in rows_between(road, middle.y - radii.y, middle.y + radii.y) {
            let columns = [row.centre + middle.x * row.scale, radii.x * row.scale];
            let glow = self.dimmed(Fixed::ONE - row.thickness * per_metre / 2);
            glow.row(list, Rect::EVERYTHING, row.y, columns, (row.depth - middle.y) * per_metre);
        }
    }

    /// The smear that a light leaves on a wet road: straight down the screen from the ground below it.
    fn reflection(self, list: &mut DrawList, road: &Road, foot: Vec2, size: Vec2, depth: Fixed) {
        let per_row = Fixed::ONE / size.y.max(Fixed::ONE);
        for row in rows_between(road, Fixed::ZERO, depth).iter().rev() {
            let down = (Fixed::int(row.y) - foot.y) * per_row;
            if down >= Fixed::ONE {
                break;
            }
            // Ripples belong to the road, so they stream toward the eye with it.
            let mut ripple = Random::new(((road.camera().along + row.depth) * 5).floor() as u64);
            let half = size.x * ripple.between(fx!(0.45), fx!(1.25));
            let middle = foot.x + size.x * ripple.between(fx!(-0.25), fx!(0.25));
            let paint = Paint::glass(self.colour, self.strength * 4 * down * (Fixed::ONE - down));
            list.span(row.y, first_pixel_from(middle - half), first_pixel_from(middle + half), paint);
        }
    }
}

/// The square root of a share above 0, to 16 bits. A night takes thousands, and the exact one is much slower.
fn rough_root(share: Fixed) -> Fixed {
    Fixed::from_bits(i64::from(((share.to_bits() - 1) as u32).isqrt()) << 16)
}

/// The rows that see the ground between two depths.
pub fn rows_between(road: &Road, near: Fixed, far: Fixed) -> &[Row] {
    let [first, end] = [near, far].map(|depth| road.rows().partition_point(|row| row.depth < depth));
    &road.rows()[first..end.max(first)]
}

/// How much of a light at this depth is shown.
pub fn nearness(depth: Fixed) -> Fixed {
    (REACH - depth).progress(Fixed::ZERO, REACH / 2)
}

/// Each lamp from just behind `along` to `reach` metres ahead: its distance ahead, and its bulb's place across the
/// road and above it.
fn lamps(world: &World, along: Fixed, reach: Fixed) -> impl Iterator<Item = (Fixed, Lamp)> {
    world.scenery.lamps_ahead(along - POOL.y, reach + POOL.y).filter_map(|(depth, item)| {
        let lamp = world.art.traits[item.prop].lamp?;
        let bulb = Vec2::new(item.across + lamp.bulb.x * item.stretch.x, lamp.bulb.y * item.stretch.y);
        Some((depth - POOL.y, Lamp { bulb, ..lamp }))
    })
}

/// Lamps lean their light toward the road.
fn pool_across(lamp: &Lamp) -> Fixed {
    lamp.bulb.x * fx!(0.7)
}

/// The filter on a car at this place, where the lamps add to `ambient`.
pub fn on_car(world: &World, car: &Motion, ambient: Rgb, moment: Moment<'_>) -> Rgb {
    // Passing lamps make a car flash.
    let flash = moment.constants.shake.min(Fixed::ONE);
    lamps(world, car.along, POOL.y).fold(ambient, |light, (ahead, lamp)| {
        let apart = ahead.abs() / POOL.y + (pool_across(&lamp) - car.across).abs() / (POOL.x * 3);
        light.mix(lamp.colour.mix(Rgb::WHITE, Fixed::HALF), (Fixed::ONE - apart) * flash)
    })
}

/// Records the light of the scenery's lamps.
pub fn draw_lamps(list: &mut DrawList, road: &Road, world: &World, moment: Moment<'_>) {
    let darkness = if world.art.theme.night { Fixed::ONE } else { fx!(0.6) };
    for (depth, lamp) in lamps(world, road.camera().along, REACH) {
        let glow = Glow { colour: lamp.colour, strength: darkness * nearness(depth) };
        let through_fog = Fixed::ONE - moment.constants.fog(depth);
        glow.dimmed(fx!(0.09) * through_fog).pool(list, road, Vec2::new(pool_across(&lamp), depth), POOL);
        let Some(spot) = road.spot(depth) else { continue };
        let foot = spot.ground(lamp.bulb.x);
        if lamp.spread < BULB[0] {
            let (bulb, radius) = (foot - Vec2::new(Fixed::ZERO, lamp.bulb.y * spot.scale), BULB[1] * spot.scale);
            glow.dimmed(fx!(0.11)).halo(list, bulb, Vec2::new(radius, radius), spot.clip);
        }
        if world.art.weather == Weather::Rain && spot.clip.bottom == i32::MAX {
            let size = Vec2::new(lamp.spread.clamp(fx!(0.55), fx!(1.6)), lamp.bulb.y * fx!(1.5)) * spot.scale;
            glow.dimmed(fx!(0.3)).reflection(list, road, foot, size, depth);
        }
    }
}

/// Records what the lamps of a car, `depth` metres ahead, throw on the road. `lit` is how fully they are on.
pub fn draw_beams(
    list: &mut DrawList,
    road: &Road,
    (car, depth): (&Motion, Fixed),
    lit: Fixed,
    wet: bool,
    moment: Moment<'_>,
) {
    let (track, lit) = (moment.race.track(), lit * nearness(depth * 2));
    let aim: Angle = track.at(track.place(car.along, Fixed::ZERO)).heading - car.facing;
    if lit <= Fixed::ZERO || aim.cos() <= Fixed::ZERO {
        return;
    }
    // Only the player's beams are bright, or a pack of cars would bleach the road.
    let strength = if depth == road.camera().focus { fx!(0.14) } else { fx!(0.03) };
    let (beam, length) = (Glow { colour: HEADLIGHT, strength: strength * lit * aim.cos() }, BEAM.0);
    let (nose, sideways, per_metre) = (depth + HALF_LENGTH / 2, aim.sin(), Fixed::ONE / length);
    for row in rows_between(road, nose, nose + length) {
        let ahead = row.depth - nose;
        let beam = beam.dimmed(ahead.progress(Fixed::ZERO, BEAM_DIP));
        let columns =
            [row.centre + (car.across + sideways * ahead) * row.scale, (BEAM.1[0] + BEAM.1[1] * ahead) * row.scale];
        beam.row(list, Rect::EVERYTHING, row.y, columns, ahead * per_metre);
    }

    let tail = Glow { colour: TAIL_LIGHT, strength: lit * if car.braking { fx!(0.1) } else { fx!(0.04) } };
    let middle = Vec2::new(car.across - sideways * HALF_LENGTH, depth - HALF_LENGTH);
    tail.pool(list, road, middle, Vec2::new(fx!(1.7), fx!(1.5)));
    if let Some(spot) = road.spot(middle.y).filter(|spot| wet && spot.clip.bottom == i32::MAX) {
        for side in [fx!(-0.7), fx!(0.7)] {
            let size = Vec2::new(fx!(0.24), fx!(1.7)) * spot.scale;
            tail.dimmed(fx!(6)).reflection(list, road, spot.ground(middle.x + side), size, middle.y);
        }
    }
}
