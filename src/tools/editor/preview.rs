//! The preview: the game's own chase view of a car that stands at the cursor, as an inset of the editor's frame.

use std::sync::Arc;

use crate::math::Fixed;
use crate::raster::{DrawList, Rect};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::race::{Density, RaceView};
use crate::sim::Seat;
use crate::sim::race::{Race, Setup};
use crate::world::{Library, Problem, Track};

/// On a longer track the scenery takes too long to plant for the preview to follow a drag. It catches up when the
/// drag ends.
const MOST_LIVE_SECTIONS: usize = 2000;

/// A race of one car, which is never stepped.
struct StillRace {
    race: Race,
    view: RaceView,
    /// Where along the lap the car has been stood.
    stands_at: Option<Fixed>,
}

#[derive(Default)]
pub struct Preview {
    still: Option<StillRace>,
    /// Whether the track is as it was when the race was last set up, or failed to be.
    is_current: bool,
}

impl Preview {
    /// The track has changed.
    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    /// Sets up a race on `track`, if that has changed.
    pub fn follow(
        &mut self,
        track: &Track,
        is_dragging: bool,
        art: &mut Art,
        library: &Library,
    ) -> Result<(), Problem> {
        let would_lag = is_dragging && track.sections().len() > MOST_LIVE_SECTIONS;
        if self.is_current || would_lag {
            return Ok(());
        }
        self.is_current = true;
        self.still = None;
        let race = Race::new(Setup::usual(Arc::new(track.clone()), library)?);
        let view = RaceView::following(Seat::FIRST, &race, Density::USUAL, art, library)?;
        self.still = Some(StillRace { race, view, stands_at: None });
        Ok(())
    }

    /// Records the view from `along` in the pixels of `area`.
    pub fn draw(&mut self, list: &mut DrawList, area: Rect, along: Fixed, constants: &Constants) {
        let Some(StillRace { race, view, stands_at }) = &mut self.still else { return };
        if *stands_at != Some(along) {
            *stands_at = Some(along);
            race.stand_at(Seat::FIRST, along);
            view.restart(race);
        }
        list.inset(area, |list| view.draw(list, race, Fixed::ZERO, constants));
    }
}
