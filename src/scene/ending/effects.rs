//! What the endings share: rockets, spray, smoke, and the shine round a cup.
//!
//! Each seeds its own random numbers afresh in every frame, so nothing has to be stored.

use super::diorama::{Diorama, HORIZON};
use crate::math::{Angle, Fixed, Random, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::showroom::FESTIVE;

pub const GOLD: Rgb = Rgb::new(0xFF_D860);

/// Seconds from one rocket to the next, that each takes to climb, and that its sparks burn for.
const ROCKET_INTERVAL: Fixed = fx!(0.5);
const CLIMB: Fixed = fx!(0.7);
const BURN: Fixed = fx!(1.7);
const SPARKS: i32 = 30;
/// Each spark is a streak of so many specks.
const STREAK: i32 = 4;

const RAYS: i32 = 10;
const SMOKE_PUFFS: u64 = 14;

/// Drops that are thrown up from one point, and fall back to its level.
pub struct Spray {
    pub colours: &'static [Rgb],
    pub drops: u64,
    /// The highest that one goes, and the farthest to either side.
    pub height: i32,
    pub reach: i32,
    pub size: i32,
    /// The longest that one flies, in seconds.
    pub flight: Fixed,
    /// Whether each is thrown again when it has landed.
    pub goes_on: bool,
}

impl Spray {
    pub fn draw(&self, diorama: &mut Diorama<'_>, from: Vec2, start: Fixed) {
        for drop in 0..self.drops {
            let mut random = Random::new(drop);
            let strength = random.between(fx!(0.4), Fixed::ONE);
            let delay = random.share() * if self.goes_on { Fixed::ONE } else { fx!(0.3) };
            let flights = (diorama.seconds - start) / (self.flight * strength.sqrt()) - delay;
            if flights < Fixed::ZERO || flights >= Fixed::ONE && !self.goes_on {
                continue;
            }
            let to = from + Vec2::new(random.between(-Fixed::ONE, Fixed::ONE) * self.reach, Fixed::ZERO);
            let flown = flights.fract();
            let size = random.between(Fixed::HALF, Fixed::ONE) * self.size;
            let colour = self.colours[(flown * self.colours.len() as i32).floor() as usize];
            let paint = Paint::glass(colour, (Fixed::ONE - flown) * 5);
            diorama.speck(thrown(from, to, strength * self.height, flown), Vec2::new(size, size), paint);
        }
    }
}

/// A point of the parabola between two others, which rises `height` above the line between them.
pub fn thrown(from: Vec2, to: Vec2, height: Fixed, share: Fixed) -> Vec2 {
    from.lerp(to, share) - Vec2::new(Fixed::ZERO, height * share * (Fixed::ONE - share) * 4)
}

/// One after another, of which the first bursts at the second `first_burst`.
pub fn draw_rockets(diorama: &mut Diorama<'_>, first_burst: Fixed) {
    let since = diorama.seconds - first_burst;
    let oldest = ((since - BURN) / ROCKET_INTERVAL).ceil().max(0);
    for rocket in oldest..=((since + CLIMB) / ROCKET_INTERVAL).floor() {
        let mut random = Random::new(rocket as u64 + 7);
        let side = if rocket % 2 == 0 { 1 } else { -1 };
        let top = diorama.at(side * (20 + random.below(210) as i32), 50 + random.below(55) as i32);
        let age = since - ROCKET_INTERVAL * rocket;
        if age < Fixed::ZERO {
            let to_climb = age / CLIMB * (age / CLIMB);
            let head = Vec2::new(top.x, top.y.lerp(Fixed::int(HORIZON), to_climb));
            diorama.speck(head + Vec2::int(0, 5), Vec2::int(1, 10), Paint::glass(GOLD, Fixed::HALF));
            diorama.speck(head, Vec2::int(2, 2), Paint::Solid(Rgb::WHITE));
        } else {
            let colour = FESTIVE[rocket as usize % FESTIVE.len()];
            draw_burst(diorama, top, random.between(fx!(38), fx!(62)), colour, age / BURN);
        }
    }
}

/// Two rings of sparks that slow, droop and fade as `burnt` goes from 0 to 1, and their light on the water.
fn draw_burst(diorama: &mut Diorama<'_>, middle: Vec2, radius: Fixed, colour: Rgb, burnt: Fixed) {
    let unburnt = Fixed::ONE - burnt;
    for glow in [Fixed::ONE, fx!(0.6)] {
        diorama.oval(middle, Vec2::new(radius, radius) * glow, Paint::glass(colour, unburnt * unburnt * fx!(0.07)));
    }
    for step in (0..STREAK).rev() {
        let then = (burnt - fx!(0.035) * step).max(Fixed::ZERO);
        let to_go = Fixed::ONE - then;
        let reach = radius * (Fixed::ONE - to_go * to_go * to_go);
        let centre = middle + Vec2::new(Fixed::ZERO, then * then * 20);
        let tint = if step == 0 { colour.mix(Rgb::WHITE, unburnt) } else { colour };
        let paint = Paint::glass(tint, unburnt * 3 / (step + 1));
        for spark in 0..2 * SPARKS {
            let ring = if spark % 2 == 0 { Fixed::ONE } else { fx!(0.58) };
            let direction = Angle::from_turns(Fixed::int(spark) / (2 * SPARKS)).direction();
            diorama.speck(centre + direction * (reach * ring), Vec2::int(2, 2), paint);
        }
    }
    draw_reflection(diorama, Vec2::new(middle.x, Fixed::int(HORIZON + 24)), radius, Paint::glass(colour, unburnt / 2));
}

/// Wavering dashes on the water, from a point down.
pub fn draw_reflection(diorama: &mut Diorama<'_>, top: Vec2, width: Fixed, paint: Paint) {
    for dash in 0..12 {
        let phase = fx!(0.37) * dash;
        let middle = top + Vec2::new(diorama.wave(fx!(1.9), phase) * 4, Fixed::int(3 * dash));
        let length = width * (fx!(0.7) + diorama.wave(fx!(1.3), phase * 2) * fx!(0.3)) * (14 - dash) / 14;
        diorama.speck(middle, Vec2::new(length, Fixed::ONE), paint);
    }
}

/// A cup that, from the second `start`, has turning rays behind it and glints round it.
pub fn draw_shining_cup(diorama: &mut Diorama<'_>, foot: Vec2, height: Fixed, start: Fixed) {
    let shine = diorama.between(start, start + fx!(0.6)).smoothstep();
    let bowl = foot - Vec2::new(Fixed::ZERO, height * fx!(0.65));
    let turned = diorama.seconds / 16;
    let edge = |index: i32| Angle::from_turns(turned + Fixed::int(index) / (2 * RAYS)).direction();
    for ray in 0..RAYS {
        for length in [fx!(0.9), fx!(1.3), fx!(1.7)] {
            let reach = height * length * shine;
            let corners = [bowl, bowl + edge(2 * ray) * reach, bowl + edge(2 * ray + 1) * reach];
            diorama.polygon(corners, Paint::glass(GOLD, fx!(0.11)));
        }
    }
    diorama.cup(foot, height);
    for glint in 0..4 {
        let size = diorama.wave(fx!(1.6), fx!(0.29) * glint).max(Fixed::ZERO) * shine * 6;
        let place = Angle::from_turns(fx!(0.27) * glint + fx!(0.1)).direction() * (height * fx!(0.42));
        draw_star(diorama, bowl + place, size, Rgb::WHITE);
    }
}

/// With four points, each `reach` long.
pub fn draw_star(diorama: &mut Diorama<'_>, middle: Vec2, reach: Fixed, colour: Rgb) {
    for long in [Vec2::new(reach, Fixed::ZERO), Vec2::new(Fixed::ZERO, reach)] {
        let short = long.right() * fx!(0.24);
        diorama.polygon([middle - long, middle - short, middle + long, middle + short], Paint::Solid(colour));
    }
}

/// Puffs that leave a wheel from the second `start`, and swell and thin as they drift back.
pub fn draw_tyre_smoke(diorama: &mut Diorama<'_>, wheel: Vec2, start: Fixed) {
    for puff in 0..SMOKE_PUFFS {
        let mut random = Random::new(puff);
        let born = start + fx!(0.07) * puff as i32;
        let age = diorama.between(born, born + fx!(1.3));
        let drift = Vec2::new(-random.between(fx!(50), fx!(130)), -random.between(fx!(8), fx!(30)));
        let radius = age.sqrt() * 20;
        let paint = Paint::glass(Rgb::WHITE.multiply(diorama.art.light), (Fixed::ONE - age) * fx!(0.4));
        diorama.oval(wheel + drift * age.sqrt(), Vec2::new(radius, radius * fx!(0.7)), paint);
    }
}
