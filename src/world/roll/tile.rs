//! The tiles, and the characters that stand for them in a file.

use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Of length 1, with y down.
    pub fn direction(self) -> Vec2 {
        match self {
            Self::Up => Vec2::int(0, -1),
            Self::Down => Vec2::int(0, 1),
            Self::Left => Vec2::int(-1, 0),
            Self::Right => Vec2::int(1, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hole,
    Floor,
    Push(Way),
    Glass,
    Boost,
    Ice,
    Beam,
    Reverse,
    Info,
    Checkpoint,
    /// 1, 2 or 3. The first is the line.
    Lap(u8),
    Exit,
}

impl Tile {
    pub const ALL: [Self; 17] = [
        Self::Hole,
        Self::Floor,
        Self::Push(Way::Up),
        Self::Push(Way::Down),
        Self::Push(Way::Left),
        Self::Push(Way::Right),
        Self::Glass,
        Self::Boost,
        Self::Ice,
        Self::Beam,
        Self::Reverse,
        Self::Info,
        Self::Checkpoint,
        Self::Lap(1),
        Self::Lap(2),
        Self::Lap(3),
        Self::Exit,
    ];

    /// Its index in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&tile| tile == self).unwrap_or_default()
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Hole => '.',
            Self::Floor => '#',
            Self::Push(Way::Up) => '^',
            Self::Push(Way::Down) => 'v',
            Self::Push(Way::Left) => '<',
            Self::Push(Way::Right) => '>',
            Self::Glass => 'g',
            Self::Boost => '+',
            Self::Ice => '~',
            Self::Beam => '!',
            Self::Reverse => 'r',
            Self::Info => '?',
            Self::Checkpoint => 'c',
            Self::Lap(number) => char::from(b'0' + number),
            Self::Exit => 'e',
        }
    }

    /// The tile that a character stands for, in either letter case.
    pub(super) fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol.to_ascii_lowercase())
    }
}
