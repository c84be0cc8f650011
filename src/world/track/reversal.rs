//! The same road, driven the other way. A ring keeps its start line, and an open road starts where it finished.
//!
//! Pads, ice, ramps and rows stay at their points and on their side of the ground. What holds from one point to the
//! next, as a tunnel or a zone does, is now said by the point at its other end.

use super::{Draft, EditableFile, Point, Rough, Track, ZoneChoice};
use crate::math::Fixed;
use crate::world::{Library, Problem, Source};

const ID_ENDING: &str = "-reversed";

impl Draft {
    pub fn reversed(&self) -> Self {
        let count = self.points.len();
        let roughs: Vec<Rough> = self.rough_after_each_point().collect();
        let zones: Vec<ZoneChoice> = self.zone_after_each_point().collect();
        let mut order: Vec<usize> = (0..count).rev().collect();
        if !self.is_open && count > 0 {
            order.rotate_right(1);
        }

        let mut points = Vec::with_capacity(count);
        let has_rough = roughs.iter().any(|&rough| rough != Rough::None);
        let mut rough_so_far = (!has_rough).then_some(Rough::None);
        let mut zone_so_far = ZoneChoice::Auto;
        for index in order {
            let mut point = turned_round(self.points[index]);
            let is_the_finish = self.is_open && index == 0;
            if !is_the_finish {
                let next = (index + count - 1) % count;
                let rough = Some(roughs[next].mirrored());
                point.tunnel = self.points[next].tunnel;
                point.rough = rough.filter(|_| rough != rough_so_far);
                rough_so_far = rough;
                point.zone = Some(zones[next]).filter(|&zone| zone != zone_so_far);
                zone_so_far = zones[next];
            }
            points.push(point);
        }
        Self { points, ..self.clone() }
    }
}

/// With left for right, and nothing to say of the road after it.
fn turned_round(point: Point) -> Point {
    let other_side = |across: Option<Fixed>| across.map(|across| -across);
    Point {
        boost: other_side(point.boost),
        ice: other_side(point.ice),
        obstacles: point.obstacles.map(other_side),
        tunnel: false,
        rough: None,
        zone: None,
        ..point
    }
}

impl Track {
    pub fn reversed_id(id: &str) -> String {
        format!("{id}{ID_ENDING}")
    }

    /// Any other id stays as it is.
    pub fn id_before_reversal(id: &str) -> &str {
        id.strip_suffix(ID_ENDING).unwrap_or(id)
    }

    /// It is a track of its own, with its own id, records and text.
    pub fn reversed(&self, library: &Library) -> Result<Self, Problem> {
        let file = EditableFile::read(&Source::new(&self.id, self.text.as_bytes())?, library)?;
        let draft = Draft { name: Some(format!("{} reversed", self.name)), ..file.draft().reversed() };
        let id = Self::reversed_id(&self.id);
        Self::parse(&id, &Source::new(&id, draft.text().as_bytes())?, library)
    }
}

#[cfg(test)]
mod tests {
    use crate::math::fx;
    use crate::world::Library;
    use crate::world::track::{ZoneChoice, samples};

    const POINTS: &str = "points = [
        { x = 0, y = 0 }, { x = 300, y = 0, height = 9, tunnel = true }, { x = 500, y = 200, rough = 'left' },
        { x = 300, y = 500, height = 30, cones = 3, span = 1 }, { x = 0, y = 400, rough = 'none' },
    ]";

    #[test]
    fn a_zone_of_a_reversed_road_starts_where_it_ended() {
        let points = "{x=0,y=0}, {x=200,y=0,zone=2}, {x=500,y=0,zone=3}, {x=900,y=0}";
        let track = samples::parse(&format!("open = true\npoints = [{points}]")).unwrap();
        let reversed = track.reversed(&Library::default()).unwrap();
        let marks: Vec<_> = reversed.zones().iter().map(|mark| ((mark.along / 10).round(), mark.choice)).collect();
        assert_eq!(marks, [(0, ZoneChoice::Number(3)), (40, ZoneChoice::Number(2)), (70, ZoneChoice::Auto)]);
    }

    #[test]
    fn a_reversed_road_has_its_hills_tunnels_rough_and_cones_where_they_were() {
        for is_open in [false, true] {
            let track = samples::parse(&format!("open = {is_open}\n{POINTS}")).unwrap();
            let reversed = track.reversed(&Library::default()).unwrap();
            assert_eq!(reversed.is_open(), is_open);
            for along in [fx!(150), fx!(450), fx!(800), fx!(1150)] {
                let there = track.road_at(along);
                let back = reversed.road_at(track.length() - along);
                assert!((there.centre - back.centre).length() < fx!(3), "at {along} m");
                assert!((there.height - back.height).abs() < fx!(0.5), "at {along} m");
                assert_eq!((there.covered, there.rough.mirrored()), (back.covered, back.rough), "at {along} m");
            }
            assert!((track.obstacles()[0].position - reversed.obstacles()[0].position).length() < fx!(4.5));
            assert_eq!(reversed.obstacles()[0].across, -track.obstacles().last().unwrap().across);
        }
    }
}
