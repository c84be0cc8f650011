//! Who the rivals are. Each keeps a name, a paint and a temperament from race to race, and the earlier in the roster
//! are the better drivers, give or take their form on the day.

use super::{Difficulty, Setup};
use crate::math::{Fixed, Random, Ticks, fx};
use crate::world::Colour;

#[rustfmt::skip]
const NAMES: [&str; Setup::MOST_RIVALS as usize] = [
    "Vega", "Okafor", "Lindqvist", "Moreau", "Tanabe", "Rojas", "Kowal", "Adeyemi", "Brandt",
    "Ferraz", "Novak", "Quinlan", "Haddad", "Sørlie", "Bellini", "Iyer", "Duval", "Mbeki",
    "Çelik", "Aalto", "Barros", "Castell", "Dagan", "Eklund", "Falk", "Gallo", "Hoshino",
    "Ibarra", "Jansen", "Kimura", "Laurent", "Marek", "Nyström", "Ortega", "Petrov", "Rahman",
    "Sauvé", "Thorne", "Ulloa", "Varga", "Wren", "Xiong", "Yilmaz", "Zeller", "Amari",
    "Boyle", "Cruz", "Dumitru", "Espina", "Fontaine", "Grieg", "Hale", "Inoue", "Joshi",
    "Keita", "Lund", "Muñoz", "Naidoo", "Oakes", "Park", "Reyes", "Sandor", "Toivo",
];

/// From shadow to highlight. Their number shares no factor with that of the cars, so no two rivals look alike.
const PAINTS: [[u32; 6]; 22] = [
    [0x10_144A, 0x1C_2C8C, 0x24_50C8, 0x30_80F0, 0x68_B8FF, 0xE0_F8FF],
    [0x4A_2418, 0x9A_5410, 0xD8_8A10, 0xF8_BC1C, 0xFF_E05A, 0xFF_FAD0],
    [0x20_2238, 0x48_4C68, 0x74_7C98, 0xA0_AAC0, 0xCC_D4E4, 0xFF_FFFF],
    [0x08_282E, 0x0A_5048, 0x0E_8460, 0x20_B878, 0x6C_E49A, 0xE0_FFE0],
    [0x44_103C, 0x8C_1C64, 0xD0_3088, 0xF8_58A8, 0xFF_94C8, 0xFF_E4F0],
    [0x1E_0C3C, 0x3C_1878, 0x62_28B4, 0x8C_48E8, 0xB8_84FF, 0xF0_DCFF],
    [0x40_1418, 0x84_2C10, 0xC8_5010, 0xF4_7C18, 0xFF_AC48, 0xFF_ECC0],
    [0x14_3050, 0x1C_648C, 0x28_A0C4, 0x50_D0E8, 0x98_F0F8, 0xF0_FFFF],
    [0x0A_0A18, 0x18_1A30, 0x28_2C48, 0x3C_4464, 0x66_729A, 0xC4_D4F4],
    [0x20_0818, 0x44_0C28, 0x70_1434, 0x9C_2040, 0xCC_4C60, 0xFF_C8C0],
    [0x14_301C, 0x2C_641C, 0x58_A018, 0x8C_D424, 0xC4_F458, 0xF8_FFD0],
    [0x08_2434, 0x08_505C, 0x0C_8484, 0x14_B8A8, 0x60_E4CC, 0xDC_FFF4],
    [0x2C_1018, 0x5C_2820, 0x90_4428, 0xC0_6838, 0xE8_9C60, 0xFF_E4C0],
    [0x2C_2050, 0x58_4890, 0x88_70C4, 0xB0_9CE8, 0xD4_C4FC, 0xFC_F4FF],
    [0x38_2830, 0x6C_5448, 0xA4_845C, 0xD0_B480, 0xF0_DCA8, 0xFF_FCEC],
    [0x08_0A28, 0x10_1850, 0x1C_2C80, 0x2C_48AC, 0x58_78D8, 0xC8_DCFF],
    [0x48_1830, 0x94_3444, 0xD8_5858, 0xFC_8470, 0xFF_B498, 0xFF_F0DC],
    [0x30_304E, 0x66_6C94, 0x9C_A6C8, 0xD0_D8EC, 0xF0_F4FC, 0xFF_FFFF],
    [0x06_1C20, 0x0A_3830, 0x0E_5C40, 0x18_8450, 0x48_B474, 0xD0_F8D0],
    [0x20_200C, 0x44_481C, 0x6C_742C, 0x98_A040, 0xC4_CC70, 0xF4_F8D0],
    [0x3C_0A30, 0x70_1060, 0xA8_1C98, 0xD8_38C8, 0xF0_78E8, 0xFF_DCFC],
    [0x14_1C28, 0x2C_4050, 0x48_687C, 0x6C_94A8, 0x9C_C4D4, 0xEC_FCFF],
];

