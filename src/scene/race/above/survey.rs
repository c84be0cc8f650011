//! What the land is at any point of the sheet, worked out from the road near it.
//!
//! A theme only says what lies beside the road. Further out, each point takes after the nearest roadside, and
//! heights and shores are blended from all that are nearly as near, so that they have no steps.

use super::sheet::{POST_SECTIONS, Post, Sheet};
use crate::math::{Fixed, Random, Vec2, fx};
use crate::scene::race::World;
use crate::world::Track;
use crate::world::track::Side;

/// The posts that count are within this many times the distance of the nearest, and this many metres more.
const BLEND_REACH: (Fixed, Fixed) = (fx!(1.3), fx!(9));
/// Land that is this many metres from any water is simply dry.
const INLAND: Fixed = fx!(26);
/// The shore winds by this many metres to each side, in bays of this size.
const BAYS: (Fixed, i32) = (fx!(3.2), 17);
/// Metres beyond a wall that are always dry.
const DRY_STRIP: Fixed = fx!(2);

/// Smooth noise from −1 to 1, with features `size` metres apart. Each size has its own pattern.
pub fn noise(point: Vec2, size: i32) -> Fixed {
    let (x, y) = (point.x / size, point.y / size);
    let corner = |right: i32, down: i32| chance(x.floor() + right, y.floor() + down, size).share();
    let row = |down: i32| corner(0, down).lerp(corner(1, down), x.fract().smoothstep());
    row(0).lerp(row(1), y.fract().smoothstep()) * 2 - Fixed::ONE
}

/// The random numbers that belong to a point of a lattice, for one `purpose`.
pub fn chance(x: i32, y: i32, purpose: i32) -> Random {
    Random::new(((i64::from(x) << 40) + (i64::from(y) << 16) + i64::from(purpose)) as u64)
}

/// A point of the sheet, as the road sees it.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// The nearest section, and the side of it.
    pub section: i32,
    pub side: Side,
    /// Metres beyond that wall; negative within it.
    pub beyond: Fixed,
    /// Metres to the water; negative in it.
    pub dry: Fixed,
    pub height: Fixed,
}

/// The road near one part of the sheet.
pub struct Survey<'a> {
    pub track: &'a Track,
    pub world: &'a World,
    pub sheet: &'a Sheet,
    pub posts: &'a [Post],
}

/// The square of the metres between two points of the sheet, held where it cannot overflow.
fn square_distance(from: Vec2, to: Vec2) -> Fixed {
    let offset = Vec2::new((to.x - from.x).limit(fx!(20000)), (to.y - from.y).limit(fx!(20000)));
    offset.dot(offset)
}

/// Collects the posts that can matter to points within `radius` of `middle`, and any within `least` of it.
pub fn gather(posts: &mut Vec<Post>, sheet: &Sheet, middle: Vec2, radius: Fixed, least: Fixed) {
    let nearest = sheet.posts.iter().map(|post| square_distance(post.at, middle)).min().unwrap_or_default().sqrt();
    let reach = ((nearest + radius) * BLEND_REACH.0 + BLEND_REACH.1 + radius).max(least);
    posts.clear();
    posts.extend(sheet.posts.iter().filter(|post| square_distance(post.at, middle) <= reach * reach));
}

impl Survey<'_> {
    pub fn site(&self, point: Vec2) -> Site {
        let distances = || self.posts.iter().map(|post| (square_distance(post.at, point), post));
        let (square, nearest) = distances().min_by_key(|(square, _)| *square).expect("the nearest post is gathered");
        let (side, across) = nearest.side_of(point);
        let past = (nearest.forward.dot(point - nearest.at) / self.track.step()).round();
        let section = nearest.section + past.clamp(-POST_SECTIONS / 2, POST_SECTIONS / 2);
        let distance = square.sqrt();
        let beyond = across.max(distance - Fixed::ONE) - self.track.section(section).wall[side as usize];

        let reach = distance * BLEND_REACH.0 + BLEND_REACH.1;
        let (limit, inland) = (reach * reach, beyond + INLAND);
        let unit = Fixed::ONE / (limit - square);
        let [mut weights, mut shore, mut height] = [Fixed::ZERO; 3];
        for (square, post) in distances().filter(|(square, _)| *square < limit) {
            let share = (limit - square) * unit;
            let weight = share * share;
            let water = self.world.terrain.at(post.section)[post.side_of(point).0 as usize].shore;
            weights += weight;
            shore += water.map_or(inland, |(metres, _)| metres.min(inland)) * weight;
            height += post.height * weight;
        }
        let bays = (noise(point, BAYS.1) + Fixed::HALF) * BAYS.0;
        let dry = (shore / weights + bays).max(DRY_STRIP) - beyond;
        Site { section, side, beyond, dry, height: height / weights }
    }

    /// How many metres tall, on the sheet, a picture with its foot here may be before it covers any road.
    pub fn headroom(&self, foot: Vec2, half_width: Fixed) -> Fixed {
        /// Metres beyond the tarmac that stay in view.
        const MARGIN: Fixed = fx!(1.2);
        let mut room = fx!(1000);
        for post in self.posts.iter().filter(|post| (post.at.x - foot.x).abs() < half_width + fx!(30)) {
            for section in [post.section, post.section + POST_SECTIONS / 2] {
                let (centre, [left, right]) = (self.sheet.frame(section)[0], self.track.section(section).edge);
                let (radius, aside) =
                    (left.max(right) + MARGIN, ((centre.x - foot.x).abs() - half_width).max(Fixed::ZERO));
                if aside < radius && centre.y - radius < foot.y {
                    let chord = (radius * radius - aside * aside).sqrt();
                    if centre.y - chord < foot.y {
                        room = room.min(foot.y - centre.y - chord);
                    }
                }
            }
        }
        room
    }
}
