//! The regions of a trip that are not on show: the other arm's, and the next leg's.

use std::sync::Arc;
use std::thread::JoinHandle;

use super::Region;
use super::change::handover;
use super::leg::{LegPlan, LegRegion, Way};
use crate::math::{Fixed, fx};
use crate::scene::race::scenery::Density;
use crate::scene::race::walls::WallCache;
use crate::scene::theme_art::ThemeArt;
use crate::sim::race::Journey;
use crate::world::trip::Route;
use crate::world::{Library, Track};

/// A region is forgotten when every view is this many metres past its last gate. No car can go back so far.
const LEFT_BEHIND: Fixed = fx!(60);

/// A handover can be put off until this many metres before the gate, where the road on show ends.
const LATEST_HANDOVER: Fixed = fx!(60);

/// A leg that has been made.
struct MadeLeg {
    way: Way,
    /// Its theme's own, in its weather.
    art: Arc<ThemeArt>,
    /// Less the one on show.
    regions: Vec<LegRegion>,
}

/// A leg that is being made.
struct Making {
    way: Way,
    thread: JoinHandle<MadeLeg>,
}

pub struct RegionStore {
    /// Whether a handover is put off, as far as it can be, until the next region is ready.
    pub is_live: bool,
    library: Arc<Library>,
    density: Density,
    shown: Way,
    /// The leg on show is always among them.
    made: Vec<MadeLeg>,
    making: Option<Making>,
}

impl RegionStore {
    /// With the region to show at the start. `art` is the first leg's.
    pub fn new(
        journey: &Journey,
        art: Arc<ThemeArt>,
        density: Density,
        wall_cache: &mut WallCache,
        library: &Library,
    ) -> (Self, Region) {
        let plan = plan_of(0, journey, density);
        let mut regions = plan.regions(&art, wall_cache);
        let LegRegion { way: shown, region } = regions.swap_remove(0);
        let made = vec![MadeLeg { way: plan.way(), art, regions }];
        (Self { is_live: false, library: Arc::new(library.clone()), density, shown, made, making: None }, region)
    }

    /// Starts to make what views at these `alongs` will need next, and forgets what they have left. That
    /// includes the arm that was not taken, which is made again if a car backs out to take it after all.
    pub fn prepare_for(&mut self, alongs: impl Iterator<Item = Fixed> + Clone, journey: &Journey) {
        let route = journey.route();
        let Some((last, first)) = alongs.clone().min().zip(alongs.max()) else { return };
        let oldest = route.leg_at(last - LEFT_BEHIND);
        let newest = newest_leg_at(first, route);

        let shown = &self.shown;
        let is_wanted = |way: &Way| way.is_reached_by(route) && (oldest..=newest).contains(&way.leg());
        self.made.retain(|made| made.way.is_beside(shown) || is_wanted(&made.way));
        for passed in self.made.iter_mut().filter(|made| made.way.leg() < newest) {
            passed.regions.retain(|arm| arm.way.is_part_of(route));
        }
        if self.index_of(newest, route).is_none() {
            self.start_to_make(newest, journey);
        }
    }

    /// If a view at `along` needs another region than the one on show, gives it to `exchange`, which must leave that
    /// one in its place. It only has to wait if the region has had too little time to be made.
    pub fn show_at(&mut self, along: Fixed, journey: &Journey, exchange: impl FnOnce(&mut Region)) {
        let route = journey.route();
        let number = leg_shown_at(along, route);
        if self.shown.leg() == number && self.shown.is_part_of(route) {
            return;
        }
        let is_the_next = number == self.shown.leg() + 1;
        if self.is_live && is_the_next && self.is_still_being_made(number, route) && self.can_go_on_to(along, route) {
            return;
        }
        let is_wanted = |one: &LegRegion| one.way.leg() == number && one.way.is_part_of(route);
        let ready = self.made.iter().position(|made| made.regions.iter().any(is_wanted));
        let index = ready.unwrap_or_else(|| self.wait_for(number, journey));
        let regions = &mut self.made[index].regions;
        let wanted = regions.iter().position(is_wanted).expect("each arm has a region");
        let mut taken = regions.swap_remove(wanted);

        exchange(&mut taken.region);
        std::mem::swap(&mut self.shown, &mut taken.way);
        if let Some(home) = self.made.iter_mut().find(|made| made.way.is_beside(&taken.way)) {
            home.regions.push(taken);
        }
    }

