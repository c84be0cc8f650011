//! The colour schemes of the levels.

use crate::raster::Rgb;
use crate::scene::ramp::colours;

/// The colours of a level. Each is a ramp from dark to light.
#[derive(Debug)]
pub struct Mood {
    pub sky: [Rgb; 4],
    pub planet: [Rgb; 4],
    pub steel: [Rgb; 4],
}

const MOODS: [Mood; 4] = [
    Mood {
        sky: colours([0x08_0820, 0x18_1450, 0x38_2480, 0x70_40A8]),
        planet: colours([0x20_1440, 0x90_3858, 0xE8_8850, 0xFF_E0A0]),
        steel: colours([0x28_2850, 0x58_6098, 0x90_9CCC, 0xE0_E8FF]),
    },
    Mood {
        sky: colours([0x04_0C20, 0x08_2848, 0x10_5070, 0x28_8898]),
        planet: colours([0x10_1840, 0x50_4098, 0xB0_88D8, 0xFF_E0F0]),
        steel: colours([0x30_2838, 0x78_6870, 0xB8_A8A0, 0xFF_F0DC]),
    },
    Mood {
        sky: colours([0x10_0618, 0x38_1030, 0x70_2040, 0xB8_5048]),
        planet: colours([0x18_1038, 0x20_5088, 0x40_B0C0, 0xD0_FFF0]),
        steel: colours([0x20_2C44, 0x48_6880, 0x84_A8B8, 0xDC_F8FF]),
    },
    Mood {
        sky: colours([0x06_0A24, 0x0C_1C58, 0x18_4098, 0x40_78D0]),
        planet: colours([0x14_1840, 0x58_6088, 0xB0_B0C0, 0xFF_F8E0]),
        steel: colours([0x24_2840, 0x60_6880, 0xA4_ACC0, 0xF4_F8FF]),
    },
];

impl Mood {
    /// Levels that are numbered one after another take the moods in turn.
    pub fn of(level_id: &str) -> &'static Self {
        let sum: usize = level_id.bytes().map(usize::from).sum();
        &MOODS[sum % MOODS.len()]
    }
}
