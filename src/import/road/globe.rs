//! From longitude and latitude to metres east and north.
//!
//! The projection is stereographic, about a point of the line, on the WGS 84 ellipsoid. It keeps angles, is true to a
//! part in 10,000 for 100 km round that point, and has no seam at the antimeridian or the poles.

use crate::import::lines::Fix;
use crate::import::xy::Xy;
use crate::import::{counted, median};

/// Of the ellipsoid: its radius at the equator in metres, and the square of its eccentricity.
const RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_99;

/// A point in space, in metres, with the globe turned so that some meridian faces the viewer.
struct InSpace {
    toward_viewer: f64,
    east: f64,
    toward_north_pole: f64,
}

impl InSpace {
    fn of(degrees: Xy, meridian: f64) -> Self {
        let (sin_latitude, cos_latitude) = degrees.y.to_radians().sin_cos();
        let (sin_longitude, cos_longitude) = (degrees.x - meridian).to_radians().sin_cos();
        let radius = RADIUS / (1.0 - ECCENTRICITY_SQUARED * sin_latitude * sin_latitude).sqrt();
        Self {
            toward_viewer: radius * cos_latitude * cos_longitude,
            east: radius * cos_latitude * sin_longitude,
            toward_north_pole: radius * (1.0 - ECCENTRICITY_SQUARED) * sin_latitude,
        }
    }
}

pub fn project(fixes: &mut Vec<Fix>, changes: &mut Vec<String>) {
    drop_unknown_positions(fixes, changes);
    // The median is never a stray.
    let latitude = median(fixes.iter().map(|fix| fix.at.y));
    let Some(centre) = fixes.iter().map(|fix| fix.at).find(|at| Some(at.y) == latitude) else { return };
    let origin = InSpace::of(centre, centre.x);
    let (sin_latitude, cos_latitude) = centre.y.to_radians().sin_cos();
    for fix in fixes.iter_mut() {
        let point = InSpace::of(fix.at, centre.x);
        let outward = point.toward_viewer - origin.toward_viewer;
        let upward = point.toward_north_pole - origin.toward_north_pole;
        let north = upward * cos_latitude - outward * sin_latitude;
        let above = upward * sin_latitude + outward * cos_latitude;
        // The far side of the globe would be infinitely far.
        let stretch = 2.0 / (2.0 + above / RADIUS).max(0.1);
        fix.at = Xy::new(point.east, north) * stretch;
    }
    let start = fixes[0].at;
    fixes.iter_mut().for_each(|fix| fix.at -= start);
}

/// A receiver that does not know where it is writes 0° 0°.
fn drop_unknown_positions(fixes: &mut Vec<Fix>, changes: &mut Vec<String>) {
    let is_known = |fix: &Fix| fix.at != Xy::default();
    let known = || fixes.iter().filter(|fix| is_known(fix));
    let unknown = fixes.len() - known().count();
    if unknown > 0 && median(known().map(|fix| fix.at.length())).is_some_and(|degrees| degrees > 1.0) {
        fixes.retain(is_known);
        changes.push(format!("left out {} at 0° 0°", counted(unknown, "point")));
    }
}
