//! Where a track's tunnels are, what they are made of, and how dark it is in them.

use crate::math::{Fixed, fx};
use crate::raster::Rgb;
use crate::scene::theme_art::{Opening, ThemeArt};
use crate::world::Track;

/// Metres that the light from outside reaches in at each end.
const TWILIGHT: Fixed = fx!(22);
/// Plain concrete: the two looks of the walls and of the roof, and the lamps.
const PLAIN: ([u32; 2], [u32; 2], u32) = ([0x70_6C80, 0x64_6074], [0x40_3C54, 0x38_344C], 0xFF_E0A0);

/// One tunnel, by the sections at its two ends, counted on over laps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tunnel {
    pub mouth: i32,
    pub exit: i32,
}

pub struct Tunnels {
    /// Those whose mouths lie in the first lap, in order.
    first_lap: Vec<Tunnel>,
    /// The sections in a lap, and the length of each.
    ring: (i32, Fixed),
    /// The pictures of the mouth and of a rib.
    pub mouth: Option<usize>,
    pub rib: Option<usize>,
    pub opening: Opening,
    pub walls: [Rgb; 2],
    pub roof: [Rgb; 2],
    pub lamps: Rgb,
}

impl Tunnels {
    pub fn new(track: &Track, art: &ThemeArt) -> Self {
        let count = track.sections().len() as i32;
        let covered = |index: i32| track.section(index).covered;
        let mouths = (0..count).filter(|&index| covered(index) && !covered(index - 1));
        let mut first_lap: Vec<Tunnel> = mouths
            .map(|mouth| Tunnel { mouth, exit: (mouth..).find(|&index| !covered(index)).unwrap_or(mouth) })
            .collect();
        if first_lap.is_empty() && covered(0) {
            first_lap.push(Tunnel { mouth: 0, exit: count });
        }
        let own = art.theme.furniture.tunnel.as_ref();
        let mouth = own.map(|tunnel| art.theme.picture_index(&tunnel.mouth));
        let (walls, roof, lamps) =
            own.map_or(PLAIN, |own| (own.walls.map(|wall| wall.0), own.roof.map(|roof| roof.0), own.lamps.0));
        Self {
            first_lap,
            ring: (count, track.step()),
            mouth,
            rib: own.and_then(|tunnel| tunnel.rib.as_ref()).map(|rib| art.theme.picture_index(rib)),
            opening: mouth.map_or_else(Opening::plain, |mouth| art.traits[mouth].opening),
            walls: walls.map(Rgb::new),
            roof: roof.map(Rgb::new),
            lamps: Rgb::new(lamps),
        }
    }

    /// Those that end past `along` and begin within `reach` metres of it, near to far.
    pub fn ahead(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = Tunnel> {
        let (count, step) = self.ring;
        let [first, last] = [along, along + reach].map(|along| (along / step).floor());
        let laps = first.div_euclid(count) - 1..=last.div_euclid(count);
        let in_lap = move |lap: i32| {
            self.first_lap
                .iter()
                .map(move |Tunnel { mouth, exit }| Tunnel { mouth: mouth + lap * count, exit: exit + lap * count })
        };
        laps.flat_map(in_lap).filter(move |tunnel| tunnel.exit > first && tunnel.mouth <= last)
    }

    /// 0 in the open, and 1 where only the tunnel's own lamps give light.
    pub fn darkness(&self, along: Fixed) -> Fixed {
        self.ahead(along, Fixed::ZERO).next().map_or(Fixed::ZERO, |tunnel| self.darkness_in(tunnel, along))
    }

    pub fn darkness_in(&self, Tunnel { mouth, exit }: Tunnel, along: Fixed) -> Fixed {
        (along - self.ring.1 * mouth).min(self.ring.1 * exit - along).progress(Fixed::ZERO, TWILIGHT)
    }

    /// What the far end of a long tunnel fades to.
    pub fn murk(&self) -> Rgb {
        self.roof[1].mix(Rgb::BLACK, fx!(0.6))
    }

    /// The filter on a car at `along`, which would be `outside` in the open.
    pub fn light(&self, along: Fixed, outside: Rgb) -> Rgb {
        outside.mix(self.lamps.mix(Rgb::WHITE, fx!(0.4)).multiply(Rgb::new(0xB8_B8C8)), self.darkness(along))
    }
}
