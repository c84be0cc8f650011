//! A heat map of how often painting back to front would write each pixel.

use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::ramp::colours;

/// For pixels that are written no times, once, and so on.
const HEAT: [Rgb; 8] =
    colours([0x00_0000, 0x18_2878, 0x10_80A0, 0x30_B840, 0xE8_D820, 0xF8_8018, 0xE8_2020, 0xFF_FFFF]);
/// This count and any above it have the same colour.
pub const HOTTEST: usize = HEAT.len() - 1;

pub fn heat(count: usize) -> Rgb {
    HEAT[count.min(HOTTEST)]
}

/// How often each pixel is written, in the order of a framebuffer. Clear texels do not count.
pub fn write_counts(frame: &DrawList) -> Vec<u8> {
    let width = usize::from(frame.size().width);
    let mut counts = vec![0u8; frame.size().area()];
    let mut count_write = |x: usize, y: usize| {
        let count = &mut counts[y * width + x];
        *count = count.saturating_add(1);
    };
    for plane in frame.planes() {
        let painted = plane.spans().map(|span| &span.run);
        for run in painted.chain(plane.shadows()) {
            for x in run.left..run.right {
                count_write(x.into(), run.y.into());
            }
        }
        for blit in plane.sprites() {
            let rect = blit.rect();
            for y in rect.top..rect.bottom {
                for (x, texel) in (rect.left..).zip(blit.row(y)) {
                    if texel != 0 {
                        count_write(x as usize, y as usize);
                    }
                }
            }
        }
    }
    counts
}

pub fn mean(counts: &[u8]) -> Fixed {
    let writes = counts.iter().copied().map(i64::from).sum();
    Fixed::ratio(writes, counts.len() as i64)
}

/// Records a span for each run of equal `counts`.
pub fn draw_heat_map(list: &mut DrawList, counts: &[u8]) {
    let width = usize::from(list.size().width);
    for (y, scanline) in (0..).zip(counts.chunks(width)) {
        let mut left = 0;
        for run in scanline.chunk_by(u8::eq) {
            let right = left + run.len() as i32;
            list.span(y, left, right, Paint::Solid(heat(run[0].into())));
            left = right;
        }
    }
}
