//! Shapes that load, but that will not look as their author meant.

use crate::math::{Fixed, fx};
use crate::world::track::Jump;
use crate::world::{Body, Problem, Source, Track};

/// In metres up for each metre along. The usual camera is 2.8 m up and 5.5 m behind the car, so a road that falls more
/// steeply than this passes over it.
const STEEPEST_DRAWN: Fixed = fx!(0.5);

/// Names the steepest slope, if that is too steep. The ramp of a jump and the drop after it do not count.
pub fn of_slopes(track: &Track, source: &Source) -> Option<Problem> {
    let along_of = |index: i32| track.step() * index;
    let steepness_of = |index: i32| track.section(index).slope.abs();
    let too_steep = track.topology().indices().filter(|&index| steepness_of(index) > STEEPEST_DRAWN);
    let off_the_jumps = too_steep.filter(|&index| !is_on_a_jump(track, along_of(index)));
    let steepest = off_the_jumps.max_by_key(|&index| steepness_of(index))?;
    let warning = format!(
        "the slope at {:.0} m is {:.0}%, which is too steep to draw; change the heights, or move the points apart, to \
         keep it under {:.0}%",
        along_of(steepest),
        steepness_of(steepest) * 100,
        STEEPEST_DRAWN * 100
    );
    Some(Problem::in_file(source.name(), warning))
}

fn is_on_a_jump(track: &Track, along: Fixed) -> bool {
    // A jump is built of whole sections, so it may reach a little further at either end.
    let margin = track.step();
    let extent = -margin..=Jump::RAMP + Jump::DROP + margin;
    track.jumps().iter().any(|jump| extent.contains(&track.distance_looking_back(jump.start, along, margin)))
}

pub fn of_winding(body: &Body, source: &Source) -> Option<Problem> {
    let warning = "the body is inside out; reverse the points of each face, so that they run anticlockwise as seen from \
                   outside";
    body.is_inside_out().then(|| Problem::in_file(source.name(), warning))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::track::samples;
    use crate::world::{Kind, Library};

    fn warns(track: &Track) -> bool {
        of_slopes(track, &Source::new("t.toml", b"").unwrap()).is_some()
    }

    fn square_with(keys: &str) -> Track {
        samples::parse(&format!("points = [{{x=0,y=0}}, {{x=200,y=0,{keys}}}, {{x=200,y=200}}, {{x=0,y=200}}]"))
            .unwrap()
    }

    #[test]
    fn a_cliff_is_too_steep_but_a_hill_and_the_highest_jump_are_not() {
        assert!(warns(&square_with("height=200")));
        assert!(!warns(&square_with("height=30")));
        assert!(!warns(&square_with("height=30,jump=4")));
    }

    #[test]
    fn no_built_in_or_generated_track_is_too_steep() {
        let library = Library::default();
        for id in library.ids(Kind::Track) {
            assert!(!warns(&library.track(id).unwrap()), "{id}");
        }
        for word in samples::words(5) {
            assert!(!warns(&samples::of_word(&word)), "{word}");
        }
    }
}
