//! The picture of a contest, whichever game it belongs to. Given a contest of another game, it shows nothing.

use super::Art;
use super::line_ball::LineBallView;
use super::race::{Density, Follower, RaceView, SplitView};
use super::roll::RollView;
use super::ui::{HudForm, Ui};
use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::road::Constants;
use crate::sim::Contest;
use crate::sim::race::{EntrantId, Race};
use crate::world::{Colour, Library, Problem};

pub enum StageView {
    Race(Box<RaceView>),
    Split(Box<SplitView>),
    Roll(Box<RollView>),
    LineBall(Box<LineBallView>),
    /// Takes no memory, and shows black.
    Unloaded,
}

impl StageView {
    /// A race is seen from the car of `followed`, or on a split screen from every seat's. A level has only its ball to
    /// follow, which `tones` paint.
    pub fn following(
        followed: impl Into<EntrantId>,
        contest: &Contest,
        tones: &[Colour; 6],
        art: &mut Art,
        library: &Library,
    ) -> Result<Self, Problem> {
        Ok(match contest {
            Contest::Race(race) if race.setup().is_split() => {
                Self::Split(Box::new(SplitView::new(race, Density::USUAL, art, library)?))
            }
            Contest::Race(race) => {
                Self::Race(Box::new(RaceView::following(followed, race, Density::USUAL, art, library)?))
            }
            Contest::Roll(roll) => Self::Roll(Box::new(RollView::new(roll, tones))),
            Contest::LineBall(line_ball) => Self::LineBall(Box::new(LineBallView::new(line_ball, tones))),
        })
    }

    pub fn race_mut(&mut self) -> Option<&mut RaceView> {
        if let Self::Race(view) = self { Some(view) } else { None }
    }

    /// Sees the same scene from another car, or with none from every seat's.
    pub fn follow(&mut self, followed: Option<EntrantId>, race: &Race) {
        let scene = match std::mem::replace(self, Self::Unloaded) {
            Self::Race(view) => view.scene,
            Self::Split(view) => view.scene,
            of_no_race => return *self = of_no_race,
        };
        *self = match followed {
            Some(id) => Self::Race(Box::new(RaceView { follower: Follower::new(&scene, race, id), scene })),
            None => Self::Split(Box::new(SplitView::of_scene(scene, race))),
        };
    }

    /// Starts to make what it takes to show another moment of the contest. Returns whether that is ready.
    pub fn get_ready_for(&mut self, contest: &Contest) -> bool {
        match (self, contest) {
            (Self::Race(view), Contest::Race(race)) => view.scene.get_ready_for(race),
            (Self::Split(view), Contest::Race(race)) => view.scene.get_ready_for(race),
            _ => true,
        }
    }

    /// Forgets what has happened, for a new try at the same.
    pub fn restart(&mut self, contest: &Contest) {
        match (self, contest) {
            (Self::Race(view), Contest::Race(race)) => view.restart(race),
            (Self::Split(view), Contest::Race(race)) => view.restart(race),
            (Self::Roll(view), Contest::Roll(roll)) => view.restart(roll),
            (Self::LineBall(view), Contest::LineBall(line_ball)) => view.restart(line_ball),
            _ => {}
        }
    }

    /// Follows the tick that the contest has just made.
    pub fn tick(&mut self, contest: &Contest, constants: &Constants) {
        match (self, contest) {
            (Self::Race(view), Contest::Race(race)) => view.tick(race, constants),
            (Self::Split(view), Contest::Race(race)) => view.tick(race, constants),
            (Self::Roll(view), Contest::Roll(roll)) => view.tick(roll),
            (Self::LineBall(view), Contest::LineBall(line_ball)) => view.tick(line_ball),
            _ => {}
        }
    }

    /// Records the world, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, contest: &Contest, blend: Fixed, constants: &Constants) {
        match (self, contest) {
            (Self::Race(view), Contest::Race(race)) => view.draw(list, race, blend, constants),
            (Self::Split(view), Contest::Race(race)) => view.draw(list, race, blend, constants),
            (Self::Roll(view), Contest::Roll(roll)) => {
                view.hud_form = HudForm::asked_by(constants);
                view.draw(list, roll, blend);
            }
            (Self::LineBall(view), Contest::LineBall(line_ball)) => {
                view.hud_form = HudForm::asked_by(constants);
                view.draw(list, line_ball, blend);
            }
            _ => list.rect(Rect::EVERYTHING, Paint::Solid(Rgb::BLACK)),
        }
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, contest: &Contest) {
        match (self, contest) {
            (Self::Race(view), Contest::Race(race)) => view.follower.draw_hud(ui, race),
            (Self::Split(view), Contest::Race(race)) => view.draw_hud(ui, race),
            (Self::Roll(view), Contest::Roll(roll)) => view.draw_hud(ui, roll),
            (Self::LineBall(view), Contest::LineBall(line_ball)) => view.draw_hud(ui, line_ball),
            _ => {}
        }
    }
}
