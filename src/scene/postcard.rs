//! A postcard: a small picture of a stage or a car, taken as the game would show it, and kept as sprites.
//!
//! It is drawn at twice its size and averaged down. A sprite has only 15 colours, so the picture is cut into tiles that
//! each have their own. Taking one loads a theme, which is work for a spare thread.

use std::sync::Arc;

use super::race::{Density, RaceView};
use super::showroom::{Stand, Stands};
use super::ui::{HudForm, Ui};
use super::{Art, StageView};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Framebuffer, Palette, Rasterizer, Rect, Rgb, Size, Sprite};
use crate::road::Constants;
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Seat};
use crate::world::{CarSpec, Colour, Kind, Library, Picture, Problem, Stage, Track};

const TILE_WIDTH: i32 = 96;
const TILE_HEIGHT: i32 = 12;
const SHOT_SIZE: Size = Size { width: 2 * Postcard::WIDTH as u16, height: 2 * Postcard::HEIGHT as u16 };
/// A track is pictured after this long, and as soon after that as the car is well clear of any tunnel.
const DRIVE: Ticks = Ticks(1500);
const LONGEST_DRIVE: Ticks = Ticks(3600);
const TUNNEL_CLEARANCE: Fixed = fx!(40);
/// The camera has this long to settle.
const SETTLING: Ticks = Ticks(90);

/// What a postcard is of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motif {
    /// By its id, as are the others.
    Track(String),
    Reversed(String),
    Roll(String),
    LineBall(String),
    /// A trip, and the index of one of its legs.
    Leg(String, usize),
    /// A car on a turntable, and the index of its paint.
    Car(String, usize),
}

struct Tile {
    /// In texels from the postcard's top left.
    corner: Vec2,
    sprite: Sprite,
    palette: Palette,
}

/// The tiles of a postcard, row by row, before they are made into sprites.
pub struct Snapshot(Vec<Picture>);

pub struct Postcard {
    tiles: Vec<Tile>,
}

impl Postcard {
    /// In texels.
    pub const WIDTH: i32 = 192;
    pub const HEIGHT: i32 = 108;
    /// It is never drawn at less than this share of its size.
    const LEAST_SCALE: Fixed = fx!(0.25);

    pub fn new(Snapshot(pictures): &Snapshot) -> Self {
        let tile = |([left, top], picture): ([i32; 2], &Picture)| {
            let palette = Palette::new(picture.colours.iter().copied().map(Rgb::from));
            let mut sprite = Sprite::new(picture.width, &picture.texels, &palette);
            sprite.never_below(Self::LEAST_SCALE);
            Tile { corner: Vec2::int(left, top), sprite, palette }
        };
        Self { tiles: tile_corners().zip(pictures).map(tile).collect() }
    }

    /// `area` has its shape, at the whole, a half or a quarter of its size.
    pub fn draw(&self, ui: &mut Ui<'_>, area: Rect) {
        let scale = Fixed::int(area.width()) / Self::WIDTH;
        for Tile { corner, sprite, palette } in &self.tiles {
            ui.scaled_sprite(Vec2::int(area.left, area.top) + *corner * scale, scale, sprite, palette);
        }
    }
}

impl Snapshot {
    pub fn of(motif: &Motif, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let list = &mut DrawList::new(SHOT_SIZE);
        match motif {
            Motif::Track(id) => record_drive(list, library.track(id)?, art, library)?,
            Motif::Reversed(id) => record_drive(list, library.track(id)?.reversed(library)?, art, library)?,
            Motif::Roll(id) => record_level(list, &library.stage(Kind::Roll, id)?, art, library)?,
            Motif::LineBall(id) => record_level(list, &library.stage(Kind::LineBall, id)?, art, library)?,
            Motif::Leg(id, index) => {
                let leg = library.trip(id)?.legs.into_iter().nth(*index);
                let leg = leg.ok_or_else(|| Problem::new("the trip has lost a leg"))?;
                record_drive(list, Arc::unwrap_or_clone(leg.track), art, library)?;
            }
            Motif::Car(id, paint) => record_car(list, library.car(id)?, *paint, art, library)?,
        }
        let mut shot = Framebuffer::new(SHOT_SIZE);
        Rasterizer::default().draw(list, shot.pixels_mut());
        let cut = |[left, top]: [i32; 2]| {
            let colour_at = |x: u32, y: u32| averaged(&shot, left + x as i32, top + y as i32);
            Picture::from_fn(TILE_WIDTH as u32, TILE_HEIGHT as u32, colour_at)
        };
        Ok(Self(tile_corners().map(cut).collect()))
    }
}

