//! The career: earning stars, what they open, its screen, and today's race.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use time::{Date, Month};

use super::every_screen::name_of;
use super::stored::{Career, CupProgress, LevelWin, Record, Wins};
use super::*;
use crate::game::career::cards::Catalogue;
use crate::game::career::prizes::{DIFFICULTIES, PRIZES, Unlocks};
use crate::game::career::today::TodaysRace;
use crate::sim::Replay;
use crate::sim::race::{Difficulty, Medal};

/// From the title.
const TO_THE_CAREER: &str = "Down Down Down Enter";
/// Long enough for two plates to come and go.
const AWARD_FRAMES: u32 = 540;

/// Won on tracks far down the list.
fn with_stars(stars: u32) -> Stored {
    let library = Library::default();
    let tracks = library.ids(Kind::Track);
    let mut ids = tracks.iter().rev().flat_map(|id| [Track::reversed_id(id), (*id).to_owned()]);
    let mut stored = Stored::default();
    for first in (0..stars as usize).step_by(DIFFICULTIES.len()) {
        let level = DIFFICULTIES[(stars as usize - first).min(DIFFICULTIES.len()) - 1];
        stored.career.add(Kind::Track, &ids.next().unwrap(), Wins::of_rank(level, 1));
    }
    stored
}

/// At the title, with a short ring in place of the first track, the same as a track of the user's own, and their own
/// Comet, which is the built-in one.
fn with_short_tracks(mut stored: Stored) -> Game {
    fn list(folder: &str) -> Vec<PathBuf> {
        match folder {
            "tracks" => vec!["tracks/riviera.toml".into(), "tracks/mine.toml".into()],
            "cars" => vec!["cars/comet.toml".into()],
            _ => Vec::new(),
        }
    }
    fn read(path: &Path, _limit: u64) -> Result<Vec<u8>, Problem> {
        if path.starts_with("cars") {
            return Ok(Library::default().car("comet")?.text.into());
        }
        Ok(samples::circle(150.0, 16.0).text.replace("width", "laps = 2\nwidth").into())
    }
    let mut library = Library::default();
    library.install(list, read);
    stored.settings.difficulty = Difficulty::Easy;
    Game::new(Opening::Title, Launch { stored, library, ..Launch::default() }).unwrap()
}

fn sample<T: StoredFile>(text: &str) -> T {
    T::parse(&Source::new("", text.as_bytes()).unwrap()).unwrap()
}

impl Game {
    fn stars(&self) -> u32 {
        self.context.save_data.unlocks().stars
    }

    fn award_cues(&mut self) -> Vec<Cue> {
        self.frames(AWARD_FRAMES).take_cues().filter(|cue| matches!(cue, Cue::Stars | Cue::Unlock)).collect()
    }

    fn shown_track(&self) -> &str {
        &self.context.in_play.category().stage
    }
}

#[test]
fn a_podium_earns_a_star_once_and_is_saved_and_the_way_back_leads_to_the_career() {
    let mut game = with_short_tracks(with_stars(4));
    game.context.save_data.change_settings(&mut game.context.outbox, |settings| settings.rivals = 7);
    game.tap(TO_THE_CAREER).tap("Enter Enter Enter Enter").drive_home(Fixed::ONE);
    assert!(game.outcome().rank <= 3);
    assert_eq!(game.stars(), 5);
    assert_eq!(game.award_cues(), [Cue::Stars, Cue::Unlock]);
    assert_eq!(at_title(game.saved_over(Stored::default())).stars(), 5);

    assert_eq!(game.tap("Enter").drive_home(Fixed::ONE).award_cues(), []);
    assert_eq!(name_of(game.tap("Escape").screen()), "career");
    assert_eq!(name_of(game.tap("Escape").screen()), "title");
}

