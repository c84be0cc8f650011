//! What lies behind the stage: a dusk over mountains, kept dim so that every line stands out, and marks to aim by.

use super::layout::stage_rect;
use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bonus::{Lens, Mood, Noise, Planet, dither, picture, ramp, stars};
use crate::scene::ui::NIGHT;
use crate::world::line_ball::STAGE;

/// The mountains repeat after this many texels, and are this high.
const RANGE: (i32, i32) = (1024, 170);
/// From near to far: the rows of the highest and of the lowest summit, and how many summits there are.
const RIDGES: [(i32, i32, i32); 3] = [(112, 146, 15), (62, 110, 12), (6, 66, 9)];
const TONES: i32 = 5;
/// Between two marks, in the stage's pixels.
const MARKS: usize = 40;

pub struct Backdrop {
    mood: &'static Mood,
    planet: Planet,
    /// Its corner, as shares of the frame.
    planet_place: Vec2,
    mountains: Sprite,
    palette: Palette,
}

impl Backdrop {
    pub fn new(id: &str) -> Self {
        let mood = Mood::of(id);
        let tone = |slot: i32| fx!(0.02) + fx!(0.17) * (slot / TONES) + fx!(0.075) * (slot % TONES);
        let palette = Palette::new((0..3 * TONES).map(|slot| ramp(&mood.sky, tone(slot))));
        let (noise, mut random) = (Noise::new(9, 256), Random::new(id.bytes().map(u64::from).sum()));
        let summits = RIDGES.map(|(high, low, count)| {
            let summit = |index: i32| {
                let x = (Fixed::int(index) + random.share() * fx!(0.7)) * RANGE.0 / count;
                (x.floor(), high + random.below((low - high) as usize) as i32)
            };
            (0..count).map(summit).collect::<Vec<_>>()
        });
        let mountains = picture(RANGE.0, RANGE.1, &palette, |x, y| {
            let grain = noise.at(x * 2, y * 2) - Fixed::HALF;
            let rock = (0..).zip(&summits).find_map(|(ridge, summits)| Some((ridge, rock(summits, x, y, grain)?)));
            rock.map_or(0, |(ridge, light)| 1 + ridge * TONES + dither(light * TONES, x, y).clamp(0, TONES - 1))
        });
        Self {
            mood,
            planet: Planet::new(mood, fx!(0.62)),
            planet_place: Vec2::new(random.between(fx!(0.2), fx!(0.7)), random.between(fx!(0.1), fx!(0.3))),
            mountains,
            palette,
        }
    }

    pub fn draw(&self, list: &mut DrawList, seconds: Fixed) {
        let (frame, grain) = (Rect::of(list.size()), crate::scene::ui::pixels_per_point(list.size()));
        for y in 0..frame.bottom {
            let share = Fixed::int(y) / frame.bottom;
            list.span(
                y,
                0,
                frame.right,
                Paint::Solid(ramp(&self.mood.sky, fx!(0.1) + share * share.sqrt() * fx!(1.3))),
            );
        }
        stars(list, Vec2::new(seconds * grain, Fixed::ZERO), grain, seconds);
        let Vec2 { x, y } = self.planet_place;
        self.planet.draw(list, Vec2::int((x * frame.right).round(), (y * frame.bottom).round()), grain);
        let top = (frame.bottom - RANGE.1 * grain).max(frame.bottom / 2);
        for x in (0..frame.right).step_by((RANGE.0 * grain) as usize) {
            list.sprite(&self.mountains, &self.palette, &Placement::new(Vec2::int(x, top), Fixed::int(grain)));
        }
    }
}

/// The light, from 0 to 1, on the foremost mountain at a texel, if there is one. `grain` roughens it.
fn rock(summits: &[(i32, i32)], x: i32, y: i32, grain: Fixed) -> Option<Fixed> {
    let slopes = summits.iter().map(|&(column, row)| {
        let aside = (x - column + RANGE.0 / 2).rem_euclid(RANGE.0) - RANGE.0 / 2;
        (4 * (y - row) - 3 * aside.abs(), aside, y - row)
    });
    // The lowest summit is the nearest.
    let (_, aside, below) =
        slopes.filter(|slope| Fixed::int(slope.0) + grain * 50 > Fixed::ZERO).min_by_key(|slope| slope.2)?;
    let is_lit = Fixed::int(aside) + grain * (below * 3) < Fixed::int(below) / 5;
    Some(if is_lit { fx!(0.85) + grain - Fixed::int(below) / 130 } else { fx!(0.1) + grain / 2 })
}

/// Records small crosses over the stage, and darkens whatever of the frame is not stage.
pub fn draw_marks(list: &mut DrawList, lens: Lens) {
    let (frame, stage, grain) =
        (Rect::of(list.size()), stage_rect(list.size()), crate::scene::ui::pixels_per_point(list.size()));
    let faint = Paint::glass(Rgb::new(0xC0_DCFF), fx!(0.16));
    for y in (0..STAGE.1).step_by(MARKS).skip(1) {
        for place in (0..STAGE.0).step_by(MARKS).skip(1).map(|x| lens.project(Vec2::int(x, y))) {
            list.rect(Rect::new(place.x.round() - 2 * grain, place.y.round(), 5 * grain, grain), faint);
            list.rect(Rect::new(place.x.round(), place.y.round() - 2 * grain, grain, 5 * grain), faint);
        }
    }
    for (reach, paint) in
        [(frame.right.max(frame.bottom), Paint::glass(NIGHT, fx!(0.75))), (grain, Paint::Solid(Rgb::new(0x58_6098)))]
    {
        list.rect(Rect { left: stage.left - reach, right: stage.left, ..stage }, paint);
        list.rect(Rect { left: stage.right, right: stage.right + reach, ..stage }, paint);
        list.rect(Rect { top: stage.top - reach, bottom: stage.top, ..frame }, paint);
        list.rect(Rect { top: stage.bottom, bottom: stage.bottom + reach, ..frame }, paint);
    }
}
