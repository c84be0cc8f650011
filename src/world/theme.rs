//! A theme: the colours and pictures of a world, and the rules by which its scenery is placed.
//!
//! A lap is cut into zones. A zone names a roadside for the outside of the loop and one for the inside, and a
//! roadside has its ground, its barrier and its rows of scenery. Nothing in a theme can be hit.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::values::{Count, Several, Within, Word};
use super::{Colour, Document, Kind, Picture, Problem, Source, any_case, did_you_mean};
use crate::math::Fixed;

/// The name of a picture or a roadside. [`Theme::parse`] checks that each one exists.
pub type Name = Spanned<Word>;

/// The colours of the two looks that alternate along the road.
pub type Stripes = [Colour; 2];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    #[serde(rename = "name")]
    _name: Option<String>,
    #[serde(default, deserialize_with = "any_case")]
    pub tune: Music,
    /// From the top of the picture down to the horizon.
    pub sky: Several<Colour>,
    /// What lies below the horizon where there is no ground, from far to near: the sea, on a coast.
    pub floor: Several<Colour>,
    /// Sparkles on the floor.
    pub glint: Option<Colour>,
    pub fog: Colour,
    /// How dense the fog is; 1 is usual.
    pub haze: Option<Within<1, 80, 10>>,
    /// Cars drive with their lights on.
    #[serde(default)]
    pub night: bool,
    /// The filter through which cars and their smoke are seen.
    pub light: Option<Colour>,
    /// How many there are, all the way round.
    pub stars: Option<Count<0, 2000>>,
    pub sun: Option<Sun>,
    pub motes: Option<Motes>,
    /// The filter that a shadow applies.
    pub shade: Colour,
    /// Where the shadow of a point one metre up falls: metres to the right, and away.
    pub shadow: (Within<-3, 3>, Within<1, 30, 10>),
    pub road: Road,
    /// The backdrop, far to near.
    pub layers: [Layer; 3],
    pub furniture: Furniture,
    /// The zone round the start line.
    pub start: Zone,
    pub zones: Several<Zone>,
    pub roadsides: BTreeMap<String, Roadside>,
    pub pictures: BTreeMap<Spanned<String>, Prop>,
    /// The file of each of `pictures`, in the same order, then of each layer, then of the sun.
    #[serde(skip)]
    pub decoded: Vec<Picture>,
}

/// The tunes that a race may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Music {
    #[default]
    Seaside,
    Midnight,
    Furnace,
    Summit,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Road {
    pub tarmac: Stripes,
    pub kerb: Stripes,
    pub line: Colour,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub picture: Name,
    /// How many of its rows lie below the horizon.
    pub sink: Option<Within<0, 100>>,
}

/// A sun or a moon: it stands behind the layers, once in a whole turn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sun {
    pub picture: Name,
    /// Degrees to the right of the way that the start line faces.
    pub bearing: Within<-180, 180>,
    /// Rows from the horizon up to its middle.
    pub rise: Within<-100, 300>,
    /// The colour of the path that it lays on the floor.
    pub reflection: Option<Colour>,
}

/// Specks that drift in clear air: petals, leaves, embers or fireflies.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motes {
    pub colours: Several<Colour>,
    pub count: Count<1, 400>,
    /// In m/s; negative rises.
    pub fall: Within<-10, 10>,
}

/// A picture that stands in the world.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// In metres.
    pub height: Within<1, 2000, 10>,
    /// It casts one unless this is false.
    pub shadow: Option<bool>,
    /// It gives light, so fog and weather dim it less.
    #[serde(default)]
    pub glow: bool,
    /// The colour of the light that it throws on the road beside it, or under it.
    pub pool: Option<Colour>,
    /// The file holds this many frames side by side, which are shown in turn.
    pub frames: Option<Count<1, 16>>,
    /// Frames a second.
    pub rate: Option<Within<1, 300, 10>>,
}

/// What the track itself calls for. Pairs are for a bend to the left and to the right.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Furniture {
    pub bend_signs: [Name; 2],
    pub hairpin_signs: [Name; 2],
    /// The barrier on the outside of a sharp bend.
    pub crash_barrier: Several<Name>,
    /// The start gantry: dark, at ready, at set and at go.
    pub gantry: [Name; 4],
    pub checkpoint: Name,
    pub tunnel: Option<Tunnel>,
}

