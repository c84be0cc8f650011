//! What the stage in play is for.

/// Why a stage is being played, which decides what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is only the backdrop of a menu.
    Demo,
    Single,
    /// A race of the cup with this id.
    Cup(String),
    /// A level between two of its races.
    Bonus(String),
    Replay,
    /// A try at beating a replay, beside its ghost.
    Challenge,
    /// A race on the track that is open in the editor. It sets no records.
    Draft,
}

impl Purpose {
    /// The id of the cup that the stage is part of.
    pub fn cup(&self) -> Option<&str> {
        match self {
            Self::Cup(id) | Self::Bonus(id) => Some(id),
            _ => None,
        }
    }
}
