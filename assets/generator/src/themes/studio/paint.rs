//! How a surface turns light into colour.
//!
//! Light and grain add up to a tone from 0 to 1, which picks one colour of a short ramp. Colours are never mixed, so
//! a picture holds only those of its ramps.

use super::chance::noise;
use super::vector::{Vec3, vec3};

/// A colour as `0xRRGGBB`.
pub type Colour = u32;

/// The colours of one material, from its deepest shadow to its brightest light.
#[derive(Clone, Copy)]
pub struct Ramp(pub &'static [Colour]);

impl Ramp {
    /// The colour for a tone from 0 to 1.
    pub fn at(self, tone: f32) -> Colour {
        let Self(colours) = self;
        colours[((tone * colours.len() as f32) as usize).min(colours.len() - 1)]
    }

    /// One colour of the ramp, whatever the light.
    pub fn flat(self, tone: f32) -> Paint {
        self.finished(Finish::Flat).lighter(tone)
    }

    /// For planes, with a hard step between sun and shade.
    pub fn matte(self) -> Paint {
        self.finished(Finish::Matte)
    }

    /// For curved things, which show every tone of the ramp.
    pub fn round(self) -> Paint {
        self.finished(Finish::Round)
    }

    /// For rock and land, with dark crevices.
    pub fn rugged(self) -> Paint {
        self.finished(Finish::Rugged)
    }

    /// For leaves and cloth, which let light through and so take only faint shadows.
    pub fn soft(self) -> Paint {
        self.finished(Finish::Soft)
    }

    /// For vapour, which scatters the light and takes no shadows at all.
    pub fn airy(self) -> Paint {
        self.finished(Finish::Airy)
    }

    fn finished(self, finish: Finish) -> Paint {
        Paint { ramp: self, finish, grain: Grain::Smooth, bias: 0.0 }
    }
}

#[derive(Clone, Copy)]
enum Finish {
    Flat,
    Matte,
    Round,
    Rugged,
    Soft,
    Airy,
}

/// A pattern of lighter and darker tones, at its real size in metres.
#[derive(Clone, Copy)]
pub enum Grain {
    Smooth,
    /// Render that has flaked off the stones in patches, most of all near the ground.
    Plaster,
    /// Barrel tiles that run down a roof.
    Tiles,
    /// Beds of rock, slightly tipped.
    Strata,
    Bark,
    /// Darkens toward the ground from the given height.
    Underside(f32),
    /// Any other pattern: the tone to add at a position with a normal.
    Pattern(fn(Vec3, Vec3) -> f32),
}

impl Grain {
    fn tone(self, Spot { position, normal, .. }: &Spot) -> f32 {
        let across = position.dot(vec3(normal.z, 0.0, -normal.x).unit());
        let height = position.y;
        let step = |condition: bool, tone: f32| if condition { tone } else { 0.0 };
        match self {
            Self::Smooth => 0.0,
            Self::Plaster => {
                let course = (height * 5.0).floor();
                let stone = noise((across * 2.2 + course * 0.5).floor(), course) > 0.62;
                let flaked = noise(across * 0.7, height * 0.7) + step(height < 0.9, 0.35) > 0.76;
                step(stone && flaked, -0.22)
            }
            Self::Tiles => {
                step((across * 3.3).rem_euclid(1.0) < 0.36, -0.3) - 0.2 * noise(across * 3.3, height * 5.0) + 0.05
            }
            Self::Strata => {
                let sag = noise(position.x * 0.9, height * 0.9) * 0.25;
                let bed = noise(position.x * 0.4, (height + position.x * 0.18 + sag) * 5.5);
                step(bed > 0.76, -0.15) + step(bed < 0.2, 0.07)
            }
            Self::Pattern(tone) => tone(*position, *normal),
            Self::Bark => 0.5 * (noise(position.x * 14.0, height * 2.0) - 0.5),
            Self::Underside(top) => -0.42 * (1.0 - height / top).max(0.0),
        }
    }
}

/// What the camera knows of the surface under one pixel.
pub struct Spot {
    pub position: Vec3,
    pub normal: Vec3,
    /// The cosine between the normal and the way to the sun.
    pub sunward: f32,
    pub shadowed: bool,
    /// How far the surface lies behind its surroundings: 0 in the open, 1 deep in a crevice.
    pub recess: f32,
}

/// A ramp, with the way that it takes the light.
#[derive(Clone, Copy)]
pub struct Paint {
    ramp: Ramp,
    finish: Finish,
    grain: Grain,
    bias: f32,
}

impl Paint {
    pub fn lighter(self, tone: f32) -> Self {
        Self { bias: self.bias + tone, ..self }
    }

    pub fn darker(self, tone: f32) -> Self {
        self.lighter(-tone)
    }

    pub fn grained(self, grain: Grain) -> Self {
        Self { grain, ..self }
    }

    pub(super) fn colour(&self, spot: &Spot) -> Colour {
        let Spot { sunward, shadowed, recess, .. } = *spot;
        let in_shade = shadowed || sunward < 0.0;
        let light = match self.finish {
            Finish::Flat => 0.0,
            Finish::Matte if in_shade => 0.33 + 0.08 * sunward - 0.12 * recess,
            Finish::Matte => 0.53 + 0.55 * sunward,
            Finish::Round if in_shade => 0.24 + 0.2 * sunward,
            Finish::Round => 0.3 + 0.62 * sunward,
            Finish::Rugged if in_shade => 0.25 + 0.14 * sunward - 0.26 * recess,
            Finish::Rugged => 0.3 + 0.66 * sunward - 0.26 * recess,
            Finish::Soft if shadowed => 0.3 + 0.56 * sunward,
            Finish::Soft | Finish::Airy => 0.36 + 0.66 * sunward,
        };
        self.ramp.at(light + self.bias + self.grain.tone(spot))
    }
}
