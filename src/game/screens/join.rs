//! Where players join a split screen. Each has a booth, in which they choose a car, a paint and the assist at the same
//! time as the others.

use std::sync::Arc;

use crate::audio::Cue;
use crate::game::content::{Content, load_cars};
use crate::game::destination::{Destination, SplitStop, TitleItem};
use crate::game::input::{Action, Device, DevicePress, Gesture, Half, Nav};
use crate::game::outbox::Outbox;
use crate::game::party::{Member, Party};
use crate::game::save_data::SaveData;
use crate::game::stored::Settings;
use crate::game::widgets::booth::{Booth, BoothLayout, BoothRow};
use crate::game::widgets::hints::{Hint, Hints};
use crate::keys::Key;
use crate::math::{Fixed, Ticks};
use crate::raster::{DrawList, Rect, Size};
use crate::scene::showroom::{Stand, Stands};
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Large, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui};
use crate::sim::Seat;
use crate::sim::race::Setup;
use crate::world::{CarSpec, Problem};

const LEAST_PLAYERS: usize = 2;
/// Once all are ready the screen stays this long, in which anybody can still join or take it back.
const LAST_CALL: Ticks = Ticks(90);

pub struct Join {
    cars: Vec<Arc<CarSpec>>,
    stands: Box<Stands>,
    /// In the order of their seats.
    booths: Vec<Booth>,
    /// What a newcomer starts with.
    usual_assist: bool,
    all_ready_for: Ticks,
}

impl Join {
    /// With those who joined before, if their devices are still there. There is none if no car loads.
    pub fn new(
        party: &Party,
        save_data: &SaveData,
        content: &mut Content,
        outbox: &mut Outbox,
    ) -> Result<Option<Self>, Problem> {
        let cars = load_cars(save_data.unlocks(), content, outbox);
        if cars.is_empty() {
            return Ok(None);
        }
        let booth_of = |member: &Member| Some(Booth::with(member.device.clone()?, &member.player, &cars));
        let booths = party.members.iter().filter_map(booth_of).collect();
        let stands = Box::new(Stands::new(&cars, &mut content.art, &content.library)?);
        content.note_loading();
        Ok(Some(Self { cars, stands, booths, usual_assist: save_data.settings().assist, all_ready_for: Ticks(0) }))
    }

    /// For what belongs to no player: Escape, Enter and the mouse.
    pub fn act(&mut self, gesture: Gesture, size: Size, outbox: &mut Outbox) -> Option<Destination> {
        match (gesture, gesture.key()) {
            (_, Some(Key::Escape | Key::MouseRight)) => return Some(leave(outbox)),
            (_, Some(Key::Enter | Key::NumPadEnter)) => {
                self.obey(Device::Keys(Half::Right), Some(Nav::Confirm), outbox)
            }
            (Gesture::Click(point), _) => self.click(point, size, outbox),
            _ => {}
        }
        None
    }

    pub fn act_for(
        &mut self,
        DevicePress { device, nav, .. }: DevicePress,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        if self.booths.is_empty() && nav == Some(Nav::Back) && device.model().is_some() {
            return Some(leave(outbox));
        }
        self.obey(device, nav, outbox);
        None
    }

    fn obey(&mut self, device: Device, nav: Option<Nav>, outbox: &mut Outbox) {
        match (self.booths.iter().position(|booth| booth.device == device), nav) {
            (Some(index), Some(Nav::Back)) if !self.booths[index].is_ready => {
                self.booths.remove(index);
                outbox.play(Cue::MenuBack);
            }
            (Some(index), Some(nav)) => self.booths[index].act(nav, &self.cars, outbox),
            (Some(_), None) | (None, Some(Nav::Back)) => {}
            (None, _) => self.admit(device, outbox),
        }
    }

    /// A newcomer starts in the first car and paint that nobody has.
    fn admit(&mut self, device: Device, outbox: &mut Outbox) {
        if self.booths.len() == Setup::MOST_PLAYERS {
            return;
        }
        let paints_of = |(car, spec): (usize, &Arc<CarSpec>)| (0..spec.paints.len()).map(move |paint| (car, paint));
        let is_free = |look: &(usize, usize)| self.booths.iter().all(|booth| (booth.car, booth.paint) != *look);
        let (car, paint) = self.cars.iter().enumerate().flat_map(paints_of).find(is_free).unwrap_or_default();
        self.booths.push(Booth::new(device, car, paint, self.usual_assist));
        outbox.play(Cue::Checkpoint);
    }

