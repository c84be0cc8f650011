//! Models of people at a keyboard. They press on-off keys, decide ten times a second, and work from what is on the
//! screen: the road, the obstacles and the other cars. They share no code with the autopilot, nor its racing line.

use std::collections::VecDeque;

use crate::math::{Fixed, Vec2};
use crate::sim::race::{Car, Race};
use crate::sim::{Controls, Seat};
use crate::world::Track;
use crate::world::track::{Side, Surface};

const TICKS_A_DECISION: u32 = 12;
/// A tap of a key lasts this many ticks.
const TAP: u32 = 6;
/// The first-timer acts on what they saw this many ticks ago.
const LATE: usize = 24;

pub fn real(number: Fixed) -> f64 {
    number.to_bits() as f64 / Fixed::ONE.to_bits() as f64
}

pub fn fixed(number: f64) -> Fixed {
    Fixed::from_bits((number * Fixed::ONE.to_bits() as f64) as i64)
}

/// What a driver does about a car in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manners {
    SteersRound,
    Rams,
}

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub brakes: bool,
    /// And spends the nitro that this earns.
    pub drifts: bool,
    pub manners: Manners,
}

pub const BRAKES: Habits = Habits { brakes: true, drifts: false, manners: Manners::SteersRound };
pub const NEVER_BRAKES: Habits = Habits { brakes: false, ..BRAKES };
pub const DRIFTS: Habits = Habits { drifts: true, ..BRAKES };
pub const RAMS: Habits = Habits { manners: Manners::Rams, ..BRAKES };

/// The metres from the middle of the road that a car can go.
fn room(track: &Track, along: f64) -> f64 {
    let [left, right] = track.road_at(fixed(along)).edge;
    (real(left.min(right)) - 1.8).max(0.0)
}

/// Where to be to pass through the nearest row of obstacles, if there is one within `reach` metres either way.
fn gap_between_obstacles(track: &Track, along: f64, reach: f64) -> Option<f64> {
    let ahead = track.obstacles_from(fixed(along - reach)).map(|(index, far)| (index, real(far) - reach));
    let near: Vec<(usize, f64)> = ahead.take_while(|(_, far)| *far < reach).collect();
    let nearest = near.iter().map(|(_, far)| *far).min_by(|a, b| a.abs().total_cmp(&b.abs()))?;
    let row = near.iter().filter(|(_, far)| *far == nearest).map(|(index, _)| real(track.obstacles()[*index].across));
    let merit = |across: f64| row.clone().map(|at| (at - across).abs()).fold(3.0, f64::min) - across.abs() * 0.01;
    let lanes = (-10..=10).map(|step| room(track, along + nearest) * f64::from(step) / 10.0);
    lanes.max_by(|a, b| merit(*a).total_cmp(&merit(*b)))
}

fn point(track: &Track, along: f64, across: f64) -> Vec2 {
    track.position(track.place(fixed(along), fixed(across)))
}

/// The way round a circuit that a player has learnt: wide into a bend, and close at its apex.
struct Route {
    /// The `along` of the first mark, and the metres from each to the next.
    start: f64,
    step: f64,
    /// At each mark.
    across: Vec<f64>,
    sharpness: Vec<f64>,
}

impl Route {
    fn learn(track: &Track) -> Self {
        let start = real(track.extent().start);
        let length = real(track.extent().end) - start;
        let count = (length / 7.0) as i32;
        let step = length / f64::from(count);
        let alongs: Vec<f64> = (0..count).map(|mark| start + f64::from(mark) * step).collect();
        let gaps: Vec<Option<f64>> = alongs.iter().map(|&along| gap_between_obstacles(track, along, 9.0)).collect();
        let mut across = vec![0.0; count as usize];
        let mut marks: Vec<Vec2> = alongs.iter().map(|&along| point(track, along, 0.0)).collect();
        let near = |marks: &[Vec2], mark: usize, offset: i32| marks[(mark as i32 + offset).rem_euclid(count) as usize];
        for _ in 0..250 {
            for mark in 0..marks.len() {
                let [a, b, c, d] = [-2, -1, 1, 2].map(|offset| near(&marks, mark, offset));
                let smooth = (b + c) * fixed(4.0 / 6.0) - (a + d) * fixed(1.0 / 6.0);
                let road = track.road_at(fixed(alongs[mark]));
                let room = room(track, alongs[mark]);
                let best = real((smooth - road.centre).dot(road.forward.right())).clamp(-room, room);
                across[mark] = gaps[mark].unwrap_or(best);
                marks[mark] = road.centre + road.forward.right() * fixed(across[mark]);
            }
        }
        let sharpness = |mark: usize| {
            let [before, here, after] = [-2, 0, 2].map(|offset| near(&marks, mark, offset));
            real((here - before).unit().cross((after - here).unit()).abs() * 2 / (after - before).length())
        };
        Self { start, step, across, sharpness: (0..marks.len()).map(sharpness).collect() }
    }