    /// For a view that is to jump to `along`: makes what it needs there and next, a leg at a time, and never waits.
    /// Returns whether that is done.
    pub fn get_ready_for(&mut self, along: Fixed, journey: &Journey) -> bool {
        let route = journey.route();
        for number in leg_shown_at(along, route)..=newest_leg_at(along, route) {
            if self.index_of(number, route).is_some() {
                continue;
            }
            if !self.is_busy() {
                self.start_to_make(number, journey);
            }
            if self.is_busy() {
                return false;
            }
            self.wait_for(number, journey);
        }
        true
    }

    fn is_busy(&self) -> bool {
        self.making.as_ref().is_some_and(|making| !making.thread.is_finished())
    }

    fn is_being_made(&self, number: usize, route: &Route) -> bool {
        self.making.as_ref().is_some_and(|making| making.way.leg() == number && making.way.is_reached_by(route))
    }

    fn is_still_being_made(&self, number: usize, route: &Route) -> bool {
        self.is_being_made(number, route) && self.making.as_ref().is_some_and(|making| !making.thread.is_finished())
    }

    /// Whether the region on show has road enough for a view at `along`.
    fn can_go_on_to(&self, along: Fixed, route: &Route) -> bool {
        let link = route.legs.get(self.shown.leg()).and_then(|leg| leg.link);
        self.shown.is_part_of(route) && link.is_some_and(|link| along < link.gate - LATEST_HANDOVER)
    }

    /// Among those that have been made.
    fn index_of(&self, number: usize, route: &Route) -> Option<usize> {
        self.made.iter().position(|made| made.way.leg() == number && made.way.is_reached_by(route))
    }

    fn wait_for(&mut self, number: usize, journey: &Journey) -> usize {
        self.start_to_make(number, journey);
        let making = self.making.take().expect("it has been started");
        self.made.push(making.thread.join().expect("making a leg does not panic"));
        self.made.len() - 1
    }

    fn start_to_make(&mut self, number: usize, journey: &Journey) {
        let route = journey.route();
        if self.is_being_made(number, route) {
            return;
        }
        let plan = plan_of(number, journey, self.density);
        let way = plan.way();
        let library = self.library.clone();
        let stand_in = self.made[0].art.clone();
        let before = number.checked_sub(1).and_then(|before| self.index_of(before, route));
        let art_before = before.map(|index| self.made[index].art.clone());
        let thread = std::thread::spawn(move || {
            let art_of = |plan: &LegPlan| art_for(plan.track(), &library).unwrap_or_else(|| stand_in.clone());
            let art = art_of(&plan);
            let art_before = art_before.or_else(|| plan.before().as_ref().map(art_of)).unwrap_or_else(|| art.clone());
            MadeLeg { way: plan.way(), regions: plan.regions_with_way_in(&art, &art_before), art }
        });
        self.making = Some(Making { way, thread });
    }
}

fn leg_shown_at(along: Fixed, route: &Route) -> usize {
    route.legs.partition_point(|leg| leg.link.is_some_and(|link| handover(link) <= along))
}

/// The last that is known to a view at `along`.
fn newest_leg_at(along: Fixed, route: &Route) -> usize {
    route.legs.partition_point(|leg| leg.link.is_some_and(|link| link.nose <= along))
}

fn plan_of(number: usize, journey: &Journey, density: Density) -> LegPlan {
    LegPlan { trip: journey.trip().clone(), route: journey.route().clone(), number, density }
}

/// `None` if the theme has been broken since the trip was loaded. A drive does not end for that.
fn art_for(track: &Track, library: &Library) -> Option<Arc<ThemeArt>> {
    let theme = library.theme(&track.theme).ok()?;
    theme.check_room_on(track, library).ok()?;
    track.warn_of_pictures_left_out(&theme, library);
    let mut in_clear_weather = ThemeArt::new(theme);
    in_clear_weather.take_own_pictures_of(track, library);
    Some(Arc::new(in_clear_weather.in_weather(track.weather).unwrap_or(in_clear_weather)))
}
