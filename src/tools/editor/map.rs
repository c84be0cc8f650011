//! A track's plan as a picture of its own, with its name, its profile and a key to its marks.

use super::layout::WELL;
use super::lens::Lens;
use super::panels::draw_title;
use super::plan::{self, Plan};
use super::profile::Profile;
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::ui::{Align, Fonts, Ink, NIGHT, Style, TextSize, Ui};
use crate::world::track::Survey;

const KEY: [(Rgb, &str); 4] =
    [(plan::BOOST, "boost pad"), (plan::ICE, "ice"), (plan::TUNNEL, "tunnel"), (Rgb::WHITE, "start")];

pub fn draw_map(list: &mut DrawList, fonts: &Fonts, survey: &Survey) {
    let Ui { width, height, .. } = Ui::over(list, fonts);
    let point = i32::from(list.size().width) / width;
    let title = Rect::new(0, 0, width, 15);
    let (profile, key) = (Rect::new(0, height - 55, width, 40), Rect::new(0, height - 15, width, 15));

    let mut lens =
        Lens::new(Rect::new(0, title.bottom * point, width * point, (profile.top - title.bottom) * point), point);
    lens.fit(survey.track.sections().iter().map(|section| section.centre));
    plan::draw_paper(list, &lens);
    Plan::default().draw(list, &lens, survey);

    let ui = &mut Ui::over(list, fonts);
    plan::draw_labels(ui, &lens, Some(survey));
    for (rect, colour) in [(title, NIGHT), (profile, WELL), (key, NIGHT)] {
        ui.slab(rect, 0, Paint::Solid(colour));
    }
    draw_title(ui, title, &survey.track.name, Some(survey), false);
    Profile::default().draw(ui, profile, &survey.track);
    let style = |align: Align| Style(TextSize::Small, Ink::Grey, align);
    let mut x = 6;
    for (colour, meaning) in KEY {
        ui.slab(Rect::new(x, key.top + 4, 7, 7), 0, Paint::Solid(colour));
        x += 24 + ui.text(x + 11, key.top + 4, style(Align::Left), meaning);
    }
    ui.text(width - 6, key.top + 4, style(Align::Right), "The road's colour is its height. North is up.");
}