    /// A click on an empty booth joins with a half of the keyboard.
    fn click(&mut self, point: [i32; 2], size: Size, outbox: &mut Outbox) {
        let is_clicked = |&index: &usize| BoothLayout::of(index, size).whole.holds(point);
        let Some(index) = (0..Setup::MOST_PLAYERS).find(is_clicked) else { return };
        let free_half = self.free_halves().next();
        if let Some(booth) = self.booths.get_mut(index) {
            if let Some(row) = BoothLayout::of(index, size).row_at(point) {
                booth.row = row;
                booth.act(if row == BoothRow::Ready { Nav::Confirm } else { Nav::Right }, &self.cars, outbox);
            }
        } else if let Some(half) = free_half {
            self.admit(Device::Keys(half), outbox);
        }
    }

    fn free_halves(&self) -> impl Iterator<Item = Half> {
        Half::BOTH.into_iter().filter(|&half| self.booths.iter().all(|booth| booth.device != Device::Keys(half)))
    }

    pub fn tick(&mut self, party: &mut Party) -> Option<Destination> {
        self.booths.retain(|booth| party.controllers.of(&booth.device).is_some());
        self.booths.iter_mut().for_each(Booth::tick);
        let are_all_ready = self.booths.len() >= LEAST_PLAYERS && self.booths.iter().all(|booth| booth.is_ready);
        self.all_ready_for = if are_all_ready { self.all_ready_for + Ticks(1) } else { Ticks(0) };
        if self.all_ready_for < LAST_CALL {
            return None;
        }
        let member_of = |booth: &Booth| Member::new(booth.device.clone(), booth.player(&self.cars));
        party.members = self.booths.iter().map(member_of).collect();
        Some(Destination::Split(SplitStop::Lobby))
    }

    pub fn draw_showroom(&mut self, list: &mut DrawList, blend: Fixed) {
        Stands::draw_hall(list);
        for index in 0..Setup::MOST_PLAYERS {
            let layout = BoothLayout::of(index, list.size());
            let Some(booth) = self.booths.get(index) else {
                Stands::draw_empty_booth(list, layout.in_pixels(layout.whole));
                continue;
            };
            let stand = Stand {
                car: booth.car,
                tones: &self.cars[booth.car].paints[booth.paint].tones,
                booth: layout.in_pixels(layout.whole),
                room: layout.in_pixels(layout.car),
                seconds: booth.age.seconds() + blend / Ticks::PER_SECOND,
            };
            self.stands.draw(list, &stand);
        }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>, party: &Party, settings: &Settings) {
        for index in 0..Setup::MOST_PLAYERS {
            let layout = BoothLayout::of(index, ui.frame_size());
            let Some(booth) = self.booths.get(index) else {
                self.draw_invitation(ui, layout.whole, Seat(index), party);
                continue;
            };
            booth.draw(ui, &layout, Seat(index), &self.cars);
            let Some(controller) = party.controllers.of(&booth.device) else { continue };
            let own = Hints::for_controller(controller, settings);
            ui.inset(layout.in_pixels(layout.hints), |ui| own.draw(ui, booth.hints()));
        }
        let state = match self.booths.len() {
            0 => Hint::keys("2-4", "2-4", "players: press a key or a button to join"),
            1 => Hint::keys("1", "1", "more player is needed"),
            _ => Hint::keys("All", "All", "must be ready"),
        };
        hints.draw(ui, [Hint::BACK, state]);
    }

    /// The next booth to be filled says how.
    fn draw_invitation(&self, ui: &mut Ui<'_>, area: Rect, seat: Seat, party: &Party) {
        let middle = area.left.midpoint(area.right);
        let top = area.top.midpoint(area.bottom) - Large.height() - LINE_HEIGHT;
        let is_next = seat.0 == self.booths.len();
        ui.text(middle, top, Style(Large, if is_next { Ink::Gold } else { Ink::Grey }, Centre), seat.name());
        if !is_next {
            return;
        }
        let style = Style(Small, Ink::White, Centre);
        let mut y = top + Large.height() + 8;
        ui.text(middle, y, style, "A on a pad");
        for half in self.free_halves() {
            let Some(controller) = party.controllers.of(&Device::Keys(half)) else { continue };
            let key = controller.bindings.label(Action::Accelerate, false);
            let side = if half == Half::Left { "left" } else { "right" };
            y += LINE_HEIGHT;
            ui.text(middle, y, style, format_args!("{key} for the {side} keys"));
        }
    }
}

fn leave(outbox: &mut Outbox) -> Destination {
    outbox.play(Cue::MenuBack);
    Destination::Title(TitleItem::SplitScreen)
}
