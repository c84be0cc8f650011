//! All that a generated track has besides its plan: a theme and weather to suit it, hills, width, pads and a tunnel.

use super::layout::{Layout, Stop};
use super::{chance, pick};
use crate::math::{Angle, Fixed, Random, fx};
use crate::world::track::Weather::{self, Fog, Rain, Snow};
use crate::world::track::{Draft, Point, rounded};

/// A built-in theme, with what suits it.
#[derive(Clone, Copy)]
struct Land {
    theme: &'static str,
    /// The steepest that its hills may be, in percent.
    slope: i32,
    bad_weather: &'static [Weather],
    tunnel_percent: usize,
}

const LANDS: [Land; 8] = [
    Land { theme: "alpine", slope: 17, bad_weather: &[Snow, Snow, Fog], tunnel_percent: 55 },
    Land { theme: "blossom", slope: 12, bad_weather: &[Rain, Fog], tunnel_percent: 20 },
    Land { theme: "city", slope: 8, bad_weather: &[Rain], tunnel_percent: 55 },
    Land { theme: "coast", slope: 12, bad_weather: &[Rain, Fog], tunnel_percent: 35 },
    Land { theme: "desert", slope: 13, bad_weather: &[], tunnel_percent: 20 },
    Land { theme: "forest", slope: 14, bad_weather: &[Rain, Fog, Snow], tunnel_percent: 15 },
    Land { theme: "highland", slope: 17, bad_weather: &[Rain, Fog], tunnel_percent: 15 },
    Land { theme: "volcano", slope: 16, bad_weather: &[Fog], tunnel_percent: 45 },
];

const BAD_WEATHER_PERCENT: usize = 30;
const BOOST_PERCENT: usize = 55;
/// Points are at most this many metres apart, and on an arc at most this many radians.
const SPACING: [Fixed; 2] = [fx!(55), fx!(0.35)];
/// The road is level for the first this many metres to each side of the line, and has its full hills by the second.
const LEVEL: [Fixed; 2] = [fx!(60), fx!(420)];
/// One road of a figure-eight passes the first this many metres over the other, on ramps as long as the second.
const BRIDGE: [Fixed; 2] = [fx!(8), fx!(260)];
/// A bend under this radius, in metres, is widened, and kept out of tunnels.
const SLOW_BEND: Fixed = fx!(40);
/// The straight that must follow a boost pad or ice, in metres, so that there is room to brake.
const RUN_OUT: Fixed = fx!(115);

pub fn dress(layout: &Layout, random: &mut Random) -> Draft {
    let land = pick(random, &LANDS);
    let is_bad = chance(random, BAD_WEATHER_PERCENT) && !land.bad_weather.is_empty();
    let weather = if is_bad { pick(random, land.bad_weather) } else { Weather::Clear };
    let width = Fixed::int(11 + random.below(4) as i32);

    let stops = layout.stops(|piece| (piece.radius() * SPACING[1]).min(SPACING[0]));
    let point = |(stop, height): (&Stop, Fixed)| Point {
        height: rounded(height, 10),
        width: (stop.piece.radius() < SLOW_BEND).then_some(width + fx!(2)),
        ..Point::at(stop.position)
    };
    let mut points: Vec<Point> = stops.iter().zip(heights(layout, &stops, land, random)).map(point).collect();

    let has_ice = weather == Snow || land.theme == "alpine" && chance(random, 50);
    let has_boost = chance(random, BOOST_PERCENT);
    lay_patches(&mut points, &stops, [has_boost, has_ice], random);
    if chance(random, land.tunnel_percent) {
        dig_tunnel(&mut points, &stops, layout, random);
    }
    Draft {
        theme: Some(land.theme.to_owned()),
        weather,
        width,
        verge: pick(random, &[fx!(2.5), fx!(3), fx!(3.5)]),
        scenery: random.below(1_000_000) as u32,
        points,
        ..Draft::default()
    }
}

/// A long climb, hills and short crests, as three waves that each go evenly into the lap.
fn heights(layout: &Layout, stops: &[Stop], land: Land, random: &mut Random) -> Vec<Fixed> {
    let length = layout.length();
    let waves = [(1, 2), (3, 3), (7, 4)].map(|(fewest, more)| {
        let count = fewest + random.below(more) as i32;
        // A sine's steepest slope is 2π times its height over its length, and each wave has a third of the limit.
        let height = length * land.slope / (count * 1885) * random.between(fx!(0.45), Fixed::ONE);
        (count, height, random.share())
    });
    let hills = |along: Fixed| {
        let wave = |&(count, height, phase): &(i32, Fixed, Fixed)| {
            height * Angle::from_turns(along * count / length + phase).sin()
        };
        waves.iter().map(wave).fold(Fixed::ZERO, |sum, height| sum + height)
    };
    let ground = |along: Fixed| {
        (hills(along) - hills(Fixed::ZERO)) * along.min(length - along).progress(LEVEL[0], LEVEL[1]).smoothstep()
    };
    let ramps = |along: Fixed| {
        let Some([first, second]) = layout.crossing else { return Fixed::ZERO };
        let [under, over] = if ground(first) < ground(second) { [first, second] } else { [second, first] };
        let ramp = |top: Fixed| (along - top).abs().progress(BRIDGE[1], BRIDGE[1] / 4).smoothstep();
        (BRIDGE[0] - ground(over) + ground(under)).max(Fixed::ZERO) * (ramp(over) - ramp(under)) / 2
    };
    stops.iter().map(|stop| ground(stop.along) + ramps(stop.along)).collect()
}

/// Early on each long straight, to one side, so that a driver has to choose a line.
fn lay_patches(points: &mut [Point], stops: &[Stop], [has_boost, has_ice]: [bool; 2], random: &mut Random) {
    for place in 2..stops.len() {
        let starts_straight = stops[place - 1].piece.is_straight() && !stops[place - 2].piece.is_straight();
        if starts_straight && stops[place].piece.is_straight() && stops[place].left > RUN_OUT {
            let side = pick(random, &[-1, 1]);
            let is_grid = stops[place..].iter().all(|stop| stop.piece.is_straight());
            points[place].boost = (has_boost && !is_grid).then_some(fx!(2.5) * side);
            points[place].ice = (has_ice && !is_grid).then_some(fx!(-2.5) * side);
        }
    }
}

/// Covers a fast stretch that is clear of the start and of any crossing, if there is one.
fn dig_tunnel(points: &mut [Point], stops: &[Stop], layout: &Layout, random: &mut Random) {
    let length = random.between(fx!(140), fx!(280));
    let landmarks: Vec<Fixed> = layout.crossing.into_iter().flatten().chain([Fixed::ZERO, layout.length()]).collect();
    let suits = |stop: &Stop| {
        stop.piece.radius() > SLOW_BEND * 2 && landmarks.iter().all(|&along| (stop.along - along).abs() > fx!(220))
    };
    let stretch = |first: usize| first..stops.partition_point(|stop| stop.along < stops[first].along + length);
    let firsts: Vec<usize> = (0..stops.len()).filter(|&first| stops[stretch(first)].iter().all(suits)).collect();
    if !firsts.is_empty() {
        points[stretch(pick(random, &firsts))].iter_mut().for_each(|point| point.tunnel = true);
    }
}
