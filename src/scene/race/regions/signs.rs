//! The signs of a link: gantries that name each way on, and a board on the nose of the divider.
//!
//! They are painted as the menus are, and then made into pictures like any of a theme's.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rasterizer, Rect, Rgb, Size};
use crate::scene::race::scenery::{Presence, SceneryItem};
use crate::scene::theme_art::{Opening, ThemeArt};
use crate::scene::ui::{Align, Fonts, Ink, NIGHT, Style, TextSize, Ui};
use crate::world::track::{Joint, Side};
use crate::world::{Colour, Picture, Track};

/// Metres before the nose. Any nearer, and a gantry would hide the arms.
const GANTRIES: [Fixed; 2] = [fx!(175), fx!(95)];
/// Metres that one reaches past each wall.
const OVERHANG: Fixed = fx!(1.3);
/// In texels, and then in metres.
const GANTRY_SIZE: Size = Size { width: 360, height: 130 };
const GANTRY_HEIGHT: Fixed = fx!(10.8);
const NOSE_SIZE: Size = Size { width: 30, height: 56 };
const NOSE_HEIGHT: Fixed = fx!(3.1);
/// The board stands this many metres past the nose.
const NOSE_SETBACK: Fixed = fx!(0.3);

/// In texels.
const LEG_WIDTH: i32 = 6;
const BOARD_WIDTH: i32 = 170;
const BOARD_HEIGHT: i32 = 54;
const BORDER: i32 = 2;
const ARROW_HEIGHT: i32 = 16;
const ARROW_THICKNESS: i32 = 9;
const ARROWS: i32 = 3;

/// Stands for what is see-through.
const CLEAR: Rgb = Rgb::new(0xFF_00FF);
const STEEL: Rgb = Rgb::new(0xB0_B8D0);
const SHADED_STEEL: Rgb = Rgb::new(0x58_5C80);
const YELLOW: Rgb = Rgb::new(0xFF_D028);
/// Indexed by [`Side`].
const BOARDS: [Rgb; 2] = [Rgb::new(0x10_8848), Rgb::new(0x18_50C8)];

/// Adds their pictures to `art`. There are two `names` at a fork, and else one.
pub fn put_up(names: &[&str], link: Joint, track: &Track, art: &mut ThemeArt) -> Vec<SceneryItem> {
    let fonts = Fonts::default();
    let gantry = art.add_sign(&picture(GANTRY_SIZE, &fonts, |ui| paint_gantry(ui, names)), GANTRY_HEIGHT);
    let mut items = Vec::new();
    for along in GANTRIES.map(|metres| link.nose - metres) {
        let [left, right] = track.road_at(along).wall;
        let stretch = Opening::widened((left + right + OVERHANG * 2) / art.props[gantry].size().x);
        items.push(SceneryItem { across: (right - left) / 2, ..item(gantry, along, stretch, art) });
    }
    if names.len() > 1 {
        let board = art.add_sign(&picture(NOSE_SIZE, &fonts, paint_nose), NOSE_HEIGHT);
        items.push(item(board, link.nose + NOSE_SETBACK, Vec2::int(1, 1), art));
    }
    items
}

fn item(prop: usize, along: Fixed, stretch: Vec2, art: &ThemeArt) -> SceneryItem {
    let height = art.props[prop].size().y * stretch.y;
    SceneryItem {
        along,
        across: Fixed::ZERO,
        prop,
        stretch,
        height,
        furniture: true,
        is_landmark: false,
        presence: Presence::Always,
    }
}

