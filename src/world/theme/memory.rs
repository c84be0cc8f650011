//! How much memory a theme's pictures will take. It is known from their headers, before any is decoded.

use super::Theme;
use crate::world::picture::Header;
use crate::world::{Library, Track};

/// In bytes: the table of opaque rows that a sprite keeps, for each column.
const MEMORY_A_COLUMN: u64 = 16;
/// In bytes: where the outline of a row starts.
const MEMORY_A_ROW: u64 = 4;
/// A picture with more rows than this has its near shadow traced at half the size.
const MOST_ROWS_TRACED_WHOLE: u64 = 160;
/// In bytes: a frame's palette, its shadow, and what each of its reduced copies needs besides texels.
const MEMORY_A_FRAME: u64 = 3 << 10;

impl Theme {
    /// What its pictures and the scenery that it places on a track may take together, in bytes. The rest of the game
    /// fits in what this leaves of 1 GB.
    pub const MEMORY_LIMIT: u64 = 800 << 20;

    /// What its pictures take as sprites, in bytes.
    pub fn picture_memory(&self) -> u64 {
        self.picture_memory
    }
}

impl Track {
    /// What its own pictures take, in bytes, with room to decode one while all the rest is there. Any that cannot be
    /// read take none.
    pub fn picture_memory(&self, library: &Library) -> u64 {
        let headers = self.own_pictures().into_iter().filter_map(|id| Header::of(&library.png(id).ok()?).ok());
        let mut memory = PictureMemory::default();
        let mut decoding = 0;
        for header in headers {
            memory.add(header, 1);
            decoding = decoding.max(header.decoding_memory);
        }
        memory.sprites + decoding
    }
}

/// A running total, in bytes.
#[derive(Default)]
pub(super) struct PictureMemory {
    /// Once they are sprites.
    pub sprites: u64,
    /// Before that.
    texels: u64,
    /// The most at any moment of the decoding.
    decoding: u64,
}

impl PictureMemory {
    pub fn add(&mut self, header: Header, frames: usize) {
        let Header { width, height, decoding_memory } = header;
        let frames = frames as u64;
        // The reduced copies add a third. Those of a narrow frame add more, as each is at least a column wide.
        let with_reduced_copies = width * height * 4 / 3 + height * frames;
        // Its calm copies start at a quarter of its size each way. The outline of its near shadow takes a byte for
        // each texel that is traced, at the worst.
        let calm_copies = width * height / 12 + height * frames;
        let traced = if height > MOST_ROWS_TRACED_WHOLE { width * height / 4 } else { width * height };
        self.sprites += calm_copies + traced + height * frames * MEMORY_A_ROW;
        self.sprites += with_reduced_copies + width * MEMORY_A_COLUMN + frames * MEMORY_A_FRAME;
        self.texels += width * height;
        self.decoding = self.decoding.max(self.texels + decoding_memory);
    }

    pub fn is_past_the_limit(&self) -> bool {
        self.sprites.max(self.decoding) > Theme::MEMORY_LIMIT
    }
}
