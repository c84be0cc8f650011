//! What stands on one tile: the track's own scenery, and more of the same where the chase view never looks.
//!
//! Nothing stands on a road or covers one. A picture that would is moved back or made smaller, or else left out.

use super::land::TILE;
use super::plots::Plots;
use super::sheet::{Level, POST_SECTIONS};
use super::survey::{Site, Survey, chance, noise};
use crate::math::{Fixed, Vec2, fx};
use crate::scene::race::scenery::Item;
use crate::world::track::Side;

/// The most that one tile holds.
pub const MOST: usize = 256;
/// No picture is shown taller or wider than this, in metres. A mountain would fill the view.
pub const TALLEST: Fixed = fx!(19);
const WIDEST: Fixed = fx!(24);
/// Pictures are shown at their true size up to this height in metres, and gain only a share of any more: the first in
/// the isometric view, the second overhead.
const TRUE_HEIGHT: (Fixed, [Fixed; 2]) = (fx!(3), [fx!(0.72), fx!(0.62)]);
/// Small things are enlarged by this, to be made out.
const SMALL_GAIN: Fixed = fx!(1.3);
/// A barrier up to this many metres high is not, or its pieces would overlap like a flight of steps.
const LOW_BARRIER: Fixed = fx!(1.2);
/// A picture that covers the road is tried further back by these metres.
const SHIFTS: [i32; 4] = [0, 3, 6, 9];
pub const FURTHEST_SHIFT: Fixed = Fixed::int(SHIFTS[3]);
/// It may also shrink to this share of its size.
const LEAST_SIZE: Fixed = fx!(0.75);
/// The track's own scenery is used up to this many metres beyond the wall.
const OWN_REACH: Fixed = fx!(30);
/// Metres between the places where something wild may stand, and the least metres from them to a wall.
const WILD: (i32, Fixed) = (4, fx!(4));
/// The share of those places that are taken, in a clearing and in a thicket, and the size of these in metres.
const THICKETS: ([Fixed; 2], i32) = ([fx!(0.2), fx!(1)], 21);
/// The share of them that are taken in open water, and the least metres from there to the shore.
const AFLOAT: (Fixed, Fixed) = (fx!(0.012), fx!(9));
/// A picture this many metres wide or more keeps its neighbours at a distance.
const BULKY: Fixed = fx!(7);

/// A picture on the sheet.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub foot: Vec2,
    /// Its place among the theme's props.
    pub prop: usize,
    /// Its width and height in metres.
    pub size: Vec2,
    pub level: Level,
}

/// Whether an item is a gantry or an arch.
pub fn spans_the_road(item: &Item) -> bool {
    item.furniture && item.stretch != Vec2::int(1, 1)
}

struct Planter<'a> {
    standing: &'a mut Vec<Standing>,
    survey: &'a Survey<'a>,
    corner: Vec2,
    /// Multiplies the size of all but the furniture.
    size: Fixed,
}

/// Replaces `standing` with what is rooted in the tile that has this top left corner.
pub fn plant(standing: &mut Vec<Standing>, corner: Vec2, survey: &Survey<'_>, plots: &Plots, size: Fixed) {
    standing.clear();
    let mut planter = Planter { standing, survey, corner, size };
    let (track, middle) = (survey.track, corner + Vec2::int(TILE / 2, TILE / 2));
    for post in survey.posts.iter().filter(|post| (post.at - middle).length() < OWN_REACH + Fixed::int(TILE * 3 / 2)) {
        let sections = POST_SECTIONS.min(track.sections().len() as i32 - post.section);
        let items = survey.world.scenery.ahead(track.step() * post.section, track.step() * sections);
        items.for_each(|(_, item)| planter.own(item));
    }
    let lattice = || (0..TILE / WILD.0).map(|step| step * WILD.0);
    for (x, y) in lattice().flat_map(|y| lattice().map(move |x| (x, y))) {
        planter.wild(corner.x.floor() + x, corner.y.floor() + y, plots);
    }
}

