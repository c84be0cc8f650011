//! A tunnel's ribs: a picture at each hoop, stretched until its hole fits there.
//!
//! They give the walls the texture of the scenery, at far less cost than polygons would.

use super::hoop::{Hoop, TOP};
use super::{HOOP_SECTIONS, LAMP_SECTIONS, TunnelInterior};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Sprite, first_pixel_from};

/// The theme's own rib is a little smaller than the tunnel, so that it stands proud of the walls.
const OWN_RIB_SIZE: Fixed = fx!(0.95);

/// One rib's picture, whether it was made for the tunnel or is the theme's own.
#[derive(Clone, Copy)]
struct RibPicture<'a> {
    sprite: &'a Sprite,
    palette: &'a Palette,
    /// In texels: the hole's width at the ground, and its height.
    hole: Vec2,
}

/// `hoops` run from near to far.
pub fn draw(list: &mut DrawList, interior: &TunnelInterior<'_>, hoops: &[Hoop]) {
    let TunnelInterior { tunnel, frame, .. } = *interior;
    let tunnels = &frame.world.tunnels;
    let Some(art) = &tunnels.art else { return };
    let is_lined = frame.moment.constants.has_tunnel_fittings();
    let own_rib = own_rib(interior);
    // From outside, no rib may show beside the mouth.
    let mouth = hoops.first().filter(|hoop| hoop.section == tunnel.mouth).map_or(Rect::EVERYTHING, Hoop::bounds);

    for hoop in hoops.iter().rev().filter(|hoop| hoop.section > tunnel.mouth && hoop.section % HOOP_SECTIONS == 0) {
        if is_lined && !art.ribs.is_empty() {
            let variant = (hoop.section / HOOP_SECTIONS).rem_euclid(art.ribs.len() as i32);
            let rib = &art.ribs[variant as usize];
            draw_rib(
                list,
                interior,
                RibPicture { sprite: &rib.sprite, palette: &rib.palette, hole: rib.hole },
                hoop,
                mouth,
            );
        }
        let has_own_rib = hoop.section % LAMP_SECTIONS == 0 || (is_lined && art.ribs.is_empty());
        if has_own_rib && let Some(rib) = own_rib {
            draw_rib(list, interior, rib, hoop, mouth);
        }
    }
}

fn own_rib<'a>(interior: &TunnelInterior<'a>) -> Option<RibPicture<'a>> {
    let world = interior.frame.world;
    let picture = world.tunnels.rib?;
    let prop = world.art.frame(picture, interior.frame.moment.time());
    let outline = &world.art.traits[picture].opening.outline;
    let texels_per_metre = Fixed::int(prop.sprite.height()) / prop.size().y;
    let hole = Vec2::new(outline[0].x * 2, outline[TOP].y) * (texels_per_metre / OWN_RIB_SIZE);
    Some(RibPicture { sprite: &prop.sprite, palette: &prop.palette, hole })
}

fn draw_rib(list: &mut DrawList, interior: &TunnelInterior<'_>, rib: RibPicture<'_>, hoop: &Hoop, within: Rect) {
    let scale = Vec2::new(hoop.size().x / rib.hole.x, hoop.size().y / rib.hole.y);
    let size = Vec2::new(scale.x * rib.sprite.width(), scale.y * rib.sprite.height());
    let corner = hoop.foot() - Vec2::new(size.x / 2, size.y);
    let whole = Rect {
        left: first_pixel_from(corner.x),
        top: first_pixel_from(corner.y),
        right: first_pixel_from(corner.x + size.x),
        bottom: first_pixel_from(corner.y + size.y),
    };
    let Some(clip) = in_view(whole, hoop.bounds(), hoop.aperture).intersection(within) else { return };
    let palette = interior.lit_palette(rib.palette, hoop.depth);
    list.sprite(rib.sprite, &palette, &Placement { corner, scale, clip });
}

/// The part of a rib's `whole` picture that shows, where nearer walls leave only `aperture` of its `hole` open.
///
/// A rib reaches outside its hole, so cutting it to the aperture would cut its arch flat. It is left whole while the
/// hole is. As a wall moves over the hole, the cut comes in twice as fast, until it has caught up with that wall.
fn in_view(whole: Rect, hole: Rect, aperture: Rect) -> Rect {
    Rect {
        left: (whole.left + 2 * (aperture.left - hole.left)).min(aperture.left),
        top: (whole.top + 2 * (aperture.top - hole.top)).min(aperture.top),
        right: (whole.right + 2 * (aperture.right - hole.right)).max(aperture.right),
        bottom: aperture.bottom,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Rect = Rect { left: 90, top: 40, right: 210, bottom: 100 };
    const HOLE: Rect = Rect { left: 100, top: 50, right: 200, bottom: 100 };

    #[test]
    fn an_arch_that_nothing_hides_is_not_cut() {
        assert_eq!(in_view(WHOLE, HOLE, HOLE), WHOLE);
    }

    #[test]
    fn an_arch_round_a_bend_is_cut_at_the_wall_and_nowhere_else() {
        assert_eq!(in_view(WHOLE, HOLE, Rect { right: 160, ..HOLE }), Rect { right: 160, ..WHOLE });
    }
}
