//! Makes the regions of one leg of a trip. They depend on the way that led there, and on nothing else.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Region, WorldChange, signs};
use crate::math::Fixed;
use crate::scene::race::scenery::{Density, Scenery, SceneryItem};
use crate::scene::race::walls::WallCache;
use crate::scene::theme_art::ThemeArt;
use crate::world::track::{Joint, Side};
use crate::world::trip::{Onward, Route};
use crate::world::{Track, Trip};

/// One leg, as a route comes to it.
#[derive(Clone)]
pub struct LegPlan {
    pub trip: Arc<Trip>,
    pub route: Arc<Route>,
    /// Among the route's legs.
    pub number: usize,
    pub density: Density,
}

/// A region of a trip, and where in the trip it is.
pub struct LegRegion {
    pub way: Way,
    pub region: Region,
}

/// The arm, if any, by which each leg is left, up to and with the one that is meant.
#[derive(Clone)]
pub struct Way(Vec<Option<Side>>);

impl Way {
    fn to(number: usize, route: &Route) -> Self {
        Self(route.legs[..=number].iter().map(|leg| leg.arm).collect())
    }

    /// The number of its leg.
    pub fn leg(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether a route comes to its leg, whichever arm it then leaves by.
    pub fn is_reached_by(&self, route: &Route) -> bool {
        self.arms_shared_with(route) >= self.leg()
    }

    pub fn is_part_of(&self, route: &Route) -> bool {
        self.arms_shared_with(route) == self.0.len()
    }

    /// Whether the two are the same up to their leg, though they may leave it by different arms.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.0[..self.leg()] == other.0[..other.leg()]
    }

    fn arms_shared_with(&self, route: &Route) -> usize {
        self.0.iter().zip(&route.legs).take_while(|(arm, leg)| **arm == leg.arm).count()
    }
}

impl LegPlan {
    pub fn way(&self) -> Way {
        Way::to(self.number, &self.route)
    }

    pub fn track(&self) -> &Track {
        &self.route.legs[self.number].track
    }

    /// That of the leg before it.
    pub fn before(&self) -> Option<Self> {
        Some(Self { number: self.number.checked_sub(1)?, ..self.clone() })
    }

    /// One for each arm, in `art`, with nothing yet along the link that leads to it.
    pub fn regions(&self, art: &ThemeArt, wall_cache: &mut WallCache) -> Vec<LegRegion> {
        let mut art = art.clone();
        let signs = self.put_up_signs(&mut art);
        let art = Arc::new(art);
        let mut regions = Vec::new();
        for route in self.routes_onward() {
            let track = Arc::new(route.road_with_way_in(self.number));
            let region = Region::new(&track, art.clone(), self.density, wall_cache);
            regions.push(LegRegion { way: Way::to(self.number, &route), region });
        }

        let twins: Vec<Vec<SceneryItem>> = regions.iter().rev().map(|other| as_a_twin(&other.region)).collect();
        for (LegRegion { region, .. }, twin) in regions.iter_mut().zip(twins) {
            let own = region.scenery.items().iter().filter(|item| keeps_to_its_arm(item, region));
            let items = own.chain(&twin).chain(&signs).copied().collect();
            region.scenery = Scenery::of_items(items, &region.track, &art);
        }
        regions
    }

    /// The same, each with the link as the leg before has it, in `art_before`.
    pub fn regions_with_way_in(&self, art: &ThemeArt, art_before: &ThemeArt) -> Vec<LegRegion> {
        // That is made first, so that these can use the memory that it only needed for a while.
        let before = self.before().and_then(|plan| {
            let both_arms = plan.regions(art_before, &mut WallCache::default());
            both_arms.into_iter().find(|before| before.way.is_part_of(&self.route))
        });
        let mut regions = self.regions(art, &mut WallCache::default());
        if let Some((before, link)) = before.zip(self.route.link_before(self.number)) {
            regions.iter_mut().for_each(|own| take_way_in(&mut own.region, &before.region, link));
        }
        regions
    }

    fn onward(&self) -> Onward {
        self.trip.legs[self.route.legs[self.number].index].onward
    }

    fn routes_onward(&self) -> Vec<Arc<Route>> {
        let Onward::Fork(_) = self.onward() else { return vec![self.route.clone()] };
        let arms_before = self.route.legs[..self.number].iter().filter_map(|leg| leg.arm);
        let by = |side: Side| Route::new(&self.trip, &arms_before.clone().chain([side]).collect::<Vec<_>>());
        Side::BOTH.map(by).map(Arc::new).into()
    }

    fn put_up_signs(&self, art: &mut ThemeArt) -> Vec<SceneryItem> {
        let Some(link) = self.route.legs[self.number].link else { return Vec::new() };
        let onward = self.onward();
        let names: Vec<&str> = onward.legs().iter().map(|&next| self.trip.legs[next].track.name.as_str()).collect();
        signs::put_up(&names, link, &self.route.track, art)
    }
}

/// Whether an item stays out of the other arm's half of the land between the two.
fn keeps_to_its_arm(item: &SceneryItem, region: &Region) -> bool {
    let Some(arm) = region.track.road_at(item.along).arm else { return true };
    let half_width = region.art.props[item.prop].size().x * item.stretch.x / 2;
    item.furniture || !arm.is_past_axis(item.across - half_width * arm.side.sign())
}

/// What stands along the arm that a region is left by, as it lies from the other arm.
fn as_a_twin(region: &Region) -> Vec<SceneryItem> {
    let Some(link) = region.track.link() else { return Vec::new() };
    let on_the_link = region.scenery.items().iter().filter(|item| item.along >= link.nose);
    let moved_over = |item: &SceneryItem| {
        let arm = region.track.road_at(item.along).arm?;
        Some(SceneryItem { across: item.across - arm.twin_centre(), ..*item })
    };
    on_the_link.filter(|item| keeps_to_its_arm(item, region)).filter_map(moved_over).collect()
}

/// Gives a region all that lies before its gate, as the region `before` it has that.
fn take_way_in(region: &mut Region, before: &Region, link: Joint) {
    let mut art = ThemeArt::clone(&region.art);
    let first_borrowed = art.props.len();
    let mut borrowed = BTreeMap::new();
    let mut borrow =
        |picture: usize| *borrowed.entry(picture).or_insert_with(|| art.borrow_picture(&before.art, picture));

    let first = region.track.topology().indices().start;
    let sections = first..region.track.place(link.gate, Fixed::ZERO).index;
    region.terrain.take_sections(&before.terrain, sections.clone());
    region.walls.take_sections(&before.walls, sections.clone(), &mut borrow);
    region.above.take_sections(&before.above, sections, &mut borrow);

    let alongs = region.track.extent().start..link.gate;
    let theirs = before.scenery.items().iter().filter(|item| alongs.contains(&item.along));
    let theirs = theirs.map(|item| SceneryItem { prop: borrow(item.prop), ..*item });
    let own = region.scenery.items().iter().filter(|item| item.along >= link.gate).copied();
    let items = theirs.chain(own).collect();

    region.scenery = Scenery::of_items(items, &region.track, &art);
    region.art = Arc::new(art);
    region.change = Some(WorldChange::new(before, region, link, first_borrowed));
}
