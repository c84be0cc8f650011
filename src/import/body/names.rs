//! What the name of an object or a material says of it: `Wheel.FL`, `tail_lights`, `DarkGlass`.

/// What a part of a car is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Lamp,
    Glass,
    Tyre,
    /// A rim, or other bright metal.
    Chrome,
    /// Its tyre, its rim or both.
    Wheel,
    Paint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Front,
    Rear,
}

/// The first that fits counts, so that `headlight_glass` is a lamp. A plural is looked up without its s.
const ROLES: [(Role, &str); 6] = [
    (
        Role::Lamp,
        "light lamp headlight headlamp frontlight foglight taillight tailight taillamp rearlight backlight brakelight \
         stoplight indicator blinker",
    ),
    (Role::Glass, "glass window windscreen windshield canopy glazing visor"),
    (Role::Tyre, "tyre tire rubber tread"),
    (Role::Chrome, "chrome rim hub hubcap spoke exhaust"),
    (Role::Wheel, "wheel"),
    (Role::Paint, "paint carpaint bodypaint body bodywork"),
];

const ENDS: [(End, &str); 2] = [
    (End::Front, "front head headlight headlamp frontlight grille grill bonnet hood nose fl fr"),
    (
        End::Rear,
        "rear back tail taillight tailight taillamp rearlight backlight brakelight stoplight exhaust spoiler rl rr",
    ),
];

/// For a material whose file is missing.
const COLOURS: [([u8; 3], &str); 10] = [
    ([220, 30, 30], "red"),
    ([250, 140, 20], "orange amber"),
    ([250, 220, 40], "yellow gold"),
    ([40, 160, 60], "green"),
    ([40, 90, 220], "blue"),
    ([130, 60, 200], "purple"),
    ([16, 16, 16], "black"),
    ([245, 245, 245], "white"),
    ([110, 110, 110], "grey gray"),
    ([190, 190, 195], "silver metal steel"),
];

/// The words of a name, in lower case.
pub struct Words(Vec<String>);

impl Words {
    /// A word ends at whatever is not a letter, and where a capital follows a small letter.
    pub fn of(name: &str) -> Self {
        let mut spaced = String::new();
        let mut follows_a_small_letter = false;
        for character in name.chars() {
            if character.is_ascii_uppercase() && follows_a_small_letter {
                spaced.push(' ');
            }
            spaced.push(if character.is_alphabetic() { character.to_ascii_lowercase() } else { ' ' });
            follows_a_small_letter = character.is_lowercase();
        }
        let mut words = Self(spaced.split_whitespace().map(str::to_owned).collect());
        words.drop_the_adjective_light();
        words
    }

    /// `light_grey` is no lamp, though `light_red` most likely is.
    fn drop_the_adjective_light(&mut self) {
        let is_a_shade = |word: &str| ["grey", "gray", "blue", "green", "brown", "metal", "wood"].contains(&word);
        if let Some(index) = self.0.windows(2).position(|pair| pair[0] == "light" && is_a_shade(&pair[1])) {
            self.0.remove(index);
        }
    }

    pub fn role(&self) -> Option<Role> {
        ROLES.into_iter().find(|(_, known)| self.has_any_of(known)).map(|(role, _)| role)
    }

    pub fn end(&self) -> Option<End> {
        ENDS.into_iter().find(|(_, known)| self.has_any_of(known)).map(|(end, _)| end)
    }

    pub fn colour(&self) -> Option<[u8; 3]> {
        COLOURS.into_iter().find(|(_, known)| self.has_any_of(known)).map(|(colour, _)| colour)
    }

    fn has_any_of(&self, known: &str) -> bool {
        let is_known =
            |word: &String| known.split(' ').any(|known| word == known || word.strip_suffix('s') == Some(known));
        self.0.iter().any(is_known)
    }
}
