//! The music.

/// One of the game's tunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// For the title screen and the menus.
    Title,
    /// A bright race in a major key, for sea and sunshine.
    Seaside,
    /// A cool race in a minor key, for night and neon.
    Midnight,
    /// A hard, fast race, for heat and rock.
    Furnace,
    /// A galloping race, for forests and mountains.
    Summit,
    /// A calm one, for the ball games.
    Drifting,
}

impl Tune {
    /// The tunes to race to.
    pub const RACES: [Self; 4] = [Self::Seaside, Self::Midnight, Self::Furnace, Self::Summit];
}