#[test]
fn a_win_against_a_few_or_on_a_users_own_track_adds_no_star() {
    for (track, rivals, stars_there) in [("riviera", 6, 0), ("mine", 7, 1)] {
        let mut stored = Stored::default();
        stored.settings.rivals = rivals;
        stored.settings.track = track.to_owned();
        let mut game = with_short_tracks(stored);
        assert!(game.tap("Down Enter Enter Enter").drive_home(Fixed::ONE).outcome().rank <= 3);
        assert_eq!(game.stored().career.wins(Kind::Track, track).stars(), stars_there);
        assert_eq!(game.stars(), 0);
    }
}

#[test]
fn a_gold_medal_earns_three_stars_unless_the_autopilot_won_it() {
    let mut game = with_short_tracks(Stored::default());
    game.tap(TO_THE_CAREER).tap("Enter Down Enter Enter Enter").drive_home(Fixed::ONE);
    assert_eq!(game.stored().career.wins(Kind::Track, "riviera").medal, Some(Medal::Gold));
    assert_eq!(game.stars(), 3);

    let mut watched = game_with(game.race().setup().clone(), Pilot::Autopilot, Stored::default());
    assert!(watched.frames(60 * 50).outcome().finished);
    assert_eq!(watched.stars(), 0);
}

#[test]
fn a_level_is_played_from_its_card_and_its_par_earns_two_stars() {
    let mut game = at_title(Stored::default());
    game.tap(TO_THE_CAREER).tap("Tab Tab Tab Enter").solve();
    assert_eq!(game.stored().career.wins(Kind::Roll, "roll-1").result, Some(LevelWin::Par));
    assert_eq!(game.stars(), 2);
    assert_eq!(name_of(game.tap("Escape").screen()), "career");
    assert_eq!(game.tap("Right Enter").played().contest().stage().id(), "roll-2");
}

#[test]
fn an_ending_that_is_reached_is_kept_with_its_level() {
    let game = super::trips::at_the_goal("");
    let [(kind, id, wins)] = game.stored().career.all().collect::<Vec<_>>()[..] else { panic!("not one win") };
    assert_eq!((kind, wins.reached), (Kind::Trip, Some(Difficulty::Normal)));
    assert!(id.ends_with("/coast"), "{id}");
}

#[test]
fn what_was_won_in_the_first_release_counts() {
    let trial =
        include_str!("../../../tests/formats/1/records/race.toml").replace("ink = 0", "ink = 0\nmedal = 'silver'");
    let level: Record = sample(include_str!("../../../tests/formats/1/records/draw.toml"));
    let cup: CupProgress = sample(include_str!("../../../tests/formats/1/progress/sun.toml"));
    let game = at_title(Stored { records: vec![sample(&trial), level], cups: vec![cup], ..Stored::default() });
    let career = &game.stored().career;
    assert_eq!(career.wins(Kind::Track, "riviera").stars(), 2);
    assert_eq!(career.wins(Kind::Cup, "sun").best_podium(), Some((Difficulty::Easy, 3)));
    assert_eq!(career.wins(Kind::LineBall, "draw-1").result, Some(LevelWin::Par));
    assert_eq!(game.stars(), 5);
}

#[test]
fn all_that_the_first_release_had_is_open_with_no_stars() {
    let library = Library::default();
    let unlocks = Unlocks { stars: 0, is_all_open: false };
    assert_eq!(unlocks.cars(&library), ["comet", "bison", "wasp", "classic"]);
    assert_eq!(unlocks.trimmed(library.car("wasp").unwrap(), &library).paints.len(), 3);
    assert_eq!(unlocks.difficulties(), [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]);

    let shelves = Catalogue { career: &Career::default(), unlocks, library: &library, problems: Vec::new() }.shelves();
    let locked = |shelf: usize| shelves[shelf].cards.iter().filter(|card| card.lock.is_some());
    assert_eq!([0, 2, 3, 4].map(|shelf| locked(shelf).count()), [0; 4]);
    assert_eq!(locked(1).map(|card| &card.name).collect::<Vec<_>>(), ["Horizon Cup"]);
    let open_cards = shelves.iter().flat_map(|shelf| &shelf.cards).filter(|card| card.lock.is_none());
    let most_to_be_had: u32 = open_cards.flat_map(|card| &card.feats).map(|feat| feat.most - 1).sum();
    assert!(PRIZES.iter().rev().skip(1).all(|prize| prize.stars <= most_to_be_had));
}

