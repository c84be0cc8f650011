//! The career: every stage as a picture, with what has been won there, what is next, and how much of the whole is done.
//! A lobby opens it with the tracks alone, to choose one.

use std::sync::Arc;

use crate::audio::Cue;
use crate::game::album::Album;
use crate::game::career::cards::{Card, Catalogue, Shelf, Target};
use crate::game::career::prizes::{PRIZES, Unlocks};
use crate::game::context::{Context, load_trip};
use crate::game::destination::{Destination, Next, RaceMode, SplitStop, Start, TitleItem, TracksFor};
use crate::game::input::{Gesture, Nav};
use crate::game::widgets::card::{CardView, LARGE_WIDTH, LINES_HEIGHT, large_picture, small_picture};
use crate::game::widgets::grid::{CELL_WIDTH, Grid};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Labelled, Menu, rows_height};
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::postcard::Motif;
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, KEY_HINTS_HEIGHT, NIGHT, Style, TRIM, Ui};
use crate::world::{Kind, Track};

/// In points.
const HEADER_HEIGHT: i32 = 42;
const MARGIN: i32 = 8;
/// The chosen card is shown large if that leaves the grid three columns, and the picture is this high.
const LARGE_FROM_HEIGHT: i32 = 290;
/// The sky behind the cards goes from night to this.
const DUSK: Rgb = Rgb::new(0x44_1C58);
const MODES: [RaceMode; 2] = [RaceMode::QuickRace, RaceMode::TimeTrial];

impl Labelled for RaceMode {
    fn label(&self) -> &'static str {
        match self {
            Self::QuickRace => "RACE",
            Self::TimeTrial => "TIME TRIAL",
        }
    }
}

pub struct Career {
    /// The lobby that a track is being chosen for.
    lobby: Option<TracksFor>,
    shelves: Vec<Shelf>,
    grid: Grid,
    /// The index of the card to try next.
    next: Option<usize>,
    unlocks: Unlocks,
    most_stars: u32,
    /// While it asks whether a track is to be raced or tried against the clock.
    question: Option<Menu>,
    age: Ticks,
}

impl Career {
    /// With the cursor on the card with this index, or else on the one to try next.
    pub fn new(cursor: Option<usize>, context: &mut Context) -> Self {
        Self::showing(None, context, |shelves| cursor.filter(|&index| index < cards(shelves).count()))
    }

    /// With the cursor on the track of the demo.
    pub fn for_lobby(lobby: TracksFor, context: &mut Context) -> Self {
        let shown = context.in_play.category().stage.clone();
        let is_shown = |card: &Card| match &card.target {
            Target::Track(id) => *id == shown,
            Target::Reversed(id) => Track::reversed_id(id) == shown,
            _ => false,
        };
        Self::showing(Some(lobby), context, |shelves| cards(shelves).position(is_shown))
    }

    fn showing(lobby: Option<TracksFor>, context: &mut Context, cursor: impl Fn(&[Shelf]) -> Option<usize>) -> Self {
        let Context { content, save_data, outbox, .. } = context;
        let unlocks = save_data.unlocks();
        let career = &save_data.stored().career;
        let mut catalogue = Catalogue { career, unlocks, library: &content.library, problems: Vec::new() };
        let mut shelves = catalogue.shelves();
        catalogue.problems.into_iter().for_each(|problem| outbox.notices.post(problem));
        content.album.tick();
        content.note_loading();

        let most_stars = shelves.iter().map(|shelf| shelf.progress()[1]).sum();
        if lobby.is_some() {
            shelves.retain(|shelf| shelf.cards.iter().all(is_a_track));
        }
        let next = next_to_try(&shelves);
        let groups = shelves.iter().map(|shelf| shelf.cards.len()).collect();
        let grid = Grid::new(groups, cursor(&shelves).or(next).unwrap_or(0));
        Self { lobby, shelves, grid, next, unlocks, most_stars, question: None, age: Ticks(0) }
    }

    /// The way back to it as it is now, unless it only serves a lobby.
    pub fn bookmark(&self) -> Option<Destination> {
        self.lobby.is_none().then(|| Destination::Career(Some(self.grid.cursor())))
    }

    fn card(&self, index: usize) -> &Card {
        let mut rest = index;
        for shelf in &self.shelves {
            match shelf.cards.get(rest) {
                Some(card) => return card,
                None => rest -= shelf.cards.len(),
            }
        }
        unreachable!("the grid has a cell for each card")
    }

    fn chosen(&self) -> &Card {
        self.card(self.grid.cursor())
    }

