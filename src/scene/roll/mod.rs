//! Roll as a picture, from above.
//!
//! What eases or lingers is stepped once a tick and drawn between ticks. The rules put a ball that falls straight back
//! at its restart; the view shows the fall first, and then pans there.

mod faces;
mod hud;
mod map;
mod space;
mod tiles;

pub use map::thumbnail;

use self::space::Space;
use self::tiles::Tiles;
use super::bonus::{BallArt, Glide, Lens, Mood, Sparks, VORTEX_COLOURS, disc_rows, ring};
use super::ui::{NIGHT, Ui};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, Size};
use crate::sim::Ball;
use crate::sim::roll::{Event, Roll, STEP};
use crate::world::Colour;
use crate::world::roll::{Cell, TILE_SIDE, Tile};

/// In the level's pixels.
const BALL_RADIUS: Fixed = fx!(16);
const SHADOW_OFFSET: Vec2 = Vec2::int(5, 7);
/// How long a fall is shown, and when in that time the view starts back.
const FALL: Ticks = Ticks(84);
const PAN_FROM: Fixed = fx!(0.45);
/// How long the exit takes to swallow the ball.
const SWALLOW: Ticks = Ticks(60);
/// The view looks this many steps ahead of the ball, up to this many pixels, and eases there by this share a tick.
const LOOK_AHEAD: (Fixed, Fixed, Fixed) = (fx!(7), fx!(80), fx!(0.02));
const FROST: [u32; 3] = [0xFF_FFFF, 0xB0_E8FC, 0x60_D0F0];
const FLAME: [u32; 3] = [0xFF_FCD0, 0xFF_B028, 0xFF_5018];

/// A ball that was lost.
#[derive(Clone, Copy, Debug)]
struct Fall {
    ball: Ball,
    burnt: bool,
    /// Where the view was.
    camera: Vec2,
    since: Ticks,
}

/// All that a new try starts afresh.
struct Motion {
    /// Ticks of the view, which go on when the game's clock does not.
    age: Ticks,
    /// The game's clock at the last tick.
    clock: Ticks,
    glide: Glide,
    /// From the ball to the middle of the view.
    lead: Vec2,
    fall: Option<Fall>,
    finished: Option<Ticks>,
    /// The last checkpoint or lap, and when.
    call: Option<(Event, Ticks)>,
    sparks: Sparks,
}

impl Motion {
    fn new(roll: &Roll) -> Self {
        let (glide, sparks) = (Glide::at(roll.ball().position), Sparks::default());
        Self {
            age: Ticks(0),
            clock: roll.clock(),
            glide,
            lead: Vec2::ZERO,
            fall: None,
            finished: None,
            call: None,
            sparks,
        }
    }

    /// How much of `length` has passed since `since`, from 0 to 1.
    fn share(&self, since: Ticks, length: Ticks, blend: Fixed) -> Fixed {
        ((Fixed::int((self.age - since).0 as i32) + blend) / length.0 as i32).min(Fixed::ONE)
    }

    fn camera(&self, blend: Fixed) -> Vec2 {
        let home = self.glide.position(blend) + self.lead;
        self.fall.map_or(home, |fall| {
            let share = self.share(fall.since, FALL, blend);
            fall.camera.lerp(home, share.progress(PAN_FROM, Fixed::ONE).smoothstep())
        })
    }

    fn note(&mut self, event: Event, roll: &Roll) {
        let (position, centre) = (roll.ball().position, Cell::at(roll.ball().position).centre());
        match event {
            Event::Fell { ball, burnt } => {
                self.sparks.burst(ball.position, if burnt { 60 } else { 0 }, fx!(3), &FLAME);
                self.fall = Some(Fall { ball, burnt, camera: self.camera(Fixed::ONE), since: self.age });
                (self.glide, self.lead) = (Glide::at(position), Vec2::ZERO);
            }
            Event::Shattered => self.sparks.burst(centre, 50, fx!(2.2), &FROST),
            Event::Checkpoint | Event::Lap { .. } => {
                self.sparks.burst(centre, 36, fx!(2.6), &VORTEX_COLOURS[2..]);
                self.call = Some((event, self.age));
            }
            Event::Finished => {
                self.sparks.celebrate(centre);
                self.finished = Some(self.age);
            }
            Event::Entered(_) | Event::Beam(_) => {}
        }
    }
}

