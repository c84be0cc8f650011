//! The body above the waist: a painted canopy that stands in the hull's deck, and the glass that is drawn on it.

use super::mesh::{Material, Mesh, blend};
use super::outline::{Outline, clip, rectangle, slanted, symmetric};
use super::shell::{Shell, Side};

/// z, the half width and the height at the waist, and the half width and the height at the roof's edge.
pub type Hoop = [f64; 5];

/// The width of the frame round a window, in metres.
const FRAME: f64 = 0.022;

/// Lofts a canopy through `hoops`, from back to front. `rounding` is the radius of the roof's edge, and `crown` is
/// how much higher its middle is.
pub fn canopy(hoops: &[Hoop], rounding: f64, crown: f64) -> Shell {
    let rib = |&[z, waist_x, waist_y, roof_x, roof_y]: &Hoop| {
        let (waist, eave) = ([waist_x, waist_y, z], [roof_x, roof_y, z]);
        let gutter = blend(eave, waist, rounding / (waist_x - roof_x).hypot(roof_y - waist_y).max(rounding));
        let roof = [roof_x - rounding, roof_y + crown * 0.4, z];
        let shoulder = blend(eave, blend(gutter, roof, 0.5), 0.5);
        vec![waist, gutter, shoulder, roof, [(roof_x - rounding) * 0.6, roof_y + crown, z], [0.0, roof_y + crown, z]]
    };
    let mut mesh = Mesh::default();
    mesh.skin(&hoops.iter().map(rib).collect::<Vec<_>>(), |_| Material::Paint);
    Shell::new(mesh)
}

/// Draws a windscreen or a rear window, with the sky along its top and two streaks across it. `edge` is its right
/// edge from above, as x and z, from the bottom of the glass to the top.
pub fn screen(shell: &mut Shell, frame: Material, edge: &[[f64; 2]]) {
    let ([half_width, bottom], [_, top]) = (edge[0], edge[edge.len() - 1]);
    let up = |share: f64| bottom + (top - bottom) * share;
    // The top is seen at so flat an angle that a frame there would break into dots.
    let outward = |z: f64| FRAME * 2.0 * (z - top) / (top - bottom).abs();
    let border: Outline = edge.iter().map(|&[x, z]| [x + FRAME, z + outward(z)]).collect();
    let glass = symmetric(edge);
    shell.draw(Side::Top, frame, symmetric(&border));
    let band = |from, to| clip(&glass, &rectangle([-1.0, 1.0], [up(from), up(to)]), [0, 1]);
    shell.draw(Side::Top, Material::Glass, band(0.0, 0.7));
    shell.draw(Side::Top, Material::Glint, band(0.7, 1.0));
    for streak in [[-0.7, -0.46], [-0.34, -0.26]] {
        let outline = slanted(streak.map(|share| share * half_width), [up(0.06), up(0.7)], half_width * 0.24);
        shell.draw_single(Side::Top, Material::Glint, outline);
    }
}

/// Draws a side window, from its outline as z and y, with a streak that rises from `streak_z`.
pub fn side_window(shell: &mut Shell, outline: Outline, streak_z: f64) {
    let sill = outline.iter().map(|point| point[1]).fold(f64::MAX, f64::min);
    let streak = clip(&outline, &slanted([streak_z, streak_z + 0.13], [sill, sill + 0.5], 0.35), [0, 1]);
    shell.draw(Side::Flank, Material::Glass, outline);
    shell.draw(Side::Flank, Material::Glint, streak);
}
