//! Shapes that load, but that will not look as their author meant.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use crate::math::{Fixed, fx};
use crate::world::track::{Jump, Section};
use crate::world::{Body, Document, Kind, Problem, Source, Track};

/// In metres up for each metre along. The usual camera is 2.8 m up and 5.5 m behind the car, so a road that falls more
/// steeply than this passes over it.
const STEEPEST_DRAWN: Fixed = fx!(0.5);
/// One road passes over another if it is this many metres higher.
const HEADROOM: Fixed = fx!(5);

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

/// What follows from `open = true`, and is not to be seen in the list of points.
pub fn of_open_road(track: &Track, source: &Source) -> Vec<Problem> {
    if !track.is_open() {
        return Vec::new();
    }
    let sections = track.topology().indices();
    let finish = track.place(track.length(), Fixed::ZERO).index;
    let added = [("grid before the first", sections.start..0), ("run-off after the last", finish..sections.end)];
    let overlaps = added.into_iter().filter_map(|(name, sections)| {
        let along = first_overlap(track, sections)?;
        let warning = format!(
            "the straight {name} point runs into the road at {along:.0} m; turn that end another way, or remove \
             open = true if the road is a loop"
        );
        Some(Problem::in_file(source.name(), warning))
    });
    of_laps(source).into_iter().chain(overlaps).collect()
}

fn of_laps(source: &Source) -> Option<Problem> {
    #[derive(Deserialize)]
    struct Keys {
        laps: Spanned<f64>,
    }
    let Keys { laps } = Document::parse(source).ok()?.read(Kind::Track).ok()?;
    let warning = "an open road is driven once, so its laps do not count; remove this key";
    (*laps.get_ref() > 1.0).then(|| source.problem_at(laps.span().start, warning))
}

/// The `along` of the first raced road that lies on the tarmac of the `added` sections, at their height.
fn first_overlap(track: &Track, added: Range<i32>) -> Option<Fixed> {
    let is_overlapped = |(index, raced): (i32, &Section)| {
        added.clone().any(|other_index| {
            let other = track.section(other_index);
            let reach = raced.edge[0] + other.edge[0];
            let offset = raced.centre - other.centre;
            let is_near = offset.x.abs() < reach && offset.y.abs() < reach && offset.length() < reach;
            let is_one_stretch = track.step() * (index - other_index).abs() < reach * 2;
            is_near && !is_one_stretch && (raced.height - other.height).abs() < HEADROOM
        })
    };
    let (index, _) = (0..).zip(track.raced_sections()).find(|&section| is_overlapped(section))?;
    Some(track.step() * index)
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

    fn open_road_warnings(track: &Track) -> Vec<String> {
        let source = Source::new("t.toml", track.text.as_bytes()).unwrap();
        of_open_road(track, &source).iter().map(Problem::to_string).collect()
    }

    #[test]
    fn a_run_off_may_pass_over_the_road_but_not_through_it() {
        let hook = |height: i32| {
            let points = format!(
                "{{x=0,y=0}}, {{x=300,y=0}}, {{x=600,y=0}}, {{x=600,y=300}}, {{x=300,y=300}}, {{x=300,y=200}},
                 {{x=300,y=100,height={height}}}"
            );
            open_road_warnings(&samples::parse(&format!("open = true\npoints = [{points}]")).unwrap())
        };
        assert_eq!(hook(12), [""; 0]);
        let [warning] = &hook(0)[..] else { panic!("{:?}", hook(0)) };
        assert!(warning.contains("run-off after the last point runs into the road at 29"), "{warning}");
    }

    #[test]
    fn laps_on_an_open_road_are_warned_of_at_their_line() {
        let with = |laps: &str| {
            let keys = format!("open = true\n{laps}\npoints = [{{x=0,y=0}}, {{x=900,y=0}}]");
            open_road_warnings(&samples::parse(&keys).unwrap())
        };
        assert!(with("LAPS = 3")[0].starts_with("t.toml:4:8: an open road is driven once"));
        assert!(with("laps = 1").is_empty() && with("").is_empty());
    }

    #[test]
    fn no_built_in_open_road_runs_into_itself() {
        let library = Library::default();
        for id in library.ids(Kind::Track) {
            assert_eq!(open_road_warnings(&library.track(id).unwrap()), [""; 0], "{id}");
        }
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
