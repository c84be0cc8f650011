//! The plan of a track, for the editor and for `check --map`: the road coloured by height on squared paper, with its
//! start, patches, tunnels and tight bends.
//!
//! Nothing is clipped to the lens's window, only left out if it lies well outside.

use super::lens::{Lens, flipped};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb};
use crate::scene::ui::{Align, Ink, NIGHT, Style, TextSize, Ui};
use crate::world::Track;
use crate::world::track::{Section, Surface, Survey};

const PAPER: Rgb = Rgb::new(0x1A_2048);
/// The fine lines of the paper, and every fifth.
const LINES: [Rgb; 2] = [Rgb::new(0x21_2956), Rgb::new(0x2C_366C)];
const EDGE: Rgb = Rgb::new(0xE4_ECFF);
pub const ALARM: Rgb = Rgb::new(0xFF_3848);
pub const BOOST: Rgb = Rgb::new(0xFF_8818);
pub const ICE: Rgb = Rgb::new(0xC8_F8FF);
pub const TUNNEL: Rgb = Rgb::new(0xA8_98D8);
/// From the lowest road to the highest.
const HEIGHTS: [Rgb; 4] = [Rgb::new(0x38_64E0), Rgb::new(0x18_B0C0), Rgb::new(0x70_D060), Rgb::new(0xF8_D850)];
/// The colours span at least this many metres, so that a ripple does not look like a mountain.
const LEAST_RELIEF: Fixed = fx!(12);
/// However far off, the road is drawn this many points to each side.
const LEAST_HALF_WIDTH: Fixed = fx!(2.2);
/// A bend has kerbs from this curvature, in 1/m.
const KERBED: Fixed = Fixed::ratio(1, 90);

/// The heights that the lowest and the highest colour stand for.
pub fn relief(track: &Track) -> [Fixed; 2] {
    let heights = track.sections().iter().map(|section| section.height);
    let [low, high] = [heights.clone().min(), heights.max()].map(Option::unwrap_or_default);
    [low, high.max(low + LEAST_RELIEF)]
}

/// The colour of road that is `share` of the way up the relief.
pub fn height_colour(share: Fixed) -> Rgb {
    let place = share * (HEIGHTS.len() as i32 - 1);
    let below = (place.floor().max(0) as usize).min(HEIGHTS.len() - 2);
    HEIGHTS[below].mix(HEIGHTS[below + 1], place - Fixed::int(below as i32))
}

/// The side of the paper's squares in metres: 1, 2 or 5 times a power of ten.
fn square(lens: &Lens) -> i32 {
    let sides = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i32.pow(power)));
    sides.clone().find(|&side| Fixed::int(side) >= lens.metres(10)).or(sides.last()).unwrap_or(1)
}

pub fn draw_paper(list: &mut DrawList, lens: &Lens) {
    let (window, side) = (lens.window, square(lens));
    list.rect(window, Paint::Solid(PAPER));
    let corners = [Vec2::int(window.left, window.bottom), Vec2::int(window.right, window.top)];
    let [low, high] = corners.map(|corner| lens.position(corner));
    for (every, colour) in [side, side * 5].into_iter().zip(LINES) {
        let lines =
            |low: Fixed, high: Fixed| ((low / every).ceil()..=(high / every).floor()).map(move |line| line * every);
        for x in lines(low.x, high.x).map(|east| lens.pixel(Vec2::int(east, 0)).x.floor()) {
            list.rect(Rect { left: x, right: x + 1, ..window }, Paint::Solid(colour));
        }
        for y in lines(low.y, high.y).map(|north| lens.pixel(Vec2::int(0, north)).y.floor()) {
            list.span(y, window.left, window.right, Paint::Solid(colour));
        }
    }
}

/// A line between two pixels, `half` its width to each side.
pub fn line(list: &mut DrawList, [from, to]: [Vec2; 2], half: Fixed, paint: Paint) {
    let ahead = (to - from).unit() * half;
    let (from, to, side) = (from - ahead * Fixed::HALF, to + ahead * Fixed::HALF, ahead.right());
    list.polygon(&[from + side, to + side, to - side, from - side], paint);
}

