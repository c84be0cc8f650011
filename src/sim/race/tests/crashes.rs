//! Walls, obstacles and other cars: mistakes cost time.

use super::*;
use crate::math::Random;
use crate::world::track::ObstacleKind;

/// Straights of 900 m and left-hand bends of this radius, with a verge too narrow to drive on.
fn stadium(radius: f64) -> Track {
    let text = samples::stadium(900.0, radius, 14.0).text.replace("width", "verge = 1\nwidth");
    samples::parse(&text[text.find("verge").unwrap()..]).unwrap()
}

/// The autopilot's race as it reaches `along`, on its second lap. It spends no nitro.
fn arriving(track: Track, along: i32) -> Race {
    let mut race = started(setup(track, "comet"));
    race.seconds_to(race.track().length() + Fixed::int(along));
    race
}

impl Race {
    /// The clock when the autopilot, with no nitro, has driven on to `along`.
    fn seconds_to(&mut self, along: Fixed) -> f64 {
        while self.car().place.along < along {
            let controls = Controls { nitro: false, ..autopilot(self) };
            self.step(&[controls]);
        }
        real(self.clock().seconds())
    }

    /// Moves the car, at its speed, to where it is just meeting the right wall at `into` m/s.
    fn aim_at_wall(&mut self, into: f64) -> &mut Self {
        let car = self.car();
        let angle = (into / real(car.speed)).asin();
        let across = real(self.track().at(car.place).wall[1]) - angle.cos() - 2.1 * angle.sin();
        let mut aimed = Car::parked(self.track(), self.track().place(car.place.along, models::fixed(across)));
        aimed.heading -= Angle::from_radians(models::fixed(angle));
        self.own_mut().vehicle.car = Car { speed: car.speed, nitro: car.nitro, ..aimed };
        self
    }
}

#[test]
fn the_speed_into_a_wall_makes_a_graze_a_hit_a_spin_or_a_roll() {
    use Severity::*;
    for (into, severity) in [(4.5, Graze), (5.5, Hit), (13.5, Hit), (14.5, Spin), (24.5, Spin), (25.5, Roll)] {
        let mut race = on_straight("comet", 12.0);
        assert_eq!(
            race.launch([100, 0], 0, 50).aim_at_wall(into).hold_until_impact(UP).severity,
            severity,
            "{into} m/s"
        );
        assert_eq!(race.own().crashes, u32::from(severity >= Spin));
    }
}

#[test]
fn each_blow_costs_its_time_against_a_clean_bend() {
    // Near the end of a bend that takes 47 m/s, where the racing line has come out to the wall.
    let clean = arriving(stadium(80.0), 690);
    let end = clean.car().place.along + fx!(700);
    let par = clean.clone().seconds_to(end);
    let costs = [2.0, 9.0, 19.0, 30.0].map(|into| clean.clone().aim_at_wall(into).seconds_to(end) - par);
    let expected = [0.1..0.4, 0.7..1.4, 2.0..3.0, 3.0..4.0];
    assert!(expected.iter().zip(&costs).all(|(range, cost)| range.contains(cost)), "{costs:?}");
}

#[test]
fn no_way_of_using_a_wall_as_a_brake_or_a_guide_beats_a_clean_bend() {
    let mut random = Random::new(5);
    for radius in [12.0, 30.0, 80.0, 140.0] {
        let clean = arriving(stadium(radius), 330);
        let end = clean.car().place.along + fx!(800);
        let par = clean.clone().seconds_to(end);
        let mut touches = 0;
        for _ in 0..60 {
            // Flat out past the braking point, leaning on either wall or on neither, and then as well as can be.
            let mut race = clean.clone();
            race.hold(UP, 60 + random.below(180) as u32);
            race.hold(Controls { steer: [LEFT, 0, RIGHT][random.below(3)], ..UP }, random.below(300) as u32);
            let seconds = race.seconds_to(end);
            touches += race.own().wall_hits.min(1);
            assert!(race.own().wall_hits == 0 || seconds > par, "radius {radius}: {seconds} s against {par}");
        }
        assert!(touches > 20, "radius {radius}");
    }
}

