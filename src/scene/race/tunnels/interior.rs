//! The colours inside a tunnel: its walls and lamps, its floor, its far end, and the murk that they all fade into.
//!
//! A colour is seen through two veils: the murk between it and the mouth, and then the fog between there and the eye.

use super::{HOOP_SECTIONS, LAMP_HOOPS, LAMP_SECTIONS, SIGHT, Tunnel};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Rgb, first_pixel_from};
use crate::scene::race::World;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::race::lights::{self, Glow};
use crate::scene::theme_art::Opening;
use crate::world::theme::Lining;
use crate::world::track::Side;

/// The faces that hold the stripe, the lamps and the first of the roof, counted from the ground up.
const STRIPE_FACE: usize = 1;
const LAMP_FACE: usize = 4;
const FIRST_ROOF_FACE: usize = 5;
/// How much lighter or darker each face is than its plain colour: the lamps light most what is next to them.
const FACE_LIGHT: [Fixed; Opening::POINTS] =
    [fx!(-0.35), fx!(0), fx!(-0.12), fx!(0.08), fx!(0), fx!(0.1), fx!(0), fx!(-0.15)];
/// How much of the lamps' colour the stripe has.
const STRIPE_TINT: Fixed = fx!(0.35);
/// The stripe on the outer wall turns to the kerb's colours in a bend tighter than this, in 1/m.
const WARNING_CURVATURE: Fixed = Fixed::ratio(1, 200);
/// How lit the row of lamps looks, when it is too far off to tell one from the next.
const MEAN_LAMP: Fixed = fx!(0.4);

/// How much of the floor the roof's shadow hides.
const SHADOW_BY_DAY: Fixed = fx!(0.5);
const SHADOW_BY_NIGHT: Fixed = fx!(0.1);
/// Between the lamps' pools the floor's shadow hides this much more, and in them this share of it is lifted.
const FLOOR_GLOOM: Fixed = fx!(0.2);
const SHADOW_LIFTED: Fixed = fx!(0.9);
/// Between the pools, the murk replaces this much of the colour of walls and ribs.
const WALL_GLOOM: Fixed = fx!(0.3);
/// It replaces at least this much in a gap between ribs of rock.
const GAP_SHADOW: Fixed = fx!(0.4);
/// The pools fade to their mean between these metres of road in a row.
const POOLS_SHARP: Fixed = fx!(3);
const POOLS_BLURRED: Fixed = fx!(8);
/// At night there is no shadow to lift, so the pools need more light of their own.
const POOL_BY_DAY: Fixed = fx!(0.14);
const POOL_BY_NIGHT: Fixed = fx!(0.21);
/// How much paler than the lamps the filter is that deepens their colour in a pool.
const POOL_PALING: Fixed = fx!(0.3);
/// Pools are seen from up to this many metres.
const LAMP_POOL_REACH: Fixed = fx!(110);
/// In metres.
const LAMP_POOL_HALF_LENGTH: Fixed = fx!(5);
/// How brightly the exit dazzles an eye that is used to the dark.
const DAZZLE_BY_DAY: Fixed = fx!(0.7);
const DAZZLE_BY_NIGHT: Fixed = fx!(0.15);

/// The colours of the faces between two hoops, from the ground up. The last of each side is the ceiling.
pub(super) struct FaceColours {
    pub left: [Rgb; Opening::POINTS],
    pub right: [Rgb; Opening::POINTS],
}

/// What all the faces between two hoops share. Each is from 0 to 1.
struct HoopLight {
    /// Which of the two colours of the stripes they have.
    second_colour: Fixed,
    /// Whether there is a lamp here.
    lamp: Fixed,
    daylight: Fixed,
    gloom: Fixed,
    murk: Fixed,
}

/// One tunnel, as it is seen in one frame.
pub struct TunnelInterior<'a> {
    pub(super) tunnel: Tunnel,
    pub(super) frame: &'a ChaseFrame<'a>,
    /// Metres from the eye to the mouth, or 0 from inside.
    entry: Fixed,
    /// How much the fog outside hides.
    fog: Fixed,
    /// How much more is hidden from an eye that is out in a bright day.
    day_blindness: Fixed,
    murk_colour: Rgb,
}

impl<'a> TunnelInterior<'a> {
    pub fn new(tunnel: Tunnel, frame: &'a ChaseFrame<'a>) -> Self {
        let entry = frame.depth_of_section(tunnel.mouth).max(Fixed::ZERO);
        let is_night = frame.world.art.theme.night;
        Self {
            tunnel,
            frame,
            entry,
            fog: frame.moment.constants.fog(entry),
            day_blindness: if is_night { Fixed::ZERO } else { entry.progress(fx!(5), fx!(90)) / 2 },
            murk_colour: frame.world.tunnels.murk(),
        }
    }

