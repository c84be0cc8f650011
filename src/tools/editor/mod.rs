//! The track editor: [`EditorEvent`]s in; a draw list and [`EditorRequest`]s out. It touches no file and no window.
//!
//! What is edited is a [`Draft`]: a ring or an open road of points, which need not be a valid track. Its [`Survey`] is the road
//! that those points make. The draft is written back into the file as that was typed, comments and all.
//!
//! ```text
//! key ───► command ─► obey ─┐
//!              ▲            ├─► changes ─► draft ─► survey ─► screen: plan, profile, preview
//! mouse ───────┴───► drag ──┘
//! ```
//!
//! The [`Mode`] says what the mouse does on the plan: it shapes the road, places pictures, or moves a tracing.
//!
//! A point is one of the draft's, unless it is said to be of the screen: that is the unit of [`crate::scene::ui`].

mod camera;
mod catalogue;
mod changes;
mod command;
mod drag;
mod dressing;
mod event;
mod file;
mod gallery;
mod handles;
mod hazards;
mod history;
mod map;
mod mode;
mod mouse;
mod naming;
mod notice;
mod obey;
mod panes;
mod picking;
mod plan;
mod preview;
mod profile;
mod question;
mod recovery;
mod rects;
mod rounding;
mod saving;
mod screen;
mod setting_steps;
mod setting_values;
mod settings;
mod sketch;
mod smoothing;
mod tracing;

pub use event::{EditorEvent, EditorRequest, MouseButton};
pub use file::Save;
pub use map::draw_map;
pub use recovery::RecoveryChange;
pub use saving::SaveOutcome;

use self::camera::PlanCamera;
use self::catalogue::Catalogue;
use self::command::EditorCommand;
use self::drag::Drag;
use self::file::TrackFile;
use self::history::History;
use self::mode::Mode;
use self::notice::StatusNote;
use self::panes::Panes;
use self::plan::Plan;
use self::preview::Preview;
use self::profile::Profile;
use self::question::Question;
use self::screen::Hotspot;
use self::settings::TrackPage;
use self::tracing::Underlay;
use crate::math::{Fixed, Vec2};
use crate::world::track::{Draft, PictureName, Survey};
use crate::world::{Library, Problem, Source};

/// In percent.
const USUAL_TRACING_FADE: i32 = 40;

pub struct Editor {
    file: TrackFile,
    library: Library,
    /// The theme of a track that names none.
    usual_theme: String,

    draft: Draft,
    /// The index of the point that the settings apply to.
    selected: usize,
    /// The same for a placed picture.
    selected_picture: Option<usize>,
    /// The picture that a click places, once one has been chosen, and any height that it has been given.
    in_hand: Option<PictureName>,
    height_in_hand: Option<Fixed>,
    mode: Mode,
    /// The settings of the track that are on show.
    page: TrackPage,
    history: History,
    /// The road of the draft, or why it has none. It is out of date while `is_surveyed` is false.
    survey: Result<Survey, String>,
    is_surveyed: bool,
    /// The indices of the points that can be taken hold of, in order.
    handles: Vec<usize>,

    panes: Panes,
    camera: PlanCamera,
    /// In pixels.
    pointer: Vec2,
    drag: Option<Drag>,
    /// Whether the next stroke draws a new road over the old.
    wants_sketch: bool,
    /// Where the preview looks from, in metres along the lap.
    cursor: Fixed,
    notice: Option<StatusNote>,
    /// While one is open, nothing else can be done.
    question: Option<Question>,
    /// The draft that the recovery copy holds, if there is one.
    in_recovery_copy: Option<Draft>,
    /// Whether the user has chosen to leave without their work.
    is_discarded: bool,
    /// What could be clicked in the last frame.
    hotspots: Vec<Hotspot>,

    catalogue: Catalogue,
    underlay: Option<Underlay>,
    /// How far that is faded into the paper, in percent.
    tracing_fade: i32,
    plan: Plan,
    profile: Profile,
    preview: Preview,
}