#[test]
fn a_car_a_level_and_a_cup_open_at_their_stars_or_by_the_setting() {
    let last_car = |stored| at_quick_race(stored).tap("Enter Enter Left Enter").player().vehicle.spec.id.clone();
    assert_eq!([14, 15, 75].map(with_stars).map(last_car), ["classic", "badger", "petrel"]);

    let after_hard = |stored| at_title(stored).tap("Down Down Enter Right Right").settings().difficulty;
    assert_eq!([109, 110].map(with_stars).map(after_hard), [Difficulty::Easy, Difficulty::Expert]);

    let fifth_cup = |stored| name_of(at_title(stored).tap("Down Down Enter Up Enter").screen());
    assert_eq!([29, 30].map(with_stars).map(fifth_cup), ["cups", "garage"]);

    let mut game = racing(Pilot::Player);
    let all_open = game.tap("Escape Down Down Enter Up Enter").saved_over(Stored::default());
    assert_eq!(last_car(all_open.clone()), "petrel");
    assert_eq!(after_hard(all_open.clone()), Difficulty::Expert);
    assert_eq!(fifth_cup(all_open), "garage");
}

#[test]
fn the_paints_of_a_users_own_car_are_never_locked() {
    let last_paint = |mut game: Game| game.tap("Down Enter Enter Up Enter").race().setup().player(Seat::FIRST).paint;
    assert_eq!(last_paint(at_title(with_stars(4))), 2);
    assert_eq!(last_paint(at_title(with_stars(5))), 3);
    assert_eq!(last_paint(with_short_tracks(Stored::default())), 4);
}

#[test]
fn the_garage_promises_no_paint_for_a_users_own_car() {
    let game = with_short_tracks(Stored::default());
    let library = &game.context.content.library;
    let promised = |stars, id| {
        let unlocks = Unlocks { stars, is_all_open: false };
        unlocks.next_for_the_garage(&library.car(id).unwrap(), library).map(|prize| prize.name)
    };
    assert_eq!(promised(0, "wasp"), Some("New paints"));
    assert_eq!(promised(0, "comet"), Some("The Badger"));
    assert_eq!(promised(75, "wasp"), Some("Gold leaf"));
    assert_eq!(promised(75, "comet"), None);
}

#[test]
fn a_lobby_chooses_any_track_from_the_pictures_and_a_reversed_one_once_that_is_open() {
    let mut game = with_short_tracks(with_stars(49));
    game.tap("Down Enter Down Enter Tab Enter");
    assert_eq!(name_of(game.screen()), "career");
    assert_eq!(game.take_cues().last(), Some(Cue::Locked));
    assert_eq!(game.tap("Left Enter").shown_track(), "mine");
    assert_eq!(name_of(game.tap("Right Left Escape").screen()), "lobby");
    assert_eq!(game.shown_track(), "mine");

    let mut game = with_short_tracks(with_stars(50));
    game.tap("Down Down Down Down Down Enter Right Tab Enter Enter Enter").drive_home(Fixed::ONE);
    assert_eq!(game.stored().records[0].event.stage, "riviera-reversed");
    assert_eq!(game.stars(), 53);
}

#[test]
fn a_split_screen_has_its_track_from_the_pictures_too() {
    let mut game = at_title(with_stars(50));
    game.join_with_keys_and_pads(0).frames(60).tap("Right Tab Right Enter Enter");
    assert!(game.context.in_play.is_split());
    assert_eq!(game.shown_track(), "petal-valley-reversed");
}

#[test]
fn the_mouse_chooses_the_card_that_it_is_over() {
    let mut game = at_title(Stored::default());
    game.tap(TO_THE_CAREER).picture_at(640, 360);
    // The second card of the second row of four.
    game.input(Input::Pointer([160, 160]));
    assert_eq!(game.tap("MouseLeft Enter").shown_track(), "amber-woods");
}

