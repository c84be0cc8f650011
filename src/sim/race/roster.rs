//! Who the rivals are. Each keeps a name, a paint and a temperament from race to race. The earlier in the roster tend
//! to be the better drivers, but each has good and bad days and tracks.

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

/// How much of the order of a field is left to form.
const FORM: Fixed = fx!(0.75);
const MOST_SLOW_START: Fixed = fx!(0.012);
const SETTLING_IN: Ticks = Ticks(1800);
/// This many of the best on the day mean to win.
const CONTENDERS: u32 = 2;
/// This many rivals in a full field have a blunder in store.
const BLUNDERS: usize = 3;
/// It comes between these shares of the race.
const EARLIEST_BLUNDER: Fixed = fx!(0.12);
const LATEST_BLUNDER: Fixed = fx!(0.7);

/// When a driver spends nitro.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spending {
    /// Wherever the road allows it.
    AtOnce,
    /// On the long straights.
    Wisely,
    /// To pass a car, or to stay ahead of one.
    InAFight,
}

/// A driver's style.
#[derive(Clone, Copy, Debug)]
pub struct Temperament {
    pub name: &'static str,
    /// Metres left to the car ahead, from bumper to bumper.
    pub distance: Fixed,
    /// Metres left to a car alongside.
    pub room: Fixed,
    /// How much it is worth to stand in the way of a faster car behind, against a metre off the racing line.
    pub defence: Fixed,
    /// With a car on their tail for this long, they let it by.
    pub holds_out: Ticks,
    /// They give way to nobody for this long after go, when the whole grid is nose to tail.
    pub settles_in: Ticks,
    /// How much it is worth to sit in a slipstream, likewise.
    pub towing: Fixed,
    /// They drift any bend that takes this share of full lock.
    pub drifts_from: Fixed,
    pub spending: Spending,
    /// Multiplies the pressure that they can stand.
    pub composure: Fixed,
}

impl Temperament {
    /// Tidy, and hard to rattle.
    pub const STEADY: Self = Self {
        name: "steady",
        distance: fx!(2),
        room: fx!(0.55),
        defence: fx!(0),
        holds_out: Ticks(60),
        settles_in: SETTLING_IN,
        towing: fx!(1.5),
        drifts_from: fx!(0.85),
        spending: Spending::Wisely,
        composure: fx!(3),
    };
    /// Sideways in every bend, on every bumper, and the first to crack.
    pub const BOLD: Self = Self {
        name: "bold",
        distance: fx!(0.8),
        room: fx!(0.3),
        defence: fx!(1.5),
        holds_out: Ticks(180),
        settles_in: SETTLING_IN,
        towing: fx!(2),
        drifts_from: fx!(0.42),
        spending: Spending::AtOnce,
        composure: fx!(0.6),
    };
    /// Sits in the slipstream, and saves nitro for the pass.
    pub const SLY: Self = Self {
        name: "sly",
        distance: fx!(1.2),
        room: fx!(0.4),
        defence: fx!(0),
        holds_out: Ticks(120),
        settles_in: SETTLING_IN,
        towing: fx!(5),
        drifts_from: fx!(0.7),
        spending: Spending::InAFight,
        composure: fx!(1.5),
    };
    /// Covers every move.
    pub const STUBBORN: Self = Self {
        name: "stubborn",
        distance: fx!(1.5),
        room: fx!(0.35),
        defence: fx!(6),
        holds_out: Ticks(480),
        settles_in: SETTLING_IN,
        towing: fx!(1),
        drifts_from: fx!(0.75),
        spending: Spending::InAFight,
        composure: fx!(1),
    };
    /// Keeps a distance, and makes way.
    pub const POLITE: Self = Self {
        name: "polite",
        distance: fx!(3.5),
        room: fx!(0.8),
        defence: fx!(-8),
        holds_out: Ticks(0),
        settles_in: SETTLING_IN,
        towing: fx!(0),
        drifts_from: fx!(0.85),
        spending: Spending::Wisely,
        composure: fx!(1.5),
    };
    pub const AUTOPILOT: Self =
        Self { distance: fx!(1.5), holds_out: Ticks(u32::MAX), drifts_from: fx!(0.55), ..Self::STEADY };

    const OF_RIVALS: [Self; 5] = [Self::STEADY, Self::BOLD, Self::SLY, Self::STUBBORN, Self::POLITE];

