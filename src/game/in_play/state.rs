//! The stage in play: the playthrough, the player's seat in it, its picture, and the record that it is up against.
//!
//! There is always one. Behind the menus it is a demo, which the autopilot drives.

use std::sync::Arc;

use super::content::Content;
use super::rewind::Rewinder;
use super::stored::{BestResult, Category, Record, Stored, Units};
use crate::audio::TapeMotion;
use crate::constants::Constants;
use crate::math::{Fixed, Millis, Ticks};
use crate::raster::{DrawList, Rect};
use crate::scene::ending::EndingScene;
use crate::scene::race::{SplitView, View};
use crate::scene::ui::Ui;
use crate::scene::{Art, GhostBall, StageView};
use crate::sim::race::{EntrantId, Medal, Medals, Race};
use crate::sim::{Challenge, Contest, Controls, Ghost, Outcome, Playthrough, Seat};
use crate::world::{Library, Problem, Trip};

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

pub struct InPlay {
    pub playthrough: Playthrough,
    /// The seat that the player drives, sees and hears from.
    seat: Seat,
    purpose: Purpose,
    view: StageView,
    /// Once a trip has been finished, it is shown in place of the view.
    ending: Option<Box<EndingScene>>,
    /// If not, it was started by a command, and its clock starts at once.
    from_menu: bool,
    category: Category,
    /// The best result when this playthrough began.
    to_beat: Option<BestResult>,
    /// Of a time trial that the player drives.
    medals: Option<Medals>,
    /// The last one before this that was more than a demo.
    earlier: Option<Playthrough>,
    /// If it may be rewound.
    rewinder: Option<Rewinder>,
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
        self.view = StageView::Unloaded;
        self.ending = None;
        let next = match Self::new(playthrough, purpose, stored, &mut content.art, &content.library) {
            Ok(next) => next,
            Err(problem) => {
                if let Ok(again) = self.loaded_again(stored, &mut content.art, &content.library) {
                    self.view = again.view;
                    self.rewinder = again.rewinder;
                }
                return Err(problem);
            }
        };
        let replaced = std::mem::replace(self, next);
        self.from_menu = true;
        self.earlier = if replaced.is_demo() { replaced.earlier } else { Some(replaced.playthrough) };
        content.note_loading();
        Ok(())
    }

    /// Goes on where it is, in art that is made anew. If that does not load, the old art stays.
    pub fn reload_art(&mut self, stored: &Stored, content: &mut Content) -> Result<(), Problem> {
        let mut art = Art::default();
        art.is_live = content.art.is_live;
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

    /// Those that can still be won.
    pub fn medals(&self) -> Option<Medals> {
        self.medals.filter(|_| !self.playthrough.is_rewound())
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

    pub fn split_view_mut(&mut self) -> Option<&mut SplitView> {
        if let StageView::Split(view) = &mut self.view { Some(view) } else { None }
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

    /// The best lap and the result so far, if there is either and it counts for a record.
    pub fn achieved(&self) -> Option<Record> {
        if !self.counts_for_records() {
            return None;
        }
        Record::of(&self.playthrough, self.seat, &self.category, self.medals)
    }

    /// Whether the player has finished with a better result than any before.
    pub fn has_set_record(&self) -> bool {
        let has_result = self.achieved().is_some_and(|record| record.run.is_some());
        has_result && self.to_beat.as_ref().is_none_or(|best| best.is_beaten_by(&self.outcome()))
    }

    /// Whether there was a result to beat when this playthrough began.
    pub fn had_record(&self) -> bool {
        self.to_beat.is_some()
    }

    /// The medal of a time trial that has been finished.
    pub fn medal(&self) -> Option<Medal> {
        self.medals()?.earned_by(self.outcome().time)
    }

    /// A trip has high scores instead, and a split screen has neither.
    fn counts_for_records(&self) -> bool {
        let is_for_real = self.purpose != Purpose::Draft && !self.playthrough.is_rewound();
        is_for_real && self.trip().is_none() && !self.is_split() && self.is_driven_by_the_player()
    }

    /// Returns whether the playthrough made a tick. The picture moves on even if it waits.
    pub fn tick(&mut self, controls: Controls, constants: &Constants) -> bool {
        if let Some(ending) = &mut self.ending {
            ending.tick();
            // Its time goes on unseen, for a command that waits for a later moment.
            self.playthrough.step(&[]);
            return false;
        }
        self.stop_rewinding(constants);
        let waits = self.waits_for_the_player(controls);
        if !waits {
            self.playthrough.step(&[controls]);
        }
        self.view.tick(self.playthrough.contest(), constants);
        self.note_for_rewinding();
        !waits
    }

    /// A tick of a split screen, on the controls of each seat.
    pub fn tick_seats(&mut self, controls: &[Controls], constants: &Constants) {
        self.playthrough.step(controls);
        self.view.tick(self.playthrough.contest(), constants);
    }

    /// Roll waits for a player's first key, and while they are shown a fall.
    fn waits_for_the_player(&self, controls: Controls) -> bool {
        let StageView::Roll(view) = &self.view else { return false };
        let is_untouched = self.playthrough.elapsed() == Ticks(0) && controls == Controls::default();
        let is_being_read = self.from_menu && is_untouched;
        self.is_driven_by_the_player() && (is_being_read || view.is_showing_fall())
    }

    /// Says how a race is to be drawn from now on.
    pub fn set_camera_and_units(&mut self, camera: View, units: Units) {
        if let Some(view) = self.view.race_mut() {
            view.follower.view = camera;
            view.follower.briefing.in_miles = units == Units::Mph;
        }
    }

    /// Tells the HUD what the player's key for nitro is called. In a replay it is of no use.
    pub fn name_nitro_key(&mut self, label: &str) {
        if let Some(view) = self.view.race_mut()
            && self.purpose != Purpose::Replay
        {
            label.clone_into(&mut view.follower.briefing.nitro_key);
        }
    }

    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed, constants: &Constants) {
        match &mut self.ending {
            Some(ending) => ending.draw(list, blend, constants),
            None => self.view.draw(list, self.playthrough.contest(), blend, constants),
        }
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>) {
        self.view.draw_hud(ui, self.contest());
    }

    /// The pixels of the rear-view mirror in the last frame, if it showed.
    pub fn mirror(&self) -> Option<Rect> {
        if let StageView::Race(view) = &self.view { view.follower.mirror() } else { None }
    }

    /// Records the plan of a race's track, with its top left at a point.
    pub fn draw_plan(&self, ui: &mut Ui<'_>, left: i32, top: i32) {
        if let StageView::Race(view) = &self.view {
            view.follower.draw_plan(ui, left, top);
        }
    }

    /// Records the pen of a Draw level at a pixel of the frame.
    pub fn draw_pen(&mut self, list: &mut DrawList, pixel: [i32; 2]) {
        if let (StageView::LineBall(view), Contest::LineBall(line_ball)) = (&mut self.view, self.playthrough.contest())
        {
            view.draw_pointer(list, line_ball, pixel);
        }
    }
}

/// Rewinding. Only a lone player's race outside a cup can be rewound, and it then wins nothing.
impl InPlay {
    fn new_rewinder(&self) -> Option<Rewinder> {
        let StageView::Race(view) = &self.view else { return None };
        let is_practice = matches!(self.purpose, Purpose::Single | Purpose::Challenge | Purpose::Draft);
        let is_allowed = is_practice && self.trip().is_none() && self.is_driven_by_the_player();
        is_allowed.then(|| Rewinder::new(&self.playthrough, view))
    }

    pub fn can_rewind(&self) -> bool {
        self.rewinder.is_some()
    }

    /// While it is rewinding, how much further it can go.
    pub fn rewind_left(&self) -> Option<Ticks> {
        let rewinder = self.rewinder.as_ref().filter(|rewinder| rewinder.is_rewinding())?;
        Some(rewinder.reach_left(self.playthrough.elapsed()))
    }

    /// A tick backward, which is not seen until [`Self::catch_up`]. Returns false if it has to go forward instead.
    pub fn tick_back(&mut self) -> bool {
        self.rewinder.as_mut().is_some_and(|rewinder| rewinder.tick_back(self.playthrough.elapsed()))
    }

    /// Takes the race to where the ticks backward have got.
    pub fn catch_up(&mut self, constants: &Constants) {
        let Some((rewinder, view)) = self.rewinder.as_mut().zip(self.view.race_mut()) else { return };
        rewinder.catch_up(&mut self.playthrough, view, constants);
        if self.playthrough.is_rewound() {
            view.follower.briefing.medals = None;
        }
    }

    /// Before a tick forward.
    fn stop_rewinding(&mut self, constants: &Constants) {
        self.catch_up(constants);
        if let Some(rewinder) = &mut self.rewinder {
            rewinder.stop();
        }
    }

    /// After one.
    fn note_for_rewinding(&mut self) {
        if let Some((rewinder, view)) = self.rewinder.as_mut().zip(self.view.race_mut()) {
            rewinder.note(&self.playthrough, view);
        }
    }

    /// What the mixer's tape is to do while the race moves.
    pub fn tape_motion(&self) -> TapeMotion {
        match self.rewind_left() {
            Some(Ticks(0)) => TapeMotion::Stopped,
            Some(_) => TapeMotion::Rewinding,
            None if self.can_rewind() => TapeMotion::Recording,
            None => TapeMotion::Stopped,
        }
    }
}

/// What only a replay does: it is cut to another moment, seen from any car, or raced as a ghost.
impl InPlay {
    /// Starts to make what it takes to show another moment of the contest. Returns whether that is ready.
    pub fn get_ready_for(&mut self, moment: &Contest) -> bool {
        self.view.get_ready_for(moment)
    }

    /// Goes on from another moment of the same playthrough.
    pub fn cut_to(&mut self, moment: Playthrough) {
        self.playthrough = moment;
        self.view.restart(self.playthrough.contest());
    }

    /// The car that a replay is seen and heard from, unless it is of a level or shows a split screen.
    pub fn watched_car(&self) -> Option<EntrantId> {
        let StageView::Race(view) = &self.view else { return None };
        (self.purpose == Purpose::Replay).then(|| view.follower.followed())
    }

    /// With no car, a race is seen as its players saw it.
    pub fn watch_car(&mut self, car: Option<EntrantId>) {
        if let Some(race) = self.playthrough.contest().race() {
            self.view.follow(car, race);
        }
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
