//! The car's radio: a lit display, a dial whose needle glides to the channel, and a button for each.

use crate::game::stored::Channel;
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ramp::{colours, ramp};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{HIGHLIGHT, Ink, NIGHT, Style, Ui};

/// In points.
pub const RADIO_HEIGHT: i32 = 62;
const RIM: i32 = 3;
const DISPLAY_HEIGHT: i32 = 31;
const DIAL_HEIGHT: i32 = 11;
const BARS: i32 = 9;

const CHROME: [Rgb; 5] = colours([0xF0_F4FF, 0x90_98C0, 0x58_5C84, 0x88_90B8, 0x38_3858]);
const BUTTON: [Rgb; 3] = colours([0x68_6C94, 0x34_3454, 0x24_2040]);
const GLASS: Rgb = Rgb::new(0x06_1C20);
const GLOW: Rgb = Rgb::new(0x48_E8C0);
/// The frequency of the first channel, and from one to the next, in MHz.
const LOWEST: Fixed = fx!(88.5);
const SPACING: Fixed = fx!(2.7);
/// Of the needle, in channels a tick.
const GLIDE: Fixed = fx!(0.07);

pub struct Radio {
    /// In channels from the first.
    needle: Fixed,
    age: Ticks,
    /// Where the row of buttons was last drawn.
    buttons: Rect,
}

impl Radio {
    pub fn tuned_to(channel: Channel) -> Self {
        Self { needle: Fixed::int(channel as i32), age: Ticks(0), buttons: Rect::new(0, 0, 0, 0) }
    }

    pub fn tick(&mut self, channel: Channel) {
        let target = Fixed::int(channel as i32);
        self.needle = self.needle.approach(target, GLIDE * (target - self.needle).abs().max(Fixed::ONE));
        self.age = self.age + Ticks(1);
    }

    /// The channel whose button, or whose part of the dial, is at a point.
    pub fn channel_at(&self, point: [i32; 2]) -> Option<Channel> {
        let touchable = Rect { top: self.buttons.top - DIAL_HEIGHT, ..self.buttons };
        let index = || (point[0] - touchable.left) * Channel::ALL.len() as i32 / touchable.width();
        touchable.holds(point).then(|| Channel::ALL[index() as usize])
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, area: Rect, channel: Channel) {
        ui.slab_by_rows(area, 0, |row| Paint::Solid(ramp(&CHROME, Fixed::int(row) / area.height())));
        let display = Rect::new(area.left + RIM, area.top + RIM, area.width() - 2 * RIM, DISPLAY_HEIGHT);
        let dial = Rect { top: display.bottom, bottom: display.bottom + DIAL_HEIGHT, ..display };
        self.buttons = Rect { top: dial.bottom + 2, bottom: area.bottom - 2, ..display };
        self.draw_display(ui, display, channel);
        self.draw_dial(ui, dial);
        self.draw_buttons(ui, channel);
    }

    fn draw_display(&self, ui: &mut Ui<'_>, display: Rect, channel: Channel) {
        ui.fill(display, Paint::Solid(GLASS));
        let programme = channel.programme();
        let left = display.left + 5;
        ui.fitted_text(left, display.top + 3, display.width() - 50, Style(Medium, Ink::Cyan, Left), programme.name);
        ui.text(left, display.top + 22, Style(Small, Ink::Green, Left), programme.about);
        let frequency = LOWEST + SPACING * self.needle + fx!(0.01);
        ui.text(
            display.right - 4,
            display.top + 22,
            Style(Small, Ink::Yellow, Right),
            format_args!("{frequency:.1} FM"),
        );

        // The bars dance only once the needle is on the channel.
        let signal = Fixed::ONE - (self.needle - Fixed::int(channel as i32)).abs().min(Fixed::ONE);
        for bar in 0..BARS {
            let pace = fx!(1.1) + fx!(0.37) * ((bar * 5 + channel as i32) % 7);
            let swing = Angle::from_turns(self.age.seconds() * pace / 2).sin().abs();
            for step in 0..=(swing * signal * fx!(4.9)).floor() {
                let lamp = Rect::new(display.right - 4 * (BARS - bar) - 3, display.top + 16 - 3 * step, 3, 2);
                ui.fill(lamp, Paint::Solid(if step == 4 { HIGHLIGHT } else { GLOW }));
            }
        }
    }

    fn draw_dial(&self, ui: &mut Ui<'_>, dial: Rect) {
        const MARKS_A_CHANNEL: i32 = 6;
        ui.fill(dial, Paint::Solid(NIGHT));
        let channels = Channel::ALL.len() as i32;
        let x_of = |position: Fixed| dial.left + ((position + Fixed::HALF) * dial.width() / channels).floor();
        for mark in -2..channels * MARKS_A_CHANNEL - 3 {
            let height = if mark % MARKS_A_CHANNEL == 0 { 7 } else { 3 };
            let x = x_of(Fixed::int(mark) / MARKS_A_CHANNEL);
            ui.fill(Rect::new(x, dial.bottom - 1 - height, 1, height), Paint::Solid(Rgb::new(0xE8_B860)));
        }
        ui.fill(Rect::new(x_of(self.needle) - 1, dial.top, 3, DIAL_HEIGHT), Paint::Solid(HIGHLIGHT));
    }

    /// That of the channel is pressed in.
    fn draw_buttons(&self, ui: &mut Ui<'_>, tuned: Channel) {
        let edge = |index: i32| self.buttons.left + index * self.buttons.width() / Channel::ALL.len() as i32;
        for (index, channel) in (0..).zip(Channel::ALL) {
            let is_in = channel == tuned;
            let top = self.buttons.top + i32::from(is_in);
            let button = Rect { left: edge(index) + 1, right: edge(index + 1) - 1, top, ..self.buttons };
            let colour_of = |row: i32| if is_in { HIGHLIGHT } else { ramp(&BUTTON, Fixed::int(row) / button.height()) };
            ui.slab_by_rows(button, 0, |row| Paint::Solid(colour_of(row)));
            let ink = if is_in { Ink::White } else { Ink::Grey };
            ui.text(button.left.midpoint(button.right), top + 3, Style(Small, ink, Centre), index + 1);
        }
    }
}
