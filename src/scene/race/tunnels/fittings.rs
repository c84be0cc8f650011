//! What hangs in a tunnel: cables along the walls, and lamps, fans and signs from the roof.

use super::clipping::ClippedQuad;
use super::hoop::{Hoop, TOP};
use super::{HOOP_SECTIONS, LAMP_SECTIONS, TunnelInterior};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rgb, Sprite};
use crate::scene::race::lights::{self, Glow};
use crate::scene::theme_art::{FittingArt, LAMP_HEIGHT, TEXELS_PER_METRE};
use crate::world::theme::Fitting;
use crate::world::track::Side;

/// A pair of fans and a sign come once in this many sections, at these among them, which are between lamps.
const ROUND_SECTIONS: i32 = 3 * LAMP_SECTIONS;
const FANS_AT: i32 = LAMP_SECTIONS / 2;
const SIGN_AT: i32 = FANS_AT + LAMP_SECTIONS;
/// A fan hangs this share of the tunnel's width from its middle, and shows this many pictures a second.
const FAN_OFFSET: Fixed = fx!(0.11);
const FAN_RATE: i32 = 24;
/// A sign tells of the road this many sections on, if it bends by more than this, in 1/m.
const SIGN_FORESIGHT: i32 = 14;
const SIGNED_CURVATURE: Fixed = Fixed::ratio(1, 200);

/// The points of the outline at which lamps and cables hang, counted from the ground up.
const LAMP_POINT: usize = 6;
const CABLE_POINT: usize = 4;
/// A lamp hangs this share of the way from there to the middle of the roof.
const LAMP_INSET: Fixed = fx!(0.12);
/// A cable hangs clear of the ribs, this share of the way from there to the middle of the road.
const CLEARANCE: Fixed = fx!(0.09);
/// The radii of a lamp's halo, in metres.
const HALO: Vec2 = Vec2::new(fx!(2.1), fx!(1.3));
const HALO_STRENGTH: Fixed = fx!(0.16);
/// Halos and cables are seen from up to these many metres.
const HALO_REACH: Fixed = fx!(150);
const CABLE_REACH: Fixed = fx!(70);
/// Metres by which each cable sags between two hoops, and its thickness.
const SAGS: [Fixed; 2] = [fx!(0.22), fx!(0.55)];
const CABLE_THICKNESS: Fixed = fx!(0.07);
/// The straight pieces that a sag is made of.
const CABLE_PIECES: i32 = 4;
/// The radius of the bulb that cables hang from at each hoop, in metres.
const BULB_RADIUS: Fixed = fx!(0.2);
const BULB_STRENGTH: Fixed = fx!(0.37);

/// `hoops` run from near to far.
pub fn draw(list: &mut DrawList, interior: &TunnelInterior<'_>, hoops: &[Hoop]) {
    let TunnelInterior { tunnel, frame, .. } = *interior;
    let tunnels = &frame.world.tunnels;
    let Some(art) = tunnels.art.as_ref().map(|art| &art.fittings) else { return };
    let has = |fitting: Fitting| tunnels.fittings.contains(&fitting);

    for pair in hoops.windows(2).rev() {
        let (near, hoop) = (&pair[0], &pair[1]);
        if has(Fitting::Cables) && hoop.depth < CABLE_REACH {
            draw_cables(list, interior, near, hoop);
        }
        if hoop.section % HOOP_SECTIONS != 0 || hoop.section == tunnel.exit {
            continue;
        }
        let hanger = Hanger { interior, art, hoop };
        match hoop.section.rem_euclid(ROUND_SECTIONS) {
            FANS_AT if has(Fitting::Fans) => hanger.draw_fans(list),
            SIGN_AT if has(Fitting::Signs) => hanger.draw_sign(list),
            place if place % LAMP_SECTIONS == 0 && has(Fitting::Lamps) => hanger.draw_lamps(list),
            _ => {}
        }
    }
}

/// Where the cables hang from a hoop, on the screen.
fn hook(hoop: &Hoop, side: Side) -> Vec2 {
    let on_the_wall = if side == Side::Left { hoop.left[CABLE_POINT] } else { hoop.right[CABLE_POINT] };
    on_the_wall.lerp(hoop.foot(), CLEARANCE)
}

