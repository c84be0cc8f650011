//! What one view of a race owns: the entrant that it follows, its cameras, its HUD and its ghost.

use std::sync::Arc;

use super::above::{AboveCamera, AboveView};
use super::cars::Livery;
use super::hud::{Briefing, Hud, HudSubject, Lingering};
use super::moment::{Ghost, Moment, Vantage};
use super::name_tags::NameTags;
use super::particles::ParticleLooks;
use super::precipitation::{self, EyeMotion};
use super::rig::Rig;
use super::road_views::RoadViews;
use super::{RaceScene, Reflection, View};
use crate::math::{Fixed, Ticks};
use crate::raster::{DrawList, Pass, Rect};
use crate::road::{Constants, Row};
use crate::scene::ui::{HudForm, Ui};
use crate::sim::race::{Car, EntrantId, Journey, Path, Race};
use crate::world::track::Side;

/// One view of a [`RaceScene`], which follows one entrant.
pub struct Follower {
    pub view: View,
    /// What the ghost drives, if there is one.
    pub ghost: Option<Arc<Path>>,
    /// Those that it takes on a trip.
    pub ghost_arms: Vec<Side>,
    pub briefing: Briefing,
    followed: EntrantId,
    ghost_livery: Livery,
    particle_looks: ParticleLooks,
    pub(super) on_the_road: RoadViews,
    mirror_area: Option<Rect>,
    above: AboveView,
    name_tags: NameTags,
    hud: Hud,
}

/// All of a follower that eases or lingers, but for the calls of a trip.
pub(super) struct FollowerSnapshot {
    rig: Rig,
    above: AboveCamera,
    hud: Lingering,
    particle_looks: ParticleLooks,
}

impl Follower {
    pub fn new(scene: &RaceScene, race: &Race, followed: EntrantId) -> Self {
        Self {
            view: View::Chase,
            ghost: None,
            ghost_arms: Vec::new(),
            briefing: Briefing::default(),
            followed,
            ghost_livery: scene.world.liveries[followed.0].as_ghost(),
            particle_looks: ParticleLooks::default(),
            on_the_road: RoadViews::new(Rig::new(&race.entrant(followed).vehicle, race.track())),
            mirror_area: None,
            above: AboveView::new(race, followed),
            name_tags: NameTags::default(),
            hud: Hud::new(race),
        }
    }

    pub fn followed(&self) -> EntrantId {
        self.followed
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.on_the_road.rig = Rig::new(&race.entrant(self.followed).vehicle, race.track());
        self.above.restart(race);
        self.hud.restart();
    }

    pub(super) fn snapshot(&self) -> FollowerSnapshot {
        FollowerSnapshot {
            rig: self.on_the_road.rig.clone(),
            above: self.above.snapshot(),
            hud: self.hud.lingering.clone(),
            particle_looks: self.particle_looks.clone(),
        }
    }

    pub(super) fn restore(&mut self, snapshot: &FollowerSnapshot) {
        self.on_the_road.rig.clone_from(&snapshot.rig);
        self.above.restore(snapshot.above);
        self.hud.lingering.clone_from(&snapshot.hud);
        self.particle_looks.clone_from(&snapshot.particle_looks);
    }

    /// Follows the tick that the race, and then the scene, have just made. Every camera moves, showing or not.
    pub fn tick(&mut self, scene: &RaceScene, race: &Race, constants: &Constants) {
        let vehicle = &race.entrant(self.followed).vehicle;
        self.on_the_road.rig.tick(race, self.followed, constants);
        self.above.tick(race);
        self.hud.tick(race, self.followed, constants);
        let hazed = scene.world.art.hazed(constants);
        self.particle_looks.note_newborn(&scene.world.particles, vehicle, race.track(), &hazed);
    }