    fn look_up(&self, table: &[f64], along: f64) -> f64 {
        let marks = ((along - self.start) / self.step).rem_euclid(table.len() as f64);
        let before = table[marks as usize % table.len()];
        before + (table[(marks as usize + 1) % table.len()] - before) * marks.fract()
    }
}

/// What a driver can see.
struct Sight<'a> {
    race: &'a Race,
    car: Car,
    along: f64,
    speed: f64,
    /// In m/s².
    grip: f64,
    brake: f64,
}

/// A rival that is alongside or a little way ahead.
struct Near {
    gap: f64,
    across: f64,
    closing: f64,
}

impl<'a> Sight<'a> {
    fn of(race: &'a Race) -> Self {
        let vehicle = &race.entrant(Seat::FIRST).vehicle;
        Self {
            race,
            car: vehicle.car,
            along: real(vehicle.car.place.along),
            speed: real(vehicle.car.speed),
            grip: vehicle.spec.handling.grip.map_or(60.0, real),
            brake: real(vehicle.spec.handling.brake) * 120.0,
        }
    }

    /// The most speed from which they could brake for every bend in sight, to take it at `grip` m/s².
    fn speed_limit(&self, route: &Route, grip: f64) -> f64 {
        let track = self.race.track();
        let mut limit = f64::MAX;
        let mut can_lose = 0.0;
        for step in 0..40 {
            let metres = f64::from(step) * 6.0;
            let along = self.along + metres;
            let place = track.place(fixed(along), fixed(route.look_up(&route.across, along)));
            let hold = if track.surface(place) == Some(Surface::Ice) { 0.5 } else { 1.0 };
            limit = limit.min((grip * hold / route.look_up(&route.sharpness, along).max(1e-6) + can_lose).sqrt());
            if metres > self.speed * 0.08 {
                can_lose += 2.0 * self.brake * hold * 6.0;
            }
        }
        limit
    }

    /// The share of plain full lock that would take the car through a point so far ahead; positive is right.
    fn lock_toward(&self, metres: f64, across: f64) -> f64 {
        let target = point(self.race.track(), self.along + metres, across) - self.car.position;
        let curvature = real(target.cross(self.car.heading.direction()) * 2 / target.dot(target));
        curvature * (self.speed * self.speed / self.grip).max(6.0)
    }

    fn cars_near(&self) -> Vec<Near> {
        let seen = self.race.rivals().iter().map(|rival| &rival.vehicle.car).map(|other| Near {
            gap: real(self.race.track().distance_between(self.car.place.along, other.place.along)),
            across: real(other.place.across),
            closing: self.speed - real(other.speed),
        });
        seen.filter(|car| (-6.0..12.0 + car.closing.max(0.0) * 1.8).contains(&car.gap)).collect()
    }

    /// Where across the road to aim, so far ahead.
    fn lane(&self, route: &Route, metres: f64, manners: Manners) -> f64 {
        let usual = route.look_up(&route.across, self.along + metres);
        let cars = self.cars_near();
        if cars.is_empty() || gap_between_obstacles(self.race.track(), self.along + metres, 40.0).is_some() {
            return usual;
        }
        let room = room(self.race.track(), self.along + metres);
        if manners == Manners::Rams {
            let victim = cars.iter().filter(|car| car.gap > 0.0).min_by(|a, b| a.gap.total_cmp(&b.gap));
            return victim.map_or(usual, |victim| victim.across.clamp(-room, room));
        }
        let own = real(self.car.place.across);
        let cost = |across: f64| {
            let is_in_the_way = |car: &&Near| {
                let is_beyond = car.gap < 7.0 && (across - car.across) * (own - car.across) < 0.0;
                is_beyond || (across - car.across).abs() < 3.0
            };
            cars.iter().filter(is_in_the_way).count() as f64 * 20.0
                + (across - usual).abs()
                + (across - own).abs() * 0.7
        };
        let lanes = (-4..=4).map(|step| room * f64::from(step) / 4.0).chain([usual]);
        lanes.min_by(|a, b| cost(*a).total_cmp(&cost(*b))).unwrap()
    }

    /// Whether they will run into the car in front unless they brake.
    fn is_about_to_shunt(&self) -> bool {
        self.cars_near().iter().any(|&Near { gap, across, closing }| {
            let is_in_line = gap > 0.0 && (across - real(self.car.place.across)).abs() < 2.3;
            is_in_line && closing > 0.0 && gap - 6.0 < closing * 0.25 + closing * closing / self.brake
        })
    }
}

