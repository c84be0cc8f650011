//! Paints a vehicle of the traffic on the scanline road: from a sprite in the distance, and afresh when it is near.

use super::lighting::Lighting;
use super::motion::Motoring;
use super::{CarAhead, DrawnCar};
use crate::math::{Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Paint, Palette, Pass, Placement, Rect};
use crate::road::Camera;
use crate::scene::bake::{Baker, Model, Perspective, SlotRun, Subject};
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::lights;
use crate::scene::race::moment::Vantage;
use crate::scene::race::tunnels::Enclosure;
use crate::scene::traffic_art::{SPRITES_FROM, TEXELS_PER_METRE, TrafficArt};
use crate::sim::race::Footprint;

/// What is nearer to the eye than this many metres is cut off.
const NEAR_PLANE: Fixed = fx!(0.9);
/// The road is looked at no nearer than this, in metres, and at two depths that are at least this far apart.
const NEAREST_SPOT: Fixed = fx!(3);
const LEAST_BASELINE: Fixed = fx!(2);
/// The mirror is so small that sprites serve from this many metres.
const MIRROR_SPRITES_FROM: Fixed = fx!(9);
/// A near vehicle has texels as large as the pixels of a picture of this many rows, as the racing cars have.
const NATIVE_ROWS: i32 = 360;
/// Metres that a shadow falls to the right, and away, for each metre of height.
const SHADOW_FALL: Vec2 = Vec2::new(fx!(0.4), fx!(0.3));
/// It stops this many metres short of each end.
const SHADOW_TUCK: Fixed = fx!(0.15);
/// How brightly oncoming headlamps shine by day.
const DAYTIME_LAMPS: Fixed = fx!(0.8);
/// An indicator is this many metres further out than the middle of its lamp.
const INDICATOR_OUTSET: Fixed = fx!(0.14);

/// A vehicle as the picture has it.
struct PlacedMotorist<'a> {
    /// Its texels are the picture's pixels.
    subject: Subject<'a>,
    /// 1 if it shows its tail, and −1 if its nose: what turns its own right and forward into the road's.
    way: i32,
    /// Of the end that is nearer the eye.
    depth: Fixed,
    /// What crests and tunnels leave in view of it.
    clip: Rect,
}

impl<'a> PlacedMotorist<'a> {
    /// Unless it is behind the eye or beyond the draw distance.
    fn new(frame: &ChaseFrame<'_>, car: &CarAhead, model: &'a Model, size: Fixed) -> Option<Self> {
        let aim = (frame.track().road_at(car.motion.along).heading - car.motion.facing).direction();
        let reach = model.reach().z * size * aim.x.abs();
        if size == Fixed::ZERO || car.depth + reach <= NEAR_PLANE {
            return None;
        }
        // The road is taken to be straight between the vehicle's ends. Placing a point on it is then linear.
        let near = frame.road.spot((car.depth - reach).max(NEAREST_SPOT))?;
        let far = frame.road.spot((car.depth + reach).max(near.depth + LEAST_BASELINE))?;
        let [near_ground, far_ground] = [near, far].map(|spot| {
            let pixel = spot.ground(car.motion.across);
            Vec3::new(pixel.x, pixel.y, Fixed::ONE) * (Fixed::ONE / spot.scale)
        });
        let ahead = (far_ground - near_ground) * (Fixed::ONE / (far.depth - near.depth));
        let across = Vec3::new(Fixed::ONE, Fixed::ZERO, Fixed::ZERO);
        let view = Perspective {
            origin: near_ground + ahead * (car.depth - near.depth),
            right: (across * aim.x - ahead * aim.y) * size,
            up: Vec3::new(Fixed::ZERO, -size, Fixed::ZERO),
            forward: (ahead * aim.x + across * aim.y) * size,
            nearest: NEAR_PLANE / frame.road.camera().focal_length,
        };
        let shows_its_tail = aim.x > Fixed::ZERO;
        let subject = Subject { model, view, shows_its_tail };
        Some(Self { subject, way: if shows_its_tail { 1 } else { -1 }, depth: car.depth - reach, clip: near.clip })
    }

    /// The point of the body's ground that is so many metres to the viewer's right of its middle, and away.
    fn on_the_ground(&self, right: Fixed, away: Fixed) -> Vec3 {
        Vec3::new(right * self.way, Fixed::ZERO, away * self.way)
    }

    /// Pixels a metre, at the near end.
    fn scale(&self) -> Fixed {
        let Subject { model, view, .. } = self.subject;
        -view.up.y / view.place(self.on_the_ground(Fixed::ZERO, -model.reach().z)).z.max(view.nearest)
    }

    fn draw_shadow(&self, list: &mut DrawList, offset: Fixed) {
        let Subject { model, view, .. } = self.subject;
        let reach = model.reach();
        let fall = SHADOW_FALL * reach.y;
        let end = reach.z - SHADOW_TUCK;
        let outer = reach.x + fall.x;
        let outline = [[-reach.x, -end], [reach.x, -end], [outer, fall.y - end], [outer, end], [-reach.x, end]];
        let pixels = outline.map(|[right, away]| view.texel_of(self.on_the_ground(right + offset, away)));
        list.during(Pass::SHADOWS, |list| list.shadow_polygon(&pixels, self.clip));
    }

