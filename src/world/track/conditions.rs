//! The same road in another theme, or in other weather.

use super::{Draft, EditableFile, Track, Weather};
use crate::world::{Library, Problem, Source, Theme};

/// What is asked for in place of a track's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions<'a> {
    /// An id of the library's.
    pub theme: Option<&'a str>,
    pub weather: Option<Weather>,
}

impl Track {
    /// The id of the tune that it is raced to in `theme`.
    pub fn tune_in<'a>(&'a self, theme: &'a Theme) -> &'a str {
        self.tune.as_deref().unwrap_or_else(|| theme.tune_id())
    }

    /// If they differ from its own, it is a track of its own, with its own id, records and text.
    pub fn in_conditions(&self, conditions: Conditions<'_>, library: &Library) -> Result<Self, Problem> {
        let theme = conditions.theme.filter(|theme| *theme != self.theme);
        let weather = conditions.weather.filter(|weather| *weather != self.weather);
        let changes: Vec<&str> = theme.into_iter().chain(weather.map(Weather::name)).collect();
        if changes.is_empty() {
            return Ok(self.clone());
        }
        let file = EditableFile::read(&Source::new(&self.id, self.text.as_bytes())?, library)?;
        let draft = Draft {
            name: Some(format!("{} ({})", self.name, changes.join(", "))),
            theme: Some(theme.unwrap_or(&self.theme).to_owned()),
            weather: weather.unwrap_or(self.weather),
            ..file.draft().clone()
        };
        // The colon is in no file's id.
        let id = format!("{}:{}", self.id, changes.join(":"));
        let track = Self::parse(&id, &Source::new(&id, file.write(&draft).as_bytes())?, library)?;
        if !track.landmarks.is_empty()
            && let Ok(theme) = library.measured_theme(&track.theme)
        {
            track.warn_of_pictures_left_out(&theme, library);
        }
        Ok(track)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Kind;

    #[test]
    fn another_theme_moves_no_road_and_a_tracks_own_conditions_change_nothing() {
        let library = Library::default();
        for id in library.ids(Kind::Track) {
            let track = library.track(id).unwrap();
            let other = if track.theme == "city" { "coast" } else { "city" };
            let moved = track.in_conditions(Conditions { theme: Some(other), weather: None }, &library).unwrap();
            assert_eq!(moved.theme, other);
            assert_eq!(moved.id, format!("{id}:{other}"));
            assert_eq!(moved.shape(), track.shape(), "{id}");

            let own = Conditions { theme: Some(&track.theme), weather: Some(track.weather) };
            assert_eq!(track.in_conditions(own, &library).unwrap().id, id);
        }
    }
}
