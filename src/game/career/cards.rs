//! A card for every stage and prize: what has been won there, what is left, and what it takes.

use super::earning::LEAST_RIVALS;
use super::prizes::{DIFFICULTIES, PRIZES, Prize, Reward, Unlocks};
use super::stars;
use crate::game::stored::{Career, LevelWin, Wins};
use crate::game::widgets::wording::{Ordinal, difficulty_name};
use crate::scene::postcard::Motif;
use crate::scene::race::medal_look;
use crate::world::trip::Onward;
use crate::world::{Kind, Library, Problem, Track};

/// What earns each star of a row, in turn.
const MEDALS: [&str; 3] = ["bronze", "silver", "gold"];
const LEVEL_GOALS: [&str; 2] = ["Win the level.", "Meet its par."];

/// Where a card leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// By its id, as are the others.
    Track(String),
    Reversed(String),
    Cup(String),
    Trip(String),
    Level(Kind, String),
    /// To where cars, paints and levels are chosen.
    QuickRace,
}

/// A row of stars.
pub struct Feat {
    pub name: &'static str,
    pub stars: u32,
    pub most: u32,
    /// What has earned them.
    pub earned_by: String,
    /// What earns the next.
    goal: Option<String>,
}

impl Feat {
    fn podium(wins: &Wins, goal: impl Fn(&str) -> String) -> Self {
        let best = wins.best_podium();
        let earned_by = best.map(|(level, rank)| format!("{}, {}", Ordinal(rank as usize), difficulty_name(level)));
        Self { earned_by: earned_by.unwrap_or_default(), ..Self::by_level("PODIUM", wins, goal) }
    }

    fn by_level(name: &'static str, wins: &Wins, goal: impl Fn(&str) -> String) -> Self {
        let stars = wins.stars_for_level();
        let earned_by = wins.reached.map_or("", difficulty_name).to_owned();
        let goal = DIFFICULTIES.get(stars as usize).map(|&level| goal(&difficulty_name(level).to_lowercase()));
        Self { name, stars, most: DIFFICULTIES.len() as u32, earned_by, goal }
    }

    fn medal(wins: &Wins) -> Self {
        let stars = wins.stars_for_medal();
        let earned_by = wins.medal.map_or("", |medal| medal_look(medal).0).to_owned();
        let goal = MEDALS.get(stars as usize).map(|medal| format!("Win {medal} in a time trial."));
        Self { name: "MEDAL", stars, most: MEDALS.len() as u32, earned_by, goal }
    }

    fn level(wins: &Wins) -> Self {
        let stars = wins.stars_for_result();
        let earned_by = match wins.result {
            None => "",
            Some(LevelWin::Won) => "WON",
            Some(LevelWin::Par) => "WITHIN PAR",
        };
        let goal = LEVEL_GOALS.get(stars as usize).map(|&goal| goal.to_owned());
        Self { name: "RESULT", stars, most: LEVEL_GOALS.len() as u32, earned_by: earned_by.to_owned(), goal }
    }
}

pub struct Card {
    pub target: Target,
    pub name: String,
    pub about: String,
    /// One, or up to four that share its picture.
    pub motifs: Vec<Motif>,
    pub feats: Vec<Feat>,
    /// Whether its stars are part of the career.
    pub counts: bool,
    /// What it waits for.
    pub lock: Option<&'static Prize>,
}

impl Card {
    pub fn stars(&self) -> u32 {
        self.feats.iter().map(|feat| feat.stars).sum()
    }

    /// What earns a star here: the next of the row that has fewest.
    pub fn goal(&self) -> Option<&str> {
        let unfinished = self.feats.iter().filter(|feat| feat.goal.is_some());
        unfinished.min_by_key(|feat| feat.stars)?.goal.as_deref()
    }
}

/// Cards of one sort, under a heading.
pub struct Shelf {
    pub name: &'static str,
    pub cards: Vec<Card>,
}

impl Shelf {
    /// The stars that it adds to the career, and the most that it could.
    pub fn progress(&self) -> [u32; 2] {
        let feats = || self.cards.iter().filter(|card| card.counts).flat_map(|card| &card.feats);
        [feats().map(|feat| feat.stars).sum(), feats().map(|feat| feat.most).sum()]
    }
}

/// Makes the shelves. A file that does not load has no card, and is noted among the `problems`.
pub struct Catalogue<'a> {
    pub career: &'a Career,
    pub unlocks: Unlocks,
    pub library: &'a Library,
    pub problems: Vec<Problem>,
}

