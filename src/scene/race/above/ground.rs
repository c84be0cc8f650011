//! Paints the land and the water, a row at a time, with no crack and no overlap.
//!
//! Between the nodes, the tone and the distance to the shore change evenly. A span ends where one of them crosses
//! into its next band, so the ground is made of smooth, flat-coloured patches at any size of picture.

use super::land::{CELL, Land, Node, UNIT};
use super::plots::{Plot, Plots, TONES};
use super::survey::chance;
use super::window::Window;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};
use crate::scene::race::World;

/// Where each tone of the ground starts, from the lightest down.
const TONE_BANDS: [i32; TONES - 1] = [5 * UNIT, 4 * UNIT, 3 * UNIT, 2 * UNIT, UNIT];
/// Where the dry ground and each band of the shore ends, in tenths of a metre from the waterline.
const SHORE_BANDS: [i32; 9] = [0, -11, -18, -42, -80, -125, -190, -290, -440];
/// Waves run up and down by this many metres, once in this many seconds.
const WAVES: (Fixed, i32) = (fx!(0.45), 4);
/// How many specks each cell has.
const SPECKS: usize = 3;
/// A ripple comes and goes in this many seconds.
const RIPPLE_SECONDS: i32 = 3;

/// Paints one row from left to right, joining runs of one colour.
struct Pen<'a> {
    list: &'a mut DrawList,
    y: i32,
    start: i32,
    colour: Rgb,
}

impl Pen<'_> {
    /// Takes up `colour` at column `x`.
    #[inline]
    fn change(&mut self, x: i32, colour: Rgb) {
        if colour != self.colour {
            self.finish(x);
            (self.start, self.colour) = (x, colour);
        }
    }

    fn finish(&mut self, x: i32) {
        self.list.span(self.y, self.start, x, Paint::Solid(self.colour));
    }
}

/// Cuts the columns from `left` to `right`, over which a value goes evenly between its two `ends`, where it crosses
/// any of the falling `limits`. Gives the columns of each piece, and how many limits its value is under.
#[inline]
fn cut([left, right]: [i32; 2], ends: [i32; 2], limits: &[i32], mut piece: impl FnMut([i32; 2], usize)) {
    let [mut band, last] = ends.map(|value| limits.iter().filter(|&&limit| value < limit).count());
    let mut x = left;
    while band != last {
        let (limit, next) = if band < last { (limits[band], band + 1) } else { (limits[band - 1], band - 1) };
        let end = left + ((limit - ends[0]) * (right - left) * 2 / (ends[1] - ends[0]) + 1) / 2;
        piece([x, end], band);
        (x, band) = (end, next);
    }
    piece([x, right], band);
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Ground {
    /// For each border between cells: its column in the picture, and the nodes above and below the row.
    borders: Vec<(i32, [Node; 2])>,
}

/// How the water looks at one moment.
struct Water {
    limits: [i32; SHORE_BANDS.len()],
    /// Beyond the shore's own four bands, from near to far.
    deep: [Rgb; 4],
    glint: Option<Rgb>,
    time: Fixed,
}

impl Water {
    fn new(world: &World, time: Fixed) -> Self {
        let floor = &world.art.theme.floor.0;
        // The floor's first colour is the haze at the horizon, which is not seen from above.
        let depth = |step: usize| {
            let place = Fixed::int(floor.len() as i32 - 1) * (Fixed::ONE - fx!(0.15) * (step as i32 + 1));
            let [far, near] = [place.floor(), place.ceil()].map(|index| Rgb::from(floor[index as usize]));
            far.mix(near, place.fract())
        };
        let wave = |band: usize| {
            let swell = Angle::from_turns(time / WAVES.1 - fx!(0.08) * band as i32).sin() * WAVES.0;
            SHORE_BANDS[band] * UNIT / 10 + if band == 0 { 0 } else { (swell * UNIT).round() }
        };
        Self {
            limits: std::array::from_fn(wave),
            deep: std::array::from_fn(depth),
            glint: world.art.theme.glint.map(Rgb::from),
            time,
        }
    }

    /// The colour under this many limits, of which there is at least one.
    #[inline]
    fn colour(&self, band: usize, plot: &Plot) -> Rgb {
        match band {
            ..5 => plot.shore[band - 1],
            5 => plot.shore[3].mix(self.deep[0], Fixed::HALF),
            _ => self.deep[band - 6],
        }
    }
}

impl Ground {
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        window: &Window,
        (land, plots): (&Land, &Plots),
        world: &World,
        time: Fixed,
    ) {
        let water = Water::new(world, time);
        let [first, last] = window.squares(CELL);
        let edge = |column: i32, row: i32| {
            let pixel = window.pixel(Vec2::int(column * CELL, row * CELL));
            [pixel.x, pixel.y].map(first_pixel_from)
        };
        self.borders.clear();
        self.borders.reserve(((window.bounds[1].x - window.bounds[0].x) / CELL).ceil() as usize + 4);
        for row in first[1]..=last[1] {
            self.borders.clear();
            let border = |column: i32| (edge(column, row)[0], [land.node(column, row), land.node(column, row + 1)]);
            self.borders.extend((first[0]..=last[0] + 1).map(border));
            let (top, bottom) = (edge(0, row)[1], edge(0, row + 1)[1]);
            for y in top.max(0)..bottom.min(window.size.height.into()) {
                self.row(list, y, (2 * (y - top) + 1) * UNIT / (2 * (bottom - top)), plots, &water);
            }
        }
        // Specks reach over the borders of their cells, so they come after all the rows.
        for (row, column) in
            (first[1] - 1..=last[1] + 1).flat_map(|row| (first[0] - 1..=last[0]).map(move |column| (row, column)))
        {
            specks(list, window, [column, row], land, plots, &water);
        }
    }

    /// Paints the row that is `down` parts of a unit of the way through its cells.
    fn row(&self, list: &mut DrawList, y: i32, down: i32, plots: &Plots, water: &Water) {
        let mut pen = Pen { list, y, start: self.borders[0].0, colour: Rgb::BLACK };
        let blend = |above: i32, below: i32| above + (((below - above) * down) >> UNIT.ilog2());
        for pair in self.borders.windows(2) {
            let ((left, from), (right, to)) = (&pair[0], &pair[1]);
            let [tone, dry] =
                [[from, to].map(|[a, b]| blend(a.tone, b.tone)), [from, to].map(|[a, b]| blend(a.dry, b.dry))];
            let at = |ends: [i32; 2], x: i32| match x {
                _ if x == *left => ends[0],
                _ if x == *right => ends[1],
                _ => ends[0] + (ends[1] - ends[0]) * (x - left) / (right - left),
            };
            let mut paint = |columns: [i32; 2], plot: usize| {
                let plot = plots.get(plot);
                let limits = if dry[0].min(dry[1]) < 0 { &water.limits[..] } else { &[] };
                cut(columns, columns.map(|x| at(dry, x)), limits, |columns, band| match band {
                    0 => cut(columns, columns.map(|x| at(tone, x)), &TONE_BANDS, |[x, _], band| {
                        pen.change(x, plot.tones[TONES - 1 - band]);
                    }),
                    _ => pen.change(columns[0], water.colour(band, plot)),
                });
            };
            // Each end belongs to the plot of its nearer node. They meet where the two have equal shares.
            let [ours, theirs] = [from, to].map(|nodes| nodes[usize::from(down * 2 > UNIT)].plot);
            if ours == theirs {
                paint([*left, *right], ours);
            } else {
                let lead = |node: &Node| (i32::from(node.plot == ours) - i32::from(node.plot == theirs)) * UNIT;
                let ends = [from, to].map(|[above, below]| blend(lead(above), lead(below)));
                cut([*left, *right], ends, &[0], |columns, band| paint(columns, [ours, theirs][band]));
            }
        }
        pen.finish(self.borders[self.borders.len() - 1].0);
    }
}

