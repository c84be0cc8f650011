//! The scenes at the ends of a trip. Each player's car drives into a diorama of the last world, and a cup is given.
//!
//! Each scene is a [`Show`], in a file of its own. All of it follows from the time alone.

mod diorama;
mod effects;
mod eruption;
mod fireworks;
mod harbour;
mod land;
mod loch;
mod show;
mod stars;

use std::sync::Arc;

pub use show::Happening;

use self::diorama::{Diorama, LANE};
use self::show::{ARRIVAL, PARKED_AT, Show};
use super::bake::Baker;
use super::showroom::{Exhibit, ProjectedPoint};
use super::theme_art::ThemeArt;
use super::{Art, CarArt, StageView};
use crate::math::{Angle, Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Rgb};
use crate::road::Constants;
use crate::sim::race::{Entrant, Race};
use crate::world::trip::{Ending, Leg};
use crate::world::{Colour, Library, Problem};

/// In the diorama's units: the length of a metre at the car, and where the car comes from.
const CAR_METRE: i32 = 36;
const CAR_START: i32 = -330;
/// How far the viewer looks down on it.
const CAR_SQUASH: Fixed = fx!(0.2);
/// Degrees from showing its tail, as it drives and once it has slid to a stop.
const DRIVING_YAW: Fixed = fx!(90);
const PARKED_YAW: Fixed = fx!(128);
/// It starts to slide at this second.
const SLIDE: Fixed = fx!(1.9);
/// The scene fades in from black for this many seconds.
const FADE_IN: Fixed = fx!(0.5);

/// Where each car parks against the first, and the seconds by which each follows the last.
const BAYS: [Vec2; 4] = [Vec2::int(0, 0), Vec2::int(-124, -20), Vec2::int(136, 16), Vec2::int(104, -22)];
const FOLLOWING: Fixed = fx!(0.45);
/// The order in which the bays are drawn.
const FAR_TO_NEAR: [usize; 4] = [3, 1, 0, 2];

/// A player's car.
struct Arrival {
    art: Arc<CarArt>,
    tones: [Colour; 6],
}

pub struct EndingScene {
    show: &'static Show,
    art: Arc<ThemeArt>,
    /// In the order that they finished.
    cars: Vec<Arrival>,
    baker: Baker,
    age: Ticks,
}

impl EndingScene {
    /// For the players of a race that has come to the end of `leg`, as `view` shows it.
    pub fn new(leg: &Leg, race: &Race, view: &StageView, art: &mut Art, library: &Library) -> Result<Self, Problem> {
        let ending = leg.ending_or_usual();
        let show = match ending {
            Ending::Loch => &loch::SHOW,
            Ending::Harbour => &harbour::SHOW,
            Ending::Stars => &stars::SHOW,
            Ending::Eruption => &eruption::SHOW,
            Ending::Fireworks => &fireworks::SHOW,
        };
        let theme = ending.theme().unwrap_or(&leg.track.theme);
        let on_show = match view {
            StageView::Race(view) => view.scene.clear_art_of(theme),
            StageView::Split(view) => view.scene.clear_art_of(theme),
            _ => None,
        };
        let arrival = |entrant: &Entrant| {
            Ok(Arrival { art: art.body(&entrant.vehicle.spec.body, library)?, tones: entrant.profile.tones })
        };
        let players = race.standings().filter(|entrant| race.setup().seat_of(entrant.id).is_some());
        let cars = players.take(BAYS.len()).map(arrival).collect::<Result<_, Problem>>()?;
        Ok(Self {
            show,
            art: on_show.map_or_else(|| art.theme(theme, library), Ok)?,
            cars,
            baker: Baker::default(),
            age: Ticks(0),
        })
    }

    pub fn title(&self) -> &'static str {
        self.show.title
    }

    /// A sentence that tells what happens.
    pub fn caption(&self) -> &'static str {
        self.show.caption
    }

    /// How long ago the cup was given, if it has been.
    pub fn since_the_prize(&self) -> Option<Ticks> {
        let prize = Ticks::from_seconds(self.show.prize_at);
        (self.age >= prize).then(|| self.age - prize)
    }

    pub fn tick(&mut self) {
        self.age = self.age + Ticks(1);
    }

    /// What has just happened that makes a sound.
    pub fn happening(&self) -> Option<Happening> {
        if self.age == Ticks::from_seconds(SLIDE) { Some(Happening::Skid) } else { self.show.happening_at(self.age) }
    }

    /// Records the whole frame.
    pub fn draw(&mut self, list: &mut DrawList, blend: Fixed, constants: &Constants) {
        let seconds = self.age.seconds() + blend / Ticks::PER_SECOND;
        let tremor = (self.show.tremor)(seconds) * constants.shake.min(Fixed::ONE);
        let art = self.art.clone();
        let diorama = &mut Diorama::new(list, &art, seconds, tremor);
        land::draw_sky_and_water(diorama);
        (self.show.in_the_sky)(diorama);
        land::draw_horizon(diorama);
        (self.show.on_the_water)(diorama);
        land::draw_shore(diorama);
        (self.show.by_the_road)(diorama);
        for index in FAR_TO_NEAR {
            self.draw_car(diorama, index);
        }
        (self.show.in_front)(diorama);
        diorama.darken(Rgb::BLACK, Fixed::ONE - diorama.between(Fixed::ZERO, FADE_IN));
    }

    fn draw_car(&mut self, diorama: &mut Diorama<'_>, index: usize) {
        let Some(car) = self.cars.get(index) else { return };
        let delay = FOLLOWING * index as i32;
        let to_come = Fixed::ONE - diorama.between(delay, ARRIVAL + delay);
        let bay = Vec2::int(PARKED_AT, LANE) + BAYS[index];
        // One that has yet to set out waits well off the picture.
        let start = Fixed::int(CAR_START) * (index as i32 + 1);
        let foot = Vec2::new(bay.x.lerp(start, to_come * to_come * to_come), bay.y);
        effects::draw_tyre_smoke(diorama, foot - Vec2::int(CAR_METRE, 6), SLIDE + delay);
        let yaw = DRIVING_YAW.lerp(PARKED_YAW, diorama.between(SLIDE + delay, ARRIVAL + delay).smoothstep());
        let exhibit = Exhibit {
            art: &car.art,
            tones: &car.tones,
            foot: ProjectedPoint { pixel: diorama.pixel(foot), scale: diorama.scale * CAR_METRE, squash: CAR_SQUASH },
            yaw: Angle::from_degrees(yaw),
            light: if self.art.theme.night { fx!(0.85) } else { Fixed::ONE },
        };
        exhibit.draw(diorama.spans(), &mut self.baker);
    }
}
