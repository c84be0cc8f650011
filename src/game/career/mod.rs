//! The career. What is won is kept in [`Career`](super::stored::Career); the stars that it is worth open prizes.
//!
//! | file | job |
//! |---|---|
//! | `earning` | turns the end of a stage or a cup into wins |
//! | `stars` | says which wins count, and finds those that only records know of |
//! | `prizes` | what stars open |
//! | `awards` | tells the player of both |
//! | `cards` | lists every stage and prize, for the career's screen |
//! | `today` | the race that a date picks |

pub mod awards;
pub mod cards;
pub mod earning;
pub mod prizes;
pub mod stars;
pub mod today;
