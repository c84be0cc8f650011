//! The garage: each car turns on a turntable of its own, and the turntables stand in a ring in a dark room.
//!
//! The view swings round the ring to the chosen car, always by the short way, so it wraps in both directions.

use std::sync::Arc;

use super::stage::{DARK, Exhibit, Spot, Stage, WALL};
use crate::math::{Angle, Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};
use crate::scene::bake::Baker;
use crate::scene::{Art, CarArt};
use crate::world::{CarSpec, Library, Problem};

/// The ring's half width and half depth, in metres.
const RING: Vec2 = Vec2::new(fx!(6.6), fx!(6));
/// The ring has at most this many places. Any more cars wait in the dark behind it.
const PLACES: i32 = 5;
/// A turntable's radius and height, in metres.
const TABLE: [Fixed; 2] = [fx!(2.65), fx!(0.16)];
const TABLE_TOP: [Rgb; 2] = [Rgb::new(0x4A_4A72), Rgb::new(0x68_6A94)];
/// How many lamps are set in its rim.
const RIM_LAMPS: i32 = 24;
/// Seconds for a whole turn, and the yaw at the start in degrees.
const TURN: (i32, Fixed) = (11, fx!(140));
/// The share of the way that each of the swing's two stages moves each tick.
const SWING_EASE: Fixed = fx!(0.085);
/// How much of the light a car has when it is one place from the front, and two.
const DIMMED: [Fixed; 2] = [fx!(0.5), fx!(0.22)];
const SPOTLIGHT: Rgb = Rgb::new(0xE0_E4FF);
/// Metres from one bay of the wall to the next, and how many bays a swing by one car passes.
const BAYS: (Fixed, i32) = (fx!(3.6), 2);
const NEON: [Rgb; 2] = [Rgb::new(0xFF_3878), Rgb::new(0x38_C8FF)];

pub struct Garage {
    cars: Vec<(Arc<CarSpec>, Arc<CarArt>)>,
    /// The chosen car, counted on round the ring; `None` before the first tick.
    target: Option<i32>,
    /// What the view is easing toward. Easing twice makes a swing start softly as well as end so.
    pull: Fixed,
    /// The car in front, a tick ago and now.
    swing: [Fixed; 2],
    age: Ticks,
    baker: Baker,
}

impl Garage {
    pub fn new(cars: &[Arc<CarSpec>], art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let cars = cars.iter().map(|car| Ok((car.clone(), art.body(&car.body, library)?)));
        let (cars, baker) = (cars.collect::<Result<_, Problem>>()?, Baker::default());
        Ok(Self { cars, target: None, pull: Fixed::ZERO, swing: [Fixed::ZERO; 2], age: Ticks(0), baker })
    }

    /// Turns the tables, and swings toward the `chosen` car. The first tick starts on it.
    pub fn tick(&mut self, chosen: usize) {
        let (chosen, count) = (chosen as i32, self.cars.len().max(1) as i32);
        if self.target.is_none() {
            (self.pull, self.swing) = (Fixed::int(chosen), [Fixed::int(chosen); 2]);
        }
        let before = self.target.unwrap_or(chosen);
        let forward = (chosen - before).rem_euclid(count);
        let target = before + if forward * 2 > count { forward - count } else { forward };
        self.target = Some(target);
        self.pull = self.pull.lerp(Fixed::int(target), SWING_EASE);
        self.swing = [self.swing[1], self.swing[1].lerp(self.pull, SWING_EASE)];
        self.age = self.age + Ticks(1);
    }

    /// How many places to the right of the front a car is, by the short way round.
    pub(super) fn places_from_front(&self, car: usize, blend: Fixed) -> Fixed {
        let count = Fixed::int(self.cars.len() as i32);
        (Fixed::int(car as i32) - self.swing[0].lerp(self.swing[1], blend) + count / 2).rem_euclid(count) - count / 2
    }

    /// Records the whole frame. `paints` has the place of each car's paint among its own.
    pub fn draw(&mut self, list: &mut DrawList, paints: &[usize], blend: Fixed) {
        let (stage, swing) = (Stage::new(list.size(), Fixed::ONE), self.swing[0].lerp(self.swing[1], blend));
        stage.hall(list);
        bays(list, &stage, swing);

        let mut shown = [None; PLACES as usize + 1];
        let all = (0..self.cars.len()).map(|car| (self.places_from_front(car, blend), car));
        shown
            .iter_mut()
            .zip(all.filter(|(places, _)| places.abs() * 2 <= Fixed::int(PLACES)))
            .for_each(|(slot, car)| *slot = Some(car));
        shown.sort_unstable_by_key(|car| car.map(|(places, car)| (-places.abs(), car)));

        let turned = Angle::from_turns((self.age.seconds() + blend / Ticks::PER_SECOND) / TURN.0);
        for (places, car) in shown.into_iter().flatten() {
            let round = Angle::from_turns(places / PLACES.min(self.cars.len() as i32));
            let spot = stage.spot(round.sin() * RING.x, Fixed::ZERO, (Fixed::ONE - round.cos()) * RING.y);
            let (spec, art) = &self.cars[car];
            let tones = &spec.paints[paints.get(car).map_or(0, |paint| paint % spec.paints.len())].tones;
            let yaw = Angle::from_degrees(TURN.1) + turned - round;
            let exhibit = Exhibit { art, tones, spot, yaw, light: light(places.abs()) };
            stage.spotlight(list, spot.pixel.x, &spot, TABLE[0], (SPOTLIGHT, exhibit.light * fx!(0.1)));
            turntable(list, &exhibit);
            exhibit.reflect(list, &mut self.baker, |y| top_columns(&spot, y));
            exhibit.draw(list, &mut self.baker);
        }
    }
}

