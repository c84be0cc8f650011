//! What every screen shares: the content, the race behind the screen, and the sounds to start.

use std::sync::Arc;

use super::Screen;
use crate::audio::Cue;
use crate::game::session::Session;
use crate::game::{Pilot, Run};
use crate::math::Ticks;
use crate::road::Constants;
use crate::scene::Art;
use crate::sim::Controls;
use crate::sim::race::Setup;
use crate::world::{Kind, Library, Problem};

/// The race behind the title is joined this long after go, when it is up to speed.
const DEMO_JOINED: Ticks = Ticks(480);

pub struct Context {
    pub library: Library,
    pub art: Art,
    pub constants: Constants,
    pub session: Session,
    /// Whether the session is only the backdrop of a menu.
    is_demo: bool,
    /// The player's race, while a demo has taken its place.
    set_aside: Option<Run>,
    pub cues: Vec<Cue>,
    pub just_loaded: bool,
    pub quit: bool,
}

impl Context {
    /// With no run, a demo plays on the first track.
    pub fn new(run: Option<Run>, constants: Constants, library: Library) -> Result<Self, Problem> {
        let (mut art, is_demo) = (Art::default(), run.is_none());
        let run = match run {
            Some(run) => run,
            None => Run::new(
                Setup::usual(Arc::new(library.track(library.ids(Kind::Track)[0])?), &library)?,
                Pilot::Autopilot,
            ),
        };
        let session = Session::new(run, &mut art, &library)?;
        let cues = Vec::with_capacity(32);
        let mut context =
            Self { library, art, constants, session, is_demo, set_aside: None, cues, just_loaded: true, quit: false };
        context.join_demo();
        Ok(context)
    }

    pub fn played(&self) -> Option<&Run> {
        if self.is_demo { self.set_aside.as_ref() } else { Some(&self.session.run) }
    }

    pub fn setup(&self) -> &Setup {
        self.session.run.race().setup()
    }

    /// Starts a race for the player, or with `is_demo` one to watch behind a menu.
    pub fn load(&mut self, setup: Setup, is_demo: bool) -> Result<(), Problem> {
        let run = Run::new(setup, if is_demo { Pilot::Autopilot } else { Pilot::Player });
        let replaced = std::mem::replace(&mut self.session, Session::new(run, &mut self.art, &self.library)?);
        if !std::mem::replace(&mut self.is_demo, is_demo) {
            self.set_aside = Some(replaced.run);
        }
        self.just_loaded = true;
        self.join_demo();
        Ok(())
    }

    fn join_demo(&mut self) {
        while self.is_demo && !self.session.run.has_reached(DEMO_JOINED) {
            self.session.tick(Controls::default(), &self.constants);
        }
    }

    pub fn restart(&mut self) -> Screen {
        self.session.restart();
        Screen::Racing
    }

    /// Leaves the race for the title screen, where the autopilot takes over the same track and car.
    pub fn leave_race(&mut self) -> Screen {
        self.load(self.setup().clone(), true).expect("this set-up's art is loaded already");
        Screen::title()
    }
}
