//! The end of the road: the scene of the leg that a trip was finished on, and then its title.

use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::sound;
use crate::game::widgets::hints::{Hint, Hints};
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Large, Small};
use crate::scene::ui::{Ink, KEY_HINTS_HEIGHT, PLATE, Style, TextBox, Ui};

/// From when the cup is given: the title drops in, the caption is spelt out, and at last the screen moves on.
const TITLE_DROP: Ticks = Ticks(48);
const TICKS_A_LETTER: u32 = 3;
const LINGERING: Ticks = Ticks(1080);
/// For this long no press cuts it short, as it may have been meant for the flag.
const SAFE: Ticks = Ticks(60);
/// In points.
const TITLE_TOP: i32 = 10;

#[derive(Default)]
pub struct Ending {
    age: Ticks,
}

impl Ending {
    pub fn act(&self, gesture: Gesture) -> Option<Destination> {
        (gesture.moves_on() && self.age >= SAFE).then_some(Destination::Tally)
    }

    /// The scene plays on behind the screens that follow, but is heard only here.
    pub fn tick(&mut self, in_play: &InPlay, outbox: &mut Outbox) -> Option<Destination> {
        self.age = self.age + Ticks(1);
        let scene = in_play.ending()?;
        if let Some(happening) = scene.happening() {
            outbox.play(sound::ending_cue(happening));
        }
        (scene.since_the_prize()? >= LINGERING).then_some(Destination::Tally)
    }

    pub fn draw(&self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        if let Some(scene) = in_play.ending()
            && let Some(since) = scene.since_the_prize()
        {
            let to_drop = Fixed::ONE - since.seconds().progress(Fixed::ZERO, TITLE_DROP.seconds());
            let y = TITLE_TOP - (to_drop * to_drop * (2 * TITLE_TOP + Large.height())).round();
            ui.fitted_text(ui.width / 2, y, ui.width - 12, Style(Large, Ink::Gold, Centre), scene.title());
            draw_caption(ui, scene.caption(), ((since - TITLE_DROP).0 / TICKS_A_LETTER) as usize);
        }
        hints.draw(ui, [Hint::confirm("Continue")]);
    }
}

/// The first so many letters of it, on a strip over the key hints.
fn draw_caption(ui: &mut Ui<'_>, caption: &str, letters: usize) {
    const MOST_LINES: usize = 2;
    let width = ui.width - 12;
    let height = ui.paragraph_height(width, MOST_LINES, caption) + 5;
    let top = ui.height - KEY_HINTS_HEIGHT - height;
    if letters > 0 {
        ui.fill(Rect::new(0, top, ui.width + 1, height), PLATE);
        let text_box = TextBox { x: ui.width / 2, top: top + 4, width, most_lines: MOST_LINES };
        ui.wrapped_text(text_box, Style(Small, Ink::White, Centre), caption.get(..letters).unwrap_or(caption));
    }
}