    /// The most pressing come first.
    pub fn motifs_wanted(&self) -> impl Iterator<Item = &Motif> + Clone {
        self.grid.cells_near().flat_map(|index| &self.card(index).motifs)
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        if let Some(question) = &mut self.question {
            match question.act(gesture, MODES.len(), &mut context.outbox) {
                Some(Choice::Chose | Choice::Clicked) => {
                    let mode = MODES[question.cursor()];
                    self.question = None;
                    return self.go(mode, context);
                }
                Some(Choice::Back) => self.question = None,
                _ => {}
            }
            return Ok(None);
        }
        if gesture.nav() == Some(Nav::Back) {
            context.outbox.play(Cue::MenuBack);
            return Ok(Some(self.lobby.map_or(Destination::Title(TitleItem::Career), |_| Destination::Back)));
        }
        let before = self.grid.cursor();
        if self.grid.act(gesture) {
            return self.choose(context);
        }
        if self.grid.cursor() != before {
            context.outbox.play(Cue::MenuMove);
        }
        Ok(None)
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        if self.chosen().lock.is_some() {
            context.outbox.play(Cue::Locked);
            return Ok(None);
        }
        context.outbox.play(Cue::MenuChoose);
        if self.lobby.is_none() && is_a_track(self.chosen()) {
            self.question = Some(Menu::default());
            return Ok(None);
        }
        match self.lobby {
            None => self.go(RaceMode::QuickRace, context),
            Some(TracksFor::OnePlayer(mode)) => self.go(mode, context),
            Some(TracksFor::SplitScreen) => Ok(self.go_to_the_split_lobby(context)),
        }
    }

    fn go_to_the_split_lobby(&self, context: &mut Context) -> Option<Destination> {
        let target = &self.chosen().target;
        let (Target::Track(chosen) | Target::Reversed(chosen)) = target else { return None };
        let plan = &mut context.party.plan;
        plan.stages[plan.mode as usize] =
            context.content.library.ids(Kind::Track).iter().position(|id| id == chosen)?;
        plan.is_reversed = matches!(target, Target::Reversed(_));
        Some(Destination::Split(SplitStop::Lobby))
    }

    /// Where the chosen card leads. A track leads to the lobby of `mode`.
    fn go(&self, mode: RaceMode, context: &mut Context) -> Next {
        let library = &context.content.library;
        let target = &self.chosen().target;
        Ok(Some(match target {
            Target::Track(id) | Target::Reversed(id) => {
                let forward = library.track(id)?;
                let track = if matches!(target, Target::Track(_)) { forward } else { forward.reversed(library)? };
                context.start_demo(Arc::new(track))?;
                context.save_data.change_settings(&mut context.outbox, |settings| settings.track = id.clone());
                context.content.post_warnings(&mut context.outbox);
                Destination::Lobby(mode)
            }
            Target::Trip(id) => {
                context.start_trip_demo(load_trip(id, library)?)?;
                context.save_data.change_settings(&mut context.outbox, |settings| settings.trip = id.clone());
                Destination::TripLobby
            }
            Target::Cup(id) => Destination::Cups(Some(id.clone())),
            Target::Level(kind, id) => Start::Level(library.stage(*kind, id)?).into(),
            Target::QuickRace => Destination::Lobby(mode),
        }))
    }

    pub fn tick(&mut self, album: &mut Album) {
        self.age = self.age + Ticks(1);
        self.grid.tick();
        album.tick();
    }

    /// Ends whatever is gliding or fading.
    pub fn settle(&mut self, album: &mut Album) {
        self.grid.settle();
        album.skip_fades();
    }