#[test]
fn the_frame_thread_takes_no_postcard_and_each_fades_in_when_it_is_there() {
    let mut game = at_title(Stored::default());
    let in_large_picture = |game: &mut Game| game.picture_at(640, 360).pixels()[60 * 640 + 500];
    game.tap(TO_THE_CAREER);
    let blank = in_large_picture(game.frames(30));
    game.order_postcards().unwrap().fulfil();
    assert_eq!(in_large_picture(&mut game), blank);
    let fading = in_large_picture(game.frames(8));
    let sky = in_large_picture(game.frames(30));
    assert!(fading != blank && fading != sky);
    assert!(game.tap("Escape").order_postcards().is_none());
}

#[test]
fn the_stage_and_the_postcards_are_never_in_memory_together() {
    let mut game = at_title(Stored::default());
    let has_its_stage = |game: &Game| matches!(game.context.in_play.view(), crate::scene::StageView::Race(_));
    assert!(!has_its_stage(game.tap(TO_THE_CAREER)));
    game.picture();
    let order = game.order_postcards().unwrap();
    assert!(has_its_stage(game.tap("Escape")));
    assert_eq!(allocation_counter::measure(|| order.fulfil()).count_total, 0, "it has been called off");

    game.tap("Enter").picture();
    game.take_postcards_now();
    let with_postcards = game.picture();
    assert!(game.tap("Escape Enter").picture() == with_postcards, "they are not taken again");
}

#[test]
fn every_card_has_a_picture() {
    let library = Library::default();
    let unlocks = Unlocks { stars: 0, is_all_open: false };
    let shelves = Catalogue { career: &Career::default(), unlocks, library: &library, problems: Vec::new() }.shelves();
    let mut art = crate::scene::Art::default();
    // A track's and a level's are all taken alike.
    let firsts = shelves.iter().map(|shelf| &shelf.cards[0]);
    for motif in firsts.chain(&shelves.last().unwrap().cards).map(|card| &card.motifs[0]) {
        assert_eq!(crate::scene::postcard::Snapshot::of(motif, &mut art, &library).err(), None, "{motif:?}");
    }
}

fn new_year() -> Date {
    Date::from_calendar_date(2027, Month::January, 1).unwrap()
}

#[test]
fn no_word_comes_twice_in_a_year_and_every_car_and_weather_has_its_days() {
    let races: Vec<TodaysRace> = (0..365).map(|day| TodaysRace::on(new_year() + time::Duration::days(day))).collect();
    let kinds = |of: fn(&TodaysRace) -> &str| races.iter().map(of).collect::<BTreeSet<_>>().len();
    assert_eq!([kinds(|race| &race.word), kinds(|race| race.car), kinds(|race| race.weather.name())], [365, 5, 4]);
}

#[test]
fn todays_race_is_the_same_whatever_the_player_has_chosen_and_another_tomorrow() {
    let on_the_grid = |date: Date, stored: Stored, seed: u64| {
        let mut game = Game::new(Opening::Title, Launch { stored, seed, ..Launch::default() }).unwrap();
        game.tell_date(date);
        game.tap("Down Down Down Down Enter Enter").hold("Up").frames(300);
        game
    };
    let mut other = with_stars(120);
    other.settings.car = "classic".to_owned();
    other.settings.difficulty = Difficulty::Expert;
    other.settings.rivals = 2;
    let mut game = on_the_grid(new_year(), Stored::default(), 1);
    assert_eq!(game.outcome(), on_the_grid(new_year(), other, 2).outcome());
    let tomorrow = on_the_grid(new_year().next_day().unwrap(), Stored::default(), 1);
    assert_ne!(game.race().track().shape(), tomorrow.race().track().shape());

    assert_eq!(game.race().track().weather, TodaysRace::on(new_year()).weather);
    assert!(Replay::of(game.played()).verify(&Library::default()).is_ok());
    assert_eq!(name_of(game.let_go("Up").tap("Escape Up Up Enter").screen()), "today");
}