/// Tufts and pebbles on the land, and ripples on the water. They are what shows the speed.
fn specks(list: &mut DrawList, window: &Window, [column, row]: [i32; 2], land: &Land, plots: &Plots, water: &Water) {
    let (node, dot) = (land.node(column, row), window.dot);
    if node.beyond < -UNIT || node.dry.abs() < CELL * UNIT * 3 / 4 {
        return;
    }
    let (plot, mut random) = (plots.get(node.plot), chance(column, row, 2));
    for speck in 0..SPECKS {
        let offset = Vec2::new(random.share(), random.share()) - Vec2::new(Fixed::HALF, Fixed::HALF);
        let pixel = window.pixel((Vec2::int(column, row) + offset) * Fixed::int(CELL));
        let mut dash = |right: i32, down: i32, length: i32, colour: Rgb| {
            let rect = Rect::new(pixel.x.floor() + right * dot, pixel.y.floor() + down * dot, length * dot, dot);
            list.rect(rect, Paint::Solid(colour));
        };
        if node.dry > 0 {
            let tone = (node.tone / UNIT).clamp(0, TONES as i32 - 1) as usize;
            let (dark, light) = (plot.tones[tone.saturating_sub(2)], plot.tones[(tone + 2).min(TONES - 1)]);
            match random.below(3) {
                0 => [(0, 0, 3, dark), (-1, -1, 1, dark), (2, -1, 1, light)],
                1 => [(0, 0, 2, dark), (0, -1, 2, light), (4, 1, 1, dark)],
                _ => [(0, 0, 2, light), (3, 2, 1, light), (-2, 2, 2, dark)],
            }
            .into_iter()
            .for_each(|(right, down, length, colour)| dash(right, down, length, colour));
        } else if speck < 2 {
            let swell = Angle::from_turns(water.time / RIPPLE_SECONDS + random.share()).sin();
            let under = water.colour(water.limits.iter().filter(|&&limit| node.dry < limit).count().max(3), plot);
            let strength = if speck == 0 { swell * swell * fx!(0.75) } else { fx!(0.18) };
            let half = ((swell + Fixed::HALF) * 3).round();
            dash(-half, 0, 2 * half, under.mix(water.glint.unwrap_or(plot.shore[2]), strength));
        }
    }
}
