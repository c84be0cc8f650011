//! What one kind of wall looks like: as the theme gives it, or else as the pictures of its barrier suggest.
//!
//! Pictures that are blocks, such as a length of masonry or a pile of tyres, are laid side by side as a wall of their
//! own size. Any others, such as posts or bushes, stay where they are and get a rail in their colours.

use super::ripmap::{self, Ripmap, Samples};
use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::road::Prop;
use crate::scene::theme_art::{ThemeArt, recoloured};
use crate::world::Theme;
use crate::world::theme::{Name, RoadsideSpec};

/// A block fills at least this share of its picture, and is at least this wide for its height.
const BLOCK_FILL: Fixed = fx!(0.8);
const BLOCK_SHAPE: Fixed = fx!(0.8);
/// Of a block's picture, this share at the top is taken to be its top, and this at each side is left out.
const BLOCK_TOP: Fixed = fx!(0.2);
const BLOCK_MARGIN: Fixed = fx!(0.06);
/// A block is seen from the side, and so foreshortened. It is made this many times longer.
const BLOCK_STRETCH: Fixed = fx!(2.5);
/// The most blocks before the pattern repeats.
const MOST_BLOCKS: usize = 8;
/// In metres.
const THICKEST_BLOCK: Fixed = fx!(0.5);

/// In metres.
const LOWEST_RAIL: Fixed = fx!(0.5);
const HIGHEST_RAIL: Fixed = fx!(0.9);
const RAIL_THICKNESS: Fixed = fx!(0.12);
const RAIL_LENGTH: Fixed = fx!(4);
/// Where a rail's light upper half ends, and where its dark lower half does, as shares of the way to the ground.
const RAIL_FOLD: Fixed = fx!(0.24);
const RAIL_BOTTOM: Fixed = fx!(0.42);
/// The share of a rail's length that is the joint with the next.
const RAIL_JOINT: Fixed = fx!(0.08);

/// The share of the theme's shade that lies on a wall that faces away from the sun.
const SHADE_SHARE: Fixed = fx!(0.35);

/// What a look is made from. Pictures are indices among the theme's props, and lengths are in metres.
#[derive(PartialEq)]
pub enum WallSource {
    Given { picture: usize, length: Fixed, thickness: Fixed, has_posts: bool },
    Barrier(Vec<usize>),
}

impl WallSource {
    pub fn of_roadside(roadside: &RoadsideSpec, theme: &Theme) -> Self {
        Self::new(roadside.wall.as_ref(), &roadside.barrier.0, theme)
    }

    pub fn of_crash_barrier(theme: &Theme) -> Self {
        Self::new(theme.furniture.crash_wall.as_ref(), &theme.furniture.crash_barrier.0, theme)
    }

    fn new(wall: Option<&Name>, barrier: &[Name], theme: &Theme) -> Self {
        let Some(wall) = wall.map(|name| theme.wall(name)) else {
            return Self::Barrier(barrier.iter().take(MOST_BLOCKS).map(|name| theme.picture_index(name)).collect());
        };
        let picture = theme.picture_index(&wall.picture);
        Self::Given { picture, length: wall.length.0, thickness: wall.thickness.0, has_posts: wall.posts }
    }
}

/// In metres.
#[derive(Clone, Copy)]
pub struct WallSize {
    /// Before its picture repeats.
    pub length: Fixed,
    pub height: Fixed,
    pub thickness: Fixed,
}

/// A wall in true colour. The top's rows run from its far edge to the road.
struct Unfolded {
    size: WallSize,
    side: Samples,
    top: Samples,
    has_posts: bool,
    /// The prop whose glow and shadow it has.
    picture: usize,
}

#[derive(Clone)]
pub struct WallLook {
    pub size: WallSize,
    pub side: Ripmap,
    pub top: Ripmap,
    pub sunny: Palette,
    pub shaded: Palette,
    /// Metres of air under it, if it is a rail.
    pub clearance: Fixed,
    /// Whether the barrier's pictures stand behind it.
    pub has_posts: bool,
    /// The prop whose glow and shadow it has.
    pub picture: usize,
}

impl WallLook {
    pub(super) fn new(source: &WallSource, art: &ThemeArt) -> Self {
        let Unfolded { size, side, top, has_posts, picture } = match *source {
            WallSource::Given { picture, length, thickness, has_posts } => {
                Unfolded { has_posts, ..folded_picture(picture, length, thickness, art) }
            }
            WallSource::Barrier(ref all) if all.iter().all(|&one| is_a_block(&art.props[one])) => blocks(all, art),
            WallSource::Barrier(ref all) => rail(all[0], art),
        };
        let colours = ripmap::palette_for([&side, &top]);
        let shade = if art.glows(picture) { Rgb::WHITE } else { Rgb::WHITE.mix(art.theme.shade.into(), SHADE_SHARE) };
        Self {
            size,
            clearance: side.clearance() * size.height,
            side: Ripmap::new(&side, &colours),
            top: Ripmap::new(&top, &colours),
            shaded: Palette::new(colours.iter().map(|colour| colour.multiply(shade))),
            sunny: Palette::new(colours),
            has_posts,
            picture,
        }
    }
}