pub struct RollView {
    space: Space,
    tiles: Tiles,
    ball: BallArt,
    motion: Motion,
}

impl RollView {
    pub fn new(roll: &Roll, tones: &[Colour; 6]) -> Self {
        let mood = Mood::of(&roll.level().id);
        let tiles = Tiles::new(&roll.level().grid, mood);
        Self { space: Space::new(mood), tiles, ball: BallArt::new(tones), motion: Motion::new(roll) }
    }

    /// Forgets what has happened, for a new try at the same level.
    pub fn restart(&mut self, roll: &Roll) {
        self.motion = Motion::new(roll);
        self.ball.restart();
    }

    /// Whether a fall is being shown. A player cannot see the ball then, so the game may wait, and tick the view alone.
    pub fn is_showing_fall(&self) -> bool {
        self.motion.fall.is_some()
    }

    /// Follows the tick that the game has just made. If it has made none, the picture moves on by itself.
    pub fn tick(&mut self, roll: &Roll) {
        let (motion, ball) = (&mut self.motion, roll.ball());
        motion.age = motion.age + Ticks(1);
        if std::mem::replace(&mut motion.clock, roll.clock()) != roll.clock() {
            roll.events().iter().for_each(|&event| motion.note(event, roll));
        }
        motion.fall = motion.fall.filter(|fall| motion.age - fall.since < FALL);
        motion.sparks.tick();

        let travel = match roll.finished() {
            true => motion.glide.tick(Cell::at(ball.position).centre(), Ticks(SWALLOW.0 / 3)),
            false => motion.glide.tick(ball.position, STEP),
        };
        self.ball.roll(
            motion.fall.map_or(travel, |fall| travel + fall.ball.velocity * fx!(0.2)) * (Fixed::ONE / BALL_RADIUS),
        );
        let ahead = ball.velocity * LOOK_AHEAD.0;
        motion.lead =
            motion.lead.lerp(Vec2::new(ahead.x.limit(LOOK_AHEAD.1 * 2), ahead.y.limit(LOOK_AHEAD.1)), LOOK_AHEAD.2);

        let wake = match roll.tile() {
            Tile::Boost => Some(&FLAME),
            Tile::Ice => Some(&FROST),
            _ => None,
        };
        if let Some(colours) = wake.filter(|_| travel != Vec2::ZERO) {
            motion.sparks.burst(motion.glide.position(Fixed::ZERO) - travel.unit() * BALL_RADIUS, 1, fx!(0.6), colours);
        }
    }

    /// Records the world, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, roll: &Roll, blend: Fixed) {
        let (motion, size) = (&self.motion, list.size());
        let (scale, seconds) = (scale_for(size), motion.age.seconds() + blend / Ticks::PER_SECOND);
        let scroll = motion.camera(blend) * scale;
        let middle = Vec2::int((size.width / 2).into(), (size.height / 2).into());
        let lens = Lens { origin: middle - Vec2::int(scroll.x.round(), scroll.y.round()), scale };

