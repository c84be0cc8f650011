//! The art on the way from one world to another: the pictures of both, under a sky that is neither's.

use super::{ThemeArt, recoloured};
use crate::math::Fixed;
use crate::raster::Rgb;
use crate::road::Look;
use crate::scene::ramp::ramp;
use crate::world::Colour;

/// A blend of two ramps has this many gaps between its stops. It is exact for ramps of up to seven stops.
const RAMP_GAPS: i32 = 60;

impl ThemeArt {
    /// Adds a picture of another theme to its own. Returns its index here.
    pub fn borrow_picture(&mut self, from: &Self, picture: usize) -> usize {
        self.props.push(from.props[picture].clone());
        self.traits.push(from.traits[picture].clone());
        self.props.len() - 1
    }

    /// All of it but what stands by the road, which is most of its memory.
    pub fn without_pictures(&self) -> Self {
        Self { props: Vec::new(), traits: Vec::new(), tunnel: Default::default(), ..self.clone() }
    }

    /// This art, when only `share` of the way to it has been made from `before`. Colours blend. What cannot is the
    /// earlier world's in the first half, and this one's in the second.
    pub fn coming_from(&self, before: &Self, share: Fixed) -> Self {
        let mut art = self.clone();
        art.light = before.light.mix(self.light, share);
        art.look = blended_look(&before.look, &self.look, share);
        art.air = before.air.lerp(self.air, share);

        let theme = &mut art.theme;
        theme.sky.0 = blended_ramp(&before.theme.sky.0, &self.theme.sky.0, share);
        theme.floor.0 = blended_ramp(&before.theme.floor.0, &self.theme.floor.0, share);
        theme.shade = Rgb::from(before.theme.shade).mix(self.theme.shade.into(), share).into();
        let shadow_fall = before.theme.shadow_fall().lerp(self.theme.shadow_fall(), share);
        theme.shadow.0.0 = shadow_fall.x;
        theme.shadow.1.0 = shadow_fall.y;

        if share < Fixed::HALF {
            art.keep_the_sky_of(before);
        }
        art
    }

    fn keep_the_sky_of(&mut self, before: &Self) {
        self.layers.clone_from(&before.layers);
        self.sun.clone_from(&before.sun);
        self.weather = before.weather;
        self.theme.sun.clone_from(&before.theme.sun);
        self.theme.motes.clone_from(&before.theme.motes);
        self.theme.grain.clone_from(&before.theme.grain);
        self.theme.stars = before.theme.stars;
        self.theme.glint = before.theme.glint;
        self.theme.night = before.theme.night;
    }

    /// Shows the pictures from this index on through a filter, unless they glow.
    pub fn shade_pictures(&mut self, first: usize, filter: Rgb) {
        for (prop, traits) in self.props.iter_mut().zip(&mut self.traits).skip(first) {
            if traits.glow.is_some() {
                continue;
            }
            for frame in traits.later_frames.iter_mut().chain([prop]) {
                frame.palette = recoloured(&frame.palette, |_, colour| colour.multiply(filter));
            }
        }
    }
}

fn blended_look(from: &Look, to: &Look, share: Fixed) -> Look {
    let blend = |from: [Rgb; 2], to: [Rgb; 2]| [0, 1].map(|look| from[look].mix(to[look], share));
    Look {
        tarmac: blend(from.tarmac, to.tarmac),
        kerb: blend(from.kerb, to.kerb),
        line: from.line.mix(to.line, share),
        fog: from.fog.mix(to.fog, share),
    }
}

fn blended_ramp(from: &[Colour], to: &[Colour], share: Fixed) -> Vec<Colour> {
    let stops = (0..=RAMP_GAPS).map(|stop| Fixed::int(stop) / RAMP_GAPS);
    stops.map(|stop| ramp(from, stop).mix(ramp(to, stop), share).into()).collect()
}