/// Hangs pictures at one hoop.
struct Hanger<'a> {
    interior: &'a TunnelInterior<'a>,
    art: &'a FittingArt,
    hoop: &'a Hoop,
}

impl Hanger<'_> {
    /// `top` is the middle of the picture's top edge.
    fn hang(&self, list: &mut DrawList, sprite: &Sprite, top: Vec2) {
        let scale = self.hoop.scale / TEXELS_PER_METRE;
        let corner = Vec2::new(top.x - scale * sprite.width() / 2, top.y);
        let palette = self.interior.shining_palette(&self.art.palette, self.hoop.depth);
        list.sprite(sprite, &palette, &Placement { clip: self.hoop.aperture, ..Placement::new(corner, scale) });
    }

    fn middle_of_roof(&self) -> Vec2 {
        self.hoop.left[TOP].lerp(self.hoop.right[TOP], Fixed::HALF)
    }

    fn draw_lamps(&self, list: &mut DrawList) {
        let hoop = self.hoop;
        let strength = HALO_STRENGTH * lights::nearness(hoop.depth, HALO_REACH);
        let halo = Glow { colour: self.interior.frame.world.tunnels.lamps, strength };
        let to_the_tube = hoop.scale * (self.art.lamp.height() - LAMP_HEIGHT / 2) / TEXELS_PER_METRE;
        for on_the_wall in [hoop.left[LAMP_POINT], hoop.right[LAMP_POINT]] {
            let top = on_the_wall.lerp(self.middle_of_roof(), LAMP_INSET);
            halo.halo(list, Vec2::new(top.x, top.y + to_the_tube), HALO * hoop.scale, hoop.aperture);
            self.hang(list, &self.art.lamp, top);
        }
    }

    fn draw_fans(&self, list: &mut DrawList) {
        let pictures = &self.art.fan;
        let picture = (self.interior.frame.moment.time() * FAN_RATE).floor() as usize % pictures.len();
        for side in Side::BOTH {
            let offset = Vec2::new(self.hoop.size().x * FAN_OFFSET * side.sign(), Fixed::ZERO);
            self.hang(list, &pictures[picture], self.middle_of_roof() + offset);
        }
    }

    fn draw_sign(&self, list: &mut DrawList) {
        let curvature = self.interior.frame.track().section(self.hoop.section + SIGN_FORESIGHT).curvature;
        let is_a_bend = curvature.abs() > SIGNED_CURVATURE;
        let sign = if is_a_bend { &self.art.bend_signs[Side::of(curvature) as usize] } else { &self.art.straight_sign };
        self.hang(list, sign, self.middle_of_roof());
    }
}

fn draw_cables(list: &mut DrawList, interior: &TunnelInterior<'_>, near: &Hoop, far: &Hoop) {
    let tunnels = &interior.frame.world.tunnels;
    let nearness = lights::nearness(far.depth, CABLE_REACH);
    // One that is thinner than a pixel is drawn a pixel thick and fainter, so that it does not break up.
    let pixels = CABLE_THICKNESS * far.scale;
    let thickness = Vec2::new(Fixed::ZERO, pixels.max(Fixed::ONE));
    let paint = Paint::glass(tunnels.murk(), pixels.min(Fixed::ONE) * nearness);
    let bulb = Glow { colour: tunnels.lamps.mix(Rgb::WHITE, Fixed::HALF), strength: BULB_STRENGTH * nearness };
    for side in Side::BOTH {
        let start = hook(near, side);
        let end = hook(far, side);
        for sag in SAGS {
            let point = |piece: i32| {
                let share = Fixed::int(piece) / CABLE_PIECES;
                let drop = sag * 4 * share * (Fixed::ONE - share) * near.scale.lerp(far.scale, share);
                start.lerp(end, share) + Vec2::new(Fixed::ZERO, drop)
            };
            for piece in 0..CABLE_PIECES {
                let (from, to) = (point(piece), point(piece + 1));
                let quad = [from, to, to + thickness, from + thickness];
                list.polygon(ClippedQuad::new(quad, near.aperture).corners(), paint);
            }
        }
        bulb.halo(list, end, Vec2::new(BULB_RADIUS, BULB_RADIUS) * far.scale, far.aperture);
    }
}
