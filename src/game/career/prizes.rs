//! What stars open. Only the menus ever ask: no command does, and nothing of a user's own is locked.

use crate::sim::race::Difficulty;
use crate::world::{CarSpec, Kind, Library};

/// In the order of the menus.
pub const DIFFICULTIES: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// The paint with this index, on every built-in car.
    Paint(usize),
    /// By its id.
    Car(&'static str),
    Cup(&'static str),
    ReversedTracks,
    Expert,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Prize {
    pub stars: u32,
    pub reward: Reward,
    pub name: &'static str,
    pub about: &'static str,
}

/// From the cheapest up. Podiums on easy, bronze medals and levels that are merely won reach the reversed tracks.
pub static PRIZES: [Prize; 7] = [
    Prize { stars: 5, reward: Reward::Paint(3), name: "New paints", about: "A fourth paint for every car." },
    Prize { stars: 15, reward: Reward::Car("badger"), name: "The Badger", about: "A pickup that drives sideways." },
    Prize {
        stars: 30,
        reward: Reward::Cup("horizon"),
        name: "Horizon Cup",
        about: "The fifth cup, in two far worlds.",
    },
    Prize { stars: 50, reward: Reward::ReversedTracks, name: "Reversed tracks", about: "Every track, the other way." },
    Prize { stars: 75, reward: Reward::Car("petrel"), name: "The Petrel", about: "A racer for long, fast bends." },
    Prize { stars: 110, reward: Reward::Expert, name: "Expert level", about: "For races, cups and the road trip." },
    Prize { stars: 200, reward: Reward::Paint(4), name: "Gold leaf", about: "The last paint, for every car." },
];

/// What is open to the player.
#[derive(Clone, Copy, Debug)]
pub struct Unlocks {
    pub stars: u32,
    /// The setting.
    pub is_all_open: bool,
}

impl Unlocks {
    /// From the cheapest up.
    pub fn still_locked(self) -> impl Iterator<Item = &'static Prize> {
        PRIZES.iter().filter(move |prize| !self.is_all_open && prize.stars > self.stars)
    }

    /// The prize that a reward is, unless it is open.
    pub fn lock_on(self, reward: Reward) -> Option<&'static Prize> {
        self.still_locked().find(|prize| prize.reward == reward)
    }

    /// The same for a car or a cup of the library's.
    pub fn lock_on_file(self, kind: Kind, id: &str, library: &Library) -> Option<&'static Prize> {
        let is_for_it = |prize: &&Prize| match prize.reward {
            Reward::Car(own) => kind == Kind::Car && own == id,
            Reward::Cup(own) => kind == Kind::Cup && own == id,
            _ => false,
        };
        self.still_locked().find(is_for_it).filter(|_| library.is_built_in(kind, id))
    }

    pub fn difficulties(self) -> &'static [Difficulty] {
        let locked = usize::from(self.lock_on(Reward::Expert).is_some());
        &DIFFICULTIES[..DIFFICULTIES.len() - locked]
    }

    /// The ids of the cars that are open.
    pub fn cars(self, library: &Library) -> Vec<&str> {
        let mut ids = library.ids(Kind::Car);
        ids.retain(|id| self.lock_on_file(Kind::Car, id, library).is_none());
        ids
    }

    /// A car with only the paints that are open.
    pub fn trimmed(self, mut car: CarSpec, library: &Library) -> CarSpec {
        let first_locked = (0..car.paints.len()).find(|&index| self.lock_on(Reward::Paint(index)).is_some());
        if let Some(index) = first_locked.filter(|_| library.is_built_in(Kind::Car, &car.id)) {
            car.paints.truncate(index);
        }
        car
    }

    /// The cheapest that is still locked of the other cars, and of the paints of `car`.
    pub fn next_for_the_garage(self, car: &CarSpec, library: &Library) -> Option<&'static Prize> {
        self.still_locked().find(|prize| match prize.reward {
            Reward::Car(_) => true,
            Reward::Paint(_) => library.is_built_in(Kind::Car, &car.id),
            _ => false,
        })
    }
}