/// What `paint` records, which must have no more colours than a palette.
fn picture(size: Size, fonts: &Fonts, paint: impl FnOnce(&mut Ui<'_>)) -> Picture {
    let mut list = DrawList::new(size);
    list.rect(Rect::EVERYTHING, Paint::Solid(CLEAR));
    paint(&mut Ui::over(&mut list, fonts));
    let mut pixels = vec![0; size.area()];
    Rasterizer::default().draw(&list, &mut pixels);

    let mut colours = vec![Colour::from(CLEAR)];
    let mut texel_of = |pixel: u32| {
        let colour = Colour::from(Rgb::new(pixel));
        if !colours.contains(&colour) {
            colours.push(colour);
        }
        colours.iter().take_while(|&&known| known != colour).count() as u8
    };
    let texels = pixels.into_iter().map(&mut texel_of).collect();
    Picture { width: size.width.into(), texels, colours: colours.split_off(1) }
}

fn paint_gantry(ui: &mut Ui<'_>, names: &[&str]) {
    for top in [BOARD_HEIGHT / 5, BOARD_HEIGHT * 7 / 10] {
        ui.fill(Rect::new(0, top, ui.width, LEG_WIDTH), Paint::Solid(SHADED_STEEL));
        ui.fill(Rect::new(0, top, ui.width, LEG_WIDTH / 2), Paint::Solid(STEEL));
    }
    for left in [0, ui.width - LEG_WIDTH] {
        ui.fill(Rect::new(left, BOARD_HEIGHT / 8, LEG_WIDTH, ui.height), Paint::Solid(SHADED_STEEL));
        ui.fill(Rect::new(left, BOARD_HEIGHT / 8, LEG_WIDTH * 2 / 3, ui.height), Paint::Solid(STEEL));
    }
    match *names {
        [left, right] => {
            paint_board(ui, LEG_WIDTH + BORDER, left, Some(Side::Left));
            paint_board(ui, ui.width - LEG_WIDTH - BORDER - BOARD_WIDTH, right, Some(Side::Right));
        }
        _ => paint_board(ui, (ui.width - BOARD_WIDTH) / 2, names[0], None),
    }
}

/// A name, over chevrons that point to its `side`, or over a bar if the road goes straight on.
fn paint_board(ui: &mut Ui<'_>, left: i32, name: &str, side: Option<Side>) {
    let colour = BOARDS[side.unwrap_or(Side::Left) as usize];
    ui.fill(Rect::new(left, 0, BOARD_WIDTH, BOARD_HEIGHT), Paint::Solid(Rgb::WHITE));
    let face = Rect::new(left + BORDER, BORDER, BOARD_WIDTH - 2 * BORDER, BOARD_HEIGHT - 2 * BORDER);
    ui.fill(face, Paint::Solid(colour));

    let middle = left + BOARD_WIDTH / 2;
    let style = Style(TextSize::Medium, Ink::White, Align::Centre);
    ui.fitted_text(middle, face.top + 3 * BORDER, face.width() - 2 * BORDER, style, name.to_uppercase());

    let top = face.bottom - 2 * BORDER - ARROW_HEIGHT;
    let Some(side) = side else {
        return ui.fill(Rect::new(middle - BOARD_WIDTH / 4, top, BOARD_WIDTH / 2, 2 * BORDER), Paint::Solid(YELLOW));
    };
    for arrow in 0..ARROWS {
        let offset = (arrow - ARROWS / 2) * 2 * ARROW_THICKNESS;
        paint_chevron(ui, middle + offset, top, side, YELLOW);
    }
}

/// Its box is centred on the column `middle`.
fn paint_chevron(ui: &mut Ui<'_>, middle: i32, top: i32, side: Side, colour: Rgb) {
    for row in 0..ARROW_HEIGHT {
        let toward_the_point = row.min(ARROW_HEIGHT - 1 - row) - ARROW_HEIGHT / 4;
        let left = middle + toward_the_point * side.sign() - ARROW_THICKNESS / 2;
        ui.fill(Rect::new(left, top + row, ARROW_THICKNESS, 1), Paint::Solid(colour));
    }
}

/// Stripes that fall away to both sides, which is how a road marks a thing that can be passed on either.
fn paint_nose(ui: &mut Ui<'_>) {
    const STRIPE: i32 = 8;
    ui.fill(Rect::new(0, 0, ui.width, ui.height), Paint::Solid(Rgb::WHITE));
    for y in BORDER..ui.height - BORDER {
        for x in BORDER..ui.width - BORDER {
            let from_the_middle = (2 * x + 1 - ui.width).abs() / 2;
            let is_yellow = (y - from_the_middle).div_euclid(STRIPE) % 2 == 0;
            ui.fill(Rect::new(x, y, 1, 1), Paint::Solid(if is_yellow { YELLOW } else { NIGHT }));
        }
    }
}
