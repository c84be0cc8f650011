//! The plan of a track, for the editor and for `check --map`: the road coloured by height on squared paper, with its
//! start, patches, jumps, obstacles, landmarks, tunnels and tight bends.
//!
//! Nothing is clipped to the camera's area, only left out if it lies well outside.

pub mod hazards;
mod labels;
mod marks;
mod paper;
mod road;
pub mod shapes;

pub use labels::{draw_scale, draw_warnings};
pub use paper::{PAPER, draw_paper};
pub use road::{Relief, height_colour};

use super::camera::PlanCamera;
use crate::raster::{DrawList, Rgb};
use crate::world::track::Survey;

const EDGE: Rgb = Rgb::new(0xE4_ECFF);
pub const ALARM: Rgb = Rgb::new(0xFF_3848);
pub const BOOST: Rgb = Rgb::new(0xFF_8818);
pub const ICE: Rgb = Rgb::new(0xC8_F8FF);
pub const JUMP: Rgb = Rgb::new(0xFF_78E8);
pub const TUNNEL: Rgb = Rgb::new(0xA8_98D8);
pub const ZONE: Rgb = Rgb::new(0x20_7868);
pub const LANDMARK: Rgb = Rgb::new(0x70_F0B0);

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct Plan {
    segments: Vec<road::RoadSegment>,
}

impl Plan {
    /// Records the road and the marks on it.
    pub fn draw(&mut self, list: &mut DrawList, camera: &PlanCamera, survey: &Survey) {
        road::draw(list, camera, &survey.track, &mut self.segments);
        for patch in survey.track.patches() {
            marks::draw_patch(list, camera, &survey.track, patch);
        }
        hazards::draw(list, camera, &survey.track);
        for landmark in survey.track.landmarks() {
            marks::draw_landmark(list, camera, landmark);
        }
        marks::draw_lines(list, camera, &survey.track);
        for bend in &survey.tight {
            marks::draw_alarm(list, camera, bend.position);
        }
    }
}
