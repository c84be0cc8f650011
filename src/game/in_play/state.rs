//! What is held of the stage in play, and how it is loaded and started.

use std::sync::Arc;

use super::purpose::Purpose;
use crate::game::content::Content;
use crate::game::rewind::Rewinder;
use crate::game::stored::{BestResult, Category, Record, Stored};
use crate::math::Millis;
use crate::scene::ending::EndingScene;
use crate::scene::{Art, GhostBall, StageView};
use crate::sim::race::{Medals, Race};
use crate::sim::{Challenge, Contest, Ghost, Outcome, Playthrough, Seat};
use crate::world::{Library, Problem, Trip};

pub struct InPlay {
    pub playthrough: Playthrough,
    /// The seat that the player drives, sees and hears from.
    pub(super) seat: Seat,
    pub(super) purpose: Purpose,
    pub(super) view: StageView,
    /// Once a trip has been finished, it is shown in place of the view.
    pub(super) ending: Option<Box<EndingScene>>,
    /// If not, it was started by a command, and its clock starts at once.
    pub(super) from_menu: bool,
    pub(super) category: Category,
    /// The best result when this playthrough began.
    pub(super) to_beat: Option<BestResult>,
    /// Of a time trial that the player drives.
    pub(super) medals: Option<Medals>,
    /// The last one before this that was more than a demo.
    earlier: Option<Playthrough>,
    /// If it may be rewound.
    pub(super) rewinder: Option<Rewinder>,
    challenge: Option<Challenge>,
}

impl InPlay {
    pub fn new(
        playthrough: Playthrough,
        purpose: Purpose,
        stored: &Stored,
        art: &mut Art,
        library: &Library,
    ) -> Result<Self, Problem> {
        let seat = Seat::FIRST;
        let contest = playthrough.contest();
        let car = stored.settings.chosen_car(library)?;
        let ball_tones = &car.paints[stored.settings.paint_index(&car)].tones;
        let view = StageView::following(seat, contest, ball_tones, art, library)?;
        let players_race = contest.race().filter(|_| playthrough.is_driven_by_the_player());
        let medals = players_race.filter(|race| is_a_time_trial(race)).map(|trial| Medals::new(trial.setup()));
        let category = Category::of(contest);
        let mut in_play = Self {
            playthrough,
            seat,
            purpose,
            view,
            ending: None,
            from_menu: false,
            category,
            to_beat: None,
            medals,
            earlier: None,
            rewinder: None,
            challenge: None,
        };
        in_play.rewinder = in_play.new_rewinder();
        in_play.look_up_record(stored);
        Ok(in_play)
    }

    /// Puts another stage in play. If that one does not load, this one stays.
    pub fn replace(
        &mut self,
        playthrough: Playthrough,
        purpose: Purpose,
        stored: &Stored,
        content: &mut Content,
    ) -> Result<(), Problem> {
        // Two themes at once would be a third of the game's memory, so the old one goes first.
        self.unload_view();
        let next = match Self::new(playthrough, purpose, stored, &mut content.art, &content.library) {
            Ok(next) => next,
            Err(problem) => {
                self.load_view(stored, content).ok();
                return Err(problem);
            }
        };
        let replaced = std::mem::replace(self, next);
        self.from_menu = true;
        self.earlier = if replaced.is_demo() { replaced.earlier } else { Some(replaced.playthrough) };
        content.note_loading();
        Ok(())
    }

    /// It shows black until its view is loaded again.
    pub fn unload_view(&mut self) {
        self.view = StageView::Unloaded;
        self.ending = None;
    }

    /// Unless it has one.
    pub fn load_view(&mut self, stored: &Stored, content: &mut Content) -> Result<(), Problem> {
        if matches!(self.view, StageView::Unloaded) {
            let again = self.loaded_again(stored, &mut content.art, &content.library)?;
            self.view = again.view;
            self.rewinder = again.rewinder;
            content.note_loading();
        }
        Ok(())
    }

    /// Goes on where it is, in art that is made anew. If that does not load, the old art stays.
    pub fn reload_art(&mut self, stored: &Stored, content: &mut Content) -> Result<(), Problem> {
        let mut art = content.art.emptied();
        let again = self.loaded_again(stored, &mut art, &content.library)?;
        *self = Self { earlier: self.earlier.take(), ending: self.ending.take(), ..again };
        content.art = art;
        content.note_loading();
        Ok(())
    }

    fn loaded_again(&self, stored: &Stored, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let mut again = Self::new(self.playthrough.clone(), self.purpose.clone(), stored, art, library)?;
        again.challenge.clone_from(&self.challenge);
        again.show_challenge();
        Ok(again)
    }