        self.space.draw(list, scroll, scale.round().max(1), seconds);
        list.next_plane();
        self.draw_fall(list, lens, blend, true);
        self.tiles.draw(list, lens, roll, seconds);
        list.next_plane();
        tiles::draw_beams(list, lens, roll, seconds);
        self.draw_fall(list, lens, blend, false);
        motion.sparks.draw(list, lens, blend);
        self.draw_ball(list, lens, roll, blend);
    }

    fn draw_ball(&self, list: &mut DrawList, lens: Lens, roll: &Roll, blend: Fixed) {
        let (motion, position) = (&self.motion, self.motion.glide.position(blend));
        let arrived =
            motion.fall.map_or(Fixed::ONE, |fall| motion.share(fall.since, FALL, blend).progress(fx!(0.7), Fixed::ONE));
        let swallowed = motion.finished.filter(|_| roll.tile() == Tile::Exit);
        let swallowed = swallowed.map_or(Fixed::ZERO, |since| motion.share(since, SWALLOW, blend));
        let size = arrived * (Fixed::ONE - swallowed * swallowed);
        let (centre, radius) = (lens.project(position), BALL_RADIUS * lens.scale * size);
        // The view moves by whole pixels. So does the ball, or its outline would crawl.
        let centre = Vec2::int(centre.x.round(), centre.y.round());

        for (reach, opacity) in [(fx!(1.12), fx!(0.2)), (fx!(0.92), fx!(0.35))] {
            let shadow = disc_rows(centre + SHADOW_OFFSET * lens.scale, radius * reach);
            shadow.for_each(|(y, ends)| shade_tiles(list, lens, roll, y, ends, Paint::glass(NIGHT, opacity)));
        }
        if size > Fixed::ZERO && arrived < Fixed::ONE {
            let halo = BALL_RADIUS * lens.scale * (fx!(4) - arrived * 3);
            ring(list, centre, halo, lens.scale * 3, Paint::glass(self.ball.colour(), arrived));
        }
        self.ball.draw(list, centre, radius, (Rgb::WHITE, Fixed::ONE - size));
    }

    /// Records a lost ball, if it is by now `under` the tiles, or if it is not.
    fn draw_fall(&self, list: &mut DrawList, lens: Lens, blend: Fixed, under: bool) {
        let Some(Fall { ball, burnt, since, .. }) = self.motion.fall else { return };
        let share = self.motion.share(since, FALL, blend);
        let left = Fixed::ONE - share;
        if burnt && !under {
            let radius = BALL_RADIUS * lens.scale * (Fixed::ONE - share * 3);
            self.ball.draw(list, lens.project(ball.position), radius, (Rgb::new(FLAME[0]), share * 8));
        } else if !burnt && under == (share > fx!(0.3)) {
            // It coasts on, and sinks toward the middle of the hole so that the tiles do not hide it.
            let drift = ball.velocity.unit() * (ball.speed() * 5).clamp(fx!(20), fx!(40));
            let end = (ball.position + drift).lerp(Cell::at(ball.position).centre(), fx!(0.3));
            let centre = lens.project(end.lerp(ball.position, left * left * left));
            self.ball.draw(list, centre, BALL_RADIUS * lens.scale * left * left.sqrt(), (NIGHT, share * fx!(0.8)));
        }
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, roll: &Roll) {
        let call = self.motion.call.map(|(event, since)| (event, self.motion.age - since));
        hud::draw(ui, roll, call);
    }
}

/// The frame's pixels to one of the level's. A tile is a whole number of them.
fn scale_for(size: Size) -> Fixed {
    /// Below this many pixels a tile is drawn from its half-size copy, so a small frame rather shows fewer tiles.
    const SHARP_SIDE: i32 = 56;
    let rows = i32::from(size.height).min(size.width.into());
    Fixed::int((rows * TILE_SIDE / 360).max(SHARP_SIDE.min(rows / 4))) / TILE_SIDE
}

/// Paints the part of a run that lies on tiles: a shadow does not fall on space.
fn shade_tiles(list: &mut DrawList, lens: Lens, roll: &Roll, y: i32, (left, right): (i32, i32), paint: Paint) {
    let (side, origin) = ((lens.scale * TILE_SIDE).round(), lens.origin.x.round());
    let row = (y - lens.origin.y.round()).div_euclid(side);
    for column in (left - origin).div_euclid(side)..=(right - origin).div_euclid(side) {
        if roll.tile_at(Cell { column, row }) != Tile::Hole {
            list.span(y, left.max(origin + column * side), right.min(origin + (column + 1) * side), paint);
        }
    }
}