impl Catalogue<'_> {
    pub fn shelves(&mut self) -> Vec<Shelf> {
        let tracks = self.shelf("TRACKS", Kind::Track, Self::track);
        let reversed = tracks.cards.iter().filter_map(|card| self.reversed(card)).collect();
        vec![
            tracks,
            self.shelf("CUPS", Kind::Cup, Self::cup),
            self.shelf("ENDS OF THE ROAD TRIP", Kind::Trip, Self::endings),
            self.shelf("ROLL", Kind::Roll, |this, id| this.level(Kind::Roll, id)),
            self.shelf("DRAW", Kind::LineBall, |this, id| this.level(Kind::LineBall, id)),
            Shelf { name: "REVERSED TRACKS", cards: reversed },
            Shelf { name: "PRIZES", cards: PRIZES.iter().map(|prize| self.prize(prize)).collect() },
        ]
    }

    fn shelf(
        &mut self,
        name: &'static str,
        kind: Kind,
        cards_of: fn(&Self, &str) -> Result<Vec<Card>, Problem>,
    ) -> Shelf {
        let mut cards = Vec::new();
        for id in self.library.ids(kind) {
            match cards_of(self, id) {
                Ok(more) => cards.extend(more),
                Err(problem) => self.problems.push(problem),
            }
        }
        Shelf { name, cards }
    }

    fn track(&self, id: &str) -> Result<Vec<Card>, Problem> {
        let (name, about) = self.library.name_and_about(Kind::Track, id)?;
        Ok(vec![Card {
            target: Target::Track(id.to_owned()),
            name,
            about,
            motifs: vec![Motif::Track(id.to_owned())],
            feats: self.feats_on_track(id),
            counts: stars::counts(Kind::Track, id),
            lock: None,
        }])
    }

    fn feats_on_track(&self, id: &str) -> Vec<Feat> {
        let wins = self.career.wins(Kind::Track, id);
        let goal = |level: &str| format!("Top three on {level}, against {LEAST_RIVALS} or more.");
        vec![Feat::podium(&wins, goal), Feat::medal(&wins)]
    }

    fn reversed(&self, forward: &Card) -> Option<Card> {
        let Target::Track(id) = &forward.target else { return None };
        Some(Card {
            target: Target::Reversed(id.clone()),
            name: forward.name.clone(),
            about: "The other way, with records of its own.".to_owned(),
            motifs: vec![Motif::Reversed(id.clone())],
            feats: self.feats_on_track(&Track::reversed_id(id)),
            counts: forward.counts,
            lock: self.unlocks.lock_on(Reward::ReversedTracks),
        })
    }

    fn cup(&self, id: &str) -> Result<Vec<Card>, Problem> {
        let cup = self.library.cup(id)?;
        let goal = |level: &str| format!("End the cup in the top three on {level}.");
        Ok(vec![Card {
            target: Target::Cup(id.to_owned()),
            about: format!("{} races for points, with three retries.", cup.tracks.len()),
            name: cup.name,
            motifs: cup.tracks.into_iter().take(4).map(Motif::Track).collect(),
            feats: vec![Feat::podium(&self.career.wins(Kind::Cup, id), goal)],
            counts: stars::counts(Kind::Cup, id),
            lock: self.unlocks.lock_on_file(Kind::Cup, id, self.library),
        }])
    }

    fn endings(&self, id: &str) -> Result<Vec<Card>, Problem> {
        let trip = self.library.trip(id)?;
        let mut cards = Vec::new();
        for (index, leg) in trip.legs.iter().enumerate().filter(|(_, leg)| leg.onward == Onward::End) {
            let ending = Career::ending_id(id, &leg.track.id);
            let goal = |level: &str| format!("Reach this end on {level}.");
            cards.push(Card {
                target: Target::Trip(id.to_owned()),
                name: leg.track.name.clone(),
                about: format!("{}: {}", trip.name, leg.track.about),
                motifs: vec![Motif::Leg(id.to_owned(), index)],
                feats: vec![Feat::by_level("REACHED", &self.career.wins(Kind::Trip, &ending), goal)],
                counts: stars::counts(Kind::Trip, &ending),
                lock: None,
            });
        }
        Ok(cards)
    }

    fn level(&self, kind: Kind, id: &str) -> Result<Vec<Card>, Problem> {
        let (name, about) = self.library.name_and_about(kind, id)?;
        let motif = if kind == Kind::Roll { Motif::Roll } else { Motif::LineBall };
        Ok(vec![Card {
            target: Target::Level(kind, id.to_owned()),
            name,
            about,
            motifs: vec![motif(id.to_owned())],
            feats: vec![Feat::level(&self.career.wins(kind, id))],
            counts: stars::counts(kind, id),
            lock: None,
        }])
    }

    fn prize(&self, prize: &'static Prize) -> Card {
        let first = |kind| self.library.ids(kind)[0].to_owned();
        let (target, motif) = match prize.reward {
            Reward::Paint(index) => (Target::QuickRace, Motif::Car(first(Kind::Car), index)),
            Reward::Car(id) => (Target::QuickRace, Motif::Car(id.to_owned(), 0)),
            Reward::Cup(id) => (Target::Cup(id.to_owned()), Motif::Track("pole-star".to_owned())),
            Reward::ReversedTracks => (Target::Reversed(first(Kind::Track)), Motif::Reversed(first(Kind::Track))),
            Reward::Expert => (Target::QuickRace, Motif::Track("caldera".to_owned())),
        };
        Card {
            target,
            name: prize.name.to_owned(),
            about: prize.about.to_owned(),
            motifs: vec![motif],
            feats: Vec::new(),
            counts: true,
            lock: self.unlocks.lock_on(prize.reward),
        }
    }
}
