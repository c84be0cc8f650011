//! All that stands up from the ground, sorted from the top of the picture down: scenery, cars and their smoke.

use super::brush::Brush;
use super::land::Land;
use super::planting::Standing;
use super::sheet::{Level, Sheet};
use super::tarmac::INK;
use super::window::{Window, on_pixels, times};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rgb};
use crate::scene::car_art::Pose;
use crate::scene::race::cars::{Motion, draw_see_through};
use crate::scene::race::{Moment, World};
use crate::world::Track;

/// Room for this many figures is made at the start.
const USUAL_MOST: usize = 4096;
/// A car or its light can show from this many metres outside the picture.
pub const CAR_REACH: Fixed = fx!(24);
/// Smoke is enlarged by this, to be made out.
const SMOKE_GAIN: Fixed = fx!(2.2);
/// The share of the darkness that is taken off a car. It is small from here, and must stay easy to find.
const CAR_LIGHT: Fixed = fx!(0.55);
/// The share of its length in the chase view that a shadow has here.
const SHADOW_LENGTH: Fixed = fx!(0.7);
/// The marker is whole with a rival within the first metres of the player, and gone beyond the second.
const TRAFFIC: [Fixed; 2] = [fx!(30), fx!(45)];
const MARKER: [Rgb; 2] = [Rgb::new(0xFF_F060), Rgb::new(0xFF_A820)];

/// A car on the sheet.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub motion: Motion,
    pub at: Vec2,
    /// Of length 1: the way that it looks to point, which a slope turns.
    pub forward: Vec2,
    pub level: Level,
    pub covered: bool,
}

impl Placed {
    pub fn new(motion: Motion, sheet: &Sheet, track: &Track) -> Self {
        let place = track.place(motion.along, motion.across);
        let (road, nose) = (track.at(place), motion.facing.direction());
        let slope =
            (track.section(place.index + 2).height - track.section(place.index - 1).height) / (track.step() * 3);
        Self {
            motion,
            at: sheet.lay(motion.position, road.height),
            forward: sheet.lay(nose, slope * nose.dot(road.forward)).unit(),
            level: sheet.level_of_thing(place.index),
            covered: road.covered,
        }
    }
}

#[derive(Clone, Copy)]
enum Figure {
    Scenery(usize, Vec2),
    /// By its place among the cars.
    Car(usize),
    /// By its place among the live ones.
    Particle(usize),
}

/// Memory that is kept from frame to frame.
pub struct Figures {
    /// Each with its foot.
    figures: Vec<(Vec2, Figure)>,
}

impl Default for Figures {
    fn default() -> Self {
        Self { figures: Vec::with_capacity(USUAL_MOST) }
    }
}

impl Figures {
    /// Records the figures of one level. `cars` are in the order of the liveries.
    pub fn draw(
        &mut self,
        brush: &mut Brush<'_>,
        level: Level,
        (land, cars): (&Land, &[Placed]),
        world: &World,
        moment: Moment<'_>,
    ) {
        let (window, sheet, track) = (brush.window, brush.sheet, brush.track);
        let scenery = land.standing().filter(|standing| standing.level == level && shows(standing, window, sheet));
        self.figures.extend(scenery.map(|standing| (standing.foot, Figure::Scenery(standing.prop, standing.size))));
        let shown = cars.iter().enumerate().filter(|(_, car)| car.level == level && window.shows(car.at, CAR_REACH));
        self.figures.extend(shown.map(|(index, car)| (car.at, Figure::Car(index))));
        for (index, particle) in world.particles.live().iter().enumerate() {
            let [along, across, _] = particle.position(moment.blend);
            let place = track.place(along, across);
            if sheet.level_of_thing(place.index) == level {
                self.figures.push((sheet.point(place), Figure::Particle(index)));
            }
        }
        self.figures.sort_unstable_by_key(|(foot, _)| (foot.y, foot.x));

        for (foot, figure) in self.figures.drain(..) {
            match figure {
                Figure::Scenery(prop, size) => scenery_piece(brush, prop, foot, size, world, moment),
                Figure::Car(index) => car(brush, index, &cars[index], false, world, moment),
                Figure::Particle(index) => {
                    let particle = &world.particles.live()[index];
                    let up = particle.position(moment.blend)[2] * window.scale.x;
                    let scale = window.scale.x * moment.constants.particle_scale * SMOKE_GAIN;
                    let place = Placement::new(window.pixel(foot) - Vec2::new(Fixed::ZERO, up), scale);
                    world.particles.draw(brush.list, particle, moment.blend, place);
                }
            }
        }
    }
}