    /// How much of a colour at this depth the murk replaces.
    fn murk_at(&self, depth: Fixed) -> Fixed {
        let inside = depth - self.entry;
        let nearness = Fixed::ONE - inside.progress(Fixed::ZERO, SIGHT);
        let adapted = Fixed::ONE - self.day_blindness * inside.progress(Fixed::ZERO, fx!(12));
        Fixed::ONE - nearness * nearness * adapted
    }

    fn darkness_at(&self, depth: Fixed) -> Fixed {
        self.frame.world.tunnels.darkness_in(self.tunnel, self.frame.eye() + depth)
    }

    fn fogged(&self, colour: Rgb) -> Rgb {
        colour.mix(self.frame.world.art.look.fog, self.fog)
    }

    pub fn faded_palette(&self, palette: &Palette, depth: Fixed) -> Palette {
        palette.fogged(self.murk_colour, self.murk_at(depth)).fogged(self.frame.world.art.look.fog, self.fog)
    }

    /// As [`faded_palette`](Self::faded_palette), for what is lit by the lamps' pools.
    pub(super) fn lit_palette(&self, palette: &Palette, depth: Fixed) -> Palette {
        self.faded_palette(&palette.fogged(self.murk_colour, self.gloom_at(depth)), depth)
    }

    /// The same for what gives light, which pierces the murk further.
    pub(super) fn shining_palette(&self, palette: &Palette, depth: Fixed) -> Palette {
        let murk = self.murk_at(depth);
        palette.fogged(self.murk_colour, murk * murk).fogged(self.frame.world.art.look.fog, self.fog)
    }

    /// How strong the lamps' pools are at this depth. Daylight drowns them.
    fn pooling_at(&self, depth: Fixed) -> Fixed {
        self.frame.moment.constants.tunnel_pools * self.darkness_at(depth)
    }

    /// How much of a wall's colour is lost for lying outside the pools. Those near a mouth are drowned, which leaves
    /// it a dark hole.
    fn gloom_at(&self, depth: Fixed) -> Fixed {
        let pool = self.frame.world.tunnels.pool(self.frame.eye() + depth);
        WALL_GLOOM * (Fixed::ONE - pool * self.darkness_at(depth)) * self.frame.moment.constants.tunnel_pools
    }

    /// Darkens the road that has been painted in the tunnel, and lays its lamps' light on it.
    pub fn draw_floor(&self, list: &mut DrawList) {
        self.darken_floor(list);
        self.light_floor(list);
    }

    fn darken_floor(&self, list: &mut DrawList) {
        let frame = self.frame;
        let full_shadow = if frame.world.art.theme.night { SHADOW_BY_NIGHT } else { SHADOW_BY_DAY };
        let colour = self.fogged(self.murk_colour);
        for row in frame.rows_between(self.entry, frame.depth_of_section(self.tunnel.exit)) {
            // It reaches half a metre under each wall.
            let walls = frame.track().road_at(frame.eye() + row.depth).wall;
            let [left, right] = walls.map(|wall| (wall + Fixed::HALF) * row.scale);
            let even = full_shadow * (fx!(0.3) + fx!(0.7) * self.darkness_at(row.depth));
            let blur = row.thickness.progress(POOLS_SHARP, POOLS_BLURRED);
            let pool = frame.world.tunnels.pool(frame.eye() + row.depth).lerp(Fixed::HALF, blur);
            let pooled = (even + FLOOR_GLOOM).lerp(even - even * SHADOW_LIFTED, pool);
            let shadow = even.lerp(pooled, self.pooling_at(row.depth)).clamp(Fixed::ZERO, Fixed::ONE);
            let paint = Paint::glass(colour, shadow.lerp(Fixed::ONE, self.murk_at(row.depth)));
            list.span(row.y, first_pixel_from(row.centre - left), first_pixel_from(row.centre + right), paint);
        }
    }

    fn light_floor(&self, list: &mut DrawList) {
        let frame = self.frame;
        // Glass pales what is under it, so it is given a deeper colour than the lamps have.
        let lamps = frame.world.tunnels.lamps;
        let colour = lamps.multiply(lamps.mix(Rgb::WHITE, POOL_PALING));
        let full_strength = if frame.world.art.theme.night { POOL_BY_NIGHT } else { POOL_BY_DAY };
        // The pool of the lamp just passed may still show.
        for section in self.tunnel.lamps_after(frame.eye_section() - LAMP_SECTIONS) {
            let depth = frame.depth_of_section(section);
            if depth > LAMP_POOL_REACH {
                break;
            }
            let strength = full_strength * lights::nearness(depth, LAMP_POOL_REACH) * self.pooling_at(depth);
            let [left, right] = frame.track().section(section).wall;
            let radii = Vec2::new(left.min(right), LAMP_POOL_HALF_LENGTH);
            Glow { colour, strength }.pool(list, frame, Vec2::new(Fixed::ZERO, depth), radii);
        }
    }