/// A shape with a dark outline. Its `corners` are in points, ahead and to the side of `at`, for a plan direction.
pub fn mark<const CORNERS: usize>(
    list: &mut DrawList,
    lens: &Lens,
    [at, forward]: [Vec2; 2],
    corners: [[i32; 2]; CORNERS],
    colour: Rgb,
) {
    let (middle, ahead) = (lens.pixel(at), flipped(forward) * Fixed::int(lens.point));
    let corners = corners.map(|[x, y]| middle + ahead * Fixed::int(x) + ahead.right() * Fixed::int(y));
    for [x, y] in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
        list.polygon(&corners.map(|corner| corner + Vec2::int(x * lens.point, y * lens.point)), Paint::Solid(NIGHT));
    }
    list.polygon(&corners, Paint::Solid(colour));
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Plan {
    /// The pieces of road in sight, by height and first section.
    pieces: Vec<(Fixed, i32)>,
}

impl Plan {
    pub fn draw(&mut self, list: &mut DrawList, lens: &Lens, survey: &Survey) {
        self.draw_road(list, lens, &survey.track);
        draw_patches(list, lens, &survey.track);
        draw_start(list, lens, &survey.track);
        for middle in survey.tight.iter().map(|bend| lens.pixel(bend.position)).filter(|&at| lens.shows(at, 0)) {
            let rim: [Vec2; 20] = std::array::from_fn(|corner| {
                middle + Angle::from_turns(Fixed::ratio(corner as i64, 20)).direction() * Fixed::int(11 * lens.point)
            });
            list.polygon(&rim, Paint::glass(ALARM, fx!(0.35)));
            for corner in 0..rim.len() {
                line(list, [rim[corner], rim[(corner + 1) % rim.len()]], Fixed::int(lens.point), Paint::Solid(ALARM));
            }
        }
    }

    /// From the lowest up, so that where the road crosses itself the bridge is on top.
    fn draw_road(&mut self, list: &mut DrawList, lens: &Lens, track: &Track) {
        let (count, [low, high]) = (track.sections().len() as i32, relief(track));
        let stride = (lens.metres(3) / track.step()).round().clamp(1, (count / 16).max(1));
        let point = Fixed::int(lens.point);
        let reach = ((track.step() * stride * lens.scale()) + point * 4).ceil();
        self.pieces.clear();
        for index in (0..count).step_by(stride as usize) {
            let section = track.section(index);
            let [left, right] = half_widths(lens, section);
            if lens.shows(lens.pixel(section.centre), reach + left.max(right).ceil()) {
                self.pieces.push((section.height, index));
            }
        }
        self.pieces.sort_unstable();
        for &(height, index) in &self.pieces {
            let ends = [track.section(index), track.section((index + stride).min(count))];
            let (is_odd, tarmac) = (index / stride % 2 == 1, height_colour(height.progress(low, high)));
            let (edge, fill) = match ends[0] {
                Section { covered: true, .. } => {
                    (TUNNEL, tarmac.mix(NIGHT, if is_odd { fx!(0.85) } else { fx!(0.35) }))
                }
                Section { curvature, .. } if curvature.abs() > KERBED && is_odd => (ALARM, tarmac),
                _ => (EDGE, tarmac),
            };
            for (extra, colour) in [(point * fx!(2.2), NIGHT), (point, edge), (Fixed::ZERO, fill)] {
                let [[a, b], [d, c]] = ends.map(|section| {
                    let (middle, right) = (lens.pixel(section.centre), flipped(section.forward.right()));
                    let [to_left, to_right] = half_widths(lens, section);
                    [middle - right * (to_left + extra), middle + right * (to_right + extra)]
                });
                list.polygon(&[a, b, c, d], Paint::Solid(colour));
            }
        }
    }
}

