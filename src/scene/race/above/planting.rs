//! What stands on one tile: the track's own scenery, and more of the same where the chase view never looks.
//!
//! Nothing stands on a road or covers one. A picture that would is moved back or made smaller, or else left out.

use super::grid::TILE;
use super::nearby::{LandSample, NearbyRoad};
use super::noise::{Chance, noise};
use super::plots::Plots;
use super::track_map::{POINT_SPACING, RoadLayer};
use super::tunnel;
use crate::math::{Fixed, Vec2, fx};
use crate::scene::race::scenery::SceneryItem;
use crate::world::track::{Place, Side};

/// The most that one tile holds.
pub const MOST_PROPS: usize = 256;

/// No picture is shown taller or wider than this, in metres. A mountain would fill the view.
pub const TALLEST: Fixed = fx!(19);
const WIDEST: Fixed = fx!(24);
/// Pictures are shown at their true size up to this height in metres, and gain only a share of any more.
const TRUE_HEIGHT: Fixed = fx!(3);
const ISOMETRIC_HEIGHT_SHARE: Fixed = fx!(0.72);
const OVERHEAD_HEIGHT_SHARE: Fixed = fx!(0.62);
/// Small things are enlarged by this, to be made out.
const SMALL_GAIN: Fixed = fx!(1.3);
/// A barrier up to this many metres high is not, or its pieces would overlap like a flight of steps.
const LOW_BARRIER: Fixed = fx!(1.2);

/// A picture that covers the road is tried further back, in steps of this many metres.
const SHIFT_STEP: i32 = 3;
const MOST_SHIFTS: i32 = 3;
pub const FURTHEST_SHIFT: Fixed = Fixed::int(SHIFT_STEP * MOST_SHIFTS);
/// It may also shrink to this share of its size.
const LEAST_SIZE: Fixed = fx!(0.75);
/// A landmark is never left out, and shrinks to this share.
const LEAST_LANDMARK_SIZE: Fixed = fx!(0.5);
/// In metres.
const ROOM_BEHIND_A_LANDMARK: Fixed = fx!(4);
/// The share of its width, to each side, that must clear the road. Few pictures are as wide at the top as lower down.
const TOP_HALF_WIDTH: Fixed = fx!(0.42);

/// The track's own scenery is used up to this many metres beyond the wall.
const OWN_REACH: Fixed = fx!(30);
/// It may end up this many metres nearer a wall than it was meant to be.
const OWN_TOLERANCE: Fixed = fx!(1.5);
/// What is this many metres past the shore was meant to float.
const OFFSHORE: Fixed = fx!(3);

/// Metres between the points where something wild may stand.
const WILD_SPACING: i32 = 4;
/// The least metres from something wild to a wall, and to the water.
const WILD_WALL_CLEARANCE: Fixed = fx!(4);
const WILD_WATER_CLEARANCE: Fixed = fx!(2);
/// The share of those points that are taken in a clearing. In a thicket all are.
const CLEARING_SHARE: Fixed = fx!(0.2);
/// Thickets are this many metres across. Their noise goes from this far under 0 at the edge to this at the heart.
const THICKET_SIZE: i32 = 21;
const THICKET_EDGE: Fixed = fx!(0.2);
const THICKET_HEART: Fixed = fx!(0.5);
/// The share of the points that are taken in open water, which starts this many metres from the shore.
const AFLOAT_SHARE: Fixed = fx!(0.012);
const OPEN_WATER: Fixed = fx!(9);

/// A picture this many metres wide or more keeps others like it away, by this share of their two widths.
const BULKY: Fixed = fx!(7);
const BULKY_GAP: Fixed = fx!(0.3);

/// A picture that stands on the map.
#[derive(Clone, Copy, Debug)]
pub struct PlantedProp {
    pub foot: Vec2,
    /// Its index among the theme's props.
    pub prop: usize,
    /// Its width and height in metres.
    pub size: Vec2,
    pub layer: RoadLayer,
}

pub struct TilePlanter<'a> {
    pub props: &'a mut Vec<PlantedProp>,
    pub nearby: &'a NearbyRoad<'a>,
    pub plots: &'a Plots,
    /// The top left corner of the tile.
    pub corner: Vec2,
    /// Multiplies the size of all but the furniture.
    pub scenery_size: Fixed,
    /// The track's landmarks that are in the tile or near it. It starts empty.
    pub landmarks: Vec<PlantedProp>,
}

