//! What one ending is made of: its words, its sounds, and what it adds to each depth of the diorama.

use super::diorama::Diorama;
use crate::math::{Fixed, Ticks, fx};

/// The second at which the car and the camera have come to rest.
pub const ARRIVAL: Fixed = fx!(3.2);
/// The car's x from then on.
pub const PARKED_AT: i32 = -70;

/// Something that makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Skid,
    Splash,
    Rumble,
    Bang,
    Twinkle,
    Prize,
}

/// The second at which something happens.
pub struct Beat(pub Fixed, pub Happening);

pub struct Show {
    pub title: &'static str,
    pub caption: &'static str,
    /// The second at which the cup is given.
    pub prize_at: Fixed,
    pub beats: &'static [Beat],
    /// How far the ground is shaken down at a second.
    pub tremor: fn(Fixed) -> Fixed,
    /// From far to near. The car is between the last two.
    pub in_the_sky: fn(&mut Diorama<'_>),
    pub on_the_water: fn(&mut Diorama<'_>),
    pub by_the_road: fn(&mut Diorama<'_>),
    pub in_front: fn(&mut Diorama<'_>),
}

impl Show {
    pub fn happening_at(&self, age: Ticks) -> Option<Happening> {
        let prize = Beat(self.prize_at, Happening::Prize);
        self.beats.iter().chain([&prize]).find(|beat| Ticks::from_seconds(beat.0) == age).map(|beat| beat.1)
    }
}

pub fn no_tremor(_seconds: Fixed) -> Fixed {
    Fixed::ZERO
}
