//! The colours inside a tunnel: its walls and lamps, its floor, its far end, and the murk that they all fade into.

use super::bore::{LAMP_RINGS, RING_SECTIONS, SIGHT, ribs};
use super::lights::{self, Glow};
use super::tunnels::Tunnel;
use super::{Moment, World};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Palette, Rgb, first_pixel_from};
use crate::road::Road;
use crate::scene::theme_art::Opening;
use crate::world::track::Side;

/// The faces that hold the stripe, the lamps and the first of the roof, counted from the ground up.
const STRIPE: usize = 1;
const LAMPS: usize = 4;
const ROOF: usize = 5;
/// How much lighter or darker each face is than its plain colour: the lamps light most what is next to them.
const FACE_LIGHT: [Fixed; Opening::POINTS] =
    [fx!(-0.35), fx!(0), fx!(-0.12), fx!(0.08), fx!(0), fx!(0.1), fx!(0), fx!(-0.15)];
/// The stripe on the outer wall turns to the kerb's colours in a bend tighter than this, in 1/m.
const WARNING_CURVATURE: Fixed = Fixed::ratio(1, 200);

/// One tunnel, as it is seen from one place.
pub struct Lining<'a> {
    pub tunnel: Tunnel,
    eye: Fixed,
    /// Metres from the eye to the mouth, or 0 from inside.
    entry: Fixed,
    pub world: &'a World,
    pub moment: Moment<'a>,
}

impl<'a> Lining<'a> {
    pub fn new(tunnel: Tunnel, eye: Fixed, world: &'a World, moment: Moment<'a>) -> Self {
        let entry = (moment.race.track().step() * tunnel.mouth - eye).max(Fixed::ZERO);
        Self { tunnel, eye, entry, world, moment }
    }

    /// How much of a colour at this depth the murk replaces, and then the fog outside. A bright day hides more.
    fn veils(&self, depth: Fixed) -> [(Rgb, Fixed); 2] {
        let Self { entry, world, .. } = *self;
        let far = Fixed::ONE - (depth - entry).progress(Fixed::ZERO, SIGHT);
        let dazzled = if world.art.theme.night { Fixed::ZERO } else { entry.progress(fx!(5), fx!(90)) / 2 };
        let murk = Fixed::ONE - far * far * (Fixed::ONE - dazzled * (depth - entry).progress(Fixed::ZERO, fx!(12)));
        [(world.tunnels.murk(), murk), (world.art.look.fog, self.moment.constants.fog(entry))]
    }

    fn faded(&self, colour: Rgb, depth: Fixed) -> Rgb {
        self.veils(depth).into_iter().fold(colour, |colour, (veil, share)| colour.mix(veil, share))
    }

    pub fn faded_palette(&self, palette: &Palette, depth: Fixed) -> Palette {
        self.veils(depth).into_iter().fold(*palette, |palette, (veil, share)| palette.fogged(veil, share))
    }

    /// Darkens the road that has been painted in the tunnel, and lays its lamps' light on it.
    pub fn draw_floor(&self, list: &mut DrawList, road: &Road) {
        let (track, tunnels) = (self.moment.race.track(), &self.world.tunnels);
        let shadow = if self.world.art.theme.night { fx!(0.1) } else { fx!(0.5) };
        let murk = self.faded(tunnels.murk(), self.entry);
        for row in lights::rows_between(road, self.entry, track.step() * self.tunnel.exit - self.eye) {
            let along = self.eye + row.depth;
            let [left, right] =
                track.at(track.place(along, Fixed::ZERO)).wall.map(|wall| (wall + Fixed::HALF) * row.scale);
            let dark = (shadow * (fx!(0.3) + fx!(0.7) * tunnels.darkness_in(self.tunnel, along)))
                .lerp(Fixed::ONE, self.veils(row.depth)[0].1);
            list.span(
                row.y,
                first_pixel_from(row.centre - left),
                first_pixel_from(row.centre + right),
                Paint::glass(murk, dark),
            );
        }
        for index in ribs(self.tunnel, track.place(self.eye, Fixed::ZERO).index - RING_SECTIONS * LAMP_RINGS) {
            let depth = track.step() * (index + 1) - self.eye;
            let strength = fx!(0.05) * lights::nearness(depth * 2) * tunnels.darkness_in(self.tunnel, self.eye + depth);
            let radii = Vec2::new(track.section(index).wall[0].min(track.section(index).wall[1]), fx!(6));
            Glow { colour: tunnels.lamps, strength }.pool(list, road, Vec2::new(Fixed::ZERO, depth), radii);
        }
    }

    /// What closes the view at the last ring, which stands at section `index`.
    pub fn far_end(&self, index: i32, depth: Fixed) -> Paint {
        let World { tunnels, art, .. } = self.world;
        if index < self.tunnel.exit {
            return Paint::Solid(self.faded(tunnels.murk(), depth));
        }
        // Daylight dazzles an eye that is used to the dark.
        let day = if art.theme.night { fx!(0.15) } else { fx!(0.7) };
        let dazzle = day * tunnels.darkness_in(self.tunnel, self.eye) * depth.progress(fx!(15), fx!(120));
        Paint::glass(art.look.fog.mix(Rgb::WHITE, day), dazzle)
    }

    /// The colour of each side's faces from the ring at section `index` to the next, which is `thickness` pixels
    /// lower. The last of each side is the ceiling.
    pub fn faces(&self, index: i32, thickness: Fixed) -> [[Rgb; Opening::POINTS]; 2] {
        let (tunnels, look, track) = (&self.world.tunnels, &self.world.art.look, self.moment.race.track());
        let ring = index.div_euclid(RING_SECTIONS);
        let depth = track.step() * (ring * RING_SECTIONS + 1) - self.eye;
        // Looks fade to their mean where a ring is thinner than a pixel or two, or the distance would shimmer.
        let sharp = thickness.progress(fx!(0.3), fx!(2));
        let on = |lit: bool, mean: Fixed| mean.lerp(Fixed::int(lit.into()), sharp);
        let (second, lamp) = (on(ring.rem_euclid(LAMP_RINGS) >= 2, Fixed::HALF), on(ring % LAMP_RINGS == 0, fx!(0.4)));
        let twilight = Fixed::ONE - tunnels.darkness_in(self.tunnel, self.eye + depth);
        let [(murk, in_murk), (fog, in_fog)] = self.veils(depth);
        let curvature = track.section(index).curvature;
        Side::BOTH.map(|side| {
            std::array::from_fn(|face| {
                let [first, other] = if face < ROOF { tunnels.walls } else { tunnels.roof };
                let plain = first.mix(other, second).mix(tunnels.lamps, FACE_LIGHT[face] * (Fixed::ONE + lamp));
                let plain = plain.mix(Rgb::BLACK, -FACE_LIGHT[face]).mix(look.fog, twilight / 5);
                let colour = match face {
                    STRIPE if curvature * side.sign() < -WARNING_CURVATURE => look.kerb[0].mix(look.kerb[1], second),
                    STRIPE => plain.mix(tunnels.lamps, fx!(0.35)),
                    LAMPS => {
                        return plain
                            .mix(murk, in_murk.max(Fixed::HALF))
                            .mix(tunnels.lamps, lamp * (Fixed::ONE - in_murk * in_murk))
                            .mix(fog, in_fog);
                    }
                    _ => plain,
                };
                colour.mix(murk, in_murk).mix(fog, in_fog)
            })
        })
    }
}
