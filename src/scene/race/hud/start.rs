//! The start: three lamps that light one by one, over a word. The gantry's own are out of sight from far down a grid.

use super::plates::Plates;
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{Palette, Rgb, Sprite};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Huge, Large, Medium};
use crate::scene::ui::{Ink, NIGHT, Style};
use crate::sim::race::{Race, Signal};

/// How long "go" stays up.
const GO_SHOWN: Ticks = Ticks(84);
const LAMPS: i32 = 3;
/// Points across a lamp, and across one of the compact form.
const LAMP_SIDE: i32 = 19;
const SMALL_LAMP_SIDE: i32 = 9;
/// A picture that is less than this many points high has a smaller word.
const ROOM_FOR_HUGE_WORD: i32 = 300;

/// A lamp's texels, from its edge in.
const RIM: u8 = 1;
const GLASS: u8 = 2;
const GLOW: u8 = 3;
const CORE: u8 = 4;
/// The shares of the glass's radius that the glow and the core have.
const GLOW_RADIUS: Fixed = fx!(0.75);
const CORE_RADIUS: Fixed = fx!(0.4);
const UNLIT_RIM: Rgb = Rgb::new(0x78_80B0);
const UNLIT_GLASS: Rgb = Rgb::new(0x24_2044);

/// What a signal shows.
struct Call {
    lit: i32,
    colour: Rgb,
    word: &'static str,
    ink: Ink,
}

const WAIT: Call = Call { lit: 0, colour: NIGHT, word: "", ink: Ink::White };
const READY: Call = Call { lit: 1, colour: Rgb::new(0xFF_2828), word: "READY", ink: Ink::Red };
const SET: Call = Call { lit: 2, colour: Rgb::new(0xFF_A818), word: "SET", ink: Ink::Gold };
const GO: Call = Call { lit: 3, colour: Rgb::new(0x20_E060), word: "GO!", ink: Ink::Green };

pub fn is_showing(race: &Race) -> bool {
    race.clock() < GO_SHOWN
}

pub struct StartLights {
    lamp: Sprite,
    small_lamp: Sprite,
}

impl StartLights {
    pub fn new() -> Self {
        Self { lamp: lamp_sprite(LAMP_SIDE), small_lamp: lamp_sprite(SMALL_LAMP_SIDE) }
    }

    pub fn draw(&self, plates: &mut Plates<'_, '_>, signal: Signal) {
        let call = match signal {
            Signal::Dark => WAIT,
            Signal::Ready => READY,
            Signal::Set => SET,
            Signal::Go => GO,
        };
        self.draw_lamps(plates, &call);
        if call.lit > 0 {
            let full_size = if plates.ui.height < ROOM_FOR_HUGE_WORD { Large } else { Huge };
            let size = if plates.is_compact { Medium } else { full_size };
            plates.line(Style(size, call.ink, Centre), call.word);
        }
    }

    fn draw_lamps(&self, plates: &mut Plates<'_, '_>, call: &Call) {
        let lamp = if plates.is_compact { &self.small_lamp } else { &self.lamp };
        let gap = lamp.width() / 4;
        let pitch = lamp.width() + gap;
        let room = plates.hang(Centre, LAMPS * pitch - gap, lamp.height());
        let unlit = Palette::new([UNLIT_RIM, NIGHT, UNLIT_GLASS, UNLIT_GLASS]);
        let lit = lit_palette(call.colour);
        for index in 0..LAMPS {
            plates.ui.sprite(room.left + index * pitch, room.top, lamp, if index < call.lit { &lit } else { &unlit });
        }
    }
}

fn lit_palette(colour: Rgb) -> Palette {
    Palette::new([Rgb::WHITE, colour, colour.mix(Rgb::WHITE, fx!(0.3)), colour.mix(Rgb::WHITE, fx!(0.8))])
}

fn lamp_sprite(side: i32) -> Sprite {
    let radius = Fixed::int(side) / 2;
    let glass = radius - Fixed::ONE;
    let texel_at = |index: i32| match Vec2::int(index % side - side / 2, index / side - side / 2).length() {
        distance if distance < glass * CORE_RADIUS => CORE,
        distance if distance < glass * GLOW_RADIUS => GLOW,
        distance if distance < glass => GLASS,
        distance if distance < radius => RIM,
        _ => 0,
    };
    let texels: Vec<u8> = (0..side * side).map(texel_at).collect();
    Sprite::new(side as usize, &texels, &lit_palette(READY.colour))
}
