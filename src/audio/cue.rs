//! The sounds that happen once. A new one needs a variant here, and a list of tones in `scores`.

use super::cue_player::{Score, Tone};
use super::scores::*;
use super::signal::{lerp, share};
use crate::math::Fixed;

/// A sound that happens once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// One light of the countdown.
    Count,
    /// The start.
    Go,
    /// A checkpoint is passed.
    Checkpoint,
    /// A lap is done.
    Lap,
    /// A lap is done, and is the best yet. It is played instead of [`Lap`](Self::Lap).
    BestLap,
    /// The race is over.
    Finish,
    /// The car hits a wall, with a strength from 0 to 1.
    WallHit(Fixed),
    /// The car hits another, with a strength from 0 to 1.
    Bump(Fixed),
    /// The car is set back on the road.
    Recover,
    /// A menu's cursor moves.
    MenuMove,
    /// A menu's item is chosen.
    MenuChoose,
    /// A menu is left.
    MenuBack,
    /// The car takes a boost pad.
    Boost,
    /// The player moves up a rank.
    Overtake,
    /// A record is set.
    Record,
    /// A medal is won.
    Medal,
    /// A cup ends on the podium.
    Podium,
    /// The ball rolls onto a push tile.
    Push,
    /// Glass weakens under the ball.
    GlassCrack,
    /// Glass gives way.
    GlassBreak,
    /// The ball rolls onto a boost tile.
    BallBoost,
    /// The ball rolls onto ice.
    BallIce,
    /// The beams are about to fire.
    BeamWarning,
    /// The beams fire.
    BeamZap,
    /// The ball rolls onto a reverse tile.
    Reverse,
    /// A message appears.
    Info,
    /// The ball falls into space.
    Fall,
    /// The ball is set back on the tiles.
    Respawn,
    /// The ball bounces off a line, with a strength from 0 to 1.
    Bounce(Fixed),
    /// The pen draws a little. It is short, so that it can be played over and over along a stroke.
    Pen,
    /// Strokes are taken away.
    Erase,
    /// The ball is let go.
    Release,
    /// A try ends short of the exit.
    Lost,
}

/// The level of the lightest touch, beside that of the hardest hit.
const LIGHTEST_IMPACT: f32 = 0.2;

impl Cue {
    /// Whether it is a little tune of its own, which the music would fight with.
    pub(super) fn is_fanfare(self) -> bool {
        matches!(self, Self::Finish | Self::Record | Self::Medal | Self::Podium | Self::Lost)
    }

    pub(super) fn score(self) -> Score {
        match self {
            Self::Count => signal(COUNT),
            Self::Go => signal(GO),
            Self::Checkpoint => signal(CHECKPOINT),
            Self::Lap => signal(LAP),
            Self::BestLap => signal(BEST_LAP),
            Self::Finish => signal(FINISH),
            Self::WallHit(strength) => impact(WALL_HIT, strength),
            Self::Bump(strength) => impact(BUMP, strength),
            Self::Recover => signal(RECOVER),
            Self::MenuMove => signal(MENU_MOVE),
            Self::MenuChoose => signal(MENU_CHOOSE),
            Self::MenuBack => signal(MENU_BACK),
            Self::Boost => signal(BOOST),
            Self::Overtake => impact(OVERTAKE, Fixed::ONE),
            Self::Record => signal(RECORD),
            Self::Medal => signal(MEDAL),
            Self::Podium => signal(PODIUM),
            Self::Push => impact(PUSH, Fixed::ONE),
            Self::GlassCrack => impact(GLASS_CRACK, Fixed::ONE),
            Self::GlassBreak => signal(GLASS_BREAK),
            Self::BallBoost => signal(BALL_BOOST),
            Self::BallIce => signal(BALL_ICE),
            Self::BeamWarning => signal(BEAM_WARNING),
            Self::BeamZap => signal(BEAM_ZAP),
            Self::Reverse => signal(REVERSE),
            Self::Info => signal(INFO),
            Self::Fall => signal(FALL),
            Self::Respawn => signal(RESPAWN),
            Self::Bounce(strength) => impact(BOUNCE, strength),
            Self::Pen => impact(PEN, Fixed::ONE),
            Self::Erase => signal(ERASE),
            Self::Release => signal(RELEASE),
            Self::Lost => signal(LOST),
        }
    }
}

/// A sound that tells the player something, and so must be heard.
fn signal(tones: &'static [Tone]) -> Score {
    Score { tones, strength: 1.0, important: true }
}

/// A sound that may come in floods, and is dropped when there are too many.
fn impact(tones: &'static [Tone], strength: Fixed) -> Score {
    Score { tones, strength: lerp(LIGHTEST_IMPACT, 1.0, share(strength)), important: false }
}
