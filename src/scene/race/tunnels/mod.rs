//! Where a track's tunnels are, what they are made of, and how dark it is in them.
//!
//! The chase view draws their shape with `walls`, in the colours of `interior`, and then `ribs` and `fittings`, whose
//! pictures are made by `theme_art::tunnel`.

mod clipping;
mod fittings;
mod hoop;
mod interior;
mod ribs;
mod walls;

use std::sync::Arc;

pub use interior::TunnelInterior;
pub use walls::TunnelWalls;

use crate::math::{Fixed, fx};
use crate::raster::{Rect, Rgb};
use crate::road::Constants;
use crate::scene::ramp::colours;
use crate::scene::theme_art::{Opening, ThemeArt, TunnelArt, TunnelLook};
use crate::world::Track;
use crate::world::theme::{Fitting, Lining};

/// Sections from one hoop of the walls to the next, and hoops from one lamp to the next.
const HOOP_SECTIONS: i32 = 2;
const LAMP_HOOPS: i32 = 4;
const LAMP_SECTIONS: i32 = HOOP_SECTIONS * LAMP_HOOPS;
/// Metres of tunnel that can be seen into. The walls have faded to the murk by then.
const SIGHT: Fixed = fx!(230);
/// Metres that the light from outside reaches in at each end.
const TWILIGHT: Fixed = fx!(22);

/// Concrete, for a theme with no tunnel of its own.
const PLAIN_WALLS: [Rgb; 2] = colours([0x70_6C80, 0x64_6074]);
const PLAIN_ROOF: [Rgb; 2] = colours([0x40_3C54, 0x38_344C]);
const PLAIN_LAMPS: Rgb = Rgb::new(0xFF_E0A0);
/// The lamps light a car in their colour, this much paler, and through this filter.
const LAMPLIGHT_PALING: Fixed = fx!(0.4);
const LAMPLIGHT_FILTER: Rgb = Rgb::new(0xE8_E8F0);
/// Right under a lamp its colour is this much paler, and between two the light is this.
const POOL_PALING: Fixed = fx!(0.6);
const BETWEEN_POOLS: Rgb = Rgb::new(0x88_80A8);

/// What a tunnel does to the look of a thing on the road.
#[derive(Clone, Copy)]
pub struct Enclosure<'a> {
    /// Of the tunnel that the thing is in, if any.
    pub interior: Option<&'a TunnelInterior<'a>>,
    /// The pixels that the walls leave in view.
    pub aperture: Rect,
}

/// One tunnel, by the sections at its two ends, counted on over laps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tunnel {
    pub mouth: i32,
    pub exit: i32,
}

impl Tunnel {
    /// The sections at which lamps hang, past the one with this index.
    fn lamps_after(self, section: i32) -> impl Iterator<Item = i32> {
        let first = self.mouth.max(section) + 1;
        (first..self.exit).filter(|index| index % LAMP_SECTIONS == 0)
    }

    fn shifted(self, sections: i32) -> Self {
        Self { mouth: self.mouth + sections, exit: self.exit + sections }
    }
}

pub struct Tunnels {
    track: Arc<Track>,
    /// Those whose mouths lie in the first lap, in order.
    first_lap: Vec<Tunnel>,
    /// The pictures of the mouth and of a rib.
    pub mouth: Option<usize>,
    rib: Option<usize>,
    pub opening: Opening,
    /// The two colours of a pair take turns in stripes.
    pub walls: [Rgb; 2],
    pub roof: [Rgb; 2],
    pub lamps: Rgb,
    lining: Lining,
    fittings: Vec<Fitting>,
    /// It is only made for a track that has a tunnel.
    art: Option<Arc<TunnelArt>>,
}

impl Tunnels {
    pub fn new(track: &Arc<Track>, art: &ThemeArt) -> Self {
        let own = art.theme.furniture.tunnel.as_ref();
        let mouth = own.map(|own| art.theme.picture_index(&own.mouth));
        let listed = own.and_then(|own| own.fittings.as_ref());
        let mut tunnels = Self {
            track: track.clone(),
            first_lap: find_tunnels(track),
            mouth,
            rib: own.and_then(|own| own.rib.as_ref()).map(|rib| art.theme.picture_index(rib)),
            opening: mouth.map_or_else(Opening::plain, |mouth| art.traits[mouth].opening),
            walls: own.map_or(PLAIN_WALLS, |own| own.walls.map(Rgb::from)),
            roof: own.map_or(PLAIN_ROOF, |own| own.roof.map(Rgb::from)),
            lamps: own.map_or(PLAIN_LAMPS, |own| own.lamps.into()),
            lining: own.and_then(|own| own.lining).map_or_else(Lining::default, |lining| lining.0),
            fittings: listed.map_or(Fitting::ALL.into(), |listed| listed.iter().map(|fitting| fitting.0).collect()),
            art: None,
        };
        if !tunnels.first_lap.is_empty() {
            tunnels.art = Some(art.tunnel_art(&tunnels.look()));
        }
        tunnels
    }

