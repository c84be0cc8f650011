//! The podium at the end of a cup: the first three cars on their steps, a trophy, sweeping lights and confetti.
//!
//! All of it follows from the time alone, so it needs no memory of its own.

use std::sync::Arc;

use super::stage::{DARK, Exhibit, Stage, WALL};
use super::trophy;
use crate::math::{Angle, Fixed, Random, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};
use crate::scene::bake::Baker;
use crate::scene::oval::oval;
use crate::scene::{Art, CarArt};
use crate::world::{Colour, Library, Problem};

/// One of the steps.
struct Step {
    /// Its place among the three, to the right of the middle.
    place: i32,
    /// In metres.
    height: Fixed,
    /// Of the car on it, in degrees.
    yaw: Fixed,
    medal: Rgb,
    /// Its numeral: seven rows of five bits.
    numeral: [u8; 7],
}

const STEPS: [Step; 3] = [
    Step { place: 0, height: fx!(1.25), yaw: fx!(208), medal: Rgb::new(0xFF_C830), numeral: [6, 14, 6, 6, 6, 6, 15] },
    Step {
        place: -1,
        height: fx!(0.8),
        yaw: fx!(132),
        medal: Rgb::new(0xC8_D4EC),
        numeral: [14, 27, 3, 6, 12, 24, 31],
    },
    Step { place: 1, height: fx!(0.55), yaw: fx!(228), medal: Rgb::new(0xE0_8848), numeral: [30, 3, 3, 14, 3, 3, 30] },
];
/// A step's width and depth, and how far back its front is, in metres.
const STEP: [Fixed; 3] = [fx!(4.5), fx!(4.6), fx!(-0.4)];
/// Metres that a car on a lower step stands further out, so that the top step does not hide it.
const OUTWARD: Fixed = fx!(0.45);
/// The podium is shown at this share of the garage's scale, and the stage is this much wider.
const SHRINK: (Fixed, Fixed) = (fx!(0.68), fx!(1.5));
const STEP_COLOURS: [Rgb; 3] = [Rgb::new(0x88_8CB8), Rgb::new(0x44_4078), Rgb::new(0x24_2048)];
/// The winner's car sways by this many degrees to each side, once in this many seconds.
const SWAY: (Fixed, i32) = (fx!(10), 7);
/// How many pieces of confetti there are, and the least and most seconds that one takes to fall.
const CONFETTI: (u64, [Fixed; 2]) = (150, [fx!(3.5), fx!(7)]);
const FESTIVE: [u32; 6] = [0xFF_3878, 0xFF_D040, 0x38_C8FF, 0x68_E868, 0xFF_FFFF, 0xB8_78FF];
/// How many rays stand round the trophy.
const RAYS: i32 = 14;

pub struct Podium {
    /// The winner first.
    cars: Vec<(Arc<CarArt>, [Colour; 6])>,
    age: Ticks,
    baker: Baker,
}

impl Podium {
    /// `cars` are the id of each body with its paint, the winner first. Any after the third are left out.
    pub fn new(cars: &[(&str, [Colour; 6])], art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let cars = cars.iter().take(STEPS.len()).map(|&(body, tones)| Ok((art.body(body, library)?, tones)));
        Ok(Self { cars: cars.collect::<Result<_, Problem>>()?, age: Ticks(0), baker: Baker::default() })
    }

    pub fn tick(&mut self) {
        self.age = self.age + Ticks(1);
    }

