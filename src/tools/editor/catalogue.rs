//! What there is to dress a track with: small copies of its theme's pictures and of the user's own, and its zones.

use std::collections::BTreeMap;

use crate::math::{Fixed, Vec2};
use crate::raster::{Palette, Sprite};
use crate::scene::{Art, palette_of};
use crate::world::theme::Zone;
use crate::world::track::{PictureName, PlacedPicture};
use crate::world::{Kind, Library, Problem};

/// A thumbnail has no more texels than this each way.
const LONGEST_SIDE: usize = 192;

pub struct Thumbnail {
    pub sprite: Sprite,
    pub palette: Palette,
    /// In metres, unless a track gives another.
    pub height: Fixed,
}

impl Thumbnail {
    /// Takes every so many of the `texels`, which are in rows of `width`.
    fn new(width: usize, texels: &[u8], palette: Palette, height: Fixed) -> Self {
        let stride = width.max(texels.len() / width).div_ceil(LONGEST_SIDE);
        let rows = texels.chunks(width).step_by(stride);
        let taken: Vec<u8> = rows.flat_map(|row| row.iter().step_by(stride)).copied().collect();
        Self { sprite: Sprite::new(width.div_ceil(stride), &taken, &palette), palette, height }
    }

    /// Its width and its height, if it is `height` tall.
    pub fn size_at(&self, height: Fixed) -> Vec2 {
        Vec2::new(height * self.sprite.width() / self.sprite.height(), height)
    }
}

#[derive(Default)]
pub struct Catalogue {
    /// The id of the theme that it is for.
    theme: Option<String>,
    of_theme: Vec<PictureName>,
    /// What lies beside the road in each zone, by its number.
    zones: Vec<String>,
    /// The user's own are made when they are first wanted. One that cannot be has none.
    thumbnails: BTreeMap<PictureName, Option<Thumbnail>>,
}

impl Catalogue {
    /// Takes up the theme with this `id`, if it is another.
    pub fn follow(&mut self, id: &str, art: &mut Art, library: &Library) -> Result<(), Problem> {
        if self.theme.as_deref() == Some(id) {
            return Ok(());
        }
        self.theme = Some(id.to_owned());
        self.of_theme.clear();
        self.zones.clear();
        self.thumbnails.retain(|name, _| name.own_id().is_some());

        let art = art.theme(id, library)?;
        let theme = &art.theme;
        self.zones.extend((0..=theme.zones.0.len() as u32).map(|number| roadsides_of(theme.zone(number))));
        for (name, prop) in theme.picture_names().zip(&art.props) {
            // The picture of a wall is unfolded, and is no use on its own.
            if !theme.walls.values().any(|wall| wall.picture.get_ref().0 == name) {
                self.of_theme.push(PictureName::of_theme(name));
            }
            let width = prop.sprite.width() as usize;
            let thumbnail = Thumbnail::new(width, prop.sprite.texels(), prop.palette, prop.size().y);
            self.thumbnails.insert(PictureName::of_theme(name), Some(thumbnail));
        }
        Ok(())
    }

    /// Makes the thumbnail of a picture of the user's own, unless that has been tried.
    pub fn prepare(&mut self, name: &PictureName, library: &Library) {
        let Some(id) = name.own_id().filter(|_| !self.thumbnails.contains_key(name)) else { return };
        let thumbnail = library.own_picture(id).ok().map(|picture| {
            Thumbnail::new(picture.width, &picture.texels, palette_of(&picture), PlacedPicture::USUAL_HEIGHT)
        });
        self.thumbnails.insert(name.clone(), thumbnail);
    }

    pub fn thumbnail(&self, name: &PictureName) -> Option<&Thumbnail> {
        self.thumbnails.get(name)?.as_ref()
    }

    /// All that can be placed: the user's own, and then the theme's.
    pub fn names(&self, library: &Library) -> Vec<PictureName> {
        [own_names(library), self.of_theme.clone()].concat()
    }

    /// The theme's tallest picture that is no wider than it is tall, which is most likely a tree or a tower.
    pub fn first_choice(&self) -> Option<&PictureName> {
        let size_of = |name: &PictureName| self.thumbnail(name).map_or(Vec2::ZERO, |one| one.size_at(one.height));
        self.of_theme.iter().max_by_key(|name| (size_of(name).x <= size_of(name).y, size_of(name).y))
    }

    /// With the start zone.
    pub fn zone_count(&self) -> u32 {
        self.zones.len() as u32
    }

    /// What lies beside the road in a zone. Numbers go round, as they do in a theme.
    pub fn about_zone(&self, number: u32) -> &str {
        let others = self.zones.len().saturating_sub(1).max(1);
        let index = (number as usize).checked_sub(1).map_or(0, |index| 1 + index % others);
        self.zones.get(index).map_or("", String::as_str)
    }
}

pub fn own_names(library: &Library) -> Vec<PictureName> {
    library.ids(Kind::Picture).into_iter().map(PictureName::of_own).collect()
}

fn roadsides_of(zone: &Zone) -> String {
    let [outside, inside] = [&zone.outside, &zone.inside].map(|name| name.get_ref().0.as_str());
    if outside == inside { outside.to_owned() } else { format!("{outside} and {inside}") }
}