/// The look of a track's covered parts. The hole in the mouth gives the whole tunnel its shape.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tunnel {
    pub mouth: Name,
    /// A frame that repeats inside.
    pub rib: Option<Name>,
    pub walls: Stripes,
    pub roof: Stripes,
    pub lamps: Colour,
}

/// Pictures that span the road, in turn: arches, bridges, banners or boughs.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overhead {
    pub pictures: Several<Name>,
    /// Metres from one to the next.
    pub every: Within<4, 5000>,
    /// Metres with them, then metres without, over and over.
    pub rhythm: Option<[Within<1, 5000>; 2]>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub outside: Name,
    pub inside: Name,
    /// In metres, roughly.
    pub length: Within<50, 5000>,
    pub overhead: Option<Overhead>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roadside {
    /// Between the kerb and the wall.
    pub verge: Stripes,
    /// Beyond the wall.
    pub ground: Stripes,
    /// Where the ground gives way to the floor. With none, it goes on to the horizon.
    pub shore: Option<Shore>,
    /// What marks the wall: these pictures in turn.
    pub barrier: Several<Name>,
    /// Metres from one piece of it to the next.
    pub barrier_every: Within<1, 50>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shore {
    /// Metres beyond the wall.
    pub distance: Within<1, 200>,
    /// Wet ground, foam, shallows and deeper water.
    pub colours: [Colour; 4],
}

/// One kind of scenery along a roadside.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub pictures: Several<Name>,
    /// Used instead on the left of the road, for things that show a side wall.
    pub on_left: Option<Several<Name>>,
    /// Metres from one to the next.
    pub every: Within<1, 5000>,
    /// The least and the most metres beyond the wall; negative is on the verge.
    pub beyond: [Within<-20, 500>; 2],
    /// The least and the most size, against the picture's own.
    pub size: Option<[Within<1, 100, 10>; 2]>,
    /// Metres of scenery, then metres of clearing, over and over.
    pub rhythm: Option<[Within<1, 5000>; 2]>,
    /// Evenly spaced, as if planted, and not scattered.
    #[serde(default)]
    pub planted: bool,
}

impl Theme {
    /// `read` gives the bytes of a file in the theme's own folder.
    pub fn parse(source: &Source, read: impl Fn(&str) -> Result<Cow<'static, [u8]>, Problem>) -> Result<Self, Problem> {
        let mut theme: Self = Document::parse(source)?.read(Kind::Theme)?;
        theme.check_names(source)?;
        let props = theme.pictures.keys().map(|name| (name.span(), name.get_ref()));
        let backdrop = theme.layers.iter().map(|layer| &layer.picture).chain(theme.sun.iter().map(|sun| &sun.picture));
        let decoded = props.chain(backdrop.map(|name| (name.span(), &name.get_ref().0))).map(|(span, name)| {
            let problem = |cause: String| source.problem_at(span.start, cause);
            if !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
                return Err(problem(format!("\"{name}\" is not a picture's name; use letters, digits, - and _")));
            }
            let png = read(&format!("{name}.png")).map_err(|unreadable| problem(unreadable.to_string()))?;
            Picture::decode(&png).map_err(|cause| problem(format!("{name}.png: {cause}")))
        });
        theme.decoded = decoded.collect::<Result<_, _>>()?;
        theme.check_frames(source)?;
        Ok(theme)
    }

    fn check_frames(&self, source: &Source) -> Result<(), Problem> {
        for ((name, prop), Picture { width, .. }) in self.pictures.iter().zip(&self.decoded) {
            let frames = prop.frame_count();
            if !width.is_multiple_of(frames) {
                let cause = format!("{name}.png is {width} pixels wide, which does not divide into {frames} frames");
                return Err(source.problem_at(name.span().start, cause));
            }
        }
        Ok(())
    }

    fn check_names(&self, source: &Source) -> Result<(), Problem> {
        let check = |name: &Name, noun: &str, known: &[&str]| match name.get_ref().0.as_str() {
            word if known.contains(&word) => Ok(()),
            word => {
                let cause = format!("\"{word}\" is not under [{noun}]; {}", did_you_mean(word, known.iter().copied()));
                Err(source.problem_at(name.span().start, cause))
            }
        };
        let roadsides: Vec<&str> = self.roadsides.keys().map(String::as_str).collect();
        let zones = || self.zones.0.iter().chain([&self.start]);
        let mut sides = zones().flat_map(|zone| [&zone.outside, &zone.inside]);
        sides.try_for_each(|name| check(name, "roadsides", &roadsides))?;

        let pictures: Vec<&str> = self.pictures.keys().map(|name| name.get_ref().as_str()).collect();
        let Furniture { bend_signs, hairpin_signs, crash_barrier, gantry, checkpoint, tunnel } = &self.furniture;
        let furniture =
            bend_signs.iter().chain(hairpin_signs).chain(&crash_barrier.0).chain(gantry).chain([checkpoint]);
        let lists = self.roadsides.values().flat_map(|side| {
            side.rows.iter().flat_map(|row| row.on_left.iter().chain([&row.pictures])).chain([&side.barrier])
        });
        let lists = lists.chain(zones().filter_map(|zone| Some(&zone.overhead.as_ref()?.pictures)));
        let tunnel = tunnel.iter().flat_map(|tunnel| tunnel.rib.iter().chain([&tunnel.mouth]));
        furniture
            .chain(tunnel)
            .chain(lists.flat_map(|list| &list.0))
            .try_for_each(|name| check(name, "pictures", &pictures))
    }

    pub fn roadside(&self, name: &Name) -> &Roadside {
        &self.roadsides[&name.get_ref().0]
    }

    /// The place of a picture in `pictures`.
    pub fn picture_index(&self, name: &Name) -> usize {
        self.pictures
            .keys()
            .position(|known| *known.get_ref() == name.get_ref().0)
            .expect("names are checked on loading")
    }
}

