//! Random things to record, partly on a small frame and partly off it.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::math::{Fixed, Vec2};
use crate::raster::{Block, DrawList, Filter, Paint, Palette, Placement, Rect, Rgb, Size, Sprite};

const SPRITES: usize = 3;

/// What to record in a list of any size.
#[derive(Clone, Debug)]
pub struct Picture {
    sprites: Vec<Sprite>,
    commands: Vec<Command>,
}

#[derive(Clone, Debug)]
enum Command {
    Plane { shade: Rgb },
    Rect(Rect, Paint),
    Triangle([Vec2; 3], Paint),
    Strip(Stripes),
    Sprite { index: usize, placement: Placement, palette: Palette },
    Shadow(Rect),
    Filter(Filter),
}

impl Picture {
    pub fn list(&self, size: Size) -> DrawList {
        let mut list = DrawList::new(size);
        self.record(&mut list);
        list
    }

    pub fn record(&self, list: &mut DrawList) {
        for command in &self.commands {
            match command {
                Command::Plane { shade } => {
                    list.next_plane();
                    list.set_shade(*shade);
                }
                Command::Rect(rect, paint) => list.rect(*rect, *paint),
                Command::Triangle(corners, paint) => list.polygon(corners, *paint),
                Command::Strip(stripes) => stripes.record(list),
                Command::Sprite { index, placement, palette } => list.sprite(&self.sprites[*index], palette, placement),
                Command::Shadow(rect) => {
                    for y in rect.top..rect.bottom {
                        list.shadow(y, rect.left + y / 2, rect.right);
                    }
                }
                Command::Filter(filter) => list.filter(filter.clone()),
            }
        }
    }

    pub fn has_mosaic(&self) -> bool {
        self.commands.iter().any(|command| matches!(command, Command::Filter(Filter::Mosaic(_))))
    }
}

/// What to record in one [`Strip`](crate::raster::Strip).
#[derive(Clone, Debug)]
pub struct Stripes {
    pub y: i32,
    pub left: i32,
    pub stripes: Vec<Stripe>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stripe {
    /// Sometimes short of the stripe before.
    pub end: i32,
    pub colour: Rgb,
}

impl Stripes {
    pub fn record(&self, list: &mut DrawList) {
        let Some(mut strip) = list.strip(self.y, self.left) else { return };
        for stripe in &self.stripes {
            strip.fill_to(stripe.end, stripe.colour);
        }
        strip.finish();
    }
}

pub fn size() -> impl Strategy<Value = Size> {
    (1..150u16, 1..100u16).prop_map(|(width, height)| Size { width, height })
}

pub fn rect() -> impl Strategy<Value = Rect> {
    (-20..120, -20..80, 0..160, 0..110).prop_map(|(left, top, width, height)| Rect::new(left, top, width, height))
}

pub fn picture() -> impl Strategy<Value = Picture> {
    (vec(sprite(), SPRITES), vec(command(), 0..60)).prop_map(|(sprites, commands)| Picture { sprites, commands })
}

/// A picture that may have filters anywhere among its commands.
pub fn filtered_picture() -> impl Strategy<Value = Picture> {
    (picture(), vec((any::<prop::sample::Index>(), filter()), 0..3)).prop_map(|(mut picture, filters)| {
        for (position, filter) in filters {
            let index = position.index(picture.commands.len() + 1);
            picture.commands.insert(index, Command::Filter(filter));
        }
        picture
    })
}

/// Most stripes are about as long as a stamp or shorter, as a road's are.
pub fn stripes() -> impl Strategy<Value = Stripes> {
    let length = prop_oneof![4 => -3..20, 1 => 20..70];
    (-2..100, -30..100, vec((length, colour()), 0..16)).prop_map(|(y, left, lengths)| {
        let mut stripes = Vec::new();
        let mut end = left;
        for (length, colour) in lengths {
            end += length;
            stripes.push(Stripe { end, colour });
        }
        Stripes { y, left, stripes }
    })
}

fn command() -> impl Strategy<Value = Command> {
    let sprite = (0..SPRITES, placement(), vec(colour(), Palette::COLOURS))
        .prop_map(|(index, placement, colours)| Command::Sprite { index, placement, palette: Palette::new(colours) });
    prop_oneof![
        1 => colour().prop_map(|shade| Command::Plane { shade }),
        4 => (rect(), paint()).prop_map(|(rect, paint)| Command::Rect(rect, paint)),
        1 => ([point(), point(), point()], paint()).prop_map(|(corners, paint)| Command::Triangle(corners, paint)),
        3 => stripes().prop_map(Command::Strip),
        12 => sprite,
        5 => rect().prop_map(Command::Shadow),
    ]
}

fn colour() -> impl Strategy<Value = Rgb> {
    any::<u32>().prop_map(Rgb::new)
}

fn paint() -> impl Strategy<Value = Paint> {
    prop_oneof![
        colour().prop_map(Paint::Solid),
        (colour(), colour()).prop_map(|(from, to)| Paint::Gradient(from, to)),
        (colour(), any::<u8>()).prop_map(|(colour, opacity)| Paint::Glass(colour, opacity)),
    ]
}

fn point() -> impl Strategy<Value = Vec2> {
    (-6000..16000i64, -6000..11000i64).prop_map(|(x, y)| Vec2::new(Fixed::ratio(x, 100), Fixed::ratio(y, 100)))
}

fn scale() -> impl Strategy<Value = Fixed> {
    let thousandths = prop_oneof![4 => 200..3000i64, 1 => Just(1000), 1 => -5..200i64, 1 => 3000..90_000i64];
    thousandths.prop_map(|thousandths| Fixed::ratio(thousandths, 1000))
}

fn placement() -> impl Strategy<Value = Placement> {
    let clip = prop_oneof![Just(Rect::EVERYTHING), rect()];
    (point(), scale(), scale(), clip).prop_map(|(corner, x, y, clip)| Placement {
        corner,
        scale: Vec2::new(x, y),
        clip,
    })
}

/// The one filter that an inset may have.
fn filter() -> impl Strategy<Value = Filter> {
    [1..=32u32, 2..=32].prop_map(|sides| Filter::Mosaic(Block::near(sides)))
}

/// Noise under a slanting skyline, with or without holes, so that trimming and hiding both have work to do.
fn sprite() -> impl Strategy<Value = Sprite> {
    let parts = (1..90usize, 1..70usize, 0..3usize, any::<bool>(), any::<[u8; 31]>());
    parts.prop_map(|(width, height, slant, has_holes, noise)| {
        let mut texels = Vec::new();
        for index in 0..width * height {
            let texel = (noise[index % 31] ^ noise[index / 31 % 31]) % 16;
            let is_sky = index / width < index % width * slant / 2;
            let is_hole = has_holes && texel < 6;
            texels.push(if is_sky || is_hole { 0 } else { texel.max(1) });
        }
        Sprite::new(width, &texels, &Palette::new((0..15).map(|blue| Rgb::new(blue * 17))))
    })
}