    fn look(&self) -> TunnelLook {
        let Self { opening, walls, roof, lamps, .. } = *self;
        let lacks_its_rib = self.lining == Lining::Ribs && self.rib.is_none();
        let lining = if lacks_its_rib { Lining::Concrete } else { self.lining };
        TunnelLook { opening, lining, walls, roof, lamps, murk: self.murk() }
    }

    /// Those that end past `along` and begin within `reach` metres of it, near to far.
    pub fn ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = Tunnel> {
        let step = self.track.step();
        // A tunnel of the lap before may reach over the line.
        let laps = self.track.lap_starts(along - self.track.length(), along + reach);
        let on_each_lap = laps.flat_map(move |lap_start| {
            self.first_lap.iter().map(move |tunnel| tunnel.shifted((lap_start / step).round()))
        });
        on_each_lap.filter(move |tunnel| along < step * tunnel.exit && step * tunnel.mouth <= along + reach)
    }

    /// The one that `along` lies in.
    pub fn around(&self, along: Fixed) -> Option<Tunnel> {
        // Every car asks this in every frame, and most tracks have none.
        if self.first_lap.is_empty() {
            return None;
        }
        self.ahead(along, Fixed::ZERO).next()
    }

    /// 0 in the open, and 1 where only the tunnel's own lamps give light.
    pub fn darkness(&self, along: Fixed) -> Fixed {
        self.around(along).map_or(Fixed::ZERO, |tunnel| self.darkness_in(tunnel, along))
    }

    fn darkness_in(&self, tunnel: Tunnel, along: Fixed) -> Fixed {
        let from_mouth = along - self.track.step() * tunnel.mouth;
        let to_exit = self.track.step() * tunnel.exit - along;
        from_mouth.min(to_exit).progress(Fixed::ZERO, TWILIGHT)
    }

    /// What the far end of a long tunnel fades to.
    fn murk(&self) -> Rgb {
        self.roof[1].mix(Rgb::BLACK, fx!(0.6))
    }

    /// The filter on a car at `along`, which would be `outside` in the open.
    pub fn light(&self, along: Fixed, outside: Rgb) -> Rgb {
        let lamplight = self.lamps.mix(Rgb::WHITE, LAMPLIGHT_PALING).multiply(LAMPLIGHT_FILTER);
        outside.mix(lamplight, self.darkness(along))
    }

    /// As [`light`](Self::light), but brighter in the pool under each lamp, and darker between them.
    pub fn pooled_light(&self, along: Fixed, outside: Rgb, constants: &Constants) -> Rgb {
        let darkness = self.darkness(along);
        if darkness == Fixed::ZERO {
            return outside;
        }
        // The pools make a car flash, which whoever turns the shaking off will not want either.
        let flash = constants.tunnel_pools * constants.shake.min(Fixed::ONE) * darkness;
        let in_a_pool = self.lamps.mix(Rgb::WHITE, POOL_PALING);
        self.light(along, outside).mix(BETWEEN_POOLS.mix(in_a_pool, self.pool(along)), flash)
    }

    /// 1 right under a lamp, easing to 0 half way to the next.
    fn pool(&self, along: Fixed) -> Fixed {
        let past_a_lamp = (along / (self.track.step() * LAMP_SECTIONS)).fract();
        (past_a_lamp * 2 - Fixed::ONE).abs().smoothstep()
    }
}

fn find_tunnels(track: &Track) -> Vec<Tunnel> {
    let topology = track.topology();
    let indices = topology.indices();
    let is_covered = |index: i32| topology.contains(index) && track.section(index).covered;
    // A ring that is covered all round has no mouth to find.
    if indices.clone().all(is_covered) {
        return vec![Tunnel { mouth: indices.start, exit: indices.end }];
    }
    let mut tunnels = Vec::new();
    for mouth in indices.filter(|&index| is_covered(index) && !is_covered(index - 1)) {
        let length = (mouth..).take_while(|&index| is_covered(index)).count();
        tunnels.push(Tunnel { mouth, exit: mouth + length as i32 });
    }
    tunnels
}