/// How much of the spread of skill in a field is left to the day's form.
const FORM: Fixed = fx!(0.3);

/// How a driver behaves among other cars.
#[derive(Clone, Copy, Debug)]
pub struct Temperament {
    pub name: &'static str,
    /// Metres left to the car ahead, from bumper to bumper.
    pub distance: Fixed,
    /// Metres left to a car alongside.
    pub room: Fixed,
    /// How much it is worth to stand in the way of a faster car behind, against a metre off the racing line.
    pub defence: Fixed,
    /// How much it is worth to sit in a slipstream, likewise.
    pub towing: Fixed,
}

pub const TEMPERAMENTS: [Temperament; 5] = [
    Temperament { name: "steady", distance: fx!(2), room: fx!(0.7), defence: fx!(0), towing: fx!(1.5) },
    Temperament { name: "bold", distance: fx!(0.2), room: fx!(0.25), defence: fx!(1.5), towing: fx!(2) },
    Temperament { name: "sly", distance: fx!(1), room: fx!(0.5), defence: fx!(1), towing: fx!(5) },
    Temperament { name: "stubborn", distance: fx!(1.5), room: fx!(0.35), defence: fx!(6), towing: fx!(1) },
    Temperament { name: "polite", distance: fx!(3.5), room: fx!(1), defence: fx!(-8), towing: fx!(0) },
];

/// How much of the car a driver dares to use.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The share of the grip and the brakes.
    pub daring: Fixed,
    /// The share of top speed at which they lift off.
    pub nerve: Fixed,
    /// How long after go they move.
    pub reaction: Ticks,
}

impl Skill {
    pub const AUTOPILOT: Self = Self { daring: fx!(0.94), nerve: fx!(2), reaction: Ticks(0) };

    /// `weakness` runs from 0 for the best of a field to 1 for the worst.
    fn of(difficulty: Difficulty, weakness: Fixed) -> Self {
        let from = |best: Fixed, worst: Fixed| best.lerp(worst, weakness);
        match difficulty {
            Difficulty::Easy => Self {
                daring: from(fx!(0.5), fx!(0.36)),
                nerve: from(fx!(0.7), fx!(0.6)),
                reaction: Ticks::from_seconds(from(fx!(0.3), fx!(0.5))),
            },
            Difficulty::Normal => Self {
                daring: from(fx!(0.76), fx!(0.54)),
                nerve: from(fx!(0.94), fx!(0.8)),
                reaction: Ticks::from_seconds(from(fx!(0.15), fx!(0.35))),
            },
            Difficulty::Hard => Self {
                daring: from(fx!(0.94), fx!(0.76)),
                nerve: from(fx!(1.3), fx!(0.96)),
                reaction: Ticks::from_seconds(from(fx!(0.05), fx!(0.2))),
            },
        }
    }
}

/// Who is in a car.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub name: &'static str,
    pub tones: [Colour; 6],
    pub temperament: Temperament,
    pub skill: Skill,
    /// On the grid; 0 is pole.
    pub slot: u32,
}

/// The players, then the rivals in the roster's order. The best on the day start in front.
pub fn profiles(setup: &Setup) -> Vec<Profile> {
    let players_slot = setup.rivals.saturating_sub(setup.head_start);
    let mut profiles = Vec::new();
    for (slot, player) in (players_slot..).zip(&setup.players) {
        let tones = player.car.paints[player.paint].tones;
        profiles.push(Profile { name: "You", tones, temperament: TEMPERAMENTS[0], skill: Skill::AUTOPILOT, slot });
    }

    let weaknesses = weaknesses(setup);
    for (index, &weakness) in weaknesses.iter().enumerate() {
        let is_better = |&other: &usize| (weaknesses[other], other) < (weakness, index);
        let rivals_ahead = (0..weaknesses.len()).filter(is_better).count() as u32;
        let players_ahead = if rivals_ahead >= players_slot { setup.players.len() as u32 } else { 0 };
        profiles.push(Profile {
            name: NAMES[index],
            tones: PAINTS[index % PAINTS.len()].map(Colour),
            temperament: TEMPERAMENTS[index % TEMPERAMENTS.len()],
            skill: Skill::of(setup.difficulty, weakness),
            slot: rivals_ahead + players_ahead,
        });
    }
    profiles
}

/// Each rival's on the day, from 0 for the best to 1 for the worst.
fn weaknesses(setup: &Setup) -> Vec<Fixed> {
    let mut random = Random::new(setup.seed);
    let on_the_day = |index: u32| Fixed::ratio(index.into(), setup.rivals.into()).lerp(random.share(), FORM);
    (0..setup.rivals).map(on_the_day).collect()
}
