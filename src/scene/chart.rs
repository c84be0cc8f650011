//! Where each leg of a trip stands on a map of it: in tiers, from the start at the bottom to the ends at the top.
//!
//! ```text
//!   o   o   o      A leg's tier is the most legs that can come before it, so every way leads upward.
//!    \ / \ /       A depth-first search that takes left arms first gives the order within a tier.
//!     o   o
//!      \ /
//!       o
//! ```

use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect};
use crate::scene::ui::Ui;
use crate::world::Trip;
use crate::world::trip::Route;

#[derive(Clone, Copy)]
struct Spot {
    tier: i32,
    /// From 0 at the left of its tier.
    column: i32,
}

pub struct Chart {
    /// For each of the trip's legs.
    spots: Vec<Spot>,
    /// How many legs each tier has.
    tier_sizes: Vec<i32>,
}

impl Chart {
    pub fn of(trip: &Trip) -> Self {
        let tiers = tiers_of(trip);
        let highest = tiers.iter().copied().max().unwrap_or(0);
        let mut tier_sizes = vec![0; highest + 1];
        let mut spots = vec![None; trip.legs.len()];
        let mut waiting = vec![0];
        while let Some(leg) = waiting.pop() {
            if spots[leg].is_none() {
                let tier = tiers[leg];
                spots[leg] = Some(Spot { tier: tier as i32, column: tier_sizes[tier] });
                tier_sizes[tier] += 1;
                waiting.extend(trip.legs[leg].onward.legs().iter().rev());
            }
        }
        Self { spots: spots.into_iter().map(|spot| spot.expect("each leg can be reached")).collect(), tier_sizes }
    }

    /// The width and the height that each leg has to itself on a map of this `area`.
    pub fn cell(&self, area: Rect) -> Vec2 {
        let widest = self.tier_sizes.iter().copied().max().unwrap_or(1);
        Vec2::new(Fixed::int(area.width()) / widest, Fixed::int(area.height()) / self.tier_sizes.len() as i32)
    }

    /// The middle of a leg's cell.
    pub fn middle(&self, leg: usize, area: Rect) -> Vec2 {
        let Spot { tier, column } = self.spots[leg];
        let cell = self.cell(area);
        let half_cells_right = 2 * column + 1 - self.tier_sizes[tier as usize];
        let x = (Fixed::int(area.left + area.right) + cell.x * half_cells_right) / 2;
        Vec2::new(x, Fixed::int(area.bottom) - cell.y * (2 * tier + 1) / 2)
    }

    /// Goes from `start` by a route, whose legs each end at their middles, as far as `along`. Gives `visit` each
    /// stretch of that, and returns the point that it has come to.
    pub fn follow(
        &self,
        route: &Route,
        area: Rect,
        start: Vec2,
        along: Fixed,
        mut visit: impl FnMut(Vec2, Vec2),
    ) -> Vec2 {
        let mut point = start;
        let mut leg_start = Fixed::ZERO;
        for leg in &route.legs {
            let leg_end = leg.link.map_or(route.track.length(), |link| link.nose);
            let reached = point.lerp(self.middle(leg.index, area), along.progress(leg_start, leg_end));
            visit(point, reached);
            point = reached;
            leg_start = leg_end;
        }
        point
    }

    /// Records every way from one leg to another.
    pub fn draw_ways(&self, ui: &mut Ui<'_>, trip: &Trip, area: Rect, thickness: i32, paint: Paint) {
        for (index, leg) in trip.legs.iter().enumerate() {
            for &next in leg.onward.legs() {
                draw_way(ui, self.middle(index, area), self.middle(next, area), thickness, paint);
            }
        }
    }
}

/// Records a line that climbs from one point to another.
pub fn draw_way(ui: &mut Ui<'_>, from: Vec2, to: Vec2, thickness: i32, paint: Paint) {
    let rise = from.y.round() - to.y.round();
    if rise <= 0 {
        return;
    }
    let lean = to.x.round() - from.x.round();
    // A shallow line needs longer rows to be as thick.
    let width = ((to - from).length() * thickness / rise).round().max(thickness);
    ui.slab(Rect::new(from.x.round() - width / 2, to.y.round(), width, rise), lean, paint);
}

/// A square of this `side` round a point.
pub fn square_round(middle: Vec2, side: i32) -> Rect {
    Rect::new(middle.x.round() - side / 2, middle.y.round() - side / 2, side, side)
}

/// The longest paths from the start, by Bellman and Ford's rounds. No path has more steps than there are legs.
fn tiers_of(trip: &Trip) -> Vec<usize> {
    let mut tiers = vec![0; trip.legs.len()];
    for _ in &trip.legs {
        for (index, leg) in trip.legs.iter().enumerate() {
            for &next in leg.onward.legs() {
                tiers[next] = tiers[next].max(tiers[index] + 1);
            }
        }
    }
    tiers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::trip::samples;

    fn middles(legs: &str) -> Vec<[i32; 2]> {
        let trip = samples::parse(legs).unwrap();
        let chart = Chart::of(&trip);
        let middle_of = |leg| chart.middle(leg, Rect::new(0, 0, 120, 120));
        (0..trip.legs.len()).map(middle_of).map(|middle| [middle.x.round(), middle.y.round()]).collect()
    }

    #[test]
    fn a_left_arm_goes_up_to_the_left_in_whatever_order_the_file_has_it() {
        let legs = "legs = [{ track = 'coast', left = 'city', right = 'alpine' }, { track = 'alpine' },
            { track = 'city' }]";
        assert_eq!(middles(legs), [[60, 90], [90, 30], [30, 30]]);
    }

    #[test]
    fn a_leg_that_a_short_cut_leads_to_stands_above_the_long_way_round() {
        let legs = "legs = [{ track = 'coast', left = 'city', right = 'alpine' }, { track = 'city' },
            { track = 'alpine', next = 'city' }]";
        assert_eq!(middles(legs), [[60, 100], [60, 20], [60, 60]]);
    }
}
