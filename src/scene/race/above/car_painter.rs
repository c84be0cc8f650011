//! Paints a car as it is seen from above, with its shadow and its flames.

use super::camera::{on_pixels, times};
use super::cars::MapCar;
use super::painter::MapPainter;
use crate::math::{Angle, Fixed, Vec2, Vec3, fx};
use crate::raster::{Placement, Rect, Rgb};
use crate::scene::bake::{Attitude, Viewpoint};
use crate::scene::pose::{Pose, ScaledPose};
use crate::scene::race::cars::{Exhausts, Flames, LiveCar, Livery, PIVOT_HEIGHT, draw_see_through};
use crate::scene::race::chase::shadow_size;

/// The share of the darkness that is taken off a car. It is small from here, and must stay easy to find.
const EXTRA_LIGHT: Fixed = fx!(0.55);
/// For the same reason its flames are this many times as long as from behind, and this many times as wide.
const FLAME_LENGTHENING: Fixed = fx!(2);
const FLAME_WIDENING: Fixed = fx!(3.6);

/// How a car is to be shown, and where.
struct PosedCar<'a> {
    car: &'a MapCar,
    livery: &'a Livery,
    /// The nearest sprite of the car on its wheels, which also gives the shadow.
    pose: &'a Pose,
    /// The pixel that its wheels' middle is at.
    foot: Vec2,
    /// Pixels for each texel of the pose, on the road.
    scale_on_road: Fixed,
}

impl<'a> PosedCar<'a> {
    fn new(car: &'a MapCar, painter: &MapPainter<'a>) -> Self {
        let MapPainter { camera, map, world, moment, .. } = *painter;
        let livery = moment.livery(car.index, world);
        let yaw = Angle::of(Vec2::new(-car.forward.y, car.forward.x));
        let ScaledPose { pose, texels_per_metre } = livery.art.seen_from_above(yaw, map.angle.tilt);
        let presence = car.motion.motoring.map_or(Fixed::ONE, |motoring| motoring.presence);
        let scale_on_road = camera.scale.x * moment.constants.car_scale * presence / texels_per_metre;
        Self { car, livery, pose, foot: on_pixels(camera.pixel(car.body)), scale_on_road }
    }

    fn scale(&self) -> Fixed {
        self.scale_on_road * self.car.size
    }

    /// The view of the pose, at the scale of the picture.
    fn view(&self) -> Viewpoint {
        Viewpoint { pixels_per_metre: self.pose.view.pixels_per_metre * self.scale(), ..self.pose.view }
    }

    /// It is baked as the car is turned, and then set off in the picture, so it keeps its side.
    fn draw_shadow(&self, painter: &mut MapPainter<'_>) {
        let constants = painter.moment.constants;
        let scale = self.scale_on_road * shadow_size(self.car.motion.altitude);
        let ground = on_pixels(painter.camera.pixel(self.car.at));
        let offset = times(Vec2::new(constants.above_shadow_x, constants.above_shadow_y), painter.camera.scale);
        let placement = Placement::new(ground + on_pixels(offset - self.pose.shadow_foot * scale), scale);
        painter.list.silhouette(&self.pose.shadow, &placement);
    }
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct MapCarPainter {
    live: LiveCar,
    flames: Flames,
}

impl MapCarPainter {
    pub fn draw(&mut self, painter: &mut MapPainter<'_>, car: &MapCar) {
        let posed = &PosedCar::new(car, painter);
        if car.motion.see_through {
            return self.draw_body(painter, posed);
        }
        posed.draw_shadow(painter);
        let shows_its_tail = car.forward.y < Fixed::ZERO && !painter.map.angle.is_overhead();
        if !shows_its_tail {
            self.draw_flames(painter, posed);
        }
        self.draw_body(painter, posed);
        if shows_its_tail {
            self.draw_flames(painter, posed);
        }
    }

    fn draw_body(&mut self, painter: &mut MapPainter<'_>, posed: &PosedCar<'_>) {
        let MapPainter { camera, world, .. } = *painter;
        let PosedCar { car, livery, pose, foot, .. } = *posed;
        let motion = &car.motion;
        let light = world.tunnels.light(motion.along, world.art.light).mix(Rgb::WHITE, EXTRA_LIGHT);
        let palette = livery.palette(motion.braking, light, painter.moment.constants);

        // No sprite shows a car that is off its wheels, so it is baked for this frame alone.
        if motion.roll != Angle::ZERO {
            let is_shown = |y: i32| !motion.see_through || y / camera.dot % 2 == 0;
            painter.next_shaded_plane();
            self.live.turn(&livery.art, Attitude { roll: motion.roll, pitch: Angle::ZERO, pivot_height: PIVOT_HEIGHT });
            self.live.draw(painter.list, &posed.view(), &palette, &Placement::new(foot, Fixed::ONE), is_shown);
            return;
        }
        let placement = Placement::new(foot - on_pixels(pose.foot * posed.scale()), posed.scale());
        if motion.see_through {
            draw_see_through(painter.list, &pose.sprite, &palette, &placement, camera.dot);
        } else {
            painter.list.sprite(&pose.sprite, &palette, &placement);
        }
    }

    fn draw_flames(&self, painter: &mut MapPainter<'_>, posed: &PosedCar<'_>) {
        let motion = &posed.car.motion;
        let view = posed.view();
        let tail = -motion.footprint.half_length;
        let pixel_of = |point: Vec3| {
            let lengthened = Vec3 { z: tail + (point.z - tail) * FLAME_LENGTHENING, ..point };
            posed.foot + posed.livery.art.model().projector(&view).pixel_of(lengthened)
        };
        let exhausts = Exhausts {
            mouths: &posed.livery.art.fittings.exhausts,
            pixel_of,
            pixels_per_metre: view.pixels_per_metre * FLAME_WIDENING,
            clip: Rect::EVERYTHING,
        };
        self.flames.draw(painter.list, &exhausts, motion, painter.moment.time());
    }
}
