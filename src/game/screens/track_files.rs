//! The way into the editor: a new track, one of the user's own, or a copy of one that is built in.

use std::path::PathBuf;

use crate::game::destination::{Destination, TitleItem};
use crate::game::disk::{DiskRequest, FoundTrack, TrackToEdit};
use crate::game::input::Gesture;
use crate::game::launch::OpenTrack;
use crate::game::outbox::Outbox;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Choice, Menu, rows_height};
use crate::scene::ui::{Ink, TableColumn, TextSize, Ui};
use crate::tools::editor::Editor;
use crate::world::{Kind, Library, Problem};

/// What the file of a new track is called, with a number if that is taken.
const NEW_STEM: &str = "my-track";
/// In points.
const PAGE_WIDTH: i32 = 296;
const HEADING_HEIGHT: i32 = 36;
const NAME_COLUMN: TableColumn = TableColumn::left(8, 190);
const VERB_COLUMN: TableColumn = TableColumn::right(10, 70);

enum Origin {
    New,
    Own(PathBuf),
    /// With this id.
    BuiltIn(String),
}

struct TrackRow {
    name: String,
    origin: Origin,
}

impl TrackRow {
    fn verb(&self) -> &'static str {
        match self.origin {
            Origin::New => "Sketch",
            Origin::Own(_) => "Edit",
            Origin::BuiltIn(_) => "Copy",
        }
    }

    fn request(&self) -> TrackToEdit {
        match &self.origin {
            Origin::New => TrackToEdit::New { stem: NEW_STEM.to_owned(), copy_of: None },
            Origin::Own(path) => TrackToEdit::File(path.clone()),
            Origin::BuiltIn(id) => TrackToEdit::New { stem: format!("{id}-copy"), copy_of: Some(id.clone()) },
        }
    }
}

pub struct TrackFiles {
    rows: Vec<TrackRow>,
    menu: Menu,
}

impl TrackFiles {
    /// A broken track is listed too, as the editor is where to mend it.
    pub fn new(library: &Library) -> Self {
        let row_of = |id: &str| {
            let name = library.name_and_about(Kind::Track, id).map_or_else(|_| id.to_owned(), |(name, _)| name);
            let path = library.path_of(Kind::Track, id);
            TrackRow {
                name,
                origin: path.map_or_else(|| Origin::BuiltIn(id.to_owned()), |path| Origin::Own(path.into())),
            }
        };
        let mut rows = vec![TrackRow { name: "A new track".to_owned(), origin: Origin::New }];
        rows.extend(library.ids(Kind::Track).into_iter().map(row_of));
        rows.sort_by_key(|row| matches!(row.origin, Origin::BuiltIn(_)));
        Self { rows, menu: Menu::default() }
    }

    /// Lists the tracks as they are now.
    pub fn follow(&mut self, library: &Library) {
        self.rows = Self::new(library).rows;
        self.menu.move_to(self.menu.cursor().min(self.rows.len() - 1));
    }

    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        match self.menu.act(gesture, self.rows.len(), outbox)? {
            Choice::Back => return Some(Destination::Title(TitleItem::Editor)),
            Choice::Chose | Choice::Clicked => {
                outbox.ask(DiskRequest::FindTrack(self.rows[self.menu.cursor()].request()));
            }
            Choice::Moved | Choice::Changed(_) => {}
        }
        None
    }

    /// Opens the editor, now that the disk has answered.
    pub fn open(found: FoundTrack, library: &Library, outbox: &mut Outbox) -> Result<Destination, Problem> {
        let FoundTrack { id, path, source, copy_of, recovery } = found;
        let mut editor = match copy_of {
            Some(original) => Editor::copy_of(&id, &library.source(Kind::Track, &original)?.1, library)?,
            None => Editor::new(&id, source.as_ref(), library)?,
        };
        if source.is_none() {
            editor.tell(format_args!("Ctrl+S will save it in your folder, as tracks/{id}.toml"));
        }
        if let Some(copy) = recovery {
            outbox.loaded_or_notice(copy.and_then(|copy| editor.offer_recovery(&copy)));
        }
        Ok(Destination::Edit(Box::new(OpenTrack { editor, path })))
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        let height = HEADING_HEIGHT + rows_height(self.rows.len(), TextSize::Small);
        let page = ui.page(ASIDE, [PAGE_WIDTH, height], "TRACK EDITOR");
        for (index, row) in self.menu.rows(ui, self.rows.len(), page, TextSize::Small) {
            let track = &self.rows[index];
            let ink = if matches!(track.origin, Origin::BuiltIn(_)) { Ink::Grey } else { Ink::Yellow };
            ui.menu_bar(row);
            ui.table_cell(row, NAME_COLUMN, ink, &track.name);
            ui.table_cell(row, VERB_COLUMN, ink, track.verb());
        }
        hints.draw(ui, [Hint::MOVE, Hint::confirm(self.rows[self.menu.cursor()].verb()), Hint::BACK]);
    }
}
