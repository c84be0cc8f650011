//! Paints shapes that lie on the ground: ribbons that follow the road, and polygons and ovals on the sheet.
//!
//! Ribbons that meet have the very same corners, so they leave no crack.

use super::sheet::Sheet;
use super::window::Window;
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint};
use crate::scene::oval::oval;
use crate::world::Track;
use crate::world::track::Section;

/// The most sections that one polygon of a ribbon spans. The filler slows down with many corners.
const PIECE_SECTIONS: usize = 4;

pub struct Brush<'a> {
    pub list: &'a mut DrawList,
    pub window: &'a Window,
    pub sheet: &'a Sheet,
    pub track: &'a Track,
}

impl Brush<'_> {
    /// Paints the road between two distances along it. `sides` gives the two `across` that bound it at a section.
    pub fn ribbon(&mut self, along: [Fixed; 2], paint: Paint, sides: impl Fn(&Section) -> [Fixed; 2]) {
        self.raised_ribbon(along, Fixed::ZERO, paint, sides);
    }

    /// The same, `lift` pixels higher in the picture.
    pub fn raised_ribbon(
        &mut self,
        along: [Fixed; 2],
        lift: Fixed,
        paint: Paint,
        sides: impl Fn(&Section) -> [Fixed; 2],
    ) {
        let [start, end] = along.map(|metres| self.track.place(metres, Fixed::ZERO));
        let (window, sheet, track) = (self.window, self.sheet, self.track);
        let rung = |index: i32| {
            let [centre, right] = sheet.frame(index);
            sides(track.section(index))
                .map(|across| window.pixel(centre + right * across) - Vec2::new(Fixed::ZERO, lift))
        };
        let between = |index: i32, share: Fixed| {
            let (from, to) = (rung(index), rung(index + 1));
            [0, 1].map(|side| from[side].lerp(to[side], share))
        };
        let (mut rungs, mut count) = ([between(start.index, start.share); PIECE_SECTIONS + 1], 1);
        for index in start.index + 1..=end.index + 1 {
            rungs[count] = if index > end.index { between(end.index, end.share) } else { rung(index) };
            count += 1;
            if count == rungs.len() || index > end.index {
                let mut corners = [Vec2::ZERO; 2 * (PIECE_SECTIONS + 1)];
                for (place, [left, right]) in rungs[..count].iter().enumerate() {
                    (corners[place], corners[2 * count - 1 - place]) = (*left, *right);
                }
                self.list.polygon(&corners[..2 * count], paint);
                (rungs[0], count) = (rungs[count - 1], 1);
            }
        }
    }

    /// Paints a polygon whose corners are given along and across the road.
    pub fn on_road<const N: usize>(&mut self, corners: [(Fixed, Fixed); N], paint: Paint) {
        self.polygon(corners.map(|(along, across)| self.sheet.point(self.track.place(along, across))), paint);
    }

    /// Paints a polygon of the sheet.
    pub fn polygon<const N: usize>(&mut self, corners: [Vec2; N], paint: Paint) {
        self.list.polygon(&corners.map(|corner| self.window.pixel(corner)), paint);
    }

    /// Paints a circle of the sheet.
    pub fn disc(&mut self, middle: Vec2, radius: Fixed, paint: Paint) {
        oval(self.list, self.window.pixel(middle), self.window.scale * radius, paint);
    }
}

/// The pieces of `along` that stripes of this length cut it into, each with the stripe's number.
pub fn stripes([start, end]: [Fixed; 2], length: Fixed) -> impl Iterator<Item = (i32, [Fixed; 2])> {
    ((start / length).floor()..(end / length).ceil())
        .map(move |number| (number, [(length * number).max(start), (length * (number + 1)).min(end)]))
}
