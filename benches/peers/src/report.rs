//! What is measured of a contest at one size, and its table. Times are medians over the frames.

use std::fmt;
use std::time::Duration;

use rasterway::math::Fixed;
use rasterway::raster::{DrawList, Framebuffer, Rgb, Size};

/// Renderers round blends differently, so a pixel is near ours if no channel is further off than this.
const NEAR: u8 = 2;

/// What a frame's draw list cost.
#[derive(Clone, Copy)]
pub struct ListTime {
    pub building: Duration,
    /// The part of that which only our rasterizer gains by.
    pub sorting: Duration,
}

/// What one renderer is charged for one frame.
#[derive(Clone, Copy)]
pub struct FrameTime {
    rasterizing: Duration,
    whole: Duration,
}

impl FrameTime {
    pub fn ours(drawing: Duration, list: ListTime) -> Self {
        Self { rasterizing: list.sorting + drawing, whole: list.building + drawing }
    }

    pub fn of_a_peer(drawing: Duration, list: ListTime) -> Self {
        Self { rasterizing: drawing, whole: list.building.saturating_sub(list.sorting) + drawing }
    }
}

/// One renderer's times, and how its pictures compare with those of our plain loop.
pub struct Contender {
    name: String,
    times: Vec<FrameTime>,
    pixels: u64,
    same: u64,
    near: u64,
}

impl Contender {
    pub fn new(name: String) -> Self {
        Self { name, times: Vec::new(), pixels: 0, same: 0, near: 0 }
    }

    pub fn add(&mut self, time: FrameTime, frame: &Framebuffer, reference: &Framebuffer) {
        self.times.push(time);
        for (&pixel, &wanted) in frame.pixels().iter().zip(reference.pixels()) {
            let pixel = Rgb::new(pixel);
            let wanted = Rgb::new(wanted);
            self.pixels += 1;
            self.same += u64::from(pixel == wanted);
            self.near += u64::from(pixel == wanted || is_near(pixel, wanted));
        }
    }

    fn rasterizing_ms(&self) -> f64 {
        milliseconds(self.times.iter().map(|time| time.rasterizing))
    }

    fn whole_ms(&self) -> f64 {
        milliseconds(self.times.iter().map(|time| time.whole))
    }
}

fn is_near(one: Rgb, other: Rgb) -> bool {
    one.channels().into_iter().zip(other.channels()).all(|(one, other)| one.abs_diff(other) <= NEAR)
}

pub struct Report {
    size: Size,
    sprites: Vec<usize>,
    overdraws: Vec<Fixed>,
    lists: Vec<ListTime>,
    fills: Vec<Duration>,
    pub ours: Vec<Contender>,
    pub peers: Vec<Contender>,
}

impl Report {
    pub fn new(size: Size) -> Self {
        Self { size, sprites: vec![], overdraws: vec![], lists: vec![], fills: vec![], ours: vec![], peers: vec![] }
    }

    /// Only the sprites of the fullest plane are counted, which leaves out the backdrop and the text.
    pub fn add_frame(&mut self, list: &DrawList, time: ListTime, fill: Duration) {
        let most_sprites = list.planes().iter().map(|plane| plane.sprites().len()).max();
        self.sprites.push(most_sprites.unwrap_or(0));
        self.overdraws.push(list.overdraw());
        self.lists.push(time);
        self.fills.push(fill);
    }
}

fn median<T: Ord + Copy>(values: &[T]) -> T {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[sorted.len() / 2]
}

fn milliseconds(times: impl Iterator<Item = Duration>) -> f64 {
    median(&times.collect::<Vec<_>>()).as_secs_f64() * 1000.0
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size;
        let frames = self.fills.len();
        let sprites = median(&self.sprites);
        let overdraw = median(&self.overdraws);
        writeln!(f, "{width}x{height}, {frames} frames: {sprites} sprites on screen, overdraw {overdraw:.2}")?;
        let by_time = |one: &&Contender, other: &&Contender| one.rasterizing_ms().total_cmp(&other.rasterizing_ms());
        let best = self.peers.iter().min_by(by_time).expect("there are peers");
        writeln!(f, "{:<18}{:>18}{:>18}{:>22}", "", "rasterizing", "the whole frame", "pixels")?;
        let near_heading = format!("within {NEAR}");
        writeln!(
            f,
            "{:<18}{:>10}{:>8}{:>10}{:>8}{:>11}{near_heading:>11}",
            "", "ms", "lead", "ms", "lead", "the same"
        )?;
        for contender in self.ours.iter().rev().chain(&self.peers) {
            let percent = |count: u64| count as f64 / contender.pixels as f64 * 100.0;
            write!(f, "{:<18}", contender.name)?;
            for time_of in [Contender::rasterizing_ms, Contender::whole_ms] {
                write!(f, "{:>10.3}{:>8.2}", time_of(contender), time_of(best) / time_of(contender))?;
            }
            writeln!(f, "{:>10.3}%{:>10.3}%", percent(contender.same), percent(contender.near))?;
        }
        let fill = milliseconds(self.fills.iter().copied());
        writeln!(f, "{:<18}{fill:>10.3}{:>8.2}", "a plain fill", best.rasterizing_ms() / fill)?;

        let building = milliseconds(self.lists.iter().map(|list| list.building));
        let sorting = milliseconds(self.lists.iter().map(|list| list.sorting));
        writeln!(f, "a lead is speed against {}'s", best.name)?;
        writeln!(
            f,
            "the list takes {building:.3} ms, of which {sorting:.3} to sort it into bands count as our rasterizing"
        )
    }
}
