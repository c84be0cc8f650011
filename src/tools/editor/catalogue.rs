//! What there is to dress a track with: small copies of its theme's pictures and of the user's own, and its zones.

use std::collections::BTreeMap;
use std::thread::{self, JoinHandle};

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

    /// Of a picture of the user's own, unless that cannot be read.
    fn of_own(name: &PictureName, library: &Library) -> Option<Self> {
        let picture = library.own_picture(name.own_id()?).ok()?;
        Some(Self::new(picture.width, &picture.texels, palette_of(&picture), PlacedPicture::USUAL_HEIGHT))
    }

    /// Its width and its height, if it is `height` tall.
    pub fn size_at(&self, height: Fixed) -> Vec2 {
        Vec2::new(height * self.sprite.width() / self.sprite.height(), height)
    }
}

/// A thumbnail that is being made on a thread of its own, as a large PNG takes many frames to decode.
struct Order {
    name: PictureName,
    thread: JoinHandle<Option<Thumbnail>>,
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
    /// There is one at a time, so that only one picture is ever in memory whole.
    order: Option<Order>,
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
            let is_of_a_wall = theme.walls.values().any(|wall| wall.picture.get_ref().0 == name);
            if !is_of_a_wall {
                self.of_theme.push(PictureName::of_theme(name));
            }
            let width = prop.sprite.width() as usize;
            let thumbnail = Thumbnail::new(width, prop.sprite.texels(), prop.palette, prop.size().y);
            self.thumbnails.insert(PictureName::of_theme(name), Some(thumbnail));
        }
        Ok(())
    }

    /// Whether it is a picture of the user's own whose thumbnail has yet to be made.
    pub fn is_awaited(&self, name: &PictureName) -> bool {
        name.own_id().is_some() && !self.thumbnails.contains_key(name)
    }

    /// Makes a thumbnail that is awaited, here and now.
    pub fn prepare(&mut self, name: &PictureName, library: &Library) {
        if self.is_awaited(name) {
            self.thumbnails.insert(name.clone(), Thumbnail::of_own(name, library));
        }
    }

    /// Starts on a thumbnail that is awaited, unless another is being made. Ask again in each frame that wants it.
    pub fn order(&mut self, name: &PictureName, library: &Library) {
        if self.order.is_some() || !self.is_awaited(name) {
            return;
        }
        let wanted = name.clone();
        let source = library.clone();
        match thread::Builder::new().name("thumbnail".into()).spawn(move || Thumbnail::of_own(&wanted, &source)) {
            Ok(thread) => self.order = Some(Order { name: name.clone(), thread }),
            Err(_) => self.prepare(name, library),
        }
    }

    /// Takes in the thumbnail that was ordered, if it is done. Returns whether it was.
    pub fn collect(&mut self) -> bool {
        let Some(order) = self.order.take_if(|order| order.thread.is_finished()) else { return false };
        self.thumbnails.insert(order.name, order.thread.join().ok().flatten());
        true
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
        self.of_theme.iter().max_by_key(|name| {
            let size = size_of(name);
            let is_upright = size.x <= size.y;
            (is_upright, size.y)
        })
    }

    /// With the start zone.
    pub fn zone_count(&self) -> u32 {
        self.zones.len() as u32
    }

    /// What lies beside the road in a zone. Numbers go round, as they do in a theme.
    pub fn about_zone(&self, number: u32) -> &str {
        // Zone 0 is the start's, and takes no part in the round.
        let others = self.zones.len().saturating_sub(1).max(1);
        let index = if number == 0 { 0 } else { 1 + (number as usize - 1) % others };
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
