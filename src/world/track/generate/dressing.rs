//! All that a generated track has besides its plan: a theme and weather to suit it, hills, width, pads and a tunnel.

use super::hills::Hills;
use super::layout::{Layout, Waypoint};
use super::{chance, pick};
use crate::math::{Fixed, Random, fx};
use crate::world::track::Weather::{self, Fog, Rain, Snow};
use crate::world::track::{Draft, Point, rounded};

/// A built-in theme, with what suits it.
#[derive(Clone, Copy)]
struct Landscape {
    theme: &'static str,
    /// The steepest that its hills may be, in percent.
    slope: i32,
    bad_weather: &'static [Weather],
    tunnel_percent: usize,
}

/// Another entry would change the theme, and so the hills, of the words that people have shared. Newer themes stay out.
const LANDSCAPES: [Landscape; 8] = [
    Landscape { theme: "alpine", slope: 17, bad_weather: &[Snow, Snow, Fog], tunnel_percent: 55 },
    Landscape { theme: "blossom", slope: 12, bad_weather: &[Rain, Fog], tunnel_percent: 20 },
    Landscape { theme: "city", slope: 8, bad_weather: &[Rain], tunnel_percent: 55 },
    Landscape { theme: "coast", slope: 12, bad_weather: &[Rain, Fog], tunnel_percent: 35 },
    Landscape { theme: "desert", slope: 13, bad_weather: &[], tunnel_percent: 20 },
    Landscape { theme: "forest", slope: 14, bad_weather: &[Rain, Fog, Snow], tunnel_percent: 15 },
    Landscape { theme: "highland", slope: 17, bad_weather: &[Rain, Fog], tunnel_percent: 15 },
    Landscape { theme: "volcano", slope: 16, bad_weather: &[Fog], tunnel_percent: 45 },
];

const BAD_WEATHER_PERCENT: usize = 30;
const BOOST_PERCENT: usize = 55;
/// In the mountains there may be ice without snow.
const ALPINE_ICE_PERCENT: usize = 50;
/// Points are at most this many metres apart.
const LONGEST_SPACING: Fixed = fx!(55);
/// On an arc, they are at most this many radians apart.
const WIDEST_TURN: Fixed = fx!(0.35);
/// The narrowest road, in metres. It may be up to 3 m wider.
const LEAST_WIDTH: i32 = 11;
/// A bend under this radius, in metres, is widened. One under twice this is kept out of tunnels.
const SLOW_BEND: Fixed = fx!(40);
/// In metres.
const SLOW_BEND_WIDENING: Fixed = fx!(2);
/// The straight that must follow a boost pad or ice, in metres, so that there is room to brake.
const ROOM_TO_BRAKE: Fixed = fx!(115);
/// From the centre of the road to that of a boost pad or of ice, in metres.
const PATCH_OFFSET: Fixed = fx!(2.5);
/// In metres.
const SHORTEST_TUNNEL: Fixed = fx!(140);
const LONGEST_TUNNEL: Fixed = fx!(280);
/// A tunnel keeps this many metres from the start line and from a crossing.
const TUNNEL_CLEARANCE: Fixed = fx!(220);

/// What lies on a track's long straights.
#[derive(Clone, Copy)]
struct PatchKinds {
    boost: bool,
    ice: bool,
}

pub fn dress(layout: &Layout, random: &mut Random) -> Draft {
    let landscape = pick(random, &LANDSCAPES);
    let is_bad = chance(random, BAD_WEATHER_PERCENT) && !landscape.bad_weather.is_empty();
    let weather = if is_bad { pick(random, landscape.bad_weather) } else { Weather::Clear };
    let width = Fixed::int(LEAST_WIDTH + random.below(4) as i32);
    let hills = Hills::new(layout, landscape.slope, random);

    let waypoints = layout.waypoints(|piece| (piece.radius() * WIDEST_TURN).min(LONGEST_SPACING));
    let mut points = Vec::new();
    for waypoint in &waypoints {
        let is_slow = waypoint.piece.radius() < SLOW_BEND;
        points.push(Point {
            height: rounded(hills.height(waypoint.along), 10),
            width: is_slow.then_some(width + SLOW_BEND_WIDENING),
            ..Point::at(waypoint.position)
        });
    }

    let ice = weather == Snow || (landscape.theme == "alpine" && chance(random, ALPINE_ICE_PERCENT));
    let boost = chance(random, BOOST_PERCENT);
    lay_patches(&mut points, &waypoints, PatchKinds { boost, ice }, random);
    if chance(random, landscape.tunnel_percent) {
        dig_tunnel(&mut points, &waypoints, layout, random);
    }
    Draft {
        theme: Some(landscape.theme.to_owned()),
        weather,
        width,
        verge: pick(random, &[fx!(2.5), fx!(3), fx!(3.5)]),
        scenery: random.below(1_000_000) as u32,
        points,
        ..Draft::default()
    }
}

/// Early on each long straight, to one side, so that a driver has to choose a line.
fn lay_patches(points: &mut [Point], waypoints: &[Waypoint], kinds: PatchKinds, random: &mut Random) {
    let is_straight = |index: usize| waypoints[index].piece.is_straight();
    for index in 2..waypoints.len() {
        let is_second_of_straight = !is_straight(index - 2) && is_straight(index - 1) && is_straight(index);
        if !is_second_of_straight || waypoints[index].remaining <= ROOM_TO_BRAKE {
            continue;
        }
        let across = PATCH_OFFSET * pick(random, &[-1, 1]);
        let holds_the_grid = (index..waypoints.len()).all(is_straight);
        if !holds_the_grid {
            points[index].boost = kinds.boost.then_some(across);
            points[index].ice = kinds.ice.then_some(-across);
        }
    }
}

/// Covers a fast stretch that is clear of the start and of any crossing, if there is one.
fn dig_tunnel(points: &mut [Point], waypoints: &[Waypoint], layout: &Layout, random: &mut Random) {
    let length = random.between(SHORTEST_TUNNEL, LONGEST_TUNNEL);
    let mut landmarks = vec![Fixed::ZERO, layout.length()];
    if let Some(crossing) = layout.crossing {
        landmarks.extend([crossing.first, crossing.second]);
    }
    let suits = |waypoint: &Waypoint| {
        let is_clear = landmarks.iter().all(|&landmark| (waypoint.along - landmark).abs() > TUNNEL_CLEARANCE);
        is_clear && waypoint.piece.radius() > SLOW_BEND * 2
    };

    let mut stretches = Vec::new();
    for (first, mouth) in waypoints.iter().enumerate() {
        let end = waypoints.partition_point(|waypoint| waypoint.along < mouth.along + length);
        if waypoints[first..end].iter().all(suits) {
            stretches.push(first..end);
        }
    }
    if stretches.is_empty() {
        return;
    }
    for index in stretches.swap_remove(random.below(stretches.len())) {
        points[index].tunnel = true;
    }
}
