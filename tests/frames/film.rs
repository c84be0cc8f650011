//! A race and the means to draw it, through the public API alone.

use rasterway::raster::{DrawList, Framebuffer, Rasterizer, Size};
use rasterway::road::Constants;
use rasterway::{Controls, Simulation, Stage, View, Viewer};

pub struct Film {
    pub simulation: Simulation,
    pub rasterizer: Rasterizer,
    viewer: Viewer,
    list: DrawList,
    frame: Framebuffer,
}

impl Film {
    /// A colour that no frame can hold. Each frame is drawn over it, so that a pixel which is left out shows.
    pub const HOLE: u32 = u32::MAX;

    pub fn new(stage: &str, rivals: u32, size: Size) -> Self {
        let stage = Stage::load(stage).unwrap();
        let simulation = Simulation::with_rivals(&stage, rivals).unwrap();
        Self {
            viewer: Viewer::new(&simulation).unwrap(),
            simulation,
            rasterizer: Rasterizer::default(),
            list: DrawList::new(size),
            frame: Framebuffer::new(size),
        }
    }

    pub fn set_constants(&mut self, constants: &Constants) {
        *self.viewer.constants_mut() = constants.clone();
    }

    /// Lets the autopilot drive.
    pub fn drive(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let controls = self.simulation.autopilot();
            self.hold(controls, 1);
        }
    }

    pub fn hold(&mut self, controls: Controls, ticks: u32) {
        for _ in 0..ticks {
            self.simulation.step(controls);
            self.viewer.follow(&self.simulation);
        }
    }

    pub fn draw(&mut self, view: View) -> &[u32] {
        self.viewer.set_camera(view);
        self.frame.pixels_mut().fill(Self::HOLE);
        self.viewer.draw(&self.simulation, &mut self.list);
        self.rasterizer.draw(&self.list, self.frame.pixels_mut());
        self.frame.pixels()
    }
}
