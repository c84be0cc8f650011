//! How good a finish in a race was, and the words that fit it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Won,
    Podium,
    UpperHalf,
    LowerHalf,
    Last,
}

impl Placing {
    /// Of a rank among so many cars. A third place of four is no podium.
    pub fn of(rank: usize, cars: usize) -> Self {
        match rank {
            1 => Self::Won,
            _ if rank == cars => Self::Last,
            _ if rank > cars.div_ceil(2) => Self::LowerHalf,
            2 | 3 => Self::Podium,
            _ => Self::UpperHalf,
        }
    }

    /// Whether anything about the race is to be cheered.
    pub fn is_good(self) -> bool {
        matches!(self, Self::Won | Self::Podium | Self::UpperHalf)
    }

    pub fn remark(self) -> &'static str {
        match self {
            Self::Won => "First to the flag",
            Self::Podium => "On the podium",
            Self::UpperHalf => "A solid finish",
            Self::LowerHalf => "Room to climb",
            Self::Last => "Last one home",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Placing::{self, Last, LowerHalf, Podium, UpperHalf, Won};

    #[test]
    fn a_rank_is_judged_by_the_size_of_the_field() {
        assert_eq!([1, 3, 10, 11, 20].map(|rank| Placing::of(rank, 20)), [Won, Podium, UpperHalf, LowerHalf, Last]);
        assert_eq!([2, 3, 4].map(|rank| Placing::of(rank, 4)), [Podium, LowerHalf, Last]);
        assert_eq!(Placing::of(2, 2), Last);
    }
}
