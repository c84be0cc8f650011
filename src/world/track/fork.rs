//! The road from one leg of a trip to the next, and the fork in it.
//!
//! ```text
//!            ╲ left arm ╲        ╱ right arm ╱     gate: the checkpoint
//!              ╲         ╲      ╱         ╱
//!                ╲        ╲    ╱        ╱
//!                 │        ╲╱         │            nose: the divider starts
//!                 │     approach      │
//!                   ╲               ╱              the end of the leg
//! ```
//!
//! A track follows one arm. It bends away with the outer half of the road, and the inner half grows back as there is
//! room. The other arm is its mirror image in the axis, the line that the approach would have gone on along.

use super::{Lanes, Rough, Section, Side};
use crate::math::{Angle, Fixed, fx};

/// In metres: from the end of a leg to the nose, from there to the gate, and from there to the start of the next.
pub const APPROACH: Fixed = fx!(200);
pub const ARM: Fixed = fx!(420);
pub const ENTRY: Fixed = fx!(80);
/// Metres from the axis to each side of the divider's nose.
pub const NOSE_HALF_WIDTH: Fixed = fx!(0.7);

/// In metres.
const HALF_WIDTH: Fixed = fx!(11);
const VERGE: Fixed = fx!(3);
const ARM_RADIUS: Fixed = fx!(600);
/// The approach has its full width this many metres before the nose.
const WIDE_BEFORE_NOSE: Fixed = fx!(90);
/// An arm climbs this many metres. That shows both from far off, and its crest hides the leg that follows.
const CLIMB: Fixed = fx!(15);
/// The share of the way from an arm's centre to the axis that its tarmac may take, and that its verge may.
const TARMAC_SHARE: Fixed = fx!(0.62);
const VERGE_SHARE: Fixed = fx!(0.92);
const LANES: u8 = 4;

/// What a section on an arm of a fork knows of the other arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arm {
    /// Which arm this is.
    pub side: Side,
    /// The `across` of the axis.
    pub axis: Fixed,
}

impl Arm {
    /// The `across` of the other arm's centre.
    pub fn twin_centre(self) -> Fixed {
        self.axis * 2
    }

    /// The `across` of the mirror image of a point.
    pub fn mirrored(self, across: Fixed) -> Fixed {
        self.twin_centre() - across
    }

    /// Whether a point lies on the other arm's side of the axis.
    pub fn is_past_axis(self, across: Fixed) -> bool {
        (across - self.axis) * self.side.sign() < Fixed::ZERO
    }
}

/// The way from the end of one leg to the start of the next.
pub(super) struct Link<'a> {
    pub from: Section,
    pub to: &'a Section,
    /// With none there is no fork, and the road goes straight on.
    pub side: Option<Side>,
}

impl Link<'_> {
    /// Its sections, `step` metres apart. The last is where the next leg starts.
    pub fn sections(&self, step: Fixed) -> Vec<Section> {
        let count = ((APPROACH + ARM + ENTRY) / step).round();
        let mut centre = self.from.centre;
        let mut sections = Vec::with_capacity(count as usize + 1);
        for index in 0..=count {
            let past_nose = step * index - APPROACH;
            let heading = self.heading(past_nose);
            let height = self.height(past_nose);
            sections.push(Section {
                centre,
                heading,
                forward: heading.direction(),
                height,
                slope: (self.height(past_nose + step) - height) / step,
                ..self.cross_section(past_nose)
            });
            centre += self.heading(past_nose + step / 2).direction() * step;
        }
        sections
    }

    fn curvature(&self) -> Fixed {
        self.side.map_or(Fixed::ZERO, |side| Fixed::int(side.sign()) / ARM_RADIUS)
    }

    fn heading(&self, past_nose: Fixed) -> Angle {
        self.from.heading - Angle::from_radians(self.curvature() * past_nose.clamp(Fixed::ZERO, ARM))
    }

    fn height(&self, past_nose: Fixed) -> Fixed {
        self.from.height + CLIMB * past_nose.progress(Fixed::ZERO, ARM).smoothstep()
    }

    /// All of a section but where it lies.
    fn cross_section(&self, past_nose: Fixed) -> Section {
        let usual = Section {
            curvature: Fixed::ZERO,
            edge: [HALF_WIDTH; 2],
            wall: [HALF_WIDTH + VERGE; 2],
            covered: false,
            rough: Rough::None,
            lanes: Lanes { count: LANES, oncoming: 0, are_marked: true, ..self.from.lanes },
            ..self.from
        };
        if past_nose < Fixed::ZERO {
            return eased_toward(usual, &self.from, past_nose.progress(-WIDE_BEFORE_NOSE, -APPROACH));
        }
        if past_nose > ARM {
            let entry = Section { lanes: self.to.lanes, ..usual };
            return eased_toward(entry, self.to, past_nose.progress(ARM, ARM + ENTRY));
        }
        let Some(side) = self.side else { return usual };

        let to_axis = past_nose * past_nose / (ARM_RADIUS * 2);
        let inner = side.opposite() as usize;
        let mut section = Section { curvature: self.curvature(), ..usual };
        section.edge[inner] = HALF_WIDTH.min(to_axis * TARMAC_SHARE);
        section.wall[inner] = (section.edge[inner] + VERGE).min(to_axis * VERGE_SHARE);
        section.arm = Some(Arm { side, axis: to_axis * -side.sign() });
        section
    }
}

/// `section`, with its width `share` of the way to that of `other`.
fn eased_toward(section: Section, other: &Section, share: Fixed) -> Section {
    let ease = |from: [Fixed; 2], to: [Fixed; 2]| [0, 1].map(|side| from[side].lerp(to[side], share.smoothstep()));
    Section { edge: ease(section.edge, other.edge), wall: ease(section.wall, other.wall), ..section }
}
