//! A track's plan as a picture of its own, with its name, its profile and a legend of its marks.

use std::iter;

use super::camera::PlanCamera;
use super::panes::TITLE_HEIGHT;
use super::plan::{self, Plan};
use super::profile::Profile;
use super::screen::{WELL, draw_title};
use crate::math::Vec2;
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::ui::{Align, Fonts, Ink, LINE_HEIGHT, NIGHT, Ui, pixels_per_point};
use crate::tools::small;
use crate::world::track::{ObstacleKind, Survey};

/// In points of the screen.
const PROFILE_HEIGHT: i32 = 40;
const LEGEND_HEIGHT: i32 = 15 + LINE_HEIGHT;
const LEGEND_MARGIN: i32 = 6;
const LEGEND_TOP_MARGIN: i32 = 4;
const SWATCH_SIDE: i32 = 7;
/// From a swatch to its meaning, and from that to the next swatch.
const SWATCH_GAP: i32 = 4;
const ENTRY_GAP: i32 = 13;
/// From one symbol of the legend's second line to the next.
const SYMBOL_PITCH: i32 = 56;

struct LegendEntry {
    colour: Rgb,
    meaning: &'static str,
}

const LEGEND: [LegendEntry; 5] = [
    LegendEntry { colour: plan::BOOST, meaning: "boost pad" },
    LegendEntry { colour: plan::ICE, meaning: "ice" },
    LegendEntry { colour: plan::TUNNEL, meaning: "tunnel" },
    LegendEntry { colour: plan::LANDMARK, meaning: "picture" },
    LegendEntry { colour: Rgb::WHITE, meaning: "start" },
];

pub fn draw_map(list: &mut DrawList, fonts: &Fonts, survey: &Survey) {
    let scale = pixels_per_point(list.size());
    let Ui { width, height, .. } = Ui::over(list, fonts);
    let title = Rect::new(0, 0, width, TITLE_HEIGHT);
    let legend = Rect::new(0, height - LEGEND_HEIGHT, width, LEGEND_HEIGHT);
    let profile = Rect::new(0, legend.top - PROFILE_HEIGHT, width, PROFILE_HEIGHT);
    let plan_pixels = Rect { left: 0, top: title.bottom * scale, right: width * scale, bottom: profile.top * scale };

    let mut camera = PlanCamera::new(plan_pixels, scale);
    camera.fit_track(&survey.track);
    plan::draw_paper(list, &camera);
    Plan::default().draw(list, &camera, survey);

    let ui = &mut Ui::over(list, fonts);
    plan::draw_scale(ui, &camera);
    plan::draw_warnings(ui, &camera, survey);
    ui.fill(title, Paint::Solid(NIGHT));
    ui.fill(profile, Paint::Solid(WELL));
    ui.fill(legend, Paint::Solid(NIGHT));
    draw_title(ui, title, &survey.track.name, Some(survey), false);
    Profile::default().draw(ui, profile, &survey.track);
    draw_legend(ui, legend);
    draw_hazards_legend(list, fonts, &camera, legend);
}

/// The legend's second line: a jump, and each kind of obstacle.
fn draw_hazards_legend(list: &mut DrawList, fonts: &Fonts, camera: &PlanCamera, bar: Rect) {
    let y = bar.top + LEGEND_TOP_MARGIN + LINE_HEIGHT;
    let left_of = |entry: i32| bar.left + LEGEND_MARGIN + entry * SYMBOL_PITCH;
    let position_of = |entry: i32| {
        let middle = Vec2::int(left_of(entry) + SWATCH_SIDE / 2, y + SWATCH_SIDE / 2);
        camera.position(middle * camera.pixels(1))
    };
    plan::hazards::draw_jump_symbol(list, camera, position_of(0));
    for (entry, kind) in (1..).zip(ObstacleKind::ALL) {
        plan::hazards::draw_symbol(list, camera, kind, position_of(entry));
    }

    let mut ui = Ui::over(list, fonts);
    let meanings = iter::once("jump").chain(ObstacleKind::ALL.map(ObstacleKind::key));
    for (entry, meaning) in (0..).zip(meanings) {
        ui.text(left_of(entry) + SWATCH_SIDE + SWATCH_GAP, y, small(Ink::Grey, Align::Left), meaning);
    }
}

fn draw_legend(ui: &mut Ui<'_>, bar: Rect) {
    let y = bar.top + LEGEND_TOP_MARGIN;
    let mut x = bar.left + LEGEND_MARGIN;
    for LegendEntry { colour, meaning } in LEGEND {
        ui.fill(Rect::new(x, y, SWATCH_SIDE, SWATCH_SIDE), Paint::Solid(colour));
        x += SWATCH_SIDE + SWATCH_GAP;
        x += ui.text(x, y, small(Ink::Grey, Align::Left), meaning) + ENTRY_GAP;
    }
    let note = "The road's colour is its height. North is up.";
    ui.text(bar.right - LEGEND_MARGIN, y, small(Ink::Grey, Align::Right), note);
}
