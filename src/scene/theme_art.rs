//! A theme's pictures as sprites, with their shadows.

use crate::math::Fixed;
use crate::raster::{Palette, Rgb, Silhouette, Sprite};
use crate::road::{Look, Prop};
use crate::world::{Picture, Theme};

/// One of the three strips of the backdrop.
pub struct Layer {
    pub sprite: Sprite,
    pub palette: Palette,
    /// How many of its rows lie below the horizon.
    pub sink: Fixed,
}

pub struct ThemeArt {
    pub theme: Theme,
    /// In the order of the theme's pictures.
    pub props: Vec<Prop>,
    /// Far to near.
    pub layers: Vec<Layer>,
    pub look: Look,
}

impl ThemeArt {
    pub fn new(mut theme: Theme) -> Self {
        let mut pictures = std::mem::take(&mut theme.decoded).into_iter();
        let (slant, reach) = (theme.shadow.0.0, theme.shadow.1.0);
        let props = theme.pictures.values().zip(pictures.by_ref()).map(|(entry, picture)| {
            let (sprite, palette) = sprite_of(&picture);
            let mut prop = Prop::new(sprite, palette, entry.height.0);
            prop.shadow =
                (entry.shadow != Some(false)).then(|| (Silhouette::new(picture.width, &picture.texels, slant), reach));
            prop
        });
        let props = props.collect();
        let layers = theme.layers.iter().zip(pictures).map(|(entry, picture)| {
            let (sprite, palette) = sprite_of(&picture);
            Layer { sprite, palette, sink: entry.sink.map_or(Fixed::ZERO, |sink| sink.0) }
        });
        let road = &theme.road;
        let look = Look {
            tarmac: road.tarmac.map(Rgb::from),
            kerb: road.kerb.map(Rgb::from),
            line: road.line.into(),
            fog: theme.fog.into(),
        };
        Self { layers: layers.collect(), props, look, theme }
    }
}

fn sprite_of(picture: &Picture) -> (Sprite, Palette) {
    let palette = Palette::new(picture.colours.iter().map(|&colour| colour.into()));
    (Sprite::new(picture.width, &picture.texels, &palette), palette)
}
