//! The height of the road along the lap, as a hillside in the colours of the plan.
//!
//! It is laid out in points of the screen.

use super::plan::{self, Relief, height_colour};
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::{Align, Ink, NIGHT, Ui};
use crate::tools::small;
use crate::world::Track;
use crate::world::track::Jump;

/// The room for the heights, to the left of the graph.
const LABELS_WIDTH: i32 = 38;
/// The road is a bright line this thick, on top of the darker ground.
const ROAD_THICKNESS: i32 = 2;

/// A jump is too low to see among hills, so a ramp of this many steps stands on the road there.
const JUMP_STEPS: i32 = 5;
/// Each is this much shorter than the one below.
const JUMP_TREAD: i32 = 2;

/// The part of a pane that the hills rise through. Below it is solid ground.
fn graph(pane: Rect) -> Rect {
    Rect { left: pane.left + LABELS_WIDTH, top: pane.top + 5, right: pane.right - 4, bottom: pane.bottom - 5 }
}

/// The share of the lap that is at `x`.
pub fn share_at(pane: Rect, x: Fixed) -> Fixed {
    let graph = graph(pane);
    x.progress(Fixed::int(graph.left), Fixed::int(graph.right))
}

/// The height that a point of the screen stands for.
pub fn metres_per_point(pane: Rect, track: &Track) -> Fixed {
    let relief = Relief::of(track);
    (relief.high - relief.low) / graph(pane).height()
}

/// What a point of the graph shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Sky,
    Road,
    Ground,
}

impl Layer {
    fn at(y: i32, road_y: i32) -> Self {
        match y - road_y {
            ..0 => Self::Sky,
            0..ROAD_THICKNESS => Self::Road,
            _ => Self::Ground,
        }
    }
}

/// What was last drawn.
#[derive(Default)]
pub struct Profile {
    /// The y of the road in each column of the graph.
    skyline: Vec<i32>,
}

impl Profile {
    pub fn draw(&mut self, ui: &mut Ui<'_>, pane: Rect, track: &Track) {
        let graph = graph(pane);
        let relief = Relief::of(track);
        self.skyline.clear();
        for column in 0..graph.width() {
            let along = track.length() * column / graph.width();
            let road = track.road_at(along);
            let road_y = graph.bottom - (relief.share(road.height) * graph.height()).round();
            self.skyline.push(road_y);
            if road.covered {
                let roof = Rect::new(graph.left + column, road_y - 4, 1, 3);
                ui.fill(roof, Paint::Solid(plan::TUNNEL));
            }
        }
        for y in graph.top..pane.bottom {
            self.draw_contour(ui, graph, y);
        }
        for jump in track.jumps() {
            self.draw_jump(ui, pane, track.in_lap(jump.start + Jump::RAMP) / track.length());
        }
        let style = small(Ink::Grey, Align::Right);
        ui.text(graph.left - 3, graph.top - 2, style, format_args!("{:.0}m", relief.high));
        ui.text(graph.left - 3, graph.bottom - 5, style, format_args!("{:.0}m", relief.low));
    }

    /// One line of the hillside, in the colour of its height.
    fn draw_contour(&self, ui: &mut Ui<'_>, graph: Rect, y: i32) {
        let colour = height_colour(Fixed::int(graph.bottom - y) / graph.height());
        let mut left = graph.left;
        for columns in self.skyline.chunk_by(|&a, &b| Layer::at(y, a) == Layer::at(y, b)) {
            let rect = Rect::new(left, y, columns.len() as i32, 1);
            match Layer::at(y, columns[0]) {
                Layer::Sky => {}
                Layer::Road => ui.fill(rect, Paint::Solid(colour)),
                Layer::Ground => ui.fill(rect, Paint::Solid(colour.mix(NIGHT, fx!(0.6)))),
            }
            left = rect.right;
        }
    }

    /// With its lip `share` of the way round the lap.
    fn draw_jump(&self, ui: &mut Ui<'_>, pane: Rect, share: Fixed) {
        let [lip, road_y] = self.road_at(pane, share);
        for step in 0..JUMP_STEPS {
            let top = road_y - step - 1;
            let length = JUMP_TREAD * (JUMP_STEPS - step);
            ui.fill(Rect::new(lip - length, top, length, 1), Paint::Solid(plan::JUMP));
        }
    }

    /// The x and y at which the road is drawn, `share` of the way round the lap.
    pub fn road_at(&self, pane: Rect, share: Fixed) -> [i32; 2] {
        let columns = self.skyline.len() as i32;
        let column = (share * columns).floor().clamp(0, columns - 1);
        [graph(pane).left + column, self.skyline[column as usize]]
    }

    pub fn draw_cursor(&self, ui: &mut Ui<'_>, pane: Rect, share: Fixed) {
        let [x, _] = self.road_at(pane, share);
        ui.fill(Rect { left: x, right: x + 1, ..pane }, Paint::glass(Rgb::WHITE, fx!(0.6)));
    }
}
