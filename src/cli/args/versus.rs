//! `bench --versus NAME=VALUE`: how the second of two settings differs from the first.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::bench::{BenchArgs, BenchScene, MOST_THREADS, SimdArg};
use crate::constants::parse_size;
use crate::raster::Size;
use crate::road::Constants;
use crate::scene::race::View;
use crate::sim::race::Setup;

const OPTIONS: &str = "stage, rivals, players, scene, threads, simd, camera, size or preset";

#[derive(Clone)]
pub enum Change {
    Stage(PathBuf),
    Rivals(u32),
    Players(u8),
    Scene(BenchScene),
    Threads(u32),
    Simd(SimdArg),
    Camera(View),
    Size(Size),
    Preset(PathBuf),
    /// As `--set` takes it.
    Constant(String),
}

impl Change {
    pub fn parse(text: &str) -> Result<Self, String> {
        let Some((name, value)) = text.split_once('=') else {
            return Err(format!("write NAME=VALUE, where NAME is a constant, or {OPTIONS}"));
        };
        let value = value.trim();
        Ok(match name.trim().to_lowercase().as_str() {
            "stage" => Self::Stage(value.into()),
            "rivals" => Self::Rivals(count(value, 0..=Setup::MOST_RIVALS)?),
            "players" => Self::Players(count(value, 1..=Setup::MOST_PLAYERS as u32)? as u8),
            "scene" => Self::Scene(choice(value)?),
            "threads" => Self::Threads(count(value, 1..=MOST_THREADS)?),
            "simd" => Self::Simd(choice(value)?),
            "camera" => Self::Camera(choice(value)?),
            "size" => Self::Size(parse_size(value)?),
            "preset" => Self::Preset(value.into()),
            constant => {
                let with_options = |cause| format!("{cause}\nbesides a constant, NAME can be {OPTIONS}");
                Constants::default().set(constant, value).map_err(with_options)?;
                Self::Constant(text.to_owned())
            }
        })
    }

    /// The id or the path of the content that it names.
    pub fn content(&self) -> Option<&Path> {
        if let Self::Stage(name) | Self::Preset(name) = self { Some(name) } else { None }
    }

    fn is_of_the_race(&self) -> bool {
        matches!(self, Self::Stage(_) | Self::Rivals(_) | Self::Players(_))
    }

    fn make(self, args: &mut BenchArgs) {
        match self {
            Self::Stage(stage) => args.stage = stage,
            Self::Rivals(rivals) => args.rivals = rivals,
            Self::Players(players) => args.players = players,
            Self::Scene(scene) => args.scene = scene,
            Self::Threads(threads) => args.threads = threads,
            Self::Simd(simd) => args.simd = simd,
            Self::Camera(camera) => args.picture.camera = Some(camera),
            Self::Size(size) => args.picture.size = Some(size),
            Self::Preset(preset) => args.picture.preset = Some(preset),
            Self::Constant(setting) => args.picture.set.push(setting),
        }
    }
}

impl BenchArgs {
    /// These options with the changes of `--versus`, if it was given.
    pub fn other_setting(&self) -> Result<Option<Self>, String> {
        if self.versus.is_empty() {
            return Ok(None);
        }
        if self.replay.is_some() && self.versus.iter().any(Change::is_of_the_race) {
            return Err("--versus: a replay has its own stage, rivals and players".into());
        }
        let mut other = self.clone();
        for change in &self.versus {
            change.clone().make(&mut other);
        }
        Ok(Some(other))
    }
}

fn count(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("it is a whole number from {} to {}", range.start(), range.end()))
}

fn choice<T: ValueEnum>(text: &str) -> Result<T, String> {
    T::from_str(text, true).map_err(|_| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
        format!("it is one of: {}", names.join(", "))
    })
}
