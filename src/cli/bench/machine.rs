//! What a benchmark runs on: the processor, its instruction set, and a rasterizer for each thread.

use std::{env, fs};

use crate::cli::args::SimdArg;
use crate::raster::{Rasterizer, Simd};
use crate::world::Problem;

pub fn rasterizers(simd: SimdArg, threads: u32) -> Result<Vec<Rasterizer>, Problem> {
    (0..threads).map(|_| rasterizer(simd)).collect()
}

fn rasterizer(simd: SimdArg) -> Result<Rasterizer, Problem> {
    let simd = match simd {
        SimdArg::Auto => return Ok(Rasterizer::default()),
        SimdArg::Avx512 => Simd::Avx512,
        SimdArg::Avx2 => Simd::Avx2,
        SimdArg::Ssse3 => Simd::Ssse3,
        SimdArg::Neon => Simd::Neon,
        SimdArg::Off => Simd::Off,
    };
    Rasterizer::with_simd(simd)
        .ok_or_else(|| Problem::new(format_args!("this processor has no {}; try --simd auto", simd.name())))
}

/// The processor's name, as well as the system tells it.
pub fn processor() -> String {
    let on_windows = || env::var("PROCESSOR_IDENTIFIER").ok();
    processor_on_linux().or_else(on_windows).unwrap_or_else(|| env::consts::ARCH.into())
}

fn processor_on_linux() -> Option<String> {
    let about = fs::read_to_string("/proc/cpuinfo").ok()?;
    let line = about.lines().find(|line| line.starts_with("model name"))?;
    let (_, name) = line.split_once(':')?;
    Some(name.trim().to_owned())
}
