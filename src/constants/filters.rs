//! The filters that the constants of the "screen" group ask for, with the machine that a preset describes.

use std::sync::{Arc, LazyLock};

use super::{Constants, VideoMode};
use crate::raster::{Block, Filter, Filters, Rgb, Swatch};

/// What a preset says of the picture that is no number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Machine {
    pub palette: Option<Arc<[Swatch]>>,
    pub mode: Option<VideoMode>,
}

/// One for each word of the constant `colours` after "all".
static STOCK_PALETTES: LazyLock<[Arc<[Swatch]>; 7]> = LazyLock::new(|| {
    [greys(2), greys(4), cube([2, 2, 2]), rgbi(), cube([4, 4, 2]), cube([4, 4, 4]), cube([8, 8, 4])]
        .map(|colours| colours.into_iter().map(Rgb::from_channels).map(Swatch::plain).collect())
});

fn levels(count: u32) -> impl Iterator<Item = u8> {
    (0..count).map(move |level| (255 * level / (count - 1)) as u8)
}

fn greys(count: u32) -> Vec<[u8; 3]> {
    levels(count).map(|grey| [grey; 3]).collect()
}

/// Every colour with so many levels of red, of green and of blue.
fn cube([reds, greens, blues]: [u32; 3]) -> Vec<[u8; 3]> {
    let mut colours = Vec::new();
    for red in levels(reds) {
        for green in levels(greens) {
            colours.extend(levels(blues).map(|blue| [red, green, blue]));
        }
    }
    colours
}

/// A bit for each of red, green and blue, and one that brightens all three.
fn rgbi() -> Vec<[u8; 3]> {
    const THIRD: u8 = 255 / 3;
    let dim = cube([2, 2, 2]).into_iter().map(|colour| colour.map(|level| level.min(2 * THIRD)));
    dim.flat_map(|colour| [colour, colour.map(|level| level + THIRD)]).collect()
}

impl Constants {
    /// The filters that these constants ask for, to give to [`DrawList::apply_filters`](crate::raster::DrawList::apply_filters).
    pub fn filters(&self) -> Filters {
        let stock_palette = || Some(STOCK_PALETTES[(self.colours.floor() as usize).checked_sub(1)?].clone());
        Filters {
            mosaic: self.block(),
            colour_depth: self.colour_depth.floor() as u32,
            dithering: self.dithering,
            saturation: self.saturation,
            contrast: self.contrast,
            tint: [self.tint_red, self.tint_green, self.tint_blue],
            lines: self.crt_lines,
            mask: self.crt_mask,
            bleed: self.crt_bleed,
            glow: self.crt_glow,
            palette: self.machine.palette.clone().or_else(stock_palette),
        }
    }

    /// Coarsens the race, and not the text over it.
    pub(crate) fn mosaic(&self) -> Filter {
        Filter::Mosaic(Block::near(self.block()))
    }

    fn block(&self) -> [u32; 2] {
        let machines = self.machine.mode.map_or([1, 1], VideoMode::block);
        machines.map(|side| side << self.resolution.floor())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_constant_colours_gives_just_as_many_as_it_says() {
        for count in [2, 4, 8, 16, 32, 64, 256] {
            let mut constants = Constants::default();
            constants.set("colours", &count.to_string()).unwrap();
            let palette = constants.filters().palette.unwrap();
            assert_eq!(palette.iter().map(|swatch| swatch.colour).collect::<HashSet<_>>().len(), count);
        }
    }
}
