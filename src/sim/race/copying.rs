//! Copying the state of a race over another tick of the same race, in the memory that it has.
//!
//! Each part names all of its fields, so that a new one cannot be left out.

use super::Race;

impl Race {
    /// The cars' trails only grow, so just their lengths are copied: this race must have been as far as `other`, or
    /// else only be kept to copy back from.
    pub(in crate::sim) fn copy_state_from(&mut self, other: &Self) {
        let Self {
            setup,
            grid: _,
            line,
            journey,
            entrants,
            traffic,
            order,
            neighbours,
            obstacles,
            countdown,
            clock,
            events,
        } = other;
        // A fork changes the track, and nothing changes the rest of the set-up.
        self.setup.track = setup.track.clone();
        self.line = line.clone();
        self.journey.clone_from(journey);
        for (own, theirs) in self.entrants.iter_mut().zip(entrants) {
            own.copy_from(theirs);
        }
        if let Some((own, theirs)) = self.traffic.as_mut().zip(traffic.as_ref()) {
            own.copy_from(theirs);
        }
        self.order.clone_from(order);
        self.neighbours.copy_from(neighbours);
        self.obstacles.copy_from(obstacles);
        self.countdown = *countdown;
        self.clock = *clock;
        self.events.copy_from(events);
    }

    /// For a race that is only kept to copy back from. In a long one the trails are most of its memory.
    pub(in crate::sim) fn shed_trails(&mut self) {
        for entrant in &mut self.entrants {
            entrant.trail.shed_marks();
        }
    }
}
