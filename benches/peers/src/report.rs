//! What is measured of a contest at one size, and its table. Times are medians over the frames.

use std::fmt;
use std::time::Duration;

use rasterway::math::Fixed;
use rasterway::raster::{DrawList, Framebuffer, Rgb, Size};

/// Renderers round blends differently, so a pixel is near ours if no channel is further off than this.
const NEAR: u8 = 2;

/// One renderer's times, and how its pictures compare with those of our plain loop.
pub struct Contender {
    name: String,
    times: Vec<Duration>,
    pixels: u64,
    same: u64,
    near: u64,
}

impl Contender {
    pub fn new(name: String) -> Self {
        Self { name, times: Vec::new(), pixels: 0, same: 0, near: 0 }
    }

    pub fn add(&mut self, time: Duration, frame: &Framebuffer, reference: &Framebuffer) {
        self.times.push(time);
        for (&pixel, &wanted) in frame.pixels().iter().zip(reference.pixels()) {
            let pixel = Rgb::new(pixel);
            let wanted = Rgb::new(wanted);
            self.pixels += 1;
            self.same += u64::from(pixel == wanted);
            self.near += u64::from(pixel == wanted || is_near(pixel, wanted));
        }
    }
}

fn is_near(one: Rgb, other: Rgb) -> bool {
    one.channels().into_iter().zip(other.channels()).all(|(one, other)| one.abs_diff(other) <= NEAR)
}

pub struct Report {
    size: Size,
    sprites: Vec<usize>,
    overdraws: Vec<Fixed>,
    fills: Vec<Duration>,
    pub ours: Vec<Contender>,
    pub peers: Vec<Contender>,
}

impl Report {
    pub fn new(size: Size) -> Self {
        Self { size, sprites: vec![], overdraws: vec![], fills: vec![], ours: vec![], peers: vec![] }
    }

    /// Only the sprites of the fullest plane are counted, which leaves out the backdrop and the text.
    pub fn add_frame(&mut self, list: &DrawList, fill: Duration) {
        let most_sprites = list.planes().iter().map(|plane| plane.sprites().len()).max();
        self.sprites.push(most_sprites.unwrap_or(0));
        self.overdraws.push(list.overdraw());
        self.fills.push(fill);
    }
}

fn median<T: Ord + Copy>(values: &[T]) -> T {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[sorted.len() / 2]
}

fn milliseconds(times: &[Duration]) -> f64 {
    median(times).as_secs_f64() * 1000.0
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size;
        let frames = self.fills.len();
        let sprites = median(&self.sprites);
        let overdraw = median(&self.overdraws);
        writeln!(f, "{width}x{height}, {frames} frames: {sprites} sprites on screen, overdraw {overdraw:.2}")?;
        let best = self.peers.iter().min_by_key(|peer| median(&peer.times)).expect("there are peers");
        let versus = format!("speed / {}", best.name);
        writeln!(f, "{:<18}{:>9}{versus:>19}{:>13}{:>13}", "", "ms", "same pixels", format!("within {NEAR}"))?;
        for Contender { name, times, pixels, same, near } in self.ours.iter().rev().chain(&self.peers) {
            let percent = |count: u64| count as f64 / *pixels as f64 * 100.0;
            let time = milliseconds(times);
            let speed = milliseconds(&best.times) / time;
            writeln!(f, "{name:<18}{time:>9.3}{speed:>19.2}{:>12.3}%{:>12.3}%", percent(*same), percent(*near))?;
        }
        let fill = milliseconds(&self.fills);
        writeln!(f, "{:<18}{fill:>9.3}{:>19.2}", "a plain fill", milliseconds(&best.times) / fill)
    }
}
