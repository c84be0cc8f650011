//! Reduces a picture to 15 colours by median cut.
//!
//! All the colours start as one group. The group that spreads widest in any channel is split at the middle of that
//! spread, until there are 15. Each pixel then takes the mean colour of its group.

use std::collections::BTreeMap;

use super::{CLEAR, Indexed, Rgba, opaque_colour};
use crate::raster::{Palette, Rgb};

/// A colour cut down to five bits a channel, which keeps the work small however many colours there are.
type Bin = [u8; 3];

fn bin_of(colour: Rgb) -> Bin {
    colour.channels().map(|channel| channel >> 3)
}

/// Some pixels, added up.
#[derive(Default)]
struct Tally {
    channels: [u64; 3],
    pixels: u64,
}

impl Tally {
    fn add(&mut self, other: &Self) {
        for (total, part) in self.channels.iter_mut().zip(other.channels) {
            *total += part;
        }
        self.pixels += other.pixels;
    }

    fn mean(&self) -> Rgb {
        Rgb::from_channels(self.channels.map(|total| (total / self.pixels) as u8))
    }
}

/// A way to split a group. Cuts compare by their spread first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    spread: u8,
    group: usize,
    channel: usize,
    middle: u8,
}

pub fn reduce(pixels: &[Rgba]) -> Indexed {
    let mut tallies: BTreeMap<Bin, Tally> = BTreeMap::new();
    for colour in pixels.iter().filter_map(opaque_colour) {
        tallies
            .entry(bin_of(colour))
            .or_default()
            .add(&Tally { channels: colour.channels().map(u64::from), pixels: 1 });
    }

    let mut texel_of_bin = BTreeMap::new();
    let mut colours = Vec::new();
    for (group, texel) in split(tallies.keys().copied().collect()).into_iter().zip(1..) {
        let mut tally = Tally::default();
        for bin in group {
            tally.add(&tallies[&bin]);
            texel_of_bin.insert(bin, texel);
        }
        colours.push(tally.mean());
    }

    let texel_of = |colour: Rgb| texel_of_bin[&bin_of(colour)];
    let texels = pixels.iter().map(|pixel| opaque_colour(pixel).map_or(CLEAR, texel_of)).collect();
    Indexed { texels, colours }
}

/// Splits the bins into 15 groups, or into fewer if there are not enough bins.
fn split(bins: Vec<Bin>) -> Vec<Vec<Bin>> {
    let mut groups = vec![bins];
    while groups.len() < Palette::COLOURS {
        let Some(cut) = widest_cut(&groups).filter(|cut| cut.spread > 0) else { break };
        let upper_half = groups[cut.group].extract_if(.., |bin| bin[cut.channel] > cut.middle).collect();
        groups.push(upper_half);
    }
    groups
}

fn widest_cut(groups: &[Vec<Bin>]) -> Option<Cut> {
    let mut widest = None;
    for (group, bins) in groups.iter().enumerate() {
        for channel in 0..3 {
            let low = bins.iter().map(|bin| bin[channel]).min()?;
            let high = bins.iter().map(|bin| bin[channel]).max()?;
            widest = widest.max(Some(Cut { spread: high - low, group, channel, middle: low.midpoint(high) }));
        }
    }
    widest
}