    /// What closes the view at the last hoop: the murk, or the dazzle of the exit.
    pub(super) fn far_end(&self, section: i32, depth: Fixed) -> Paint {
        if section < self.tunnel.exit {
            return Paint::Solid(self.fogged(self.murk_colour));
        }
        let art = &self.frame.world.art;
        let brightness = if art.theme.night { DAZZLE_BY_NIGHT } else { DAZZLE_BY_DAY };
        let dazzle = brightness * self.darkness_at(Fixed::ZERO) * depth.progress(fx!(15), fx!(120));
        Paint::glass(art.look.fog.mix(Rgb::WHITE, brightness), dazzle)
    }

    /// The faces from the hoop at `section` to the next, whose roof is `thickness` pixels lower.
    pub(super) fn face_colours(&self, section: i32, thickness: Fixed) -> FaceColours {
        let light = self.hoop_light(section, thickness);
        if self.is_behind_rock() {
            // They show mostly under the ribs' feet, so they are given the look of the floor beside them.
            let paving = self.frame.world.tunnels.walls[1].mix(self.murk_colour, GAP_SHADOW + light.gloom / 2);
            let rock = paving.mix(self.murk_colour, light.murk);
            let colours = [self.fogged(rock); Opening::POINTS];
            return FaceColours { left: colours, right: colours };
        }
        let curvature = self.frame.track().section(section).curvature;
        let colours_of = |side: Side| {
            let warns = curvature * side.sign() < -WARNING_CURVATURE;
            std::array::from_fn(|face| self.face_colour(face, &light, warns))
        };
        FaceColours { left: colours_of(Side::Left), right: colours_of(Side::Right) }
    }

    /// Whether the walls show only in the gaps between ribs of rock.
    fn is_behind_rock(&self) -> bool {
        let is_rock = matches!(self.frame.world.tunnels.lining, Lining::Rock | Lining::Lava);
        is_rock && self.frame.moment.constants.has_tunnel_fittings()
    }

    fn hoop_light(&self, section: i32, thickness: Fixed) -> HoopLight {
        let hoop = section.div_euclid(HOOP_SECTIONS);
        let depth = self.frame.depth_of_section(hoop * HOOP_SECTIONS + 1);
        let since_a_lamp = hoop.rem_euclid(LAMP_HOOPS);
        // Patterns fade to their mean where a face is thinner than a pixel or two, or the distance would shimmer.
        let sharpness = thickness.progress(fx!(0.3), fx!(2));
        let blurred = |is_on: bool, mean: Fixed| mean.lerp(Fixed::int(is_on.into()), sharpness);
        HoopLight {
            second_colour: blurred(since_a_lamp >= LAMP_HOOPS / 2, Fixed::HALF),
            lamp: blurred(since_a_lamp == 0, MEAN_LAMP),
            daylight: Fixed::ONE - self.darkness_at(depth),
            gloom: self.gloom_at(depth),
            murk: self.murk_at(depth),
        }
    }

    /// `warns` is whether the face is on the outside of a tight bend.
    fn face_colour(&self, face: usize, light: &HoopLight, warns: bool) -> Rgb {
        let World { tunnels, art, .. } = self.frame.world;
        let [first, second] = if face < FIRST_ROOF_FACE { tunnels.walls } else { tunnels.roof };
        // A mix by less than nothing does nothing, so a face is either lightened or darkened.
        let plain = first
            .mix(second, light.second_colour)
            .mix(tunnels.lamps, FACE_LIGHT[face] * (Fixed::ONE + light.lamp))
            .mix(Rgb::BLACK, -FACE_LIGHT[face])
            .mix(art.look.fog, light.daylight / 5)
            .mix(self.murk_colour, light.gloom);
        let in_murk = |colour: Rgb| colour.mix(self.murk_colour, light.murk);
        self.fogged(match face {
            STRIPE_FACE if warns => in_murk(art.look.kerb[0].mix(art.look.kerb[1], light.second_colour)),
            STRIPE_FACE => in_murk(plain.mix(tunnels.lamps, STRIPE_TINT)),
            LAMP_FACE => {
                // Lamps pierce the murk further than anything that they light.
                let housing = plain.mix(self.murk_colour, light.murk.max(Fixed::HALF));
                housing.mix(tunnels.lamps, light.lamp * (Fixed::ONE - light.murk * light.murk))
            }
            _ => in_murk(plain),
        })
    }
}
