//! All that eases or lingers in a view at one tick, so that it can be shown again just as it was.

use super::RaceView;
use super::above::SkidsSnapshot;
use super::cars::Chassis;
use super::follower::FollowerSnapshot;
use super::particles::Particles;

pub struct ViewSnapshot {
    chassis: Vec<Chassis>,
    particles: Particles,
    skids: SkidsSnapshot,
    follower: FollowerSnapshot,
}

impl ViewSnapshot {
    /// With the room to be taken again without allocating.
    pub fn of(view: &RaceView) -> Self {
        let world = &view.scene.world;
        let mut snapshot = Self {
            chassis: Vec::new(),
            particles: Particles::new(world.art.look.fog),
            skids: SkidsSnapshot::default(),
            follower: view.follower.snapshot(),
        };
        snapshot.retake(view);
        snapshot
    }

    pub fn retake(&mut self, RaceView { scene, follower }: &RaceView) {
        self.chassis.clone_from(&scene.world.chassis);
        self.particles.take_over_from(&scene.world.particles);
        scene.above.skids.save(&mut self.skids);
        self.follower = follower.snapshot();
    }

    /// It only goes back: the skid marks that have been laid since are wiped.
    pub fn restore(&self, RaceView { scene, follower }: &mut RaceView) {
        scene.world.chassis.clone_from(&self.chassis);
        scene.world.particles.take_over_from(&self.particles);
        scene.above.skids.restore(&self.skids);
        follower.restore(&self.follower);
    }
}
