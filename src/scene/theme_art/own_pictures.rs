//! A theme's art with the user's own PNGs that a track places.

use super::far_look::Role;
use super::{PictureTraits, ThemeArt, prop_of};
use crate::world::theme::PropSpec;
use crate::world::track::{PictureName, PlacedPicture};
use crate::world::{Kind, Library, Problem, Track};

impl ThemeArt {
    /// The index of a picture among the props, if it is there.
    pub fn find_picture(&self, name: &PictureName) -> Option<usize> {
        match name.own_id() {
            Some(id) => self.own_pictures.get(id).copied().flatten(),
            None => self.theme.find_picture(name.as_str()),
        }
    }

    /// Whether its own pictures are just those of `track`.
    pub fn has_own_pictures_of(&self, track: &Track) -> bool {
        self.own_pictures.keys().eq(track.own_pictures())
    }

    /// Takes up those of `track` in place of its own. One that is not there is left out, and so is one that is broken,
    /// with a warning. The art must be in clear weather, and have had nothing else added.
    pub fn take_own_pictures_of(&mut self, track: &Track, library: &Library) {
        let of_the_theme = self.theme.pictures.len();
        self.props.truncate(of_the_theme);
        self.traits.truncate(of_the_theme);
        self.own_pictures.clear();
        for id in track.own_pictures() {
            let added = library.find(Kind::Picture, id).ok().map(|id| self.add_own_picture(id, library));
            if let Some(Err(problem)) = &added {
                library.warn_once(PictureName::of_own(id).as_str(), problem.clone());
            }
            self.own_pictures.insert(id.to_owned(), added.and_then(Result::ok));
        }
    }

    /// Returns its index.
    fn add_own_picture(&mut self, id: &str, library: &Library) -> Result<usize, Problem> {
        let picture = library.own_picture(id)?;
        let spec = PropSpec::plain(PlacedPicture::USUAL_HEIGHT);
        self.props.push(prop_of(&picture, &spec, Role::Scenery, &self.theme));
        self.traits.push(PictureTraits::new(&picture, &spec, Vec::new()));
        Ok(self.props.len() - 1)
    }
}