    /// Records the whole frame.
    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed) {
        let (stage, time) = (Stage::new(list.size(), SHRINK.1), self.age.seconds() + blend / Ticks::PER_SECOND);
        let spot = |right: Fixed, up: Fixed, back: Fixed| {
            let mut spot = stage.spot(right * SHRINK.0, up * SHRINK.0 - fx!(0.5), back * SHRINK.0);
            spot.scale *= SHRINK.0;
            spot
        };
        stage.hall(list);
        let cup = spot(Fixed::ZERO, fx!(2.45), STEP[1] + STEP[2]);
        rays(list, &stage, cup.pixel - Vec2::new(Fixed::ZERO, cup.scale * fx!(1.4)), time);
        crowd(list, &stage, time);
        for (light, colour) in (0..4).zip(FESTIVE) {
            let sweep = Angle::from_turns(time / (5 + light) + Fixed::int(light) / 3).sin() * 3;
            let (target, source) = (
                spot(Fixed::int(2 * light - 3) * 2 + sweep, Fixed::ZERO, fx!(3)),
                (2 * light + 1) * i32::from(stage.size.width) / 8,
            );
            stage.spotlight(list, Fixed::int(source), &target, fx!(1.7), (Rgb::new(colour), fx!(0.11)));
        }
        let column = spot(Fixed::ZERO, Fixed::ZERO, STEP[1] + STEP[2]).pixel;
        block(
            list,
            [
                cup.pixel - Vec2::new(cup.scale * fx!(0.7), Fixed::ZERO),
                column + Vec2::new(cup.scale * fx!(0.7), Fixed::ZERO),
            ],
            STEPS[0].medal,
        );
        trophy::draw(list, cup.pixel, cup.scale * fx!(2.15));

        for (rank, step) in STEPS.iter().enumerate().rev() {
            let [left, middle, right] = [-1, 0, 1].map(|side| STEP[0] * (2 * step.place + side) / 2);
            let [front, back] = [STEP[2], STEP[2] + STEP[1]];
            let top = [(left, front), (right, front), (right, back), (left, back)]
                .map(|(right, back)| spot(right, step.height, back).pixel);
            list.polygon(&top, Paint::Solid(STEP_COLOURS[0].mix(step.medal, fx!(0.12))));
            let foot = spot(right, Fixed::ZERO, front);
            block(list, [top[0], foot.pixel], step.medal);
            numeral(list, step, top[0].lerp(foot.pixel, Fixed::HALF), foot.scale * step.height.min(fx!(1.1)) / 11);
            if let Some((art, tones)) = self.cars.get(rank) {
                let sway = if rank == 0 { Angle::from_turns(time / SWAY.1).sin() * SWAY.0 } else { Fixed::ZERO };
                let (spot, yaw) = (
                    spot(middle + OUTWARD * step.place, step.height, (front + back) / 2),
                    Angle::from_degrees(step.yaw + sway),
                );
                Exhibit { art, tones, spot, yaw, light: Fixed::ONE }.draw(list, &mut self.baker);
            }
        }
        confetti(list, &stage, time);
    }
}

/// An upright face between its top left and bottom right corners, with a trim along the top.
fn block(list: &mut DrawList, corners: [Vec2; 2], trim: Rgb) {
    let [[left, top], [right, bottom]] = corners.map(|corner| [corner.x, corner.y].map(first_pixel_from));
    let line = (i32::from(list.size().height) / 180).max(1);
    for y in top..bottom {
        let colour = STEP_COLOURS[1].mix(STEP_COLOURS[2], Fixed::int(y - top) / (bottom - top));
        let colour = if y < top + line { trim } else { colour };
        list.span(y, left, right, Paint::Gradient(colour, colour.mix(DARK, fx!(0.3))));
    }
}

/// A step's numeral round the pixel `middle`, in squares of about `side` pixels.
fn numeral(list: &mut DrawList, step: &Step, middle: Vec2, side: Fixed) {
    let side = side.round().max(1);
    let (left, top) = (middle.x.round() - side * 5 / 2, middle.y.round() - side * 3);
    for (drop, colour) in [((side + 1) / 2, DARK), (0, step.medal)] {
        for (row, bits) in (0..).zip(step.numeral) {
            for column in (0..5).filter(|column| bits & (16 >> column) != 0) {
                list.rect(
                    Rect::new(left + column * side + drop, top + row * side + drop, side, side),
                    Paint::Solid(colour),
                );
            }
        }
    }
}