    /// The same driver on an easy day.
    fn mellowed(self) -> Self {
        Self {
            room: self.room + Fixed::HALF,
            holds_out: Ticks(self.holds_out.0 / 8),
            settles_in: Ticks(0),
            defence: Fixed::ZERO,
            ..self
        }
    }

    /// The same driver with a win in sight, which is not to be given away.
    fn as_contender(self) -> Self {
        Self { holds_out: Ticks(u32::MAX), spending: Spending::InAFight, ..self }
    }

    /// The same driver with a score to settle.
    fn as_nemesis(self) -> Self {
        Self { defence: Self::STUBBORN.defence, ..self.as_contender() }
    }
}

/// Who is in a car.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub name: &'static str,
    pub tones: [Colour; 6],
    pub temperament: Temperament,
    pub is_nemesis: bool,
    /// On the grid; 0 is pole.
    pub slot: u32,
    /// Of a rival.
    pub form: Option<Form>,
}

/// How a rival is on the day.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// From 0 for the best of the field to 1 for the worst.
    pub weakness: Fixed,
    pub is_contender: bool,
    /// The share of the race after which they will blunder, if they will.
    pub blunder: Option<Fixed>,
    /// The share of the race's time that they lose in its first half and win back in its second; negative for a fader.
    pub slow_start: Fixed,
    /// For all else that is left to chance.
    pub seed: u64,
}

/// The players, then the rivals in the roster's order. The best on the day start in front.
pub fn profiles(setup: &Setup) -> Vec<Profile> {
    let players_slot = setup.rivals.saturating_sub(setup.head_start);
    let mut profiles = Vec::new();
    for (slot, seat) in (players_slot..).zip(setup.seats()) {
        let player = setup.player(seat);
        let name = if setup.is_split() { seat.name() } else { "You" };
        let tones = player.car.paints[player.paint].tones;
        let temperament = Temperament::AUTOPILOT;
        profiles.push(Profile { name, tones, temperament, is_nemesis: false, slot, form: None });
    }

    let mut random = setup.track.plan().random(setup.seed);
    let order = order_of_merit(setup, &mut random);
    let blunderers = blunderers(&order, &mut random);
    for index in 0..order.len() {
        let rivals_ahead = order.iter().take_while(|&&other| other != index).count() as u32;
        let players_ahead = if rivals_ahead >= players_slot { setup.players.len() as u32 } else { 0 };
        let is_nemesis = setup.nemesis == Some(index);
        let is_contender = rivals_ahead < CONTENDERS;
        let mut temperament = Temperament::OF_RIVALS[index % Temperament::OF_RIVALS.len()];
        if is_nemesis {
            temperament = temperament.as_nemesis();
        } else if setup.difficulty == Difficulty::Easy {
            temperament = temperament.mellowed();
        } else if is_contender {
            temperament = temperament.as_contender();
        }
        let form = Form {
            weakness: Fixed::ratio(rivals_ahead.into(), setup.rivals.into()),
            is_contender,
            blunder: blunderers.contains(&index).then(|| random.between(EARLIEST_BLUNDER, LATEST_BLUNDER)),
            slow_start: random.between(-MOST_SLOW_START, MOST_SLOW_START),
            seed: random.bits(),
        };
        profiles.push(Profile {
            name: NAMES[index],
            tones: PAINTS[index % PAINTS.len()].map(Colour),
            temperament,
            is_nemesis,
            slot: rivals_ahead + players_ahead,
            form: Some(form),
        });
    }
    profiles
}

/// The rivals by index, from the best on the day down.
fn order_of_merit(setup: &Setup, random: &mut Random) -> Vec<usize> {
    let on_the_day = |index: u32| Fixed::ratio(index.into(), setup.rivals.into()).lerp(random.share(), FORM);
    let weaknesses: Vec<Fixed> = (0..setup.rivals).map(on_the_day).collect();
    let mut order: Vec<usize> = (0..weaknesses.len()).collect();
    order.sort_by_key(|&index| (setup.nemesis != Some(index), weaknesses[index]));
    order
}

/// The rivals, by index, who have a blunder in store. In a small field nobody does, and a contender never.
fn blunderers(order_of_merit: &[usize], random: &mut Random) -> Vec<usize> {
    let mut candidates: Vec<usize> = order_of_merit.iter().copied().skip(CONTENDERS as usize).collect();
    let count = BLUNDERS.min(order_of_merit.len() / 5);
    (0..count).map(|_| candidates.swap_remove(random.below(candidates.len()))).collect()
}
