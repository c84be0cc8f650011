//! The classic road: no projection, but a running sum for each line of the screen, as the first home computers had it.
//!
//! The laws are stated for a picture of 480×320 with 150 lines, where line `i` is `i` rows up from the bottom.
//!
//! ```text
//! depth  z = 15200 / (160 − i), in tenths of a metre      bend  dx += ddx;  x += dx       from x = 240
//! width  245 × (168 − i) / 60 pixels                      hill  dy −= ddy;  y += dy − 1   from y = 320
//! ```
//!
//! `ddx` and `ddy` follow the track's curvature and slope at each line's depth. So bends and hills come nearer at
//! the car's speed, and know nothing of each other.

use super::{Camera, Constants, Road, Roadside, Row, Spot, Station};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};

const ROWS: i32 = 320;
/// The depth of the player's line, in metres.
pub const PLAYER_DEPTH: Fixed = fx!(10);
/// The lines at which the depth would be endless and the width nothing, against the number of lines.
const VANISHING: [Fixed; 2] = [Fixed::ratio(160, 150), Fixed::ratio(168, 150)];
/// The width of the road on the bottom line, in pixels.
const NEAR_WIDTH: Fixed = Fixed::ratio(245 * 168, 60);
/// `ddx` for each 1/m of curvature, and the most.
const BEND: [Fixed; 2] = [fx!(3), fx!(0.06)];
/// On a straight, where `ddx` is less than this, `dx` drifts back by this much a line.
const DRIFT: Fixed = Fixed::ratio(2, 6400);
/// `ddy` for each unit of slope, and the most.
const HILL: [Fixed; 2] = [fx!(0.1), fx!(0.01)];

/// From the edge to the middle, for each of the two looks.
const TARMAC: [[u32; 2]; 2] = [[0x66_6666, 0x99_9999], [0x77_7777, 0x99_9999]];
const GRASS: [[u32; 2]; 2] = [[0x00_6600, 0x00_9900], [0x00_7700, 0x00_8800]];
const EDGE: [u32; 2] = [0xCC_0000, 0xFF_0000];
pub const SKY: Rgb = Rgb::new(0x99_CCFF);

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    depth: Fixed,
    /// The road's centre, in pixels.
    centre: Vec2,
    /// Pixels a metre.
    scale: Fixed,
    /// The top row of road, this line and all nearer ones taken together.
    crest: i32,
}

/// The curvature and the slope at depths that never decrease.
struct Ahead<Stations> {
    stations: Stations,
    pair: [Station; 2],
}

impl<Stations: Iterator<Item = Station>> Ahead<Stations> {
    fn at(&mut self, depth: Fixed) -> (Fixed, Fixed) {
        while let Some(next) = (self.pair[1].depth < depth).then(|| self.stations.next()).flatten() {
            self.pair = [self.pair[1], next];
        }
        let [near, far] = self.pair;
        let curvature = near.curvature.lerp(far.curvature, depth.progress(near.depth, far.depth));
        (curvature, (far.height - near.height) / (far.depth - near.depth).max(fx!(0.01)))
    }
}

impl Road {
    pub(super) fn project_classic(&mut self, mut stations: impl Iterator<Item = Station>) {
        let Some(pair) = stations.next().zip(stations.next()) else { return };
        let mut ahead = Ahead { stations, pair: pair.into() };
        let Constants { road_lines, player_line, width_step, bend_strength, hill_strength, .. } = self.constants;
        let Camera { size, across, lean, focus, road_width, .. } = self.camera;
        let (zoom, [endless, narrowest]) =
            (Fixed::int(size.height.into()) / ROWS, VANISHING.map(|share| share * road_lines));

        let (mut at, mut step, mut crest) = (Vec2::int(0, ROWS), Vec2::ZERO, i32::from(size.height));
        for line in 0..road_lines.floor() {
            let depth = PLAYER_DEPTH * (endless - player_line) / (endless - Fixed::int(line));
            if line > 0 {
                let (curvature, slope) = ahead.at(depth);
                let bend = (curvature * bend_strength * BEND[0]).limit(BEND[1]);
                step.x = if bend.abs() < DRIFT { step.x.approach(Fixed::ZERO, DRIFT) } else { step.x + bend };
                step.y -= (slope * hill_strength * HILL[0]).limit(HILL[1]);
                at += step - Vec2::int(0, 1);
            }
            let scale = NEAR_WIDTH * (Fixed::ONE - width_step * line / narrowest) * zoom / road_width;
            let x = Fixed::int(size.width.into()) / 2 + at.x * zoom - (across + lean * (depth - focus)) * scale;
            // A line is the row that lies just above its `y`.
            let centre = Vec2::new(x, (at.y - Fixed::HALF) * zoom);
            crest = crest.min(first_pixel_from(centre.y - fx!(0.001)).max(0));
            self.classic.push(Line { depth, centre, scale, crest });
        }

        // What the rest of the picture is placed by.
        let (player, last) = (self.classic[player_line.floor() as usize], self.classic[self.classic.len() - 1]);
        self.camera.focal_length = player.scale * PLAYER_DEPTH;
        self.camera.horizon = ((Fixed::int(ROWS) - road_lines) * zoom).max(Fixed::int(crest));
        self.camera.pitch = Fixed::ZERO;
        self.constants.draw_distance = self.constants.draw_distance.min(last.depth);
        self.assign_classic_rows();
    }