fn tile_corners() -> impl Iterator<Item = [i32; 2]> {
    let row = |top| (0..Postcard::WIDTH).step_by(TILE_WIDTH as usize).map(move |left| [left, top]);
    (0..Postcard::HEIGHT).step_by(TILE_HEIGHT as usize).flat_map(row)
}

/// The mean of the four pixels of a shot that make one texel.
fn averaged(shot: &Framebuffer, x: i32, y: i32) -> Colour {
    let pixel = |x: i32, y: i32| Rgb::new(shot.pixels()[(y * i32::from(SHOT_SIZE.width) + x) as usize]);
    let pair = |y: i32| pixel(2 * x, y).mix(pixel(2 * x + 1, y), Fixed::HALF);
    Colour(pair(2 * y).mix(pair(2 * y + 1), Fixed::HALF).packed())
}

fn record_drive(list: &mut DrawList, track: Track, art: &mut Art, library: &Library) -> Result<(), Problem> {
    let mut race = Race::new(Setup { traffic: Some(0), ..Setup::usual(Arc::new(track), library)? });
    let drive_on = |race: &mut Race| {
        let controls = race.autopilot(Seat::FIRST);
        race.step(&[controls]);
    };
    while race.clock() < DRIVE || is_near_a_tunnel(&race) && race.clock() < LONGEST_DRIVE {
        drive_on(&mut race);
    }

    let constants = Constants::default();
    let mut view = RaceView::following(Seat::FIRST, &race, Density::USUAL, art, library)?;
    for _ in 0..SETTLING.0 {
        drive_on(&mut race);
        view.tick(&race, &constants);
    }
    view.draw(list, &race, Fixed::ONE, &constants);
    Ok(())
}

/// Whether it is in one, or will be by the time that the camera has settled.
fn is_near_a_tunnel(race: &Race) -> bool {
    let along = race.entrant(Seat::FIRST).vehicle.car.place.along;
    (0..4).any(|step| race.track().road_at(along + TUNNEL_CLEARANCE * step).covered)
}

fn record_car(
    list: &mut DrawList,
    car: CarSpec,
    paint: usize,
    art: &mut Art,
    library: &Library,
) -> Result<(), Problem> {
    let tones = &car.paints[paint % car.paints.len()].tones.clone();
    let booth = Rect::of(SHOT_SIZE);
    let room = Rect { bottom: booth.bottom * 9 / 10, ..booth };
    Stands::new(&[Arc::new(car)], art, library)?
        .draw(list, &Stand { car: 0, tones, booth, room, seconds: Fixed::ZERO });
    Ok(())
}

/// At its start, so that it gives no solution away.
fn record_level(list: &mut DrawList, level: &Stage, art: &mut Art, library: &Library) -> Result<(), Problem> {
    let contest = Contest::new(level, |track| Setup::usual(track, library))?;
    let car = library.car(library.ids(Kind::Car)[0])?;
    let mut view = StageView::following(Seat::FIRST, &contest, &car.paints[0].tones, art, library)?;
    let mut constants = Constants::default();
    HudForm::Off.limit(&mut constants);
    for _ in 0..SETTLING.0 {
        view.tick(&contest, &constants);
    }
    view.draw(list, &contest, Fixed::ONE, &constants);
    Ok(())
}