    fn view<'a>(&'a self, index: usize, album: &'a Album) -> CardView<'a> {
        let is_chosen = index == self.grid.cursor();
        CardView {
            card: self.card(index),
            album,
            is_chosen,
            is_next: self.next == Some(index),
            stars: self.unlocks.stars,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, album: &Album) {
        // One more point each way covers the pixels that make no whole point.
        let whole = Rect::new(0, 0, ui.width + 1, ui.height + 1);
        let body = Rect { top: HEADER_HEIGHT, left: 0, right: ui.width, bottom: ui.height - KEY_HINTS_HEIGHT };
        let has_large_card = ui.width > LARGE_WIDTH + 3 * CELL_WIDTH + MARGIN && ui.height >= LARGE_FROM_HEIGHT;
        let area = if has_large_card {
            Rect { right: body.right - LARGE_WIDTH, ..body }
        } else {
            Rect { bottom: body.bottom - LINES_HEIGHT, ..body }
        };
        self.grid.fit(area);
        ui.slab_by_rows(whole, 0, |row| Paint::Solid(NIGHT.mix(DUSK, Fixed::int(row) / whole.height())));
        self.draw_grid(ui, album);

        // What follows hides the rows that reach out of the grid.
        ui.next_plane();
        self.draw_header(ui);
        ui.fill(Rect { top: area.bottom, ..whole }, Paint::Solid(NIGHT));
        let chosen = CardView { is_chosen: false, ..self.view(self.grid.cursor(), album) };
        if has_large_card {
            let side = Rect { left: area.right, right: whole.right, ..body };
            ui.fill(side, Paint::glass(NIGHT, fx!(0.6)));
            chosen.draw_picture(ui, large_picture(side), Fixed::ZERO);
            ui.next_plane();
            chosen.draw_large(ui, large_picture(side));
        } else {
            ui.fill(Rect::new(0, area.bottom, whole.right, 1), TRIM);
            chosen.draw_lines(ui, Rect { top: area.bottom, ..body });
        }
        self.draw_question(ui);
        let arrows = Hint::keys("←→↑↓", "←→↑↓", "Move");
        hints.draw(ui, [arrows, Hint::CHOOSE, Hint::BACK, Hint::keys("Tab", "Y", "Skip")]);
    }

    fn draw_grid(&self, ui: &mut Ui<'_>, album: &Album) {
        let glow = (Angle::from_turns(self.age.seconds()).sin() + Fixed::ONE) / 2;
        for (index, cell) in self.grid.cells_in_sight() {
            self.view(index, album).draw_picture(ui, small_picture(cell), glow);
        }
        ui.next_plane();
        for (index, cell) in self.grid.cells_in_sight() {
            self.view(index, album).draw_small(ui, small_picture(cell));
        }
        for (index, area) in self.grid.headings_in_sight() {
            draw_heading(ui, area, &self.shelves[index]);
        }
        self.grid.draw_scroll_bar(ui);
    }

    /// The stars, a gauge of them with a notch for each prize, and the next prize.
    fn draw_header(&self, ui: &mut Ui<'_>) {
        let stars = self.unlocks.stars;
        let right = ui.width - MARGIN;
        let share = |stars: u32| Fixed::ratio(stars.into(), self.most_stars.max(1).into()).min(Fixed::ONE);
        ui.fill(Rect::new(0, 0, ui.width + 1, HEADER_HEIGHT), Paint::Solid(NIGHT));
        ui.fill(Rect::new(0, HEADER_HEIGHT - 1, ui.width + 1, 1), TRIM);
        let heading = if self.lobby.is_some() { "TRACKS" } else { "CAREER" };
        ui.text(MARGIN, 5, Style(Medium, Ink::Gold, Left), heading);
        let width = ui.text(right, 5, Style(Medium, Ink::White, Right), format_args!("{stars}/{}", self.most_stars));
        ui.text(right - width - 5, 5, Style(Medium, Ink::Gold, Right), '★');

        let gauge = Rect::new(MARGIN, 23, right - MARGIN - 2, 4);
        ui.gauge(gauge, share(stars));
        for prize in &PRIZES {
            let x = gauge.left + (share(prize.stars) * gauge.width()).round();
            ui.fill(Rect::new(x, gauge.top - 1, 1, gauge.height() + 2), Paint::Solid(Rgb::WHITE));
        }
        let percent = stars * 100 / self.most_stars.max(1);
        ui.text(right, 31, Style(Small, Ink::White, Right), format_args!("{percent}% done"));
        let style = Style(Small, Ink::Yellow, Left);
        match self.unlocks.still_locked().next() {
            Some(next) => ui.text(MARGIN, 31, style, format_args!("{} more ★ for: {}", next.stars - stars, next.name)),
            None => ui.text(MARGIN, 31, style, "Everything is open"),
        };
    }

    fn draw_question(&mut self, ui: &mut Ui<'_>) {
        let Some(mut question) = self.question else { return };
        ui.next_plane();
        ui.dim(DIMMING * 2);
        let page = ui.page(None, [220, 34 + rows_height(MODES.len(), Medium)], &self.chosen().name);
        question.draw_buttons(ui, page, Medium, &MODES);
        self.question = Some(question);
    }
}

fn cards(shelves: &[Shelf]) -> impl Iterator<Item = &Card> {
    shelves.iter().flat_map(|shelf| &shelf.cards)
}

fn is_a_track(card: &Card) -> bool {
    matches!(card.target, Target::Track(_) | Target::Reversed(_))
}

/// The first of the open cards that have fewest stars, and more to give.
fn next_to_try(shelves: &[Shelf]) -> Option<usize> {
    let is_worth_a_try = |card: &Card| card.counts && card.lock.is_none() && card.goal().is_some();
    let worth_a_try = cards(shelves).enumerate().filter(|(_, card)| is_worth_a_try(card));
    worth_a_try.min_by_key(|(_, card)| card.stars()).map(|(index, _)| index)
}

/// A shelf's name and its stars, with a rule between them.
fn draw_heading(ui: &mut Ui<'_>, area: Rect, shelf: &Shelf) {
    let y = area.top + 6;
    let left = area.left + 3;
    let mut right = area.right - 3;
    let name_width = ui.text(left, y, Style(Small, Ink::White, Left), shelf.name);
    let [stars, most] = shelf.progress();
    if most > 0 {
        right -= ui.text(right, y, Style(Small, Ink::Gold, Right), format_args!("★ {stars}/{most}")) + 6;
    }
    ui.fill(
        Rect { left: left + name_width + 6, right, top: y + 3, bottom: y + 4 },
        Paint::glass(Rgb::WHITE, fx!(0.25)),
    );
}
