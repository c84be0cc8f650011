//! A run that is being watched: the contest, its picture kept in step with it, and the record that it is up against.

use super::stored::{BestRun, Event, Record, Stored, Units};
use crate::math::{Fixed, Millis, Ticks};
use crate::raster::DrawList;
use crate::road::Constants;
use crate::scene::race::View;
use crate::scene::ui::Ui;
use crate::scene::{Art, StageView};
use crate::sim::race::Medals;
use crate::sim::{Contest, Controls, Playthrough};
use crate::world::{Library, Problem};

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
    /// A race on the track that is open in the editor. It sets no records.
    Draft,
}

pub struct Session {
    pub run: Playthrough,
    pub view: StageView,
    pub purpose: Purpose,
    /// If not, it was started by a command, and its clock runs at once.
    pub from_menu: bool,
    pub event: Event,
    /// The best run when this one began.
    pub to_beat: Option<BestRun>,
    /// Of a race that the player drives.
    pub medals: Option<Medals>,
}

impl Session {
    pub fn new(
        run: Playthrough,
        purpose: Purpose,
        stored: &Stored,
        art: &mut Art,
        library: &Library,
    ) -> Result<Self, Problem> {
        let (car, paint) = stored.settings.chosen_car(library)?;
        let view = StageView::new(run.contest(), &car.paints[paint].tones, art, library)?;
        let medals =
            run.contest().race().filter(|_| run.is_driven_by_the_player()).map(|race| Medals::new(race.setup()));
        let mut session =
            Self { event: Event::of(run.contest()), run, view, purpose, from_menu: false, to_beat: None, medals };
        session.look_up_record(stored);
        Ok(session)
    }

    /// Takes no time: nothing is loaded or worked out again.
    pub fn restart(&mut self, stored: &Stored) {
        self.run = self.run.restarted();
        self.view.restart(self.run.contest());
        self.look_up_record(stored);
    }

    fn look_up_record(&mut self, stored: &Stored) {
        let record = stored.record(&self.event).filter(|_| self.run.is_driven_by_the_player());
        self.to_beat = record.and_then(|record| record.run.clone());
        if let Some((view, race)) = self.view.race_mut().zip(self.run.contest().race()) {
            let ghost = self.to_beat.as_ref().filter(|_| race.racers().len() == 1);
            view.ghost = ghost.map(|best| best.ghost.clone());
            view.briefing.best_lap = record.and_then(Record::best_lap);
            view.briefing.ghost_splits = ghost.iter().flat_map(|best| &best.splits_ms).copied().map(Millis).collect();
            view.briefing.medals = self.medals;
        }
    }

    /// Whether the player's finished run is better than any before it.
    pub fn has_set_record(&self) -> bool {
        let outcome = self.run.outcome();
        let is_better = self.to_beat.as_ref().is_none_or(|best| (outcome.ink, outcome.time.0) < best.score());
        self.purpose != Purpose::Draft && self.run.is_driven_by_the_player() && outcome.finished && is_better
    }

    /// Returns whether the run made a tick. In Roll it waits for a player's first key, and while they are shown a fall.
    pub fn tick(&mut self, keys: Controls, constants: &Constants) -> bool {
        let is_falling = matches!(&self.view, StageView::Roll(view) if view.is_showing_fall());
        let is_reading =
            matches!(self.view, StageView::Roll(_)) && self.run.elapsed() == Ticks(0) && keys == Controls::default();
        let waits = (is_falling || is_reading && self.from_menu) && self.run.is_driven_by_the_player();
        if !waits {
            self.run.tick(keys);
        }
        self.view.tick(self.run.contest(), constants);
        !waits
    }

    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed, (camera, units): (View, Units), constants: &Constants) {
        if let Some(view) = self.view.race_mut() {
            (view.view, view.briefing.in_miles) = (camera, units == Units::Mph);
        }
        self.view.draw(list, self.run.contest(), blend, constants);
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>) {
        self.view.draw_hud(ui, self.run.contest());
    }

    /// Records the pen of a Draw level at a pixel of the frame.
    pub fn draw_pen(&mut self, list: &mut DrawList, pixel: [i32; 2]) {
        if let (StageView::LineBall(view), Contest::LineBall(line_ball)) = (&mut self.view, self.run.contest()) {
            view.draw_pointer(list, line_ball, pixel.into());
        }
    }
}
