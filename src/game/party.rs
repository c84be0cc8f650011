//! The players of a split screen: who drives by what, and what they have chosen. None of it is stored.

use super::in_play::InPlay;
use super::input::{Action, Controller, Controllers, Device, Half};
use super::split_cup::SplitCup;
use super::stored::Settings;
use crate::scene::race::View;
use crate::sim::race::{Difficulty, Player, Race, Setup};
use crate::sim::{Controls, Seat};

/// A smaller field than a lone player's, so that the players stay in sight of each other.
const USUAL_RIVALS: u32 = 8;

pub struct Member {
    /// There is none until a pad takes a seat that a command has made.
    pub device: Option<Device>,
    /// Whether a command gave the seat its keys, and they have not been pressed. A pad may still take it.
    is_unclaimed: bool,
    pub player: Player,
    pub camera: View,
}

impl Member {
    pub fn new(device: Device, player: Player) -> Self {
        Self { device: Some(device), is_unclaimed: false, player, camera: View::Chase }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitMode {
    Race,
    Cup,
    Trip,
}

impl SplitMode {
    pub const ALL: [Self; 3] = [Self::Race, Self::Cup, Self::Trip];
}

/// What has been chosen in the lobby.
#[derive(Clone, Copy)]
pub struct Plan {
    pub mode: SplitMode,
    /// For each mode, the index of its stage among those on offer.
    pub stages: [usize; SplitMode::ALL.len()],
    /// Whether a quick race's track is driven the other way.
    pub is_reversed: bool,
    /// In place of each track's own.
    pub laps: Option<u32>,
    pub rivals: u32,
    pub difficulty: Difficulty,
}

pub struct Party {
    pub controllers: Controllers,
    /// In the order of their seats.
    pub members: Vec<Member>,
    pub plan: Plan,
    pub cup: Option<SplitCup>,
    /// The last race, as it stood when it was over for every player.
    pub result: Option<Box<Race>>,
}

impl Party {
    pub fn new(settings: &Settings) -> Self {
        let plan = Plan {
            mode: SplitMode::Race,
            stages: Default::default(),
            is_reversed: false,
            laps: None,
            rivals: USUAL_RIVALS,
            difficulty: settings.difficulty,
        };
        Self { controllers: Controllers::new(&settings.keys), members: Vec::new(), plan, cup: None, result: None }
    }

    /// Makes the members of a race that nobody has joined. The first two have the halves of the keyboard.
    pub fn see_to_the_seats_of(&mut self, in_play: &InPlay, camera: View) {
        let Some(race) = in_play.race().filter(|_| in_play.is_split() && in_play.is_driven_by_the_player()) else {
            return;
        };
        let players = &race.setup().players;
        if self.members.len() != players.len() {
            let member = |(index, player): (usize, &Player)| {
                let device = Half::BOTH.get(index).copied().map(Device::Keys);
                Member { device, is_unclaimed: true, player: player.clone(), camera }
            };
            self.members = players.iter().enumerate().map(member).collect();
        }
    }

    pub fn players(&self) -> Vec<Player> {
        self.members.iter().map(|member| member.player.clone()).collect()
    }

    pub fn seat_of(&self, device: &Device) -> Option<Seat> {
        self.members.iter().position(|member| member.device.as_ref() == Some(device)).map(Seat)
    }

    /// There is none while its pad is unplugged.
    pub fn controller_of(&self, seat: Seat) -> Option<&Controller> {
        self.controllers.of(self.members.get(seat.0)?.device.as_ref()?)
    }

    /// Those that have nothing to drive by.
    fn empty_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.members.len()).map(Seat).filter(|&seat| self.controller_of(seat).is_none())
    }

    /// The empty seats that hold a race up. A player whose race is run may unplug their pad.
    pub fn seats_waiting_in(&self, in_play: &InPlay) -> impl Iterator<Item = Seat> {
        self.empty_seats().filter(|&seat| in_play.is_driven_by_the_player() && !in_play.contest().is_over_for(seat))
    }

    /// Gives an empty seat to a device that has none. A pad that comes back under a new id is known by its model.
    pub fn fill_an_empty_seat(&mut self, device: &Device) -> Option<Seat> {
        let had_its_model =
            |seat: &Seat| self.members[seat.0].device.as_ref().and_then(Device::model) == device.model();
        let seat = self.empty_seats().find(had_its_model).or_else(|| self.empty_seats().next())?;
        self.seat_of(device).is_none().then(|| self.hand_over(seat, device))
    }

    /// The seat that a press on a device is for. A pad that has none takes the first that is unclaimed.
    pub fn claim(&mut self, device: &Device) -> Option<Seat> {
        let unclaimed = || self.members.iter().position(|member| member.is_unclaimed).map(Seat);
        let seat = self.seat_of(device).or_else(|| device.model().and_then(|_| unclaimed()))?;
        Some(self.hand_over(seat, device))
    }

    fn hand_over(&mut self, seat: Seat, device: &Device) -> Seat {
        let member = &mut self.members[seat.0];
        member.device = Some(device.clone());
        member.is_unclaimed = false;
        seat
    }

    /// Each seat's.
    pub fn controls(&self) -> [Controls; Setup::MOST_PLAYERS] {
        std::array::from_fn(|seat| self.controller_of(Seat(seat)).map(Controller::controls).unwrap_or_default())
    }

    /// The camera that a seat has chosen, unless it is holding the button for the chase view.
    pub fn camera_of(&self, seat: Seat) -> View {
        let is_peeking = self.controller_of(seat).is_some_and(|controller| controller.is_doing(Action::Peek));
        self.members.get(seat.0).filter(|_| !is_peeking).map_or(View::Chase, |member| member.camera)
    }

    /// Tells each view of a split screen how it is to be drawn. One that no member drives has the `usual` camera.
    pub fn direct(&self, in_play: &mut InPlay, usual: View, in_miles: bool) {
        let is_theirs = in_play.is_driven_by_the_player();
        let Some(view) = in_play.split_view_mut() else { return };
        for (seat, follower) in view.followers_mut() {
            follower.view = if is_theirs { self.camera_of(seat) } else { usual };
            follower.briefing.in_miles = in_miles;
            if let Some(controller) = self.controller_of(seat).filter(|_| is_theirs) {
                let label = controller.bindings.label(Action::Nitro, controller.device.model().is_some());
                label.clone_into(&mut follower.briefing.nitro_key);
            }
        }
    }
}