/// How much light a car has, so many places from the front.
fn light(places: Fixed) -> Fixed {
    let stops = [Fixed::ONE, DIMMED[0], DIMMED[1], -DIMMED[1]];
    stops[places.floor() as usize].lerp(stops[places.ceil() as usize], places.fract())
}

/// The columns of a turntable's top in a row.
fn top_columns(spot: &Spot, y: i32) -> [i32; 2] {
    let (radius, down) =
        (TABLE[0] * fx!(0.93), (Fixed::int(y) + Fixed::HALF - spot.pixel.y) / (spot.scale * spot.squash));
    let half = (radius * radius - down * down).sqrt() * spot.scale;
    [spot.pixel.x - half, spot.pixel.x + half].map(first_pixel_from)
}

fn turntable(list: &mut DrawList, &Exhibit { spot, tones, yaw, light, .. }: &Exhibit<'_>) {
    let ([radius, height], glow) = (TABLE, Rgb::from(tones[3]));
    let lit = |colour: Rgb| Paint::Solid(DARK.mix(colour, light));
    let floor = spot.lowered(height);
    for reach in [fx!(1.26), fx!(1.16), fx!(1.07)] {
        floor.disc(list, radius * reach, Paint::glass(glow, light * fx!(0.1)));
    }
    // The drum is a pile of discs, of which only the near rims show.
    for (down, colour) in [(4, DARK), (3, glow), (2, Rgb::new(0x1C_1A34)), (1, Rgb::new(0x2C_2A4C))] {
        spot.lowered(height * down / 4).disc(list, radius, lit(colour));
    }
    spot.disc(list, radius, lit(Rgb::new(0x98_9CC0)));
    spot.disc(list, radius * fx!(0.985), lit(Rgb::new(0x2C_2A4C)));
    for ring in 0..4 {
        spot.disc(
            list,
            radius * (fx!(0.91) - fx!(0.11) * ring),
            lit(TABLE_TOP[0].mix(TABLE_TOP[1], Fixed::int(ring) / 3)),
        );
    }
    for lamp in 0..RIM_LAMPS {
        let at = |turns: Fixed, out: Fixed| {
            spot.offset((yaw + Angle::from_turns((turns + Fixed::int(lamp)) / RIM_LAMPS)).direction() * (radius * out))
        };
        let (inner, outer, end) = (fx!(0.925), fx!(0.97), fx!(0.4));
        let corners = [at(Fixed::ZERO, inner), at(Fixed::ZERO, outer), at(end, outer), at(end, inner)];
        list.polygon(&corners, lit(tones[4 + lamp as usize % 2].into()));
    }
}

/// The back wall's bays, each a roller door beside a neon tube, and the joints of the floor that run out from them.
fn bays(list: &mut DrawList, stage: &Stage, swing: Fixed) {
    let (scale, skirting) = (stage.spot(Fixed::ZERO, Fixed::ZERO, WALL).scale, stage.skirting());
    let (width, passed) = (i32::from(stage.size.width), swing * BAYS.1);
    let (reach, line) = ((Fixed::int(width) / (scale * BAYS.0 * 2)).ceil() + 1, (scale / 20).round().max(1));
    let lintel = first_pixel_from(stage.spot(Fixed::ZERO, fx!(2.3), WALL).pixel.y);
    for bay in passed.floor() - reach..=passed.floor() + reach {
        let right = (Fixed::int(bay) - passed + Fixed::HALF) * BAYS.0;
        let column = |metres: Fixed| first_pixel_from(stage.spot(right + metres, Fixed::ZERO, WALL).pixel.x);
        let (tube, door) = (column(Fixed::ZERO), [column(fx!(0.55)), column(BAYS.0 - fx!(0.55))]);
        let neon = NEON[(bay & 1) as usize];
        for y in lintel..skirting {
            let groove = (skirting - y) / line % 5 == 0;
            list.span(y, door[0], door[1], Paint::glass(DARK, if groove { fx!(0.6) } else { fx!(0.3) }));
        }
        // The tube, and its image in the polished floor.
        for y in lintel..skirting + (skirting - lintel) {
            let strength = if y < skirting {
                Fixed::ONE
            } else {
                Fixed::int(y).progress(Fixed::int(2 * skirting - lintel), Fixed::int(skirting)) / 4
            };
            for (half, share) in [(7, fx!(0.07)), (3, fx!(0.16)), (1, fx!(0.85))] {
                list.span(y, tube - half * line, tube + half * line, Paint::glass(neon, strength * share));
            }
        }
        let [far, near] = [WALL, -fx!(2)].map(|back| stage.spot(right + BAYS.0 / 2, Fixed::ZERO, back).pixel);
        for y in skirting..stage.rows[1] {
            let [from, to] = [y, y + 1]
                .map(|y| first_pixel_from(far.x + (near.x - far.x) * (Fixed::int(y) - far.y) / (near.y - far.y)));
            list.span(y, from.min(to), from.max(to) + line, Paint::glass(DARK, fx!(0.4)));
        }
    }
    for back in (0..WALL.floor()).step_by(3) {
        let y = first_pixel_from(stage.spot(Fixed::ZERO, Fixed::ZERO, Fixed::int(back)).pixel.y);
        list.rect(Rect::new(0, y, width, line), Paint::glass(DARK, fx!(0.35)));
    }
    list.rect(Rect::new(0, skirting - line, width, 2 * line), Paint::glass(DARK, fx!(0.7)));
}