impl Planter<'_> {
    /// The size at which a prop is shown.
    fn shown_size(&self, prop: usize, stretch: Fixed) -> Vec2 {
        let size = self.survey.world.art.props[prop].size() * stretch;
        let gain = TRUE_HEIGHT.1[usize::from(self.survey.sheet.slant.is_overhead())];
        let height =
            (size.y * SMALL_GAIN).min(TRUE_HEIGHT.0 + (size.y - TRUE_HEIGHT.0) * gain).max(size.y.min(TRUE_HEIGHT.0));
        size * (height.min(TALLEST) / size.y).min(WIDEST / size.x)
    }

    fn put(&mut self, standing: Standing) {
        if self.standing.len() < MOST {
            self.standing.push(standing);
        }
    }

    /// Puts a prop down if it fits under the road behind it.
    fn fit(&mut self, prop: usize, foot: Vec2, size: Vec2) -> bool {
        // Few pictures are as wide at the top as they are lower down.
        let share = self.survey.headroom(foot, size.x * fx!(0.42)) * self.survey.sheet.squash / size.y;
        if share >= LEAST_SIZE {
            self.put(Standing { foot, prop, size: size * share.min(Fixed::ONE), level: Level::Ground });
        }
        share >= LEAST_SIZE
    }

    fn in_tunnel(&self, site: &Site, size: Vec2) -> bool {
        self.survey.track.section(site.section).covered && site.beyond < super::tunnel::ROCK + size.x / 3
    }

    fn own(&mut self, item: &Item) {
        let Survey { track, sheet, .. } = *self.survey;
        let (place, side) = (track.place(item.along, item.across), Side::of(item.across));
        let (foot, road) = (sheet.point(place), track.section(place.index));
        let beyond = item.across.abs() - road.wall[side as usize];
        let within = |metres: Fixed| (Fixed::ZERO..Fixed::int(TILE)).contains(&metres);
        if !within(foot.x - self.corner.x)
            || !within(foot.y - self.corner.y)
            || beyond > OWN_REACH
            || spans_the_road(item)
        {
            return;
        }
        let own_size = self.survey.world.art.props[item.prop].size();
        let size = if item.furniture {
            own_size * (own_size.y / LOW_BARRIER).clamp(Fixed::ONE, SMALL_GAIN)
        } else {
            self.shown_size(item.prop, item.stretch.y * self.size)
        };
        let site = self.survey.site(foot);
        if item.furniture {
            let level = sheet.level_of_thing(place.index);
            let under_a_bridge = level == Level::Ground && sheet.level(site.section) == Level::Bridge;
            if !road.covered && (site.beyond > -Fixed::ONE || level == Level::Bridge || under_a_bridge) {
                self.put(Standing { foot, prop: item.prop, size, level });
            }
            return;
        }
        // The rows were laid out along a straight road. In a bend, or near another stretch, some end up elsewhere.
        let meant_afloat = self.survey.world.terrain.at(place.index)[side as usize]
            .shore
            .is_some_and(|(metres, _)| beyond > metres + fx!(3));
        let outward = sheet.frame(place.index)[1] * Fixed::int(side.sign());
        for shift in SHIFTS.into_iter().take(if beyond < Fixed::ZERO { 1 } else { SHIFTS.len() }) {
            let foot = foot + outward * Fixed::int(shift);
            let site = if shift == 0 { site } else { self.survey.site(foot) };
            let misplaced = site.beyond < beyond.min(size.x / 2) - fx!(1.5) || self.in_tunnel(&site, size);
            let wrong_element = if meant_afloat { site.dry > Fixed::ZERO } else { site.dry < -Fixed::ONE };
            if misplaced || wrong_element || self.crowded(foot, size) || self.fit(item.prop, foot, size) {
                break;
            }
        }
    }

    /// Whether a bulky picture here would stand in another.
    fn crowded(&self, foot: Vec2, size: Vec2) -> bool {
        let touches = |other: &Standing| {
            let (offset, reach) = (other.foot - foot, (size.x + other.size.x) * fx!(0.3));
            other.size.x >= BULKY && offset.dot(offset) < reach * reach
        };
        size.x >= BULKY && self.standing.iter().any(touches)
    }

    /// Perhaps grows something near the point of the lattice at these whole metres.
    fn wild(&mut self, x: i32, y: i32, plots: &Plots) {
        let mut random = chance(x, y, 1);
        let foot = Vec2::int(x, y) + Vec2::new(random.share(), random.share()) * Fixed::int(WILD.0);
        let ([clearing, thicket], luck) = (THICKETS.0, random.share());
        if luck > clearing.lerp(thicket, noise(foot, THICKETS.1).progress(-fx!(0.2), fx!(0.5))) {
            return;
        }
        let site = self.survey.site(foot);
        let afloat = site.dry < -AFLOAT.1 && luck < AFLOAT.0;
        if site.beyond < WILD.1 || (site.dry < fx!(2) && !afloat) {
            return;
        }
        let Some(seed) = plots.get(plots.number(site.section, site.side)).pick(afloat, &mut random) else { return };
        let prop = seed.props[random.below(seed.props.len())];
        let size = self.shown_size(prop, random.between(seed.sizes[0], seed.sizes[1]) * self.size);
        // A wide thing takes the room of many, so it is as much rarer.
        let rare = random.share() * size.x * size.x > BULKY * BULKY / 2;
        let too_near = site.beyond < seed.nearest.min(OWN_REACH) + size.x / 2 || (!afloat && site.dry < size.x / 2);
        if !(rare || too_near || self.in_tunnel(&site, size) || self.crowded(foot, size)) {
            self.fit(prop, foot, size);
        }
    }
}
