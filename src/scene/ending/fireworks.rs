//! The ending for any world: rockets go up over its own scenery, and the cup rises out of the road on a plinth.

use super::diorama::{Diorama, Hedge};
use super::effects::{Spray, draw_rockets, draw_shining_cup};
use super::show::{Beat, Happening, Show, no_tremor};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::scene::showroom::FESTIVE;

/// In seconds.
const FIRST_BURST: Fixed = fx!(3.3);
const RISING: Fixed = fx!(3.8);
const RISEN: Fixed = fx!(5.1);

pub const SHOW: Show = Show {
    title: "JOURNEY'S END",
    caption: "You made it, and the whole sky is told.",
    prize_at: RISEN,
    beats: &[Beat(FIRST_BURST, Happening::Bang), Beat(RISING, Happening::Bang), Beat(fx!(4.3), Happening::Bang)],
    tremor: no_tremor,
    in_the_sky: |_| {},
    on_the_water,
    by_the_road,
    in_front,
};

/// The length of a metre of the scenery, and the least and the most that a piece of it is high.
const METRE: i32 = 9;
const LOWEST: i32 = 12;
const HIGHEST: i32 = 100;
const DUSK: Rgb = Rgb::new(0x20_1060);
const PLINTH_FOOT: [i32; 2] = [110, 304];
const PLINTH: Paint = Paint::Gradient(Rgb::new(0x58_5498), Rgb::new(0x24_2048));
const CONFETTI: Spray =
    Spray { colours: &FESTIVE, drops: 120, height: 170, reach: 130, size: 4, flight: fx!(2.4), goes_on: false };

/// Dusk falls, so that the rockets show in any sky.
fn on_the_water(diorama: &mut Diorama<'_>) {
    diorama.darken(DUSK, diorama.between(Fixed::ONE, FIRST_BURST) * fx!(0.55));
    draw_rockets(diorama, FIRST_BURST);
}

/// A row of each kind of scenery that the theme's first zone has. The tall kinds leave the view open.
fn by_the_road(diorama: &mut Diorama<'_>) {
    let theme = &diorama.art.theme;
    let rules = &theme.roadside(&theme.zones.0[0].inside).rows;
    for (count, rule) in (0..6).zip(rules.iter().rev()) {
        let name = &rule.pictures.0[0];
        let height = (theme.picture_height(theme.picture_index(name)) * METRE).round().clamp(LOWEST, HIGHEST);
        let gap = if height > HIGHEST / 3 { -200..200 } else { 0..0 };
        let pictures = &[name.get_ref().0.as_str()];
        diorama.hedge(&Hedge { pictures, row: 255 + 2 * count, height, every: 2 * height + 37 + 11 * count, gap });
    }
}

fn in_front(diorama: &mut Diorama<'_>) {
    let risen = diorama.between(RISING, RISEN).smoothstep();
    if risen == Fixed::ZERO {
        return;
    }
    let [x, y] = PLINTH_FOOT;
    let foot = diorama.at(x, y);
    let top = foot - Vec2::new(Fixed::ZERO, risen * 28);
    draw_shining_cup(diorama, top, risen * 70 + Fixed::ONE, RISEN);
    diorama.speck(foot.lerp(top, Fixed::HALF), Vec2::int(56, 28) * risen, PLINTH);
    CONFETTI.draw(diorama, foot, RISEN);
}
