//! The isometric and overhead views: parallel projections of the real plane.
//!
//! The track is laid on a flat `sheet`, and a `window` slides over it. A frame has four planes: the land; the road
//! with all that stands on it; the same again for bridges; and what hangs over the road.

mod brush;
mod figures;
mod ground;
mod land;
mod ledges;
mod lights;
mod paintwork;
mod planting;
mod plots;
mod sheet;
mod skids;
mod spans;
mod survey;
mod tarmac;
#[cfg(test)]
mod tests;
mod tunnel;
mod window;

use self::brush::Brush;
use self::figures::{Figures, Placed};
use self::ground::Ground;
use self::land::Land;
use self::plots::Plots;
use self::sheet::{Level, POST_SECTIONS, Sheet, Slant};
use self::skids::Skids;
use self::tarmac::Run;
use self::window::{Lead, Window};
use super::{Moment, View, World};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Rgb};
use crate::road::Constants;
use crate::sim::race::Race;
use crate::world::Track;

/// Metres beyond a wall that anything belonging to the road can reach: a tunnel's rock, or the top of a gantry.
const ROAD_REACH: Fixed = fx!(16);
/// Room for this many runs is made at the start.
const USUAL_RUNS: usize = 64;

/// What depends on the direction of the view and on the size of the scenery. It is made when first wanted.
struct Map {
    sheet: Sheet,
    land: Land,
    scenery_size: Fixed,
}

pub struct Above {
    lead: Lead,
    skids: Skids,
    plots: Plots,

    /// Isometric and overhead.
    maps: [Option<Map>; 2],
    ground: Ground,
    figures: Figures,
    runs: Vec<Run>,
    /// In the order of the liveries.
    cars: Vec<Placed>,
}

impl Above {
    pub fn new(race: &Race, world: &World) -> Self {
        Self {
            lead: Lead::new(race),
            skids: Skids::new(race),
            plots: Plots::new(race.track(), world),

            maps: [None, None],
            ground: Ground::default(),
            figures: Figures::default(),
            runs: Vec::with_capacity(USUAL_RUNS),
            cars: Vec::with_capacity(world.liveries.len()),
        }
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.lead = Lead::new(race);
        self.skids.clear();
    }

    /// Follows the tick that the race has just made, whichever view is showing.
    pub fn tick(&mut self, race: &Race, _constants: &Constants) {
        self.lead.tick(race);
        self.skids.tick(race);
    }

    pub fn draw(&mut self, list: &mut DrawList, view: View, world: &World, moment: Moment<'_>) {
        let (track, constants) = (moment.race.track(), moment.constants);
        let (slant, scenery_size) = (Slant::of(view, constants), constants.sprite_scale);
        let map = &mut self.maps[usize::from(view == View::Overhead)];
        map.take_if(|map| map.sheet.slant != slant || map.scenery_size != scenery_size);
        let Map { sheet, land, .. } =
            map.get_or_insert_with(|| Map { sheet: Sheet::new(track, slant), land: Land::default(), scenery_size });

        self.cars.clear();
        self.cars.extend(moment.cars().map(|car| Placed::new(car, sheet, track)));
        let window = &Window::new(list.size(), sheet, self.cars[0].at, self.lead.at(moment.blend), constants);
        land.cover(window, (sheet, &self.plots), track, world, scenery_size);
        find_runs(&mut self.runs, window, sheet, track);
        self.ground.draw(list, window, (land, &self.plots), world, moment.time());
        ledges::draw(list, window, (land, &self.plots));

        let brush = &mut Brush { list, window, sheet, track };
        let shade = Rgb::WHITE.mix(world.art.theme.shade.into(), constants.shadow_darkness);
        let levels = if self.runs.iter().any(|run| run.level == Level::Bridge) { 2 } else { 1 };
        for level in [Level::Ground, Level::Bridge].into_iter().take(levels) {
            brush.list.next_plane();
            brush.list.set_shade(shade.mix(Rgb::BLACK, constants.shadow_darkness - Fixed::ONE));
            let runs = || self.runs.iter().filter(|run| run.level == level);
            runs().for_each(|run| tarmac::draw(brush, run, world, moment));
            runs().for_each(|run| paintwork::draw(brush, run, world, moment));
            self.skids.draw(brush, level);
            runs().filter(|run| run.covered).for_each(|run| tunnel::gloom(brush, run, world));
            runs().flat_map(|run| spans::over(run, world)).for_each(|item| spans::shadow(brush, item, world));
            if level == Level::Ground {
                lights::pools(brush, land, world);
            }
            lights::beams(brush, level, &self.cars, world);
            self.figures.draw(brush, level, (land, &self.cars), world, moment);
        }

        brush.list.next_plane();
        let mut overhung = levels > 1 && self.cars[0].level == Level::Ground;
        for item in self.runs.iter().flat_map(|run| spans::over(run, world)) {
            spans::draw(brush, item, world, moment);
            overhung = true;
        }
        if overhung {
            figures::car(brush, 0, &self.cars[0], true, world, moment);
        }
        brush.list.next_plane();
        figures::marker(brush.list, window, &self.cars, moment);
    }
}

/// Replaces `runs` with the parts of the lap that can show in the window.
fn find_runs(runs: &mut Vec<Run>, window: &Window, sheet: &Sheet, track: &Track) {
    runs.clear();
    for post in &sheet.posts {
        let [left, right] = track.section(post.section).wall;
        if !window.shows(post.at, left.max(right) + ROAD_REACH) {
            continue;
        }
        for section in post.section..(post.section + POST_SECTIONS).min(track.sections().len() as i32) {
            let (start, covered) = (track.step() * section, track.section(section).covered);
            match runs.last_mut() {
                Some(run) if (run.along[1], run.level, run.covered) == (start, post.level, covered) => {
                    run.along[1] += track.step();
                }
                _ => runs.push(Run { along: [start, start + track.step()], level: post.level, covered }),
            }
        }
    }
}
