//! A split screen stands still while a player has nothing to drive by.

use crate::audio::Cue;
use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::{DevicePress, Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::game::party::Party;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::DIMMING;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, TextBox, Ui};

const PAGE_WIDTH: i32 = 270;
const ADVICE: &str = "Plug it in and press a button. Any free pad, or a free half of the keyboard, can take the seat.";
const ADVICE_LINES: usize = 3;

pub struct Unplugged;

impl Unplugged {
    pub fn new(outbox: &mut Outbox) -> Self {
        outbox.play(Cue::LowTime);
        Self
    }

    /// The keyboard and the mouse lead to the pause menu.
    pub fn act(&self, gesture: Gesture) -> Option<Destination> {
        let press = gesture.press().filter(|press| !press.key.is_on_pad())?;
        (press.nav == Some(Nav::Back)).then_some(Destination::Pause)
    }

    /// When every seat is filled the game stays paused, until the players are set. On the grid there is no need.
    pub fn act_for(
        &self,
        press: &DevicePress,
        in_play: &InPlay,
        party: &mut Party,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        let has_filled_one = party.fill_an_empty_seat(&press.device).is_some();
        if party.seats_waiting_in(in_play).next().is_none() {
            outbox.play(Cue::Checkpoint);
            return Some(if in_play.contest().has_started() { Destination::Pause } else { Destination::Resume });
        }
        if has_filled_one {
            outbox.play(Cue::Checkpoint);
            return None;
        }
        (press.nav == Some(Nav::Back) && press.device.model().is_some()).then_some(Destination::Pause)
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay, party: &Party) {
        in_play.draw_hud(ui);
        ui.next_plane();
        ui.dim(DIMMING);
        let lines = (party.seats_waiting_in(in_play).count() + ADVICE_LINES) as i32;
        let page = ui.page(None, [PAGE_WIDTH, 38 + lines * LINE_HEIGHT], "A PAD IS MISSING");
        let middle = page.left.midpoint(page.right);
        let mut top = page.top + 2;
        for seat in party.seats_waiting_in(in_play) {
            let state = if party.members[seat.0].device.is_some() { "'s pad is unplugged" } else { " needs a pad" };
            ui.text(middle, top, Style(Small, Ink::Yellow, Centre), format_args!("{}{state}", seat.name()));
            top += LINE_HEIGHT;
        }
        let advice = TextBox { x: middle, top: top + 4, width: page.width(), most_lines: ADVICE_LINES };
        ui.wrapped_text(advice, Style(Small, Ink::White, Centre), ADVICE);
        hints.draw(ui, [Hint::keys("Any button", "Any button", "Take the seat"), Hint::back("Menu")]);
    }
}
