//! The chase view: the scanline road, seen from behind a car, from inside it, or in its mirror.
//!
//! | plane | holds | drawn by |
//! |---|---|---|
//! | the first | the sky and the floor | `backdrop` |
//! | the second | the road, the paint and the light on it, and all that stands on it | `road`, `lights`, `sprites` |
//! | one for each tunnel | its walls, which must hide the sprites beyond them, and all that is nearer | `sprites` |
//! | one for each vehicle that is baked for the frame | its spans, which must hide sprites too, and all that is nearer | `cars` |
//! | the last | what hangs in the air | `sprites`, `lights::glare`, `precipitation` |

mod car_order;
mod movers;
mod obstacles;
mod roadsides;
mod sprites;
mod walls;

use self::roadsides::Roadsides;
use self::sprites::ChaseSprites;
use super::cars::{CarAhead, DrawnCar};
use super::moment::Vantage;
use super::name_tags::NameTags;
use super::precipitation::{self, EyeMotion};
use super::rig::Shot;
use super::tunnels::{Tunnel, TunnelInterior};
use super::{Moment, World, backdrop, jumps, lights, markings, patches};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Pass, prefetch_beside};
use crate::road::{Camera, Road, Row, Station};
use crate::world::Track;

/// No more tunnels than this are drawn at once, since each takes a plane.
const MOST_TUNNELS: usize = 8;

const SECTIONS_FETCHED_AHEAD: isize = 16;

/// Below this, bends are as good as straight.
const LEAST_BEND_STRENGTH: Fixed = fx!(0.05);

/// A shadow is half its size when what casts it is this many metres up.
const SHADOW_HALVED_AT: Fixed = fx!(7);

/// All that is known of a frame once its road has been projected. A depth is in metres ahead of the eye.
#[derive(Clone, Copy)]
pub struct ChaseFrame<'a> {
    pub road: &'a Road,
    pub world: &'a World,
    pub moment: Moment<'a>,
}

impl<'a> ChaseFrame<'a> {
    pub fn track(&self) -> &'a Track {
        self.moment.track()
    }

    /// The `along` of the eye.
    pub fn eye(&self) -> Fixed {
        self.road.camera().along
    }

    /// The index of the section that the eye is in.
    pub fn eye_section(&self) -> i32 {
        self.track().place(self.eye(), Fixed::ZERO).index
    }

    pub fn depth_of_section(&self, index: i32) -> Fixed {
        self.track().step() * index - self.eye()
    }

    /// The rows that see the ground between two depths.
    pub fn rows_between(&self, near: Fixed, far: Fixed) -> &'a [Row] {
        let rows = self.road.rows();
        let first = rows.partition_point(|row| row.depth < near);
        let end = rows.partition_point(|row| row.depth < far);
        &rows[first..end.max(first)]
    }

    /// Every car, in sight or not, but for one that the eye is in.
    fn cars(&self) -> impl Iterator<Item = CarAhead> {
        self.moment.cars().enumerate().filter_map(|(index, motion)| {
            let depth = if index == self.moment.followed.0 {
                (self.moment.vantage == Vantage::Outside).then_some(self.road.camera().focus)?
            } else if motion.motoring.is_some() {
                // The nose of a bus is still in the picture when its middle is behind the eye.
                self.track().distance_looking_back(self.eye(), motion.along, motion.footprint.half_length * 2)
            } else {
                self.track().distance_ahead(self.eye(), motion.along)
            };
            Some(CarAhead { index, motion, depth })
        })
    }

    /// The car that the eye is in, if it is looking ahead.
    fn own_car(&self) -> Option<CarAhead> {
        let Moment { followed, vantage, .. } = self.moment;
        let car = || CarAhead { index: followed.0, motion: self.moment.followed_car(), depth: Fixed::ZERO };
        (vantage == Vantage::Aboard).then(car)
    }

    /// Those in sight, near to far.
    fn tunnels(&self) -> impl Iterator<Item = Tunnel> {
        self.world.tunnels.ahead(self.eye(), self.moment.constants.draw_distance).take(MOST_TUNNELS)
    }

    /// Starts a plane in which things cast shadows.
    pub fn next_shaded_plane(&self, list: &mut DrawList) {
        self.world.next_shaded_plane(list, self.moment.constants);
    }
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Chase {
    road: Road,
    roadsides: Roadsides,
    sprites: ChaseSprites,
}

