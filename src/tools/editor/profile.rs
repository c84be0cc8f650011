//! The height of the road along the lap, as a hillside in the colours of the plan.

use super::plan::{self, height_colour, relief};
use crate::math::{Fixed, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::{Align, Ink, NIGHT, Style, TextSize, Ui};
use crate::world::Track;

/// The part of a panel that the hills rise through. To its left are their heights, and below it is solid ground.
fn graph(panel: Rect) -> Rect {
    Rect { left: panel.left + 38, top: panel.top + 5, right: panel.right - 4, bottom: panel.bottom - 5 }
}

/// The share of the lap that is at `x`.
pub fn share_at(panel: Rect, x: Fixed) -> Fixed {
    x.progress(Fixed::int(graph(panel).left), Fixed::int(graph(panel).right))
}

pub fn metres_a_point(panel: Rect, track: &Track) -> Fixed {
    let [low, high] = relief(track);
    (high - low) / graph(panel).height()
}

/// What was last drawn.
#[derive(Default)]
pub struct Profile {
    /// The row of the road in each column.
    tops: Vec<i32>,
}

impl Profile {
    pub fn draw(&mut self, ui: &mut Ui<'_>, panel: Rect, track: &Track) {
        let (graph, [low, high]) = (graph(panel), relief(track));
        self.tops.clear();
        for x in 0..graph.width() {
            let road = track.at(track.place(track.length() * x / graph.width(), Fixed::ZERO));
            let top = graph.bottom - (road.height.progress(low, high) * graph.height()).round();
            self.tops.push(top);
            if road.covered {
                ui.slab(Rect::new(graph.left + x, top - 4, 1, 3), 0, Paint::Solid(plan::TUNNEL));
            }
        }
        for y in graph.top..panel.bottom {
            let colour = height_colour(Fixed::int(graph.bottom - y) / graph.height());
            let depth = |top: &i32| (y - top).clamp(-1, 2);
            let mut x = graph.left;
            for run in self.tops.chunk_by(|a, b| depth(a) == depth(b)) {
                let shade = if depth(&run[0]) < 2 { colour } else { colour.mix(NIGHT, fx!(0.6)) };
                if depth(&run[0]) >= 0 {
                    ui.slab(Rect::new(x, y, run.len() as i32, 1), 0, Paint::Solid(shade));
                }
                x += run.len() as i32;
            }
        }
        for (y, metres) in [(graph.top - 2, high), (graph.bottom - 5, low)] {
            ui.text(graph.left - 3, y, Style(TextSize::Small, Ink::Grey, Align::Right), format_args!("{metres:.0}m"));
        }
    }

    /// Where the road is drawn, `share` of the way round the lap.
    pub fn spot(&self, panel: Rect, share: Fixed) -> [i32; 2] {
        let column = (share * self.tops.len() as i32).floor().clamp(0, self.tops.len() as i32 - 1);
        [graph(panel).left + column, self.tops[column as usize]]
    }

    pub fn draw_cursor(&self, ui: &mut Ui<'_>, panel: Rect, share: Fixed) {
        let [x, _] = self.spot(panel, share);
        ui.slab(Rect { left: x, right: x + 1, ..panel }, 0, Paint::glass(Rgb::WHITE, fx!(0.6)));
    }
}