    /// Takes no time: nothing is loaded or worked out again.
    pub fn restart(&mut self, stored: &Stored) {
        self.playthrough = self.playthrough.restarted();
        self.ending = None;
        self.view.restart(self.playthrough.contest());
        if let Some(rewinder) = &mut self.rewinder {
            rewinder.restart();
        }
        self.look_up_record(stored);
        self.show_challenge();
    }

    /// Shows the scene at the end of the trip's route, until the stage starts again.
    pub fn begin_ending(&mut self, content: &mut Content) -> Result<(), Problem> {
        let Some((race, journey)) = self.race().and_then(|race| Some((race, race.journey()?))) else { return Ok(()) };
        let last = journey.route().legs.last().expect("a route has a leg");
        let leg = &journey.trip().legs[last.index];
        let scene = EndingScene::new(leg, race, &self.view, &mut content.art, &content.library)?;
        self.ending = Some(Box::new(scene));
        content.note_loading();
        Ok(())
    }

    pub fn ending(&self) -> Option<&EndingScene> {
        self.ending.as_deref()
    }

    /// Finds the result to beat, and shows it in a race: as times, and in a time trial as a ghost too.
    fn look_up_record(&mut self, stored: &Stored) {
        let record = stored.record(&self.category).filter(|_| self.is_driven_by_the_player());
        self.to_beat = record.and_then(|record| record.run.clone());
        let players_race = self.race().filter(|_| self.is_driven_by_the_player());
        let ghost = players_race.and_then(|race| stored.ghost(&self.category, race.track()));
        if let Some(view) = self.view.race_mut() {
            let splits = ghost.map_or(&[][..], |best| &best.splits_ms);
            view.follower.ghost = ghost.map(|best| best.ghost.clone());
            view.follower.briefing.ghost_splits = splits.iter().copied().map(Millis).collect();
            view.follower.briefing.best_lap = record.and_then(Record::best_lap);
            view.follower.briefing.medals = self.medals;
        }
    }

    pub fn contest(&self) -> &Contest {
        self.playthrough.contest()
    }

    pub fn race(&self) -> Option<&Race> {
        self.contest().race()
    }

    pub fn trip(&self) -> Option<&Arc<Trip>> {
        self.race()?.setup().trip.as_ref()
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn purpose(&self) -> &Purpose {
        &self.purpose
    }

    pub fn view(&self) -> &StageView {
        &self.view
    }

    pub fn category(&self) -> &Category {
        &self.category
    }

    /// How the player has done, at the end or so far.
    pub fn outcome(&self) -> Outcome {
        self.playthrough.outcome_of(self.seat)
    }

    pub fn is_demo(&self) -> bool {
        self.purpose == Purpose::Demo
    }

    /// Whether several players share the screen.
    pub fn is_split(&self) -> bool {
        self.contest().seats().len() > 1
    }

    pub fn is_time_trial(&self) -> bool {
        self.race().is_some_and(is_a_time_trial)
    }

    pub fn is_driven_by_the_player(&self) -> bool {
        self.playthrough.is_driven_by_the_player()
    }

    /// The playthrough that was last more than a demo.
    pub fn last_played(&self) -> Option<&Playthrough> {
        if self.is_demo() { self.earlier.as_ref() } else { Some(&self.playthrough) }
    }

    /// Only a lone player's race outside a cup can be rewound.
    fn new_rewinder(&self) -> Option<Rewinder> {
        let StageView::Race(view) = &self.view else { return None };
        let is_practice = matches!(self.purpose, Purpose::Single | Purpose::Challenge | Purpose::Draft);
        let is_allowed = is_practice && self.trip().is_none() && self.is_driven_by_the_player();
        is_allowed.then(|| Rewinder::new(&self.playthrough, view))
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    pub fn take_on(&mut self, challenge: Challenge) {
        self.challenge = Some(challenge);
        self.show_challenge();
    }

    /// Its ghost takes the place of the record's.
    fn show_challenge(&mut self) {
        let Some(challenge) = &self.challenge else { return };
        match (&mut self.view, challenge.ghost.clone()) {
            (StageView::Race(view), Ghost::Car { path, splits, arms }) => {
                view.follower.ghost = Some(path);
                view.follower.ghost_arms = arms;
                view.follower.briefing.ghost_splits = splits;
            }
            (StageView::Roll(view), Ghost::Ball(positions)) => view.ghost = Some(GhostBall(positions)),
            (StageView::LineBall(view), Ghost::Ball(positions)) => view.ghost = Some(GhostBall(positions)),
            _ => {}
        }
    }
}

fn is_a_time_trial(race: &Race) -> bool {
    race.entrants().len() == 1 && race.journey().is_none()
}
