//! Open roads laid end to end, as one road; and a part of such a road, as a road of its own.

use std::ops::Range;

use super::fork::{APPROACH, ARM, Link};
use super::{Bend, Hazard, Jump, Landmark, Obstacle, Patch, Section, Side, Topology, Track, ZoneMark};
use crate::math::{Angle, Fixed, Vec2};

/// A part starts a multiple of this many sections into the whole, so that parts which overlap are sampled alike.
const PART_ALIGNMENT: i32 = 4;

/// Where a road has been joined on, as `along`s of the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joint {
    /// Of the end of the road before it.
    pub end_before: Fixed,
    /// Of the divider, if it is a fork.
    pub nose: Fixed,
    /// Of the checkpoint.
    pub gate: Fixed,
    /// Of its own start line.
    pub start: Fixed,
}

/// Moves a road so that its start line lies on a section of another.
struct Shift {
    from: Section,
    to: Section,
    turn: Angle,
    /// `turn` as a vector of length 1.
    turned_east: Vec2,
}

impl Shift {
    fn new(from: Section, to: Section) -> Self {
        let turn = to.heading - from.heading;
        Self { from, to, turn, turned_east: turn.direction() }
    }

    fn direction(&self, Vec2 { x, y }: Vec2) -> Vec2 {
        self.turned_east * x - self.turned_east.right() * y
    }

    fn position(&self, position: Vec2) -> Vec2 {
        self.to.centre + self.direction(position - self.from.centre)
    }

    fn section(&self, section: &Section) -> Section {
        Section {
            centre: self.position(section.centre),
            heading: section.heading + self.turn,
            forward: self.direction(section.forward),
            height: section.height - self.from.height + self.to.height,
            ..*section
        }
    }
}

impl Track {
    /// The same open road, with no checkpoint before its finish.
    pub(in crate::world) fn as_first_leg(&self) -> Self {
        Self { checkpoints: vec![self.length], ..self.clone() }
    }

    /// Puts a link in place of its run-off, by the arm on one `side` or with no fork, and the open road `next` after
    /// that. Its finish becomes a checkpoint at the link's gate.
    pub(in crate::world) fn join(&mut self, next: &Self, side: Option<Side>) -> Joint {
        let last = self.sections_in_a_lap();
        let mut link = Link { from: *self.section(last), to: next.section(0), side }.sections(self.step);
        let shift = Shift::new(*next.section(0), link.pop().expect("a link has sections"));
        let end_before = self.length;
        let start = end_before + self.step * link.len() as i32;
        let joint = Joint { end_before, nose: end_before + APPROACH, gate: end_before + APPROACH + ARM, start };

        self.sections.truncate(self.topology.slot(last));
        self.sections.append(&mut link);
        self.sections.extend(next.sections[next.topology.slot(0)..].iter().map(|section| shift.section(section)));
        self.topology = Topology::new(self.topology.indices().start, self.sections.len(), true);
        self.length = start + next.length;
        self.checkpoints.pop();
        self.checkpoints.extend([joint.gate, self.length]);
        self.take_in_features(next, joint, &shift);
        joint
    }

    /// Adds all that lies along `next`, which is joined on at `joint`.
    fn take_in_features(&mut self, next: &Self, joint: Joint, shift: &Shift) {
        let Joint { end_before, start, .. } = joint;
        self.bends.extend(next.bends.iter().map(|bend| Bend::moved_on(bend, start)));
        self.patches.extend(next.patches.iter().map(|patch| Patch { start: start + patch.start, ..*patch }));
        self.jumps.extend(next.jumps.iter().map(|jump| Jump { start: start + jump.start, ..*jump }));
        self.zones.extend(next.zones.iter().map(|mark| ZoneMark { along: start + mark.along, ..*mark }));
        // The link takes the place of the run-off before it, and of the grid after it.
        self.landmarks.retain(|landmark| landmark.along <= end_before);
        for landmark in next.landmarks.iter().filter(|landmark| landmark.along >= Fixed::ZERO) {
            self.landmarks.push(Landmark { along: start + landmark.along, ..landmark.clone() });
        }
        for obstacle in &next.obstacles {
            let position = shift.position(obstacle.position);
            self.obstacles.push(Obstacle { along: start + obstacle.along, position, ..*obstacle });
        }
        for hazard in &next.hazards {
            self.hazards.push(Hazard {
                along: start + hazard.along,
                position: shift.position(hazard.position),
                ..*hazard
            });
        }
    }

    /// The stretch of an open road between two `along`s, which stay as they are, in the theme and the weather of
    /// `leg`. It is only to be looked at. The links are those that lead to the leg and on from it.
    pub(in crate::world) fn part(&self, alongs: Range<Fixed>, leg: &Self, links: [Option<Joint>; 2]) -> Self {
        let [way_in, link] = links;
        let [first, last] = [alongs.start, alongs.end].map(|along| (along / self.step).round());
        let first = first - (first - self.topology.indices().start) % PART_ALIGNMENT;
        let sections = self.sections[self.topology.slot(first)..=self.topology.slot(last)].to_vec();
        let is_within = |along: Fixed| alongs.contains(&along);
        // Those of a later leg stay out of sight, but every obstacle keeps its index.
        let obstacles = self.obstacles.iter().copied().take_while(|obstacle| obstacle.along < alongs.end);
        let is_shown = |along: &Fixed| *along > alongs.start && *along <= alongs.end || *along == self.length;
        let own_road = way_in.map_or(alongs.start, |link| link.start)..=link.map_or(alongs.end, |link| link.end_before);
        Self {
            id: leg.id.clone(),
            name: leg.name.clone(),
            text: leg.text.clone(),
            about: leg.about.clone(),
            theme: leg.theme.clone(),
            tune: leg.tune.clone(),
            weather: leg.weather,
            laps: 1,
            scenery_seed: leg.scenery_seed,
            outside: leg.outside,
            topology: Topology::new(first, sections.len(), true),
            sections,
            step: self.step,
            length: self.length,
            checkpoints: self.checkpoints.iter().copied().filter(is_shown).collect(),
            bends: self.bends.iter().copied().filter(|bend| is_within(bend.start)).collect(),
            patches: self.patches.iter().copied().filter(|patch| is_within(patch.start)).collect(),
            jumps: self.jumps.iter().copied().filter(|jump| is_within(jump.start)).collect(),
            zones: self.zones.iter().copied().filter(|mark| is_within(mark.along)).collect(),
            hazards: self.hazards.iter().copied().filter(|hazard| is_within(hazard.along)).collect(),
            landmarks: self.landmarks.iter().filter(|landmark| own_road.contains(&landmark.along)).cloned().collect(),
            obstacles: obstacles.collect(),
            way_in,
            link,
        }
    }

    /// Of a part of a trip's road: the link that leads to its leg.
    pub fn way_in(&self) -> Option<Joint> {
        self.way_in
    }

    /// Of a part of a trip's road: the way on from it, with which it ends.
    pub fn link(&self) -> Option<Joint> {
        self.link
    }
}
