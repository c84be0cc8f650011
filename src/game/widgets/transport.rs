//! The strip under a replay: a bar to seek on, and buttons for the mouse.
//!
//! ```text
//!  ━━━━━━━━━━━━━━━━━━━━━┃──────────────────────────────────────────────────
//!  <| || |>   - x0.5 +   0:12.34 / 1:30.00           CAMERA   < 4TH Vega >
//! ```

use super::wording::Ordinal;
use crate::math::{Fixed, Millis};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Clock, HIGHLIGHT, Ink, KEY_HINTS_HEIGHT, PLATE, Style, TRIM, Ui};
use crate::sim::race::Entrant;

/// In points.
pub const HEIGHT: i32 = BAR_ROOM + ROW_HEIGHT;
const BAR_ROOM: i32 = 9;
const ROW_HEIGHT: i32 = 11;
const MARGIN: i32 = 5;
const BUTTON_WIDTH: i32 = 12;
const SPEED_WIDTH: i32 = 32;
const CAMERA_WIDTH: i32 = 44;
/// A strip that is this wide has the replay's length too, and more room for a name.
const ROOMY: i32 = 420;
const NAME_WIDTH: i32 = 62;
const ROOMY_NAME_WIDTH: i32 = 84;
const UNPLAYED: Rgb = Rgb::new(0x58_5880);
const ICON: Paint = Paint::Solid(Rgb::WHITE);

/// A step is −1 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Frame(i32),
    PlayOrPause,
    Speed(i32),
    Camera,
    Car(i32),
}

/// What the strip shows.
pub struct Readout<'a> {
    /// How far along the bar its knob is, from 0 to 1.
    pub share: Fixed,
    /// The bar is filled as far as this, which lags while a seek is on its way.
    pub filled: Fixed,
    pub time: Millis,
    pub length: Millis,
    pub speed: Fixed,
    pub is_playing: bool,
    /// There is none on a split screen.
    pub car: Option<&'a Entrant>,
}

/// Where the strip was last drawn.
#[derive(Default)]
pub struct Transport {
    width: i32,
    top: i32,
    /// A level has no cameras and no cars.
    is_of_a_race: bool,
    hovered: Option<Button>,
}

impl Transport {
    pub fn new(is_of_a_race: bool) -> Self {
        Self { is_of_a_race, ..Self::default() }
    }

    pub fn is_on_the_bar(&self, at: [i32; 2]) -> bool {
        Rect::new(0, self.top, self.width, BAR_ROOM).holds(at)
    }

    /// How far along the bar a point is, from 0 to 1.
    pub fn share_at(&self, [x, _]: [i32; 2]) -> Fixed {
        Fixed::ratio((x - MARGIN).into(), self.bar_width().into()).clamp(Fixed::ZERO, Fixed::ONE)
    }

    pub fn button_at(&self, at: [i32; 2]) -> Option<Button> {
        self.buttons().find(|&(_, rect)| rect.holds(at)).map(|(button, _)| button)
    }

    pub fn point_at(&mut self, at: [i32; 2]) {
        self.hovered = self.button_at(at);
    }

    fn bar_width(&self) -> i32 {
        (self.width - 2 * MARGIN).max(1)
    }

    fn name_width(&self) -> i32 {
        if self.width >= ROOMY { ROOMY_NAME_WIDTH } else { NAME_WIDTH }
    }

    fn buttons(&self) -> impl Iterator<Item = (Button, Rect)> + use<> {
        let at = |left: i32, width: i32| Rect::new(left, self.top + BAR_ROOM, width, ROW_HEIGHT);
        let back = at(MARGIN - 2, BUTTON_WIDTH);
        let play = at(back.right, BUTTON_WIDTH);
        let forward = at(play.right, BUTTON_WIDTH);
        let slower = at(forward.right + 2, BUTTON_WIDTH);
        let faster = at(slower.right + SPEED_WIDTH, BUTTON_WIDTH);
        let next_car = at(self.width - 2 - BUTTON_WIDTH, BUTTON_WIDTH);
        let last_car = at(next_car.left - self.name_width() - BUTTON_WIDTH, BUTTON_WIDTH);
        let camera = at(last_car.left - 4 - CAMERA_WIDTH, CAMERA_WIDTH);
        let of_any = [
            (Button::Frame(-1), back),
            (Button::PlayOrPause, play),
            (Button::Frame(1), forward),
            (Button::Speed(-1), slower),
            (Button::Speed(1), faster),
        ];
        let of_a_race = [(Button::Camera, camera), (Button::Car(-1), last_car), (Button::Car(1), next_car)];
        of_any.into_iter().chain(self.is_of_a_race.then_some(of_a_race).into_iter().flatten())
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, readout: &Readout<'_>) {
        self.width = ui.width;
        self.top = ui.height - KEY_HINTS_HEIGHT - HEIGHT;
        ui.next_plane();
        ui.fill(Rect::new(0, self.top, ui.width + 1, HEIGHT), PLATE);
        self.draw_bar(ui, readout);
        for (button, rect) in self.buttons() {
            if self.hovered == Some(button) {
                ui.fill(rect, Paint::Solid(HIGHLIGHT));
            }
            self.draw_button(ui, button, rect, readout);
        }
    }

