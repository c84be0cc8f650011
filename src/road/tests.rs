//! Holds the worked examples of `lines.rs` and `classic.rs` true. The expected numbers are read from those pages.

use super::classic::{ClassicLaw, Ladder, Sums, TrackAhead};
use super::lines::{PerspectiveLaw, screen_x};
use super::{Camera, Constants, Road, Station};
use crate::math::{Fixed, fx};
use crate::raster::Size;

const PERSPECTIVE_PAGE: Page = Page(include_str!("lines.rs"));
const CLASSIC_PAGE: Page = Page(include_str!("classic.rs"));
/// The pages round to two places.
const TOLERANCE: Fixed = fx!(0.005);

/// A source file with tables in its comments, whose lines read `│ label │ numbers`.
struct Page(&'static str);

impl Page {
    /// The numbers that have this label. Where it is repeated, they must be the same.
    fn numbers(&self, label: &str) -> Vec<Fixed> {
        let mut found: Vec<Vec<Fixed>> = Vec::new();
        for line in self.0.lines() {
            let cells: Vec<&str> = line.split('│').map(str::trim).collect();
            if cells.len() == 3 && cells[1] == label {
                found.push(cells[2].split_whitespace().map(|text| Fixed::from_decimal(text).unwrap()).collect());
            }
        }
        found.dedup();
        assert_eq!(found.len(), 1, "the page should give {label} one set of numbers: {found:?}");
        found.remove(0)
    }

    fn assert_gives(&self, label: &str, computed: impl Iterator<Item = Fixed>) {
        let printed = self.numbers(label);
        let computed: Vec<Fixed> = computed.collect();
        assert_eq!(printed.len(), computed.len(), "{label}");
        let agree = printed.iter().zip(&computed).all(|(&printed, &computed)| (printed - computed).abs() < TOLERANCE);
        assert!(agree, "{label} is {computed:?}, but the page says {printed:?}");
    }
}

fn unexaggerated() -> Constants {
    Constants { bend_strength: Fixed::ONE, hill_strength: Fixed::ONE, ..Constants::default() }
}

fn example_camera() -> Camera {
    Camera {
        focal_length: fx!(600),
        horizon: fx!(160),
        focus: fx!(20),
        across: fx!(1),
        height: fx!(3),
        ..Camera::new(Size { width: 640, height: 360 }, &Constants::default())
    }
}

fn example_stations() -> impl Iterator<Item = Station> {
    let depths = PERSPECTIVE_PAGE.numbers("depth");
    let curvatures = PERSPECTIVE_PAGE.numbers("curvature");
    let heights = PERSPECTIVE_PAGE.numbers("height");
    (0..depths.len()).map(move |i| Station { depth: depths[i], curvature: curvatures[i], height: heights[i] })
}

#[test]
fn each_step_of_the_projection_gives_the_numbers_on_its_page() {
    let page = PERSPECTIVE_PAGE;
    let camera = example_camera();
    let mut law = PerspectiveLaw::default();
    law.project(&camera, &unexaggerated(), example_stations());

    page.assert_gives("angle", law.headings.iter().map(|heading| heading.angle));
    page.assert_gives("fall", law.headings.iter().map(|heading| heading.fall));
    page.assert_gives("sweep", law.path.iter().map(|point| point.sweep));
    page.assert_gives("offset", law.path.iter().map(|point| point.offset));
    page.assert_gives("right", law.lines.iter().map(|line| line.point.right));
    page.assert_gives("below", law.lines.iter().map(|line| line.point.below));
    page.assert_gives("scale", law.lines.iter().map(|line| line.scale));
    page.assert_gives("x", law.lines.iter().map(|line| screen_x(&camera, line.point.right, line.scale)));
    page.assert_gives("y", law.lines.iter().map(|line| line.y));
    page.assert_gives("crest", law.lines.iter().map(|line| Fixed::int(line.crest)));
}

#[test]
fn the_examples_dip_fills_no_row() {
    let mut road = Road::default();
    road.project(&example_camera(), &unexaggerated(), example_stations());
    assert!(road.rows().iter().map(|row| row.y).eq((150..360).rev()));
    for row in road.rows() {
        let depths = if row.y >= 175 { fx!(10)..fx!(40) } else { fx!(50)..fx!(60) };
        assert!(depths.contains(&row.depth), "{row:?}");
    }
}

#[test]
fn each_step_of_the_classic_law_gives_the_numbers_on_its_page() {
    let page = CLASSIC_PAGE;
    let indices: Vec<i32> = page.numbers("line").into_iter().map(Fixed::floor).collect();
    let constants = unexaggerated();
    let stations = (0..).map(|metres| Station {
        depth: Fixed::int(metres),
        curvature: Fixed::ratio(1, 150),
        height: Fixed::int(metres) / 10,
    });

    let ladder = Ladder::new(&constants);
    page.assert_gives("depth", indices.iter().map(|&index| ladder.rung(index).depth));
    page.assert_gives("width", indices.iter().map(|&index| ladder.rung(index).width));

    let push = TrackAhead::new(stations.clone()).unwrap().push_at(fx!(10), &constants);
    assert_eq!(format!("{} {}", push.ddx, push.ddy), "0.02 0.01");

    let sums_at = |index: &i32| {
        let mut sums = Sums::AT_THE_BOTTOM;
        for _ in 0..*index {
            sums.add(push);
        }
        sums
    };
    let sums: Vec<Sums> = indices.iter().map(sums_at).collect();
    page.assert_gives("dx", sums.iter().map(|sums| sums.step.x));
    page.assert_gives("x", sums.iter().map(|sums| sums.position.x));
    page.assert_gives("dy", sums.iter().map(|sums| sums.step.y));
    page.assert_gives("y", sums.iter().map(|sums| sums.position.y));

    let mut law = ClassicLaw::default();
    law.project(&Camera::new(Size { width: 960, height: 640 }, &constants), &constants, stations);
    let lines: Vec<_> = indices.iter().map(|&index| law.lines[index as usize]).collect();
    page.assert_gives("scale", lines.iter().map(|line| line.scale));
    page.assert_gives("centre x", lines.iter().map(|line| line.centre.x));
    page.assert_gives("centre y", lines.iter().map(|line| line.centre.y));
}