    /// Rows that a line skips, on a rising road or in a larger picture, are filled from the lines on either side.
    fn assign_classic_rows(&mut self) {
        let mut top = i32::from(self.camera.size.height);
        for pair in self.classic.windows(2).filter(|pair| pair[1].centre.y < pair[0].centre.y) {
            let (near, far) = (pair[0], pair[1]);
            let thickness = (far.depth - near.depth) / (near.centre.y - far.centre.y).max(Fixed::HALF);
            for y in (far.crest..top).rev() {
                let share =
                    (near.centre.y - Fixed::int(y) - Fixed::HALF).progress(Fixed::ZERO, near.centre.y - far.centre.y);
                let (depth, centre) = (near.depth.lerp(far.depth, share), near.centre.x.lerp(far.centre.x, share));
                self.rows.push(Row { y, depth, thickness, centre, scale: near.scale.lerp(far.scale, share) });
            }
            top = top.min(far.crest);
        }
    }

    pub(super) fn classic_spot(&self, depth: Fixed) -> Option<Spot> {
        let index = self.classic.partition_point(|line| line.depth <= depth).max(1);
        let (near, far) = (self.classic[index - 1], *self.classic.get(index).filter(|_| depth >= PLAYER_DEPTH / 4)?);
        // Lines lie evenly in 1 / depth. Nearer than the first, the law simply goes on below the picture.
        let share = (depth - near.depth) / (far.depth - near.depth) * (far.depth / depth);
        let blend = |near: Fixed, far: Fixed| near + (far - near) * share;
        let (centre, scale) = (
            Vec2::new(blend(near.centre.x, far.centre.x), blend(near.centre.y, far.centre.y)),
            blend(near.scale, far.scale),
        );
        let hidden = first_pixel_from(centre.y) > near.crest && share >= Fixed::ZERO;
        let clip = Rect { bottom: if hidden { near.crest } else { i32::MAX }, ..Rect::EVERYTHING };
        Some(Spot { depth, centre, scale, sweep: -self.camera.lean, clip })
    }

    /// The classic look, on either law: gradients that are mirrored about the road's centre, and red edges.
    pub(super) fn paint_classic(
        &self,
        list: &mut DrawList,
        fog: Rgb,
        mut roadsides: impl FnMut(&Row) -> [Roadside; 2],
    ) {
        let (constants, width) = (&self.constants, i32::from(self.camera.size.width));
        for row in &self.rows {
            // A stripe is sampled at one depth, and fades to the mean only where that would shimmer.
            let (along, period) = (self.camera.along + row.depth, constants.stripe_length * 2);
            let sharp = Fixed::int(((along / period).fract() <= Fixed::HALF).into());
            let second = Fixed::HALF
                .lerp(sharp.lerp(Fixed::HALF, row.pattern(along, Fixed::ONE / period).blur), constants.stripe_contrast);
            let colour =
                |looks: [u32; 2]| Rgb::new(looks[0]).mix(Rgb::new(looks[1]), second).mix(fog, constants.fog(row.depth));
            let gradient = |looks: [[u32; 2]; 2]| [0, 1].map(|end| colour([looks[0][end], looks[1][end]]));
            let column = |across: Fixed| first_pixel_from(row.centre + across * row.scale);
            let [left, right] = roadsides(row).map(|side| side.edge);

            let [outer, inner] =
                [constants.kerb_width, Fixed::ZERO].map(|kerb| [column(-left - kerb), column(right + kerb)]);
            let ([dark_grass, grass], [dark_tarmac, tarmac]) = (gradient(GRASS), gradient(TARMAC));
            list.span(row.y, 0, outer[0], Paint::Gradient(dark_grass, grass));
            list.span(row.y, outer[0], inner[0], Paint::Solid(colour(EDGE)));
            list.span(row.y, inner[0], column(Fixed::ZERO), Paint::Gradient(dark_tarmac, tarmac));
            list.span(row.y, column(Fixed::ZERO), inner[1], Paint::Gradient(tarmac, dark_tarmac));
            list.span(row.y, inner[1], outer[1], Paint::Solid(colour(EDGE)));
            list.span(row.y, outer[1], width, Paint::Gradient(grass, dark_grass));
            for lane in 1..constants.lanes.floor() {
                let middle = (left + right) * lane / constants.lanes - left;
                let [from, to] = [-1, 1].map(|edge| column(middle + constants.line_width * edge / 2));
                list.span(row.y, from, to, Paint::glass(colour([0xFF_FFFF; 2]), second));
            }
        }
    }
}
