//! A place in the HUD that shows one thing at a time. The old thing closes before the new one opens.

use crate::math::Fixed;

/// The share that opens or closes in a tick.
const PACE: Fixed = Fixed::ratio(1, 8);

#[derive(Clone)]
pub struct Reveal<Content> {
    content: Option<Content>,
    /// From 0 when shut to 1.
    openness: Fixed,
}

impl<Content> Default for Reveal<Content> {
    fn default() -> Self {
        Self { content: None, openness: Fixed::ZERO }
    }
}

impl<Content: Copy + PartialEq> Reveal<Content> {
    pub fn tick(&mut self, wanted: Option<Content>) {
        if self.openness == Fixed::ZERO {
            self.content = wanted;
        }
        let is_wanted = wanted.is_some() && wanted == self.content;
        self.openness = self.openness.approach(Fixed::int(is_wanted.into()), PACE);
    }

    pub fn content(&self) -> Option<Content> {
        self.content.filter(|_| self.openness > Fixed::ZERO)
    }

    /// From 0 when shut to 1, eased at both ends.
    pub fn openness(&self) -> Fixed {
        self.openness.smoothstep()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_thing_closes_before_the_new_one_opens() {
        let mut reveal = Reveal::default();
        let mut seen = Vec::new();
        for wanted in [[Some('a'); 30], [Some('b'); 30], [None; 30]].concat() {
            let before = reveal.openness();
            reveal.tick(wanted);
            assert!((reveal.openness() - before).abs() < Fixed::ratio(1, 4), "it snaps");
            seen.push(reveal.content());
        }
        seen.dedup();
        assert_eq!(seen, [Some('a'), None, Some('b'), None]);
    }
}
