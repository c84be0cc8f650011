//! Places what stands in open country: the trees and rocks that can be hit, and the thicket beyond them.

use super::SceneryItem;
use super::planter::{Planter, RoadsideSite, every};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::scene::race::terrain::Stretch;
use crate::world::track::{HazardKind, Side};

/// Metres from one bush of a thicket to the next.
const THICKET_SPACING: Fixed = fx!(3);
/// A bush is between these many metres tall, whatever its picture's own height.
const LOWEST_BUSH: Fixed = fx!(1.7);
const TALLEST_BUSH: Fixed = fx!(2.7);
/// Its middle is this share of its width beyond the wall, so that a car which is stopped there is just in it.
const BUSH_SETBACK: Fixed = fx!(0.4);

impl Planter<'_> {
    /// A picture for each hazard, just where a car meets it.
    pub fn plant_hazards(&mut self) {
        let [trees, rocks] = [HazardKind::Tree, HazardKind::Rock].map(|kind| self.art.theme.hazard_pictures(kind));
        for hazard in self.track.hazards() {
            let props = if hazard.kind == HazardKind::Tree { &trees } else { &rocks };
            let prop = props[Random::new(hazard.across.to_bits() as u64).below(props.len())];
            self.items.push(self.furniture(prop, hazard.along, hazard.across, Vec2::int(1, 1)));
        }
    }

    /// Along as much of one side of a stretch as is rough. A theme that has no thicket keeps its barrier there.
    pub fn plant_thicket(&mut self, stretch: &Stretch<'_>, side: Side) {
        let Some(names) = &self.art.theme.country.thicket else { return };
        let props = self.props(&names.0);
        for along in every(THICKET_SPACING, stretch.start, stretch.end) {
            if !self.has_a_thicket(along, side) {
                continue;
            }
            let mut random = Random::new(along.to_bits() as u64 + side as u64);
            let prop = props[random.below(props.len())];
            let own_size = self.art.props[prop].size();
            let size = random.between(LOWEST_BUSH, TALLEST_BUSH) / own_size.y;
            let site = RoadsideSite { along, side, beyond: own_size.x * size * BUSH_SETBACK };
            self.items.extend(self.beside(prop, site, size).map(|item| SceneryItem { furniture: false, ..item }));
        }
    }

    pub fn has_a_thicket(&self, along: Fixed, side: Side) -> bool {
        self.art.theme.country.thicket.is_some() && self.is_rough(along, side)
    }

    fn is_rough(&self, along: Fixed, side: Side) -> bool {
        self.track.section(self.track.place(along, Fixed::ZERO).index).rough.is_on(side)
    }

    /// What grows on the verge is spread over all of it where that is rough.
    pub fn spread_over_the_rough(&self, site: RoadsideSite) -> RoadsideSite {
        if !self.is_rough(site.along, site.side) {
            return site;
        }
        let road = self.track.road_at(site.along);
        let width = road.wall[site.side as usize] - road.edge[site.side as usize];
        RoadsideSite { beyond: -width * Random::new(site.beyond.to_bits() as u64).share(), ..site }
    }
}