    /// Records the world, `blend` of the way from the tick before to the latest. It changes nothing of the scene
    /// that another view could see: the scene only turns to this view's region, and keeps its reflection and its maps.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        scene: &mut RaceScene,
        race: &Race,
        blend: Fixed,
        constants: &Constants,
    ) {
        let vehicle = &race.entrant(self.followed).vehicle;
        let along = vehicle.previous.place.along.lerp(vehicle.car.place.along, blend);
        // The tick's own place chooses the region, so that no frame between two ticks goes back to the one before.
        scene.go_to(vehicle.car.place.along, race);
        let world = &scene.world;
        let ghost = self.ghost_at(race.clock() - Ticks(1), race).zip(self.ghost_at(race.clock(), race));
        let ghost = ghost.map(|(previous, car)| Ghost { previous, car, livery: &self.ghost_livery });
        let moment = Moment {
            race,
            track: &world.track,
            vantage: Vantage::Outside,
            followed: self.followed,
            ghost: ghost.as_ref(),
            particle_looks: &self.particle_looks,
            blend,
            constants: &world.constants_at(along, constants),
        };
        self.hud.form = HudForm::asked_by(constants);
        self.name_tags.begin(list.size());
        self.mirror_area = None;
        if self.view == View::Chase {
            world.liveries.iter().for_each(|livery| livery.art.want_from_behind());
        }
        if self.shows_the_road() {
            let is_aboard = self.view == View::Bumper && !self.on_the_road.rig.is_watching_a_crash();
            if is_aboard {
                let reflection = scene.reflection.get_or_insert_with(|| Reflection::new(world));
                reflection.world.particles.copy_from(&world.particles);
                self.mirror_area = self.on_the_road.draw_aboard(list, world, reflection, moment);
            } else {
                self.on_the_road.draw_outside(list, world, moment);
            }
            self.on_the_road.chase.offer_names(&mut self.name_tags, moment);
        } else {
            let projected = scene.above.seen_from(self.view, moment.constants);
            self.above.draw(list, projected, world, moment);
            self.above.offer_names(&mut self.name_tags, list.size(), projected, moment);
            list.next_plane();
            let eye = EyeMotion::above(list.size().height, moment);
            list.during(Pass::PARTICLES, |list| precipitation::draw(list, eye, world, moment));
        }
        list.filter(constants.mosaic());
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, race: &Race) {
        let subject = HudSubject { race, entrant: race.entrant(self.followed), briefing: &self.briefing };
        let ghost = self.ghost_at(race.clock(), race).map(|car| car.position);
        let covered = self.hud.draw(ui, subject, ghost, self.mirror());
        if !subject.entrant.finished() {
            self.name_tags.draw(ui, race, self.hud.form_on(ui), covered);
        }
    }

    /// Records the track's plan alone, 84 by 66 points, with its top left corner at `x, y`.
    pub fn draw_plan(&self, ui: &mut Ui<'_>, x: i32, y: i32) {
        self.hud.draw_plan(ui, x, y);
    }

    /// The rows of road in the last frame, if that was of the scanline road.
    pub fn road_rows(&self) -> &[Row] {
        if self.shows_the_road() { self.on_the_road.chase.rows() } else { &[] }
    }

    /// The pixels that the mirror took in the last frame, with its rim, if it showed.
    pub fn mirror(&self) -> Option<Rect> {
        self.mirror_area
    }

    fn shows_the_road(&self) -> bool {
        matches!(self.view, View::Chase | View::Bumper)
    }

    /// The bounds of the followed car in the last frame of the chase view.
    #[cfg(test)]
    pub(super) fn followed_on_screen(&self) -> Option<crate::raster::Rect> {
        self.on_the_road.chase.drawn_cars().iter().find(|car| car.index == self.followed.0).map(|car| car.body)
    }

    #[cfg(test)]
    pub(super) fn name_plate(&self, ui: &Ui<'_>, race: &Race) -> Option<crate::raster::Rect> {
        self.name_tags.plate(ui, race)
    }

    fn ghost_at(&self, clock: Ticks, race: &Race) -> Option<Car> {
        let car = self.ghost.as_ref()?.car(clock, race.track())?;
        let parting = race.journey().and_then(|journey| self.parting_from_ghost(journey));
        parting.is_none_or(|nose| car.place.along < nose).then_some(car)
    }

    /// The `along` at which the ghost leaves a trip's route.
    fn parting_from_ghost(&self, journey: &Journey) -> Option<Fixed> {
        let mut forks = journey.route().forks().zip(&self.ghost_arms);
        let (leg, _) = forks.find(|(leg, arm)| leg.arm != Some(**arm))?;
        Some(leg.link?.nose)
    }
}
