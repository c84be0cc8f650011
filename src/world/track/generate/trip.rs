//! A trip from any word: ten legs in rows of one, two, three and four, each in another world.
//!
//! ```text
//!   6   7   8   9      the ends
//!     3   4   5        the further right, the harder
//!       1   2
//!         0            the start
//! ```

use super::leg::{self, World};
use super::{name_of, seed_of, shuffle, tidied};
use crate::math::{Fixed, Random};
use crate::world::track::Weather::{Fog, Rain, Snow};

const ROWS: usize = 4;

/// Another entry would change the trips of the words that people have shared.
const WORLDS: [World; 10] = [
    World { theme: "alpine", names: ["Chamois", "Cornice", "Gentian"], slope: 21, bad_weather: Some(Snow) },
    World { theme: "aurora", names: ["Lodestar", "Narwhal", "Rime"], slope: 17, bad_weather: Some(Snow) },
    World { theme: "blossom", names: ["Lantern", "Plum", "Crane"], slope: 17, bad_weather: Some(Rain) },
    World { theme: "city", names: ["Neon", "Midnight", "Uptown"], slope: 12, bad_weather: Some(Rain) },
    World { theme: "coast", names: ["Seagull", "Coral", "Regatta"], slope: 17, bad_weather: None },
    World { theme: "desert", names: ["Coyote", "Mirage", "Copper"], slope: 18, bad_weather: None },
    World { theme: "forest", names: ["Acorn", "Badger", "Russet"], slope: 19, bad_weather: Some(Fog) },
    World { theme: "highland", names: ["Heather", "Curlew", "Thistle"], slope: 21, bad_weather: Some(Rain) },
    World { theme: "savanna", names: ["Acacia", "Impala", "Baobab"], slope: 13, bad_weather: None },
    World { theme: "volcano", names: ["Ember", "Basalt", "Pumice"], slope: 20, bad_weather: None },
];

/// The text of the trip file for a word, with all its tracks in it. Each has the id of its theme.
pub fn generate_trip(word: &str) -> String {
    let word = tidied(word);
    let mut random = Random::new(!seed_of(&word));
    let mut worlds = WORLDS;
    shuffle(&mut worlds, &mut random);

    let mut legs = String::new();
    let mut tracks = String::new();
    let places = (0..ROWS).flat_map(|row| (0..=row).map(move |column| (row, column)));
    for (index, (row, column)) in places.enumerate() {
        let id = worlds[index].theme;
        let left = index + row + 1;
        legs += &match worlds.get(left..left + 2) {
            Some([left, right]) => {
                format!("  {{ track = \"{id}\", left = \"{}\", right = \"{}\" }},\n", left.theme, right.theme)
            }
            _ => format!("  {{ track = \"{id}\" }},\n"),
        };
        let hardness = Fixed::int(column as i32) / (ROWS as i32 - 1);
        let file = leg::draft(worlds[index], hardness, &mut random).text();
        tracks += &format!("\n[tracks.{id}]\n{}", without_heading(&file));
    }
    let name = name_of(&word).map(|name| format!("name = {}\n", toml::Value::from(name))).unwrap_or_default();
    format!("format = 1\nkind = \"trip\"\n{name}legs = [\n{legs}]\n{tracks}")
}

/// A file's keys, less `format` and `kind`, which are its first two lines.
fn without_heading(file: &str) -> &str {
    file.splitn(3, '\n').last().unwrap_or_default()
}