/// A slowly turning burst of light on the wall.
fn rays(list: &mut DrawList, stage: &Stage, middle: Vec2, time: Fixed) {
    let reach = Fixed::int(stage.skirting() - stage.rows[0]);
    let within = |direction: Vec2, share: Fixed| middle + Vec2::new(direction.x * 4, direction.y) * (reach * share);
    for ray in 0..RAYS {
        let [from, to] =
            [0, 1].map(|edge| Angle::from_turns(time / 40 + Fixed::int(2 * ray + edge) / (2 * RAYS)).direction());
        for share in [fx!(0.45), fx!(0.75), fx!(1.05)] {
            list.polygon(&[middle, within(from, share), within(to, share)], Paint::glass(STEPS[0].medal, fx!(0.05)));
        }
    }
}

/// Rows of heads along the back wall, bobbing, with a camera's flash among them now and then.
fn crowd(list: &mut DrawList, stage: &Stage, time: Fixed) {
    for row in 0..3 {
        let stand = stage.spot(Fixed::ZERO, Fixed::ZERO, WALL - Fixed::int(row * 3));
        let (pitch, mut random) = (stand.scale * fx!(0.55), Random::new(row as u64));
        for seat in 0..=(Fixed::int(stage.size.width.into()) / pitch).ceil() {
            let (beat, colour) = (random.share(), Rgb::new(FESTIVE[random.below(FESTIVE.len())]));
            let jump = Angle::from_turns(time * fx!(1.5) + beat).sin().max(Fixed::ZERO) * fx!(0.12);
            let head = Vec2::new(
                pitch * seat + pitch * random.share() / 2,
                stand.pixel.y - stand.scale * (random.between(fx!(0.55), fx!(0.75)) + jump),
            );
            let (body, flash) =
                (Vec2::new(head.x, head.y + pitch * fx!(0.9)), (time / 5 + beat * 7).fract() < fx!(0.012));
            oval(
                list,
                body,
                Vec2::new(pitch / 2, pitch * fx!(0.7)),
                Paint::Solid(DARK.mix(colour, fx!(0.13) + fx!(0.03) * row)),
            );
            let face = if flash { Rgb::WHITE } else { DARK.mix(Rgb::new(0xE0_A8A0), fx!(0.2) + fx!(0.04) * row) };
            oval(list, head, Vec2::new(pitch, pitch) * fx!(0.25), Paint::Solid(face));
        }
    }
}

fn confetti(list: &mut DrawList, stage: &Stage, time: Fixed) {
    let [top, bottom] = stage.rows.map(Fixed::int);
    let side = (bottom - top) / 70;
    for piece in 0..CONFETTI.0 {
        let mut random = Random::new(piece);
        let (fallen, beat) =
            ((time / random.between(CONFETTI.1[0], CONFETTI.1[1]) + random.share()).fract(), random.share());
        let drift = Angle::from_turns(time / 2 + beat).sin() * side * 3;
        let middle =
            Vec2::new(random.share() * i32::from(stage.size.width) + drift, (top + side).lerp(bottom - side, fallen));
        // It grows from nothing and shrinks to nothing, so that it keeps out of the calm bands without a pop.
        let size = side * (fallen.min(Fixed::ONE - fallen) * 10).min(Fixed::ONE);
        let (long, flip) =
            (Angle::from_turns(time * beat).direction() * size, Angle::from_turns(time * fx!(1.3) + beat * 5).sin());
        let (short, colour) = (long.right() * (flip * fx!(0.6)), Rgb::new(FESTIVE[random.below(FESTIVE.len())]));
        let corners = [middle - long - short, middle + long - short, middle + long + short, middle - long + short];
        list.polygon(&corners, Paint::Solid(colour.mix(DARK, -flip / 3)));
    }
}