/// Whether any of a picture or of its shadow can be in the window.
fn shows(Standing { foot, size, .. }: &Standing, window: &Window, sheet: &Sheet) -> bool {
    let ([low, high], aside) = (window.bounds, size.x / 2 + size.y * 2);
    (low.x - aside..high.x + aside).contains(&foot.x)
        && foot.y > low.y - Fixed::ONE
        && (foot.y - high.y) * sheet.squash < size.y
}

fn scenery_piece(brush: &mut Brush<'_>, prop: usize, foot: Vec2, size: Vec2, world: &World, moment: Moment<'_>) {
    let (prop, window, constants) = (world.art.frame(prop, moment.time()), brush.window, moment.constants);
    let (pixels, foot) = (size * window.scale.x, window.pixel(foot));
    let scale = pixels.y / prop.sprite.height();
    if let Some((shape, reach)) = &prop.shadow {
        let length = (*reach * constants.shadow_length * SHADOW_LENGTH * brush.sheet.squash).min(Fixed::ONE);
        let corner = foot
            + Vec2::new(
                constants.shadow_offset * window.scale.x - pixels.x / 2,
                Fixed::int(window.dot) - pixels.y * length,
            );
        brush
            .list
            .silhouette(shape, &Placement { scale: Vec2::new(scale, scale * length), ..Placement::new(corner, scale) });
    }
    brush.list.sprite(&prop.sprite, &prop.palette, &Placement::new(foot - Vec2::new(pixels.x / 2, pixels.y), scale));
}

/// Records the car of a livery. One that is `hidden` shows through whatever is over it.
pub fn car(brush: &mut Brush<'_>, livery: usize, car: &Placed, hidden: bool, world: &World, moment: Moment<'_>) {
    let ambient = world.tunnels.light(car.motion.along, world.art.light).mix(Rgb::WHITE, CAR_LIGHT);
    let (livery, window, constants) = (&world.liveries[livery], brush.window, moment.constants);
    let yaw = Angle::of(Vec2::new(-car.forward.y, car.forward.x));
    let (Pose { sprite, foot, shadow, shadow_foot }, texels_per_metre) = livery.art.above(yaw, brush.sheet.slant.tilt);
    let scale = window.scale.x * constants.car_scale / texels_per_metre;
    let ground = on_pixels(window.pixel(car.at));
    let (body, palette) =
        (Placement::new(ground - on_pixels(*foot * scale), scale), &livery.palette(car.motion.braking, ambient));
    if hidden || car.motion.see_through {
        return draw_see_through(brush.list, sprite, palette, &body, window.dot);
    }
    // The shadow is baked as the car is turned, and then set off in the picture, so it keeps its side.
    let offset = times(Vec2::new(constants.above_shadow_x, constants.above_shadow_y), window.scale);
    brush.list.silhouette(shadow, &Placement::new(ground + on_pixels(offset - *shadow_foot * scale), scale));
    brush.list.sprite(sprite, palette, &body);
}

/// An arrow over the player's car, which grows as the traffic closes in.
pub fn marker(list: &mut DrawList, window: &Window, cars: &[Placed], moment: Moment<'_>) {
    let gaps = cars[1..].iter().map(|car| car.at - cars[0].at).map(|gap| gap.x.abs() + gap.y.abs());
    let grown = gaps.min().map_or(Fixed::ZERO, |gap| gap.progress(TRAFFIC[1], TRAFFIC[0]));
    let (half, dot) = (Fixed::int((grown * 5 * window.dot).round()), Fixed::int(window.dot));
    if half == Fixed::ZERO {
        return;
    }
    let above =
        window.scale.x * moment.constants.car_scale + window.scale.y * moment.constants.car_scale * fx!(1.2) + dot;
    let tip = on_pixels(window.pixel(cars[0].at)) - on_pixels(Vec2::new(Fixed::ZERO, above));
    let point = |x: Fixed, y: Fixed| tip + Vec2::new(x, y);
    let (top, rim) = (-half * 3 / 2, dot * 2);
    list.polygon(
        &[point(-half - rim, top - dot), point(half + rim, top - dot), point(Fixed::ZERO, rim)],
        Paint::Solid(INK),
    );
    for (sign, colour) in [-1, 1].into_iter().zip(MARKER) {
        list.polygon(&[point(half * sign, top), point(Fixed::ZERO, top), tip], Paint::Solid(colour));
    }
}