#[test]
fn a_crash_never_snaps_and_leaves_the_car_on_the_road_slow_facing_forward_and_shielded() {
    for into in [9.0, 16.0, 24.0, 30.0, 49.0] {
        let mut race = on_straight("comet", 12.0);
        let is_crash = race.launch([100, 0], 0, 50).aim_at_wall(into).hold_until_impact(UP).severity.is_crash();
        let mut turned = Fixed::ZERO;
        for tick in 0.. {
            let Vehicle { car, previous, .. } = race.own().vehicle;
            let turn =
                (car.facing() - previous.facing()).degrees().abs().max((car.roll - previous.roll).degrees().abs());
            assert!(turn < fx!(8) && (car.altitude - previous.altitude).abs() < fx!(0.1), "{into} m/s, tick {tick}");
            turned += turn;
            if car.tumble.is_none() && (is_crash || tick > 120) {
                break;
            }
            race.step(&[if is_crash { Controls { steer: RIGHT, ..DOWN } } else { UP }]);
        }
        if is_crash {
            let car = race.car();
            assert!(turned > fx!(300) && race.own().vehicle.is_shielded(), "{into} m/s");
            assert!(!car.on_verge && (fx!(2)..fx!(19)).contains(&car.speed), "{car:?}");
            assert_eq!([car.facing().degrees().round(), car.roll.degrees().round(), car.altitude.round()], [0; 3]);
        }
    }
}

#[test]
fn a_hit_takes_the_nitro_and_a_graze_only_its_push() {
    for (into, charges) in [(3.0, 1), (8.0, 0)] {
        let mut race = on_straight("comet", 12.0);
        race.launch([100, 0], 0, 50).own_mut().vehicle.car.nitro.meter = fx!(2);
        race.hold(Controls { nitro: true, ..UP }, 1).aim_at_wall(into).hold_until_impact(UP);
        assert_eq!((race.car().nitro.charges(), race.car().nitro.is_burning()), (charges, false));
    }
}

#[test]
fn harder_obstacles_are_harder_blows_and_classic_never_crashes() {
    let severity = |key: &str, car: &str| {
        straight_with("", &format!(", {key} = 0"), car).launch([190, 0], 0, 60).hold_until_impact(UP).severity
    };
    let keys = ObstacleKind::ALL.map(ObstacleKind::key);
    assert_eq!(keys.map(|key| severity(key, "comet")), [Severity::Hit, Severity::Hit, Severity::Spin, Severity::Roll]);
    assert_eq!(severity("tyres", "classic"), Severity::Hit);
}

#[test]
fn only_what_is_hit_flies_off_and_it_stands_again_once_out_of_sight() {
    let mut race = straight_with("", ", cones = 0, span = 10", "comet");
    race.launch([190, 3], 0, 30).hold_until_impact(UP);
    for (cone, knock) in race.track().obstacles().iter().zip(race.knocks()) {
        assert_eq!(knock.is_some(), (cone.across - fx!(3)).abs() < fx!(1.3), "{cone:?}");
    }
    assert!(race.launch([150, 0], 0, 0).hold(NOTHING, 1200).knocks().iter().any(Option::is_some));
    assert!(race.launch([400, 0], 0, 0).hold(NOTHING, 1).knocks().iter().all(Option::is_none));
}

#[test]
fn running_into_a_car_costs_the_one_behind_the_most_and_gives_the_other_nothing() {
    for closing in [2, 10, 30] {
        let mut race = duel();
        race.hold(NOTHING, 120).launch([100, 0], 0, 30 + closing).launch_rival([104, 0], 30);
        let untouched = race.clone().launch([50, 0], 0, 30).hold(UP, 1).rival_car();
        race.hold_until_impact(UP);
        let ahead = race.rival_car();
        assert!(ahead.speed < untouched.speed && ahead.place.along <= untouched.place.along, "{closing} m/s");
        assert!(race.car().speed < ahead.speed && ahead.speed > fx!(26), "{closing} m/s: {ahead:?}");
    }
}

#[test]
fn steering_into_a_rival_is_no_brake_before_a_hairpin() {
    let beside_a_rival = |along: i32| {
        let mut race = started(field(stadium(25.0), 1));
        race.hold(NOTHING, 120).launch([along, 3], 4, 60).launch_rival([along, 0], 60);
        race.hold_until_impact(UP).severity
    };
    assert_eq!(beside_a_rival(100), Severity::Graze);
    assert!(beside_a_rival(420) > Severity::Graze);
}

#[test]
fn a_car_that_is_wedged_behind_a_parked_one_is_set_free_by_the_assist() {
    let mut race = duel();
    race.setup.player_mut(Seat::FIRST).assist = true;
    race.launch([100, 8], 0, 0);
    let is_recovered =
        (0..600).any(|_| race.launch_rival([105, 8], 0).hold(UP, 1).events().contains(&Event::Recovered));
    assert!(is_recovered && !race.car().on_verge);
}