impl TilePlanter<'_> {
    /// Replaces the props with those that are rooted in the tile.
    pub fn replant(mut self) {
        self.props.clear();
        self.plant_landmarks();
        self.plant_own_scenery();
        for y in (0..TILE).step_by(WILD_SPACING as usize) {
            for x in (0..TILE).step_by(WILD_SPACING as usize) {
                self.grow_wild(self.corner.x.floor() + x, self.corner.y.floor() + y);
            }
        }
    }

    /// Each stands just where it was put, however far from the road, and shrinks only so much to uncover that.
    fn plant_landmarks(&mut self) {
        let NearbyRoad { map, world, .. } = *self.nearby;
        let middle = self.corner + Vec2::int(TILE / 2, TILE / 2);
        let reach = Fixed::int(TILE) + FURTHEST_SHIFT + TALLEST / map.squash;
        for item in world.scenery.landmarks() {
            let foot = map.point_at(item.along, item.across);
            if (foot.x - middle.x).abs() > reach || (foot.y - middle.y).abs() > reach {
                continue;
            }
            let size = self.shown_size(item.prop, item.stretch.y * self.scenery_size);
            let landmark = PlantedProp { foot, prop: item.prop, size, layer: RoadLayer::Ground };
            self.landmarks.push(landmark);
            if self.is_in_tile(foot) {
                let share = self.share_that_fits(foot, size).clamp(LEAST_LANDMARK_SIZE, Fixed::ONE);
                self.put(PlantedProp { size: size * share, ..landmark });
            }
        }
    }

    /// Whether a picture here would stand in a landmark, or cover it.
    fn hides_a_landmark(&self, foot: Vec2, size: Vec2) -> bool {
        let covered_ground = size.y / self.nearby.map.squash;
        self.landmarks.iter().any(|landmark| {
            let offset = foot - landmark.foot;
            let is_in_line = offset.x.abs() < (size.x + landmark.size.x) / 2;
            is_in_line && (-ROOM_BEHIND_A_LANDMARK..covered_ground).contains(&offset.y)
        })
    }

    fn plant_own_scenery(&mut self) {
        let NearbyRoad { map, world, points } = *self.nearby;
        let track = &map.track;
        let middle = self.corner + Vec2::int(TILE / 2, TILE / 2);
        let reach = OWN_REACH + Fixed::int(TILE * 3 / 2);
        for point in points.iter().filter(|point| (point.at - middle).length() < reach) {
            let sections = POINT_SPACING.min(track.topology().indices().end - point.section);
            for (_, item) in world.scenery.ahead(track.step() * point.section, track.step() * sections) {
                self.plant_item(item);
            }
        }
    }

    fn plant_item(&mut self, item: &SceneryItem) {
        let map = self.nearby.map;
        let place = map.track.place(item.along, item.across);
        let foot = map.point(place);
        if !self.is_in_tile(foot) || self.beyond_wall(place) > OWN_REACH || item.spans_the_road() || item.is_landmark {
            return;
        }
        if item.furniture {
            self.plant_furniture(item.prop, place, foot);
        } else {
            self.plant_beside_the_road(item, place, foot);
        }
    }

    /// Barriers and signs mark the track, so they stand just where they were put, or not at all.
    fn plant_furniture(&mut self, prop: usize, place: Place, foot: Vec2) {
        let NearbyRoad { map, world, .. } = *self.nearby;
        if map.track.section(place.index).covered || map.is_in_a_pile(place.index) {
            return;
        }
        let land = self.nearby.sample(foot);
        let layer = map.layer_of_thing(place.index);
        let is_in_the_rough = map.track.section(place.index).rough.is_on(Side::of(place.across));
        let is_off_the_road = land.beyond > -Fixed::ONE || is_in_the_rough;
        let is_on_or_under_a_bridge = layer == RoadLayer::Bridge || map.layer(land.section) == RoadLayer::Bridge;
        let closes_the_road = [-1, 2].iter().any(|step| !map.track.topology().contains(place.index + step));
        if is_off_the_road || closes_the_road || is_on_or_under_a_bridge {
            let own_size = world.art.props[prop].size();
            let size = own_size * (own_size.y / LOW_BARRIER).clamp(Fixed::ONE, SMALL_GAIN);
            self.put(PlantedProp { foot, prop, size, layer });
        }
    }

    /// Scenery was laid out along a straight road. In a bend, or near another pass, some of it ends up on the road or
    /// in the wrong element, and is left out.
    fn plant_beside_the_road(&mut self, item: &SceneryItem, place: Place, first_foot: Vec2) {
        let NearbyRoad { map, world, .. } = *self.nearby;
        let side = Side::of(place.across);
        let beyond = self.beyond_wall(place);
        let size = self.shown_size(item.prop, item.stretch.y * self.scenery_size);
        let waterline = world.terrain.at(place.index)[side as usize].waterline;
        let is_meant_to_float = waterline.is_some_and(|waterline| beyond > waterline.distance + OFFSHORE);
        let outward = map.cross_line(place.index).right * Fixed::int(side.sign());

        // What lies within the walls is flat, and belongs just there.
        let most_shifts = if beyond < Fixed::ZERO { 0 } else { MOST_SHIFTS };
        for shifts in 0..=most_shifts {
            let foot = first_foot + outward * Fixed::int(SHIFT_STEP * shifts);
            let land = self.nearby.sample(foot);
            let is_too_near = land.beyond < beyond.min(size.x / 2) - OWN_TOLERANCE;
            let is_in_wrong_element = if is_meant_to_float { land.dry > Fixed::ZERO } else { land.dry < -Fixed::ONE };
            if is_too_near || is_in_wrong_element || self.is_obstructed(&land, foot, size) {
                return;
            }
            if self.put_if_it_fits(item.prop, foot, size) {
                return;
            }
        }
    }

    /// Perhaps grows something near the point of the lattice at these whole metres.
    fn grow_wild(&mut self, x: i32, y: i32) {
        let mut random = Chance::WildProp.at(x, y);
        let foot = Vec2::int(x, y) + Vec2::new(random.share(), random.share()) * Fixed::int(WILD_SPACING);
        let luck = random.share();
        let thickness = noise(foot, THICKET_SIZE).progress(-THICKET_EDGE, THICKET_HEART);
        if luck > CLEARING_SHARE.lerp(Fixed::ONE, thickness) {
            return;
        }

        let land = self.nearby.sample(foot);
        let afloat = land.dry < -OPEN_WATER && luck < AFLOAT_SHARE;
        if land.beyond < WILD_WALL_CLEARANCE || (land.dry < WILD_WATER_CLEARANCE && !afloat) {
            return;
        }

        let plot = self.plots.get(self.plots.index(land.section, land.side));
        let Some(kind) = plot.pick(afloat, &mut random) else { return };
        let prop = kind.props[random.below(kind.props.len())];
        let size = self.shown_size(prop, random.between(kind.smallest, kind.largest) * self.scenery_size);
        // A wide thing takes the room of many, so it is as much rarer.
        let is_thinned_out = random.share() * size.x * size.x > BULKY * BULKY / 2;
        let is_near_the_road = land.beyond < kind.nearest.min(OWN_REACH) + size.x / 2;
        let overhangs_the_water = !afloat && land.dry < size.x / 2;
        if is_thinned_out || is_near_the_road || overhangs_the_water || self.is_obstructed(&land, foot, size) {
            return;
        }
        self.put_if_it_fits(prop, foot, size);
    }

    fn is_in_tile(&self, point: Vec2) -> bool {
        let offset = point - self.corner;
        let side = Fixed::ZERO..Fixed::int(TILE);
        side.contains(&offset.x) && side.contains(&offset.y)
    }

    /// Metres from the wall on its own side out to a place.
    fn beyond_wall(&self, place: Place) -> Fixed {
        let road = self.nearby.map.track.section(place.index);
        let twin = road.arm.filter(|arm| arm.is_past_axis(place.across));
        let across = twin.map_or(place.across, |arm| arm.mirrored(place.across));
        across.abs() - road.wall[Side::of(across) as usize]
    }

    /// The size at which a prop is shown.
    fn shown_size(&self, prop: usize, stretch: Fixed) -> Vec2 {
        let size = self.nearby.world.art.props[prop].size() * stretch;
        let share = if self.nearby.map.angle.is_overhead() { OVERHEAD_HEIGHT_SHARE } else { ISOMETRIC_HEIGHT_SHARE };
        let enlarged = size.y * SMALL_GAIN;
        let squeezed = TRUE_HEIGHT + (size.y - TRUE_HEIGHT) * share;
        let least = size.y.min(TRUE_HEIGHT);
        let height = enlarged.min(squeezed).max(least).min(TALLEST);
        size * (height / size.y).min(WIDEST / size.x)
    }

    /// Whether a picture here would stand in the rock of a tunnel or before a landmark, or a bulky one in another.
    fn is_obstructed(&self, land: &LandSample, foot: Vec2, size: Vec2) -> bool {
        if self.hides_a_landmark(foot, size) {
            return true;
        }
        let is_by_a_tunnel = self.nearby.map.track.section(land.section).covered;
        if is_by_a_tunnel && land.beyond < tunnel::ROCK + size.x / 3 {
            return true;
        }
        let crowds = |other: &PlantedProp| {
            let offset = other.foot - foot;
            let gap = (size.x + other.size.x) * BULKY_GAP;
            other.size.x >= BULKY && offset.dot(offset) < gap * gap
        };
        size.x >= BULKY && self.props.iter().any(crowds)
    }

    /// Puts a prop down if it fits under the road behind it, shrunk a little if need be. Returns whether it did.
    fn put_if_it_fits(&mut self, prop: usize, foot: Vec2, size: Vec2) -> bool {
        let share = self.share_that_fits(foot, size);
        let fits = share >= LEAST_SIZE;
        if fits {
            self.put(PlantedProp { foot, prop, size: size * share.min(Fixed::ONE), layer: RoadLayer::Ground });
        }
        fits
    }

    /// How many times its `size` a picture here can be before it covers the road.
    fn share_that_fits(&self, foot: Vec2, size: Vec2) -> Fixed {
        self.nearby.headroom(foot, size.x * TOP_HALF_WIDTH) * self.nearby.map.squash / size.y
    }

    fn put(&mut self, planted: PlantedProp) {
        if self.props.len() < MOST_PROPS {
            self.props.push(planted);
        }
    }
}