impl Prop {
    pub fn frame_count(&self) -> usize {
        self.frames.map_or(1, |frames| frames.0 as usize)
    }
}

impl Row {
    /// The least and the most size. Unless the theme says otherwise, things vary by a fifth.
    pub fn sizes(&self) -> [Fixed; 2] {
        self.size.map_or([Fixed::ratio(9, 10), Fixed::ratio(11, 10)], |sizes| sizes.map(|size| size.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = include_str!("../../docs/themes.md");

    /// The page's example with one change, in which every picture is the same one, 30 pixels wide.
    fn example(from: &str, to: &str) -> Result<Theme, String> {
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(30, 20).write_to(&mut png, image::ImageFormat::Png).unwrap();
        let text = PAGE.split("```").nth(1).unwrap().trim_start_matches("toml").trim_start().replacen(from, to, 1);
        let source = Source::new("theme.toml", text.as_bytes()).unwrap();
        Theme::parse(&source, |_| Ok(png.get_ref().clone().into())).map_err(|problem| problem.to_string())
    }

    #[test]
    fn the_example_in_the_docs_loads() {
        assert_eq!(example("", "").unwrap().decoded.len(), 4 + 3);
    }

    #[test]
    fn the_docs_name_every_key() {
        let code = include_str!("theme.rs").split("#[serde(skip)]").flat_map(|part| part.lines().skip(2));
        let keys: Vec<&str> =
            code.filter_map(|line| Some(line.strip_prefix("    pub ")?.split_once(": ")?.0)).collect();
        assert!(keys.contains(&"barrier_every"));
        for key in keys.into_iter().filter(|key| !key.starts_with("fn ")) {
            assert!(["`", "]", "."].iter().any(|end| PAGE.contains(&format!("{key}{end}"))), "{key}");
        }
    }

    #[test]
    fn frames_must_divide_the_picture() {
        assert!(example("height = 9", "height = 9, frames = 3").is_ok());
        let refusal = example("height = 9", "height = 9, frames = 4").unwrap_err();
        assert_eq!(refusal, "theme.toml:31:1: tree.png is 30 pixels wide, which does not divide into 4 frames");
    }

    #[test]
    fn an_unknown_picture_over_the_road_is_refused_with_its_line() {
        let tunnel = r#"tunnel = { mouth = "tre", walls = ["000000", "000000"], roof = ["000000", "000000"], lamps = "ffffff" }"#;
        for (from, to, line) in [
            ("length = 400", r#"length = 400, overhead = { pictures = ["tre"], every = 9 }"#, 10),
            ("[furniture]", &format!("[furniture]\n{tunnel}"), 14),
        ] {
            let refusal = example(from, to).unwrap_err();
            assert!(refusal.starts_with(&format!("theme.toml:{line}:")) && refusal.contains("\"tree\"?"), "{refusal}");
        }
    }
}