/// In pixels, to the left and to the right.
fn half_widths(lens: &Lens, section: &Section) -> [Fixed; 2] {
    section.edge.map(|edge| (edge * lens.scale()).max(LEAST_HALF_WIDTH * lens.point))
}

fn draw_patches(list: &mut DrawList, lens: &Lens, track: &Track) {
    for patch in track.patches() {
        // From afar the mark is larger than the patch. It stands ahead, clear of the handle where the patch starts.
        let place = track.place(patch.start + (patch.surface.length() / 2).max(lens.metres(7)), patch.across);
        let pose = [track.position(place), track.at(place).forward];
        let points = |metres: Fixed, least: i32| (metres / lens.metres(1)).round().max(least);
        let (long, wide) = (points(patch.surface.length() / 2, 5), points(patch.surface.half_width(), 4));
        match patch.surface {
            _ if !lens.shows(lens.pixel(pose[0]), long * lens.point) => {}
            Surface::Boost => mark(list, lens, pose, [[long, 0], [-long, wide], [-long / 2, 0], [-long, -wide]], BOOST),
            Surface::Ice => mark(list, lens, pose, [[long, 0], [0, wide], [-long, 0], [0, -wide]], ICE),
        }
    }
}

/// A chequered line across the road, and an arrow beside it for the way round.
fn draw_start(list: &mut DrawList, lens: &Lens, track: &Track) {
    let start = track.section(0);
    let half = (half_widths(lens, start)[0] / lens.point).ceil() + 6;
    let side = (half / 3).max(2);
    let (pose, half) = ([start.centre, start.forward], half / side * side);
    mark(list, lens, pose, [[-side, -half], [side, -half], [side, half], [-side, half]], Rgb::WHITE);
    let (middle, ahead) = (lens.pixel(start.centre), flipped(start.forward) * Fixed::int(side * lens.point));
    for across in -half / side..half / side {
        let corner = middle + ahead * Fixed::int(-(across & 1)) + ahead.right() * Fixed::int(across);
        list.polygon(
            &[corner, corner + ahead, corner + ahead + ahead.right(), corner + ahead.right()],
            Paint::Solid(NIGHT),
        );
    }
    let beside = start.centre + start.forward.right() * (lens.metres(half + 6) * track.outside().sign());
    let arrow = [[11, 0], [4, 4], [4, 1], [-7, 1], [-7, -1], [4, -1], [4, -4]];
    mark(list, lens, [beside, start.forward], arrow, Rgb::WHITE);
}

/// The words on a plan: its scale, and a warning at each tight bend.
pub fn draw_labels(ui: &mut Ui<'_>, lens: &Lens, survey: Option<&Survey>) {
    let (left, bottom, metres) =
        (lens.window.left / lens.point + 6, lens.window.bottom / lens.point - 6, square(lens) * 5);
    let length = (Fixed::int(metres) / lens.metres(1)).round();
    for (x, width, height) in [(0, length, 1), (0, 1, 4), (length, 1, 4)] {
        ui.slab(Rect::new(left + x, bottom - height, width, height), 0, Paint::Solid(EDGE));
    }
    let (count, unit) = if metres % 1000 == 0 { (metres / 1000, "km") } else { (metres, "m") };
    ui.text(left + 4, bottom - 11, Style(TextSize::Small, Ink::Grey, Align::Left), format_args!("{count} {unit}"));

    let mut last: Option<Vec2> = None;
    for at in survey.iter().flat_map(|survey| &survey.tight).map(|bend| lens.pixel(bend.position)) {
        if lens.shows(at, 0) && last.is_none_or(|last| (at - last).length() > Fixed::int(60 * lens.point)) {
            let x = at.x.floor().min(lens.window.right - 30 * lens.point).max(lens.window.left + 30 * lens.point);
            let y = at.y.floor() / lens.point;
            let y = if y + 18 < bottom { y + 14 } else { y - 21 };
            ui.text(x / lens.point, y, Style(TextSize::Small, Ink::Red, Align::Centre), "too tight");
            last = Some(at);
        }
    }
}
