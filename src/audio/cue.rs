//! The sounds that happen once. A new one needs a variant here, and a list of tones in `scores`.

use super::CarSound;
use super::cue_player::Score;
use super::scores::*;
use crate::math::{Fixed, Vec2};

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
    /// A race is won.
    Victory,
    /// A race, or any other contest, is over.
    Finish,
    /// A race is over, with nothing to cheer.
    PlainFinish,
    /// Something happens to the listener's car.
    Own(CarSound),
    /// Something happens to another car, this many metres from the listener: x to the right, y ahead.
    Rival(CarSound, Vec2),
    /// The nitro meter fills a charge.
    NitroCharged,
    /// A hit empties it.
    NitroSpilt,
    /// A drift pays into it, with a strength from 0 to 1.
    DriftBanked(Fixed),
    /// A car is passed without a touch. It is played instead of [`Overtake`](Self::Overtake).
    CleanPass,
    /// The car is set back on the road.
    Recover,
    /// A motorist is passed with little to spare.
    NearMiss,
    /// A fork is announced.
    Fork,
    /// A trip's clock gains time. It is played instead of [`Checkpoint`](Self::Checkpoint).
    TimeAdded,
    /// One of its last seconds begins.
    LowTime,
    /// One of the very last does.
    LastSeconds,
    /// It runs out.
    TimeUp,
    /// The car comes to rest after that.
    GameOver,
    /// A little of a bonus is counted.
    Points,
    /// The radio is tuned.
    Tuning,
    /// In an ending, something breaks the water.
    Splash,
    /// The ground shakes.
    Rumble,
    /// A rocket bursts, or a mountain.
    Bang,
    /// A star lights up.
    Twinkle,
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
    /// Stars are earned.
    Stars,
    /// They open something.
    Unlock,
    /// Something is chosen that is not open.
    Locked,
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

impl Cue {
    /// Whether it is a little tune of its own, which the music would fight with.
    pub(super) fn is_fanfare(self) -> bool {
        matches!(
            self,
            Self::Victory
                | Self::Finish
                | Self::PlainFinish
                | Self::Record
                | Self::Medal
                | Self::Unlock
                | Self::Podium
                | Self::Lost
                | Self::TimeAdded
                | Self::TimeUp
                | Self::GameOver
        )
    }

    pub(super) fn score(self) -> Score {
        match self {
            Self::Count => Score::signal(COUNT),
            Self::Go => Score::signal(GO),
            Self::Checkpoint => Score::signal(CHECKPOINT),
            Self::Lap => Score::signal(LAP),
            Self::BestLap => Score::signal(BEST_LAP),
            Self::Victory => Score::signal(VICTORY),
            Self::Finish => Score::signal(FINISH),
            Self::PlainFinish => Score::signal(PLAIN_FINISH),
            Self::Own(sound) | Self::Rival(sound, _) => sound.score(),
            Self::NitroCharged => Score::signal(NITRO_CHARGED),
            Self::NitroSpilt => Score::signal(NITRO_SPILT),
            Self::DriftBanked(strength) => Score::impact(DRIFT_BANKED, strength),
            Self::CleanPass => Score::impact(CLEAN_PASS, Fixed::ONE),
            Self::Recover => Score::signal(RECOVER),
            Self::NearMiss => Score::impact(NEAR_MISS, Fixed::ONE),
            Self::Fork => Score::signal(FORK),
            Self::TimeAdded => Score::signal(TIME_ADDED),
            Self::LowTime => Score::signal(LOW_TIME),
            Self::LastSeconds => Score::signal(LAST_SECONDS),
            Self::TimeUp => Score::signal(TIME_UP),
            Self::GameOver => Score::signal(GAME_OVER),
            Self::Points => Score::signal(POINTS),
            Self::Tuning => Score::signal(TUNING),
            Self::Splash => Score::impact(SPLASH, Fixed::ONE),
            Self::Rumble => Score::signal(RUMBLE),
            Self::Bang => Score::impact(BANG, Fixed::ONE),
            Self::Twinkle => Score::signal(TWINKLE),
            Self::MenuMove => Score::signal(MENU_MOVE),
            Self::MenuChoose => Score::signal(MENU_CHOOSE),
            Self::MenuBack => Score::signal(MENU_BACK),
            Self::Boost => Score::signal(BOOST),
            Self::Overtake => Score::impact(OVERTAKE, Fixed::ONE),
            Self::Record => Score::signal(RECORD),
            Self::Medal => Score::signal(MEDAL),
            Self::Stars => Score::signal(STARS),
            Self::Unlock => Score::signal(UNLOCK),
            Self::Locked => Score::signal(LOCKED),
            Self::Podium => Score::signal(PODIUM),
            Self::Push => Score::impact(PUSH, Fixed::ONE),
            Self::GlassCrack => Score::impact(GLASS_CRACK, Fixed::ONE),
            Self::GlassBreak => Score::signal(GLASS_BREAK),
            Self::BallBoost => Score::signal(BALL_BOOST),
            Self::BallIce => Score::signal(BALL_ICE),
            Self::BeamWarning => Score::signal(BEAM_WARNING),
            Self::BeamZap => Score::signal(BEAM_ZAP),
            Self::Reverse => Score::signal(REVERSE),
            Self::Info => Score::signal(INFO),
            Self::Fall => Score::signal(FALL),
            Self::Respawn => Score::signal(RESPAWN),
            Self::Bounce(strength) => Score::impact(BOUNCE, strength),
            Self::Pen => Score::impact(PEN, Fixed::ONE),
            Self::Erase => Score::signal(ERASE),
            Self::Release => Score::signal(RELEASE),
            Self::Lost => Score::signal(LOST),
        }
    }
}