    fn draw_bar(&self, ui: &mut Ui<'_>, readout: &Readout<'_>) {
        let bar = Rect::new(MARGIN, self.top + 3, self.bar_width(), 3);
        let x_of = |share: Fixed| bar.left + (share * bar.width()).round();
        ui.fill(bar, Paint::Solid(UNPLAYED));
        ui.fill(Rect { right: x_of(readout.filled), ..bar }, TRIM);
        ui.fill(Rect::new(x_of(readout.share) - 1, bar.top - 2, 3, bar.height() + 4), ICON);
    }

    /// With what stands to its right.
    fn draw_button(&self, ui: &mut Ui<'_>, button: Button, rect: Rect, readout: &Readout<'_>) {
        let x = rect.left.midpoint(rect.right);
        let y = rect.top + 1;
        let label = Style(Small, Ink::Yellow, Centre);
        let reading = Style(Small, Ink::White, Centre);
        match button {
            Button::Frame(step) => {
                ui.fill(Rect::new(x - 3 * step, y, 1, Small.height()), ICON);
                draw_arrowhead(ui, [x - step, y], step, 1);
            }
            Button::PlayOrPause if readout.is_playing => {
                ui.fill(Rect::new(x - 3, y, 2, Small.height()), ICON);
                ui.fill(Rect::new(x + 1, y, 2, Small.height()), ICON);
            }
            Button::PlayOrPause => draw_arrowhead(ui, [x - 3, y], 1, 2),
            Button::Speed(..0) => {
                ui.text(x, y, label, "-");
                ui.text(rect.right + SPEED_WIDTH / 2, y, reading, format_args!("x{}", readout.speed));
            }
            Button::Speed(_) => {
                ui.text(x, y, label, "+");
                self.draw_time(ui, [rect.right + 6, y], readout);
            }
            Button::Camera => _ = ui.text(x, y, label, "CAMERA"),
            Button::Car(..0) => {
                ui.text(x, y, label, "<");
                self.draw_name(ui, [rect.right + self.name_width() / 2, y], readout.car);
            }
            Button::Car(_) => _ = ui.text(x, y, label, ">"),
        }
    }

    fn draw_time(&self, ui: &mut Ui<'_>, [x, y]: [i32; 2], readout: &Readout<'_>) {
        let width = ui.text(x, y, Style(Small, Ink::White, Left), Clock(readout.time));
        if self.width >= ROOMY || !self.is_of_a_race {
            ui.text(x + width, y, Style(Small, Ink::Grey, Left), format_args!(" / {}", Clock(readout.length)));
        }
    }

    fn draw_name(&self, ui: &mut Ui<'_>, [x, y]: [i32; 2], car: Option<&Entrant>) {
        let style = Style(Small, Ink::White, Centre);
        match car {
            Some(car) if self.width >= ROOMY => {
                ui.text(x, y, style, format_args!("{} {}", Ordinal(car.rank), car.profile.name))
            }
            Some(car) => ui.text(x, y, style, car.profile.name),
            None => ui.text(x, y, style, "PLAYERS"),
        };
    }
}

/// As high as small text. It points from its base at `x` in a `direction` of −1 or 1, in four steps of this width.
pub fn draw_arrowhead(ui: &mut Ui<'_>, [x, top]: [i32; 2], direction: i32, step_width: i32) {
    for step in 0..4 {
        let left = x + direction * step * step_width;
        ui.fill(Rect::new(left, top + step, step_width, Small.height() - 2 * step), ICON);
    }
}