/// A practised player, on a circuit.
pub fn player(habits: Habits) -> impl FnMut(&mut Race) -> Controls {
    let mut route = None;
    let mut keys = Controls::default();
    let mut is_tapping = false;
    move |race| {
        let sight = Sight::of(race);
        let route = route.get_or_insert_with(|| Route::learn(race.track()));
        let beat = race.clock().0 % TICKS_A_DECISION;
        if beat == 0 {
            keys = decide(&sight, route, habits);
            is_tapping = habits.drifts && keys.steer != 0 && wants_to_drift(&sight, route);
        }
        if is_tapping {
            // The brake has to come up before it can be tapped.
            let is_down = beat >= 1 && (beat <= TAP || keys.brake > 0);
            return Controls { brake: if is_down { u8::MAX } else { 0 }, ..keys };
        }
        if keys.brake > sight.car.controls.brake && sight.car.drift.is_none() {
            // So as not to drift by accident, the brake goes down a moment before the steering.
            return Controls { steer: 0, ..keys };
        }
        keys
    }
}

fn decide(sight: &Sight<'_>, route: &Route, habits: Habits) -> Controls {
    let metres = 6.0 + sight.speed * 0.36;
    let reach = if sight.car.drift.is_some() { 4.0 / 3.0 } else { 1.0 };
    let wanted = sight.lock_toward(metres, sight.lane(route, metres, habits.manners)) / reach;
    // They allow for where the wheel already is.
    let turn = wanted - 0.35 * real(sight.car.steer);

    let can_drift = habits.drifts && sight.speed > 24.0;
    let limit = sight.speed_limit(route, sight.grip * if can_drift { 1.28 } else { 1.0 });
    let is_running_wide = wanted.abs() > 1.35 && sight.speed > 12.0;
    let is_closing = habits.manners == Manners::SteersRound && sight.is_about_to_shunt();
    let must_slow = sight.speed > limit + 2.0 || is_running_wide || is_closing;
    let accelerates = !must_slow && sight.speed < limit;
    let mut keys = Controls::from_keys(accelerates, must_slow && habits.brakes, turn < -0.22, turn > 0.22);
    keys.nitro = habits.drifts && !sight.car.nitro.is_burning() && limit > sight.speed + 32.0;
    keys
}

fn wants_to_drift(sight: &Sight<'_>, route: &Route) -> bool {
    let sharpness = route.look_up(&route.sharpness, sight.along + sight.speed * 0.4);
    let needed = sight.speed * sight.speed * sharpness / sight.grip;
    sight.car.drift.is_none() && sight.speed > 24.0 && needed > 0.8
}

/// Where to be on a road that has sides: under the sign of their way at a fork, and on the right of a two-way road.
fn own_side(race: &Race, along: f64) -> Option<f64> {
    let journey = race.journey()?;
    let mut forks = journey.route().forks().filter_map(|leg| leg.link).map(|link| real(link.nose));
    if let Some(fork) = forks.position(|nose| (nose - 250.0..nose + 250.0).contains(&along)) {
        let side = race.setup().route.get(fork).copied().unwrap_or(Side::Left);
        return Some(5.0 * f64::from(side.sign()));
    }
    let road = race.track().road_at(fixed(along));
    (road.lanes.oncoming > 0).then(|| real(road.lane_border(road.lanes.oncoming + 1)))
}

/// A first-timer, who acts on what the road looked like 200 ms ago. They aim for the middle of the road or the gap
/// in the cones, take no notice of other cars, and brake for the bends that they can see.
pub fn first_timer() -> impl FnMut(&mut Race) -> Controls {
    let mut decided = VecDeque::from([Controls::default(); LATE]);
    move |race| {
        let sight = Sight::of(race);
        let speed = sight.speed;
        let metres = 10.0 + speed * 0.8;
        let gap = gap_between_obstacles(race.track(), sight.along + metres * 0.7, 45.0);
        let wanted = sight.lock_toward(metres, gap.or_else(|| own_side(race, sight.along + metres)).unwrap_or(0.0));
        // They know what they have just pressed, and allow for the turn that it has yet to show.
        let pending = decided.iter().map(|keys| f64::from(keys.steer) / 127.0).sum::<f64>() / LATE as f64;
        let turn = wanted - 0.5 * pending;
        let too_fast = (0..12).map(|step| f64::from(step) * speed / 6.0).any(|metres| {
            let curvature = real(race.track().road_at(fixed(sight.along + metres)).curvature).abs();
            speed * speed > 21.0 / curvature + 2.0 * 18.0 * (metres - speed * 0.2).max(0.0)
        });
        decided.push_back(Controls::from_keys(!too_fast, too_fast, turn < -0.15, turn > 0.15));
        decided.pop_front().unwrap()
    }
}