    fn draw_sprite(&self, list: &mut DrawList, art: &TrafficArt, palette: &Palette) {
        let Subject { model, view, shows_its_tail } = self.subject;
        let half_length = model.reach().z;
        let [near_end, far_end] = [-half_length, half_length].map(|away| self.on_the_ground(Fixed::ZERO, away));
        let foot = view.texel_of(near_end);
        // Metres that the far end lies from the line of sight through the near one, for each metre of length.
        let drift = (view.texel_of(far_end) - foot) * (view.place(far_end).z / (half_length * 2 * -view.up.y));
        let eye_height = -drift.y * self.depth.min(SPRITES_FROM);
        let pose = art.pose(model, shows_its_tail, eye_height, drift.x);
        let zoom = self.scale() / TEXELS_PER_METRE;
        let placement = Placement { clip: self.clip, ..Placement::new(foot - pose.foot * zoom, zoom) };
        list.sprite(&pose.sprite, palette, &placement);
    }
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct MotoristPainter {
    baker: Baker,
}

impl MotoristPainter {
    /// Records a vehicle and its shadow, unless it is out of sight.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        frame: &ChaseFrame<'_>,
        car: &CarAhead,
        Enclosure { interior, aperture }: Enclosure<'_>,
    ) -> Option<DrawnCar> {
        let ChaseFrame { world, moment, .. } = *frame;
        let motoring = car.motion.motoring?;
        let body_art = &moment.livery(car.index, world).art;
        let model = body_art.model();
        let art = body_art.in_traffic()?;
        let mut placed = PlacedMotorist::new(frame, car, model, moment.constants.car_scale * motoring.presence)?;
        placed.clip = placed.clip.intersection(aperture)?.intersection(Rect::of(list.size()))?;
        placed.draw_shadow(list, moment.constants.shadow_offset);

        let body = placed.subject.view.bounds(model.reach());
        let shown = body.intersection(placed.clip)?;
        let palette = Lighting::new(frame, car, interior).body_palette(Fixed::HALF);
        let is_solid = !hides_the_followed_car(frame, car, model);
        let sprites_from = if moment.vantage == Vantage::Mirror { MIRROR_SPRITES_FROM } else { SPRITES_FROM };
        if placed.depth >= sprites_from {
            placed.draw_sprite(list, art, &palette);
        } else {
            list.next_standing_plane();
            self.draw_afresh(list, placed.subject, shown, &palette, is_solid);
        }

        let Subject { view, shows_its_tail, .. } = placed.subject;
        let lamp = if shows_its_tail { art.tail_lamp } else { art.headlamp };
        let are_lamps_ahead = view.place(lamp).z > view.nearest * 2;
        let lamp_pixel =
            |side: i32, outset: Fixed| view.texel_of(Vec3 { x: (lamp.x + outset) * side * placed.way, ..lamp });
        let indicator = motoring.indicator.filter(|_| are_lamps_ahead);
        Some(DrawnCar {
            index: car.index,
            across: car.motion.across,
            depth: car.depth,
            body,
            clip: placed.clip,
            shows_its_tail,
            lamps: [-1, 1].map(|side| lamp_pixel(side, Fixed::ZERO)),
            indicator: indicator.map(|side| lamp_pixel(side.sign(), INDICATOR_OUTSET)),
            scale: placed.scale(),
            shine: if are_lamps_ahead { shine(frame, car, motoring, shows_its_tail) } else { Fixed::ZERO },
            rush: Fixed::ZERO,
            is_solid,
            is_oncoming: motoring.is_oncoming,
        })
    }

    /// Spans lie under their plane's sprites, so this needs a fresh plane.
    fn draw_afresh(&mut self, list: &mut DrawList, subject: Subject<'_>, shown: Rect, palette: &Palette, solid: bool) {
        let texel = (Camera::reference_rows(list.size()) / NATIVE_ROWS).max(1);
        let window = Rect {
            left: shown.left / texel,
            top: shown.top / texel,
            right: (shown.right + texel - 1) / texel,
            bottom: (shown.bottom + texel - 1) / texel,
        };
        let subject = Subject { view: subject.view.coarser(texel), ..subject };
        self.baker.scan_in_perspective(subject, window, |SlotRun { y, left, right, slot }| {
            if !solid && y % 2 != 0 {
                return;
            }
            let paint = Paint::Solid(palette.colour(slot));
            for row in (y * texel).max(shown.top)..((y + 1) * texel).min(shown.bottom) {
                list.span(row, (left * texel).max(shown.left), (right * texel).min(shown.right), paint);
            }
        });
    }
}

/// Whether it is tall, and has come between the eye and the car that the eye follows.
fn hides_the_followed_car(frame: &ChaseFrame<'_>, car: &CarAhead, model: &Model) -> bool {
    let camera = frame.road.camera();
    let Footprint { half_width, half_length } = car.motion.footprint;
    let nose_depth = car.depth + half_length;
    let line_of_sight = camera.across - camera.lean * (camera.focus - nose_depth);
    let is_in_line = (car.motion.across - line_of_sight).abs() < half_width + Footprint::CAR.half_width / 2;
    let is_tall = model.reach().y > camera.height * (Fixed::ONE - nose_depth / camera.focus) + Fixed::ONE;
    frame.moment.vantage == Vantage::Outside && nose_depth < camera.focus && is_in_line && is_tall
}

/// Of the lamps that it shows, from 0 to 1.
fn shine(frame: &ChaseFrame<'_>, car: &CarAhead, motoring: Motoring, shows_its_tail: bool) -> Fixed {
    let lit = lights::lamps_on(&car.motion, frame.world);
    if shows_its_tail {
        (lit + Fixed::int(car.motion.braking.into())) / 2
    } else if motoring.is_oncoming {
        lit.max(DAYTIME_LAMPS)
    } else {
        lit
    }
}