impl WallLook {
    /// As it is seen through a filter.
    pub(super) fn shaded_by(&self, filter: Rgb) -> Self {
        let shade = |palette: &Palette| recoloured(palette, |_, colour| colour.multiply(filter));
        Self { sunny: shade(&self.sunny), shaded: shade(&self.shaded), ..self.clone() }
    }
}

/// The colour of a prop at shares of its width and its height, from the top left.
fn colour_at(prop: &Prop, across: Fixed, down: Fixed) -> Option<Rgb> {
    let sprite = &prop.sprite;
    let x = (across * sprite.width()).floor().clamp(0, sprite.width() - 1);
    let y = (down * sprite.height()).floor().clamp(0, sprite.height() - 1);
    let texel = sprite.texels()[(y * sprite.width() + x) as usize];
    (texel != 0).then(|| prop.palette.colour(texel))
}

fn folded_picture(picture: usize, length: Fixed, thickness: Fixed, art: &ThemeArt) -> Unfolded {
    let prop = &art.props[picture];
    let whole = art.theme.picture_height(picture);
    let fold = thickness / whole;
    Unfolded {
        size: WallSize { length, height: whole - thickness, thickness },
        side: Samples::new(|along, down| colour_at(prop, along, fold.lerp(Fixed::ONE, down))),
        top: Samples::new(|along, down| colour_at(prop, along, fold * down)),
        has_posts: false,
        picture,
    }
}

fn is_a_block(prop: &Prop) -> bool {
    let texels = prop.sprite.texels();
    let opaque = texels.iter().filter(|&&texel| texel != 0).count();
    let size = prop.size();
    Fixed::ratio(opaque as i64, texels.len() as i64) >= BLOCK_FILL && size.x >= size.y * BLOCK_SHAPE
}

fn blocks(pictures: &[usize], art: &ThemeArt) -> Unfolded {
    let count = pictures.len() as i32;
    let colour = |along: Fixed, down: Fixed| {
        let prop = &art.props[pictures[(along * count).floor() as usize]];
        let across = BLOCK_MARGIN.lerp(Fixed::ONE - BLOCK_MARGIN, (along * count).fract());
        // A wall has no holes, so a rounded corner takes its colour from nearer the middle.
        let mut inward = (0..=8).map(|eighths| Fixed::ratio(eighths, 8));
        inward.find_map(|share| colour_at(prop, across.lerp(Fixed::HALF, share), down.lerp(Fixed::HALF, share)))
    };
    let block = art.props[pictures[0]].size();
    Unfolded {
        size: WallSize {
            length: (block.x * BLOCK_STRETCH * count).max(Fixed::ONE),
            height: block.y,
            thickness: block.x.min(THICKEST_BLOCK),
        },
        side: Samples::new(colour),
        top: Samples::new(|along, down| colour(along, BLOCK_TOP * down)),
        has_posts: false,
        picture: pictures[0],
    }
}

fn rail(picture: usize, art: &ThemeArt) -> Unfolded {
    let post = &art.props[picture];
    let [dark, light] = main_colours(post);
    let height = (post.size().y * 4 / 5).clamp(LOWEST_RAIL, HIGHEST_RAIL);
    let side = |along: Fixed, down: Fixed| {
        let is_lit = down < RAIL_FOLD && along > RAIL_JOINT;
        (down < RAIL_BOTTOM).then_some(if is_lit { light } else { dark })
    };
    Unfolded {
        size: WallSize { length: RAIL_LENGTH, height, thickness: RAIL_THICKNESS },
        side: Samples::new(side),
        top: Samples::new(|_, _| Some(light)),
        has_posts: true,
        picture,
    }
}

/// The two commonest colours of a picture, the darker first.
pub fn main_colours(prop: &Prop) -> [Rgb; 2] {
    let mut counts = [0; 16];
    for &texel in prop.sprite.texels() {
        counts[usize::from(texel)] += 1;
    }
    let mut texels: [u8; 15] = std::array::from_fn(|index| index as u8 + 1);
    texels.sort_unstable_by_key(|&texel| (-counts[usize::from(texel)], texel));
    let has_a_second = counts[usize::from(texels[1])] > 0;
    let mut colours = [texels[0], texels[usize::from(has_a_second)]].map(|texel| prop.palette.colour(texel));
    colours.sort_unstable_by_key(|colour| colour.channels().map(u32::from).iter().sum::<u32>());
    colours
}
