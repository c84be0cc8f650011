//! The city's moon and its three layers of horizon. They are drawn at their own size, so measures are in pixels.

use crate::themes::studio::{Album, Picture, Random, noise};
use std::f32::consts::TAU;

const WIDTH: i32 = 1280;
/// The rows of the nearest layer that lie below the horizon, and hold its reflection.
const REFLECTION: i32 = 26;

/// The colours of one rank of towers.
struct Rank {
    /// The lit side, the dark side, and both as they are in the glow at street level.
    walls: [u32; 4],
    windows: &'static [u32],
    crowns: &'static [u32],
}

const FAR: Rank = Rank {
    walls: [0x342468, 0x2c1e5c, 0x4c2c78, 0x442870],
    windows: &[0x7c5498, 0x9c6c9c, 0x5c68b0],
    crowns: &[0xa848a8, 0x5880c8],
};
const NEAR: Rank = Rank {
    walls: [0x201c50, 0x14123c, 0x30205c, 0x24184c],
    windows: &[0xe8a860, 0xffdc98, 0x68b0e0, 0x9c6458],
    crowns: &[0xff48a8, 0x38d8f8, 0xffb838],
};

pub fn add_to(album: &mut Album) {
    album.add("moon", moon());
    album.add("clouds", clouds());
    album.add("uptown", skyline(1, &FAR, 60, 112.0));
    album.add("waterfront", reflected(&skyline(2, &NEAR, 70, 70.0)));
}

fn moon() -> Picture {
    const RADIUS: f32 = 21.0;
    Picture::from_fn(42, 42, |x, y| {
        let (x, y) = (x as f32 + 0.5 - RADIUS, y as f32 + 0.5 - RADIUS);
        let sea = noise(x / 7.0 + 3.0, y / 6.0) + 0.3 * noise(x / 3.0, y / 3.0);
        let shade =
            usize::from(sea > 0.68) + usize::from(sea > 0.9) + usize::from((x + 5.0).hypot(y - 3.0) > RADIUS + 1.5);
        (x.hypot(y) < RADIUS).then_some([0xfff8e4, 0xe8dcd8, 0xccc0d0, 0xb0a4c8][shade])
    })
}

/// Long bars of cloud, lit from below by the streets.
fn clouds() -> Picture {
    // Walking round a circle in the noise makes the strip's ends meet.
    let density = |x: i32, y: i32| {
        let (sin, cos) = (x as f32 / WIDTH as f32 * TAU).sin_cos();
        let octave = |size: f32| noise(size * cos + 50.0 + y as f32 * 0.02, size * (sin + y as f32 * 0.045));
        0.6 * octave(1.7) + 0.28 * octave(5.0) + 0.12 * octave(14.0) - ((y as f32 - 85.0) / 130.0).powi(2)
    };
    let cloud = Picture::from_fn(WIDTH, 160, |x, y| {
        let open_below = [2, 5].into_iter().filter(|rows| density(x, y - rows) < 0.56).count();
        let tones = if y > 95 { [0x1c1650, 0x2c1c60, 0x482470] } else { [0x34206c, 0x50287c, 0x80348c] };
        (density(x, y) >= 0.56).then_some(tones[open_below])
    });
    cloud.without_lone_pixels()
}

/// Towers that gather in districts, the tallest at the back.
fn skyline(seed: u64, rank: &Rank, count: usize, tallest: f32) -> Picture {
    let mut random = Random::new(seed);
    let tower = |index: usize| {
        let place = (index as f32 * 0.618_034).fract();
        let district = 0.62 + 0.38 * (place * 3.0 * TAU + seed as f32).sin();
        let height =
            10.0 + tallest * district * (1.0 - 0.8 * index as f32 / (2 * count) as f32) * random.within(0.45..1.0);
        (tower(rank, random.within(12.0..27.0) as i32, height as i32, &mut random), ((place * WIDTH as f32) as i32, 0))
    };
    Picture::panorama(WIDTH, &(0..2 * count).map(tower).collect::<Vec<_>>())
}

fn tower(rank: &Rank, width: i32, height: i32, random: &mut Random) -> Picture {
    let (window, crown) = (random.pick(rank.windows), random.pick(rank.crowns));
    let (seed, pitch) = (random.within(0.0..500.0).floor(), random.pick(&[3, 3, 4]));
    let (step, mast, crowned) =
        (random.pick(&[0, 0, 3, 4]), random.pick(&[0, 0, 6, 11]), height > 36 && random.chance(0.5));
    Picture::from_fn(width, height + mast, |x, y| {
        let inset = step * (i32::from(y > height - 12) + i32::from(y > height - 5 && width > 18));
        if y >= height {
            return (x == width / 2).then_some(if y == height + mast - 1 { rank.crowns[0] } else { rank.walls[0] });
        }
        let lit = x % 3 != 0 && y % pitch == 1 && noise(seed + (x / 3) as f32 * 0.7, y as f32) > 0.55;
        (inset..width - inset).contains(&x).then_some(match () {
            () if crowned && y >= height - 2 => crown,
            () if lit && x > inset && x < width - inset - 1 => window,
            () => rank.walls[usize::from(x > width * 2 / 3) + 2 * usize::from(y < 12 || y < 20 && y % 2 == 0)],
        })
    })
}

/// The skyline over a lit quay, and its lights drawn out in the water below.
fn reflected(skyline: &Picture) -> Picture {
    Picture::from_fn(WIDTH, skyline.height() + REFLECTION, |x, y| {
        let (down, column) = (REFLECTION - y, x as f32);
        let streak = noise((x / 4) as f32, 7.0);
        let reach = REFLECTION as f32 * (streak - 0.45) * 1.8;
        match down {
            ..=-2 => skyline.pixel(x, -down),
            -1 if x % 6 < 2 => Some(NEAR.windows[1]),
            -1..=1 => Some(NEAR.walls[1]),
            _ if down % 2 == 0 && (down as f32) < reach && noise(column / 2.0, down as f32) > 0.3 => {
                let colours = [0xb87858, 0xa03888, 0x3088b8, 0xb87858];
                Some(colours[(noise((x / 4) as f32, 3.0) * 4.0) as usize])
            }
            _ => None,
        }
    })
}