impl Chase {
    pub fn draw(&mut self, list: &mut DrawList, world: &World, shot: &Shot, moment: Moment<'_>) {
        list.begin(Pass::PROJECTION);
        self.road.project(&shot.camera, moment.constants, stations(&shot.camera, moment));
        let frame = &ChaseFrame { road: &self.road, world, moment };
        self.roadsides.find(frame);

        list.begin(Pass::BACKDROP);
        backdrop::draw(list, frame, shot, |y| self.roadsides.columns_of_land(frame.road, y));

        list.begin(Pass::ROAD);
        frame.next_shaded_plane(list);
        self.road.paint_laid_out(list, &world.art.look, |row| self.roadsides.of_row(row));
        markings::draw(list, frame);
        jumps::draw(list, frame);
        list.begin(Pass::LIGHTS);
        light_the_road(list, frame);
        list.begin(Pass::SCENERY);
        self.sprites.draw(list, frame);

        list.next_plane();
        list.begin(Pass::LIGHTS);
        lights::draw_glare(list, frame, self.sprites.drawn_cars());
        list.begin(Pass::PARTICLES);
        precipitation::draw(list, EyeMotion::chase(frame, shot.turns), world, moment);
        list.begin(Pass::OTHER);
    }

    /// Offers the cars of the last frame for name tags.
    pub fn offer_names(&self, tags: &mut NameTags, moment: Moment<'_>) {
        for car in self.drawn_cars() {
            if car.index == moment.followed.0 {
                tags.keep_off(car.body);
            }
            let roof = Vec2::int((car.body.left + car.body.right) / 2, car.body.top);
            let rows_in_view = car.body.intersection(car.clip).map_or(0, |shown| shown.height());
            // A car is known by its upper half.
            tags.offer(moment, car.index, roof, Fixed::int(2 * rows_in_view) / car.body.height().max(1));
        }
    }

    /// Those of the last frame, far to near.
    pub fn drawn_cars(&self) -> &[DrawnCar] {
        self.sprites.drawn_cars()
    }

    /// Of the last frame.
    pub fn rows(&self) -> &[Row] {
        self.road.rows()
    }
}

/// Of the shadow of a thing that is `height` metres above the road, against its size on the road.
pub fn shadow_size(height: Fixed) -> Fixed {
    SHADOW_HALVED_AT / (SHADOW_HALVED_AT + height.max(Fixed::ZERO))
}

/// The road from the eye's section on, as the projection wants it.
fn stations<'a>(camera: &'a Camera, moment: Moment<'a>) -> impl Iterator<Item = Station> {
    let track = moment.track();
    let first = track.place(camera.along, Fixed::ZERO).index;
    // The arms of a fork must stay mirror images, so their bend is never exaggerated.
    let on_an_arm = moment.constants.bend_strength.max(LEAST_BEND_STRENGTH).recip();
    (first..).map(move |index| {
        let section = track.section(index);
        prefetch_beside(section, SECTIONS_FETCHED_AHEAD);
        let curvature = if section.arm.is_some() { section.curvature * on_an_arm } else { section.curvature };
        Station { depth: track.step() * index - camera.along, curvature, height: section.height }
    })
}

fn light_the_road(list: &mut DrawList, frame: &ChaseFrame<'_>) {
    for tunnel in frame.tunnels() {
        TunnelInterior::new(tunnel, frame).draw_floor(list);
    }
    patches::draw(list, frame);
    lights::draw_street_lamps(list, frame);
    for car in frame.cars().chain(frame.own_car()).filter(|car| !car.motion.see_through) {
        lights::draw_car_lamps(list, frame, &car);
    }
}
