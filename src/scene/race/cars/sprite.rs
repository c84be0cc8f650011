//! Paints a car on the scanline road: its shadow, its wheels, its body and its flames.

use super::chassis::Stance;
use super::flames::{Exhausts, Flames};
use super::lighting::Lighting;
use super::live::LiveCar;
use super::placed::{PlacedCar, TexelZoom};
use super::{Motion, wheels};
use crate::math::{Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::bake::{Attitude, Viewpoint};
use crate::scene::oval::oval;
use crate::scene::race::chase::{self, ChaseFrame};
use crate::scene::race::lights;
use crate::scene::race::tunnels::Enclosure;

/// The radii, in metres, of the dark patch under a car in the air. It is darkest from this many metres up.
const UNDER_A_JUMP: Vec2 = Vec2::new(fx!(1.3), fx!(0.26));
const DARKEST_FROM: Fixed = fx!(0.6);
const JUMP_SHADOW_OPACITY: Fixed = fx!(0.2);
/// A body that leans, or is unevenly lit, is drawn in bands of this many rows of the picture that sprites are made for.
const BAND_ROWS: i32 = 10;
/// No point of a car's picture is further from its foot than this many metres.
const REACH: Fixed = fx!(3);
/// In metres.
const HEADLAMP_HEIGHT: Fixed = fx!(0.55);

/// A car as the chase camera finds it.
#[derive(Clone, Copy)]
pub struct CarAhead {
    /// Among the moment's cars.
    pub index: usize,
    pub motion: Motion,
    /// Metres from the eye to its middle.
    pub depth: Fixed,
}

impl CarAhead {
    pub fn tail_depth(&self) -> Fixed {
        self.depth - self.motion.footprint.half_length
    }
}

/// Where a car came to be in the picture, for the glare that is drawn over it.
#[derive(Clone, Copy)]
pub struct DrawnCar {
    /// Among the moment's cars.
    pub index: usize,
    /// Its middle, in metres.
    pub across: Fixed,
    pub depth: Fixed,
    pub body: Rect,
    /// What crests and tunnels leave in view of it.
    pub clip: Rect,
    pub shows_its_tail: bool,
    /// The left and right lamps of the end that it shows, on the screen, and the pixels to a metre there.
    pub lamps: [Vec2; 2],
    pub scale: Fixed,
    /// Where one is lit.
    pub indicator: Option<Vec2>,
    /// How brightly they shine toward the eye, and how fast the air streams past it, each from 0 to 1.
    pub shine: Fixed,
    pub rush: Fixed,
    /// If not, it hides nothing.
    pub is_solid: bool,
    /// Whether it is traffic that runs against the race.
    pub is_oncoming: bool,
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct CarPainter {
    live: LiveCar,
    flames: Flames,
}

impl CarPainter {
    /// Records a car and its shadow, unless it is out of sight.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        frame: &ChaseFrame<'_>,
        car: &CarAhead,
        Enclosure { interior, aperture }: Enclosure<'_>,
    ) -> Option<DrawnCar> {
        let motion = &car.motion;
        let placed = PlacedCar::new(frame, car, aperture)?;
        if !motion.see_through {
            draw_shadow(list, frame, &placed);
        }
        // Flames point back, so they are behind the body of a car that faces the eye.
        let facing_away = placed.yaw.cos();
        let shows_its_tail = facing_away > Fixed::ZERO;
        if !shows_its_tail {
            self.draw_flames(list, frame, car, &placed);
        }
        let lighting = Lighting::new(frame, car, interior);
        let body = match placed.attitude {
            Some(attitude) => self.draw_live(list, frame, &placed, attitude, &lighting),
            None => draw_sprites(list, frame, &placed, &lighting),
        };
        if shows_its_tail {
            self.draw_flames(list, frame, car, &placed);
        }

        let lit = lights::lamps_on(motion, frame.world);
        let lamps_on = if shows_its_tail { (lit + Fixed::int(motion.braking.into())) / 2 } else { lit };
        let facing_the_eye = facing_away.abs().progress(Fixed::HALF, fx!(0.9));
        let tail_lamp = placed.livery.art.fittings.tail_lamp;
        let headlamp = Vec3 { y: HEADLAMP_HEIGHT, z: -tail_lamp.z, ..tail_lamp };
        let lamp = if shows_its_tail { tail_lamp } else { headlamp };
        let is_solid = !motion.see_through;
        Some(DrawnCar {
            index: car.index,
            across: motion.across,
            depth: car.depth,
            body,
            clip: placed.clip,
            lamps: [placed.pixel_of(lamp.mirrored()), placed.pixel_of(lamp)],
            shows_its_tail,
            scale: placed.pixels_per_metre(),
            shine: if is_solid { lamps_on * facing_the_eye } else { Fixed::ZERO },
            rush: motion.rush,
            is_solid,
            indicator: None,
            is_oncoming: false,
        })
    }

    /// Returns its bounds.
    fn draw_live(
        &mut self,
        list: &mut DrawList,
        frame: &ChaseFrame<'_>,
        placed: &PlacedCar<'_>,
        attitude: Attitude,
        lighting: &Lighting<'_>,
    ) -> Rect {
        // A bake is too dear to spend on a car that is beside the picture.
        let half_width = Fixed::int(list.size().width.into()) / 2;
        if (placed.foot.x - half_width).abs() > half_width + REACH * placed.pixels_per_metre() {
            return Rect::new(placed.foot.x.floor(), placed.foot.y.floor(), 0, 0);
        }
        let view = Viewpoint { pixels_per_metre: placed.live_fineness(), ..placed.view };
        let zoom = TexelZoom::near(placed.pixels_per_metre() / view.pixels_per_metre);
        let palette = lighting.body_palette(Fixed::HALF);
        let is_shown = |y: i32| !placed.motion.see_through || y / placed.native_pixel % 2 == 0;
        frame.next_shaded_plane(list);
        self.live.turn(&placed.livery.art, attitude);
        self.live.draw(list, &view, &palette, &zoom.placement(placed.foot, placed.clip), is_shown)
    }

    fn draw_flames(&self, list: &mut DrawList, frame: &ChaseFrame<'_>, car: &CarAhead, placed: &PlacedCar<'_>) {
        let is_the_ghost = car.index == frame.moment.race.entrants().len();
        if is_the_ghost {
            return;
        }
        let exhausts = Exhausts {
            mouths: &placed.livery.art.fittings.exhausts,
            pixel_of: |point| placed.pixel_of(point),
            pixels_per_metre: placed.pixels_per_metre(),
            clip: placed.clip,
        };
        self.flames.draw(list, &exhausts, placed.motion, frame.moment.time());
    }
}

fn draw_shadow(list: &mut DrawList, frame: &ChaseFrame<'_>, placed: &PlacedCar<'_>) {
    let PlacedCar { pose, footing, .. } = placed;
    let zoom = TexelZoom::near(placed.zoom.scale * chase::shadow_size(placed.motion.altitude));
    let foot = footing.ground + Vec2::new(frame.moment.constants.shadow_offset * footing.spot.scale, Fixed::ZERO);
    list.silhouette(&pose.shadow, &zoom.placement(foot - pose.shadow_foot * zoom.scale, placed.clip));

    // In the air, the sun's shadow alone would be lost among those of the trees.
    let darkness = placed.motion.altitude.progress(Fixed::ZERO, DARKEST_FROM) * frame.moment.constants.shadow_darkness;
    let is_in_full_view = placed.clip == Rect::EVERYTHING;
    if darkness > Fixed::ZERO && is_in_full_view {
        oval(list, foot, UNDER_A_JUMP * footing.spot.scale, Paint::glass(Rgb::BLACK, darkness * JUMP_SHADOW_OPACITY));
    }
}

/// Returns the bounds of the car at rest on its springs.
fn draw_sprites(list: &mut DrawList, frame: &ChaseFrame<'_>, placed: &PlacedCar<'_>, lighting: &Lighting<'_>) -> Rect {
    let pose = placed.pose;
    let whole = placed.placement(pose.foot);
    let size = Vec2::int(pose.sprite.width(), pose.sprite.height()) * placed.zoom.scale;
    draw_wheels(list, frame, placed, lighting);
    if placed.motion.see_through {
        draw_see_through(list, &pose.sprite, &lighting.body_palette(Fixed::HALF), &whole, placed.native_pixel);
    } else {
        draw_body(list, placed, lighting);
    }
    Rect::new(whole.corner.x.floor(), whole.corner.y.floor(), size.x.floor().max(1), size.y.floor().max(1))
}

fn draw_wheels(list: &mut DrawList, frame: &ChaseFrame<'_>, placed: &PlacedCar<'_>, lighting: &Lighting<'_>) {
    if placed.pose.wheels.is_empty() {
        return;
    }
    let rim = placed.livery.rim_colour();
    let colours = if frame.moment.constants.wheel_motion > Fixed::ZERO {
        wheels::palette(placed.stance, placed.motion.speed, rim)
    } else {
        wheels::palette(Stance::default(), Fixed::ZERO, rim)
    };
    let palette = lighting.lit(&colours);
    for wheel in &placed.pose.wheels {
        let placement = placed.placement(wheel.foot);
        if placed.motion.see_through {
            draw_see_through(list, &wheel.sprite, &palette, &placement, placed.native_pixel);
        } else {
            list.sprite(&wheel.sprite, &palette, &placement);
        }
    }
}

/// A sprite cannot be turned, so it leans by being drawn in level bands, each a little to the side of the one below.
/// Upright slices would break the level lines that a tail is made of. The higher a band, the further forward on the
/// car it lies, so each also has its own light.
fn draw_body(list: &mut DrawList, placed: &PlacedCar<'_>, lighting: &Lighting<'_>) {
    let sprite = &placed.pose.sprite;
    let whole = placed.placement(placed.pose.foot);
    let height = (whole.scale.y * sprite.height()).ceil() + 1;
    let is_plain = lighting.is_even() && (placed.lean.abs() * height).round() == 0;
    let bands = if is_plain { 1 } else { (height / (BAND_ROWS * placed.native_pixel)).max(1) };
    let top_of = |band: i32| whole.corner.y.floor() + height * band / bands;
    for band in 0..bands {
        let shift = placed.body_shift(Fixed::int(top_of(band) + top_of(band + 1)) / 2);
        let clip = Rect {
            top: (top_of(band) + placed.sunk).max(whole.clip.top),
            bottom: (top_of(band + 1) + placed.sunk).min(whole.clip.bottom),
            ..whole.clip
        };
        let share_up = Fixed::ONE - (Fixed::int(band) + Fixed::HALF) / bands;
        let placement = Placement { corner: whole.corner + shift, clip, ..whole };
        list.sprite(sprite, &lighting.body_palette(share_up), &placement);
    }
}

/// Records a sprite on every other group of `rows` rows, as the cabinets showed what was not quite there.
pub fn draw_see_through(list: &mut DrawList, sprite: &Sprite, palette: &Palette, whole: &Placement, rows: i32) {
    let period = 2 * rows;
    let first = whole.corner.y.floor().max(0) / period * period;
    let end = (whole.corner.y + whole.scale.y * sprite.height()).ceil().min(list.size().height.into());
    for top in (first..end).step_by(period as usize) {
        let clip = Rect { top: top.max(whole.clip.top), bottom: (top + rows).min(whole.clip.bottom), ..whole.clip };
        list.sprite(sprite, palette, &Placement { clip, ..*whole });
    }
}
