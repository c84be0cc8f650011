//! Cuts a frame into bands and hands each to the best drawing path that the processor has.

use std::ops::Range;

use super::filter::FilterMemory;
use super::{DrawList, Filter, Plane, TILE, plain};

/// An instruction set to draw with. All of them give the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Simd {
    /// The plain loop, on any processor.
    Off,
    /// The tile compositor, 16 pixels at a time: Core 2, Atom, Celeron and later.
    Ssse3,
    /// The tile compositor, 32 pixels at a time.
    Avx2,
    /// A compositor that draws straight onto the frame, by masks. It needs VBMI too: Ice Lake, Zen 4 and later.
    Avx512,
    /// The tile compositor on 64-bit ARM, 16 pixels at a time.
    Neon,
}

impl Simd {
    /// The instruction sets that this processor has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Off, Self::Neon, Self::Ssse3, Self::Avx2, Self::Avx512].into_iter().filter(|simd| simd.is_available())
    }

    fn is_available(self) -> bool {
        match self {
            Self::Off => true,
            #[cfg(target_arch = "x86_64")]
            Self::Ssse3 => is_x86_feature_detected!("ssse3"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => {
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("lzcnt")
            }
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => {
                Self::Avx2.is_available()
                    && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512vl")
                    && is_x86_feature_detected!("avx512vbmi")
            }
            #[cfg(target_arch = "aarch64")]
            Self::Neon => cfg!(target_endian = "little") && std::arch::is_aarch64_feature_detected!("neon"),
            _ => false,
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Ssse3 => "ssse3",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }
}

/// Up to [`TILE`] rows of a frame, and the planes to draw on them.
pub(crate) struct Band<'a> {
    pub(super) planes: &'a [Plane],
    /// Counted from the top of the frame: it picks the bin of each plane.
    pub(super) index: usize,
    pub(super) pixels: &'a mut [u32],
    /// The frame's row that is its first.
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) frame_height: usize,
    /// The addresses of the pixels that will be drawn next, to be fetched meanwhile.
    pub(super) ahead: Range<usize>,
}

impl Band<'_> {
    fn addresses(&self) -> Range<usize> {
        let pointers = self.pixels.as_ptr_range();
        pointers.start.addr()..pointers.end.addr()
    }
}

impl DrawList {
    /// Cuts `pixels` into bands, which can be drawn in any order and on any thread.
    pub(crate) fn bands<'a>(&'a self, pixels: &'a mut [u32]) -> impl Iterator<Item = Band<'a>> {
        assert_eq!(pixels.len(), self.size().area(), "the buffer must be the size of the draw list");
        let width = usize::from(self.size().width).max(1);
        pixels.chunks_mut(width * TILE).enumerate().map(move |(index, pixels)| Band {
            planes: self.planes(),
            index,
            pixels,
            top: index * TILE,
            width,
            frame_height: self.size().height.into(),
            ahead: 0..0,
        })
    }
}

/// Draws lists. It keeps its scratch memory, so that a steady frame allocates nothing.
pub struct Rasterizer {
    /// Always one of [`Simd::available`].
    simd: Simd,
    /// The plain loop's scratch memory.
    shadowed: Vec<bool>,
    filters: FilterMemory,
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    compositor: super::simd::Compositor,
}

impl Rasterizer {
    /// A rasterizer that uses `simd`, if the processor has it.
    pub fn with_simd(simd: Simd) -> Option<Self> {
        simd.is_available().then(|| Self { simd, ..Self::default() })
    }

    /// The instruction set in use.
    pub fn simd(&self) -> Simd {
        self.simd
    }

    /// Draws `list` over `pixels`, which are `0x00RRGGBB`, row by row. What the list does not cover stays.
    ///
    /// # Panics
    ///
    /// If `pixels` is not the size of the list.
    pub fn draw(&mut self, list: &DrawList, pixels: &mut [u32]) {
        self.draw_bands(list.bands(pixels));
    }

    pub(crate) fn draw_bands<'a>(&mut self, bands: impl Iterator<Item = Band<'a>>) {
        let mut bands = bands.peekable();
        while let Some(mut band) = bands.next() {
            if let Some(next) = bands.peek() {
                band.ahead = next.addresses();
            }
            self.draw_band(band);
        }
    }

    /// Draws the planes up to each filter, and applies it.
    fn draw_band(&mut self, mut band: Band<'_>) {
        for planes in band.planes.split_inclusive(|plane| plane.filter.is_some()) {
            self.draw_planes(Band { planes, pixels: band.pixels, ahead: band.ahead.clone(), ..band });
            if let Some(filter) = planes.last().and_then(|plane| plane.filter.as_ref()) {
                self.apply_filter(filter, &mut band);
            }
        }
    }

    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "it enters SIMD code"))]
    fn apply_filter(&mut self, filter: &Filter, band: &mut Band<'_>) {
        match self.simd {
            // SAFETY: as for the kernels, in `draw_planes`.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 | Simd::Avx512 => unsafe { self.filters.apply_with_avx2(filter, band) },
            _ => self.filters.apply(filter, band),
        }
    }

    #[cfg_attr(
        any(target_arch = "x86_64", target_arch = "aarch64"),
        expect(unsafe_code, reason = "it enters SIMD code")
    )]
    fn draw_planes(&mut self, band: Band<'_>) {
        // SAFETY: the kernels are safe code whose one demand is that the processor has their instruction set.
        // `self.simd` is only ever set to one that was detected.
        match self.simd {
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => unsafe { super::simd::avx512::draw(band, &mut self.compositor) },
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => unsafe { super::simd::avx2::draw(band, &mut self.compositor) },
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Simd::Ssse3 | Simd::Neon => unsafe { super::simd::v128::draw(band, &mut self.compositor) },
            _ => plain::draw(band, &mut self.shadowed),
        }
    }
}

/// Uses the fastest instruction set that the processor has, short of AVX-512. That pays only in frames that are larger
/// than the game's usual one.
impl Default for Rasterizer {
    fn default() -> Self {
        Self {
            simd: Simd::available().filter(|&simd| simd != Simd::Avx512).last().unwrap_or(Simd::Off),
            shadowed: Vec::new(),
            filters: FilterMemory::default(),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            compositor: super::simd::Compositor::default(),
        }
    }
}