impl Editor {
    /// Opens the track with this `id`: a new one if it has no `source` yet. Any TOML opens that does not claim to be
    /// something else.
    pub fn new(id: &str, source: Option<&Source>, library: &Library) -> Result<Self, Problem> {
        let file = TrackFile::open(id, source, library)?;
        let draft = file.on_disk().clone();
        let notice = file.flaw_as_opened(library).map(StatusNote::error);
        let panes = Panes::default();
        let mut editor = Self {
            file,
            // It shows on the plan what the library would warn of.
            library: library.silent(),
            usual_theme: Draft::default().theme(library).to_owned(),
            survey: draft.survey(id, library),
            is_surveyed: true,
            draft,
            selected: 0,
            selected_picture: None,
            in_hand: None,
            height_in_hand: None,
            mode: Mode::Road,
            page: TrackPage::Race,
            history: History::default(),
            handles: Vec::new(),
            panes,
            camera: panes.plan_camera(),
            // Outside the frame, until the mouse first moves.
            pointer: Vec2::int(-1, -1),
            drag: None,
            wants_sketch: false,
            cursor: Fixed::ZERO,
            notice,
            question: None,
            in_recovery_copy: None,
            is_discarded: false,
            hotspots: Vec::new(),
            catalogue: Catalogue::default(),
            underlay: None,
            tracing_fade: USUAL_TRACING_FADE,
            plan: Plan::default(),
            profile: Profile::default(),
            preview: Preview::default(),
        };
        editor.fit();
        Ok(editor)
    }

    /// Opens a copy of a track, comments and all, under a new `id` and a name that says what it is.
    pub fn copy_of(id: &str, source: &Source, library: &Library) -> Result<Self, Problem> {
        let mut editor = Self::new(id, Some(source), library)?;
        editor.draft.name = editor.draft.name.map(|name| format!("{name} copy"));
        Ok(editor)
    }

    /// Takes up the content as it is on disk now.
    pub fn follow(&mut self, library: &Library) {
        self.library = library.silent();
        self.catalogue = Catalogue::default();
        self.underlay = None;
        self.preview.outdate();
    }

    /// Call it before each frame. Returns whether there is something new to draw.
    pub fn advance(&mut self) -> bool {
        self.catalogue.collect()
    }

    /// Shows a line until the next press or command, unless one is showing.
    pub fn tell(&mut self, news: impl std::fmt::Display) {
        self.notice.get_or_insert_with(|| StatusNote::success(news));
    }

    /// Whether it waits for an answer.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Whether there is work that has not been saved.
    pub fn has_changed(&self) -> bool {
        self.draft != *self.file.on_disk()
    }

    pub fn handle(&mut self, event: EditorEvent) -> Option<EditorRequest> {
        let command = match event {
            EditorEvent::Pointer([x, y]) => {
                self.move_pointer(Vec2::int(x, y));
                None
            }
            EditorEvent::Press { button, shift } => self.press(button, shift),
            EditorEvent::Release => {
                self.finish_drag();
                None
            }
            EditorEvent::Wheel(notches) => self.turn_wheel(notches),
            EditorEvent::Key { key, ctrl, shift } => match &self.question {
                Some(question) => question.command_of(key),
                None => EditorCommand::of_key(key, ctrl, shift, self.mode),
            },
            EditorEvent::Typed(character) => {
                self.type_in(character);
                None
            }
            EditorEvent::Close => Some(EditorCommand::Quit),
        };
        self.obey(command?)
    }

    /// Whether a stroke on the plan draws a new road.
    fn is_sketching(&self) -> bool {
        self.mode == Mode::Road && (self.wants_sketch || self.draft.points.len() < self.draft.fewest_points())
    }

    /// Takes up an arrangement of the panes. If it is a new one, the plan is fitted to it.
    fn arrange(&mut self, panes: Panes) {
        if panes != self.panes {
            self.panes = panes;
            self.camera = panes.plan_camera();
            self.fit();
        }
    }

    /// Brings the whole track into view, or the tracing if that is what there is to work on.
    fn fit(&mut self) {
        self.update_survey();
        self.update_underlay();
        match (&self.survey, &self.draft.tracing) {
            (survey, Some(tracing)) if survey.is_err() || self.mode == Mode::Trace => {
                self.camera.fit(self.corners_of(tracing).into_iter());
            }
            (Ok(survey), _) => self.camera.fit_track(&survey.track),
            (Err(_), _) => self.camera.fit(self.draft.points.iter().map(|point| point.position)),
        }
        self.choose_handles();
    }
}

#[cfg(test)]
mod tests;
