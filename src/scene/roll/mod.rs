//! Roll as a picture, from above.
//!
//! What eases or lingers is stepped once a tick and drawn between ticks. The rules put a ball that falls straight back
//! at its restart; the view shows the fall first, and then pans there.

mod animation;
mod beams;
mod cells;
mod emblem;
mod faces;
mod hud;
mod map;
mod space;
mod tile_colours;
mod tiles;

pub use map::thumbnail;

use self::animation::{Animation, FLAME_CORE};
use self::space::Space;
use self::tiles::Tiles;
use super::bonus::{BallArt, Framing, GhostBall, Mood, Tint};
use super::oval::{Oval, ring};
use super::ui::{HudForm, NIGHT, Ui};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb, Size};
use crate::sim::Ball;
use crate::sim::roll::Roll;
use crate::world::Colour;
use crate::world::roll::{Cell, TILE_SIDE, Tile};

/// In the level's pixels.
const BALL_RADIUS: Fixed = fx!(16);
const SHADOW_OFFSET: Vec2 = Vec2::int(5, 7);
/// The share of a fall after which the ball has sunk below the tiles.
const SUNK_FROM: Fixed = fx!(0.3);

pub struct RollView {
    pub hud_form: HudForm,
    pub ghost: Option<GhostBall>,
    space: Space,
    tiles: Tiles,
    ball: BallArt,
    animation: Animation,
}

impl RollView {
    pub fn new(roll: &Roll, tones: &[Colour; 6]) -> Self {
        let mood = Mood::of(&roll.level().id);
        Self {
            hud_form: HudForm::Full,
            ghost: None,
            space: Space::new(mood),
            tiles: Tiles::new(&roll.level().grid, mood),
            ball: BallArt::new(tones),
            animation: Animation::new(roll),
        }
    }

    /// Forgets what has happened, for a new try at the same level.
    pub fn restart(&mut self, roll: &Roll) {
        self.animation = Animation::new(roll);
        self.ball.restart();
    }

    /// Whether a fall is being shown. A player cannot see the ball then, so the game may wait, and tick the view alone.
    pub fn is_showing_fall(&self) -> bool {
        self.animation.fall.is_some()
    }

    /// Follows the tick that the game has just made. If it has made none, the picture moves on by itself.
    pub fn tick(&mut self, roll: &Roll) {
        let rolled = self.animation.tick(roll);
        self.ball.roll(rolled * (Fixed::ONE / BALL_RADIUS));
    }

    /// Records the world, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, roll: &Roll, blend: Fixed) {
        let size = list.size();
        let scale = scale_for(size);
        let seconds = self.animation.seconds(blend);
        let scroll = self.animation.camera(blend) * scale;
        let middle = Vec2::int((size.width / 2).into(), (size.height / 2).into());
        let framing = Framing { origin: middle - whole_pixel(scroll), scale };
        let fall = self.animation.fall;
        let fallen = self.animation.fall_share(blend);

        self.space.draw(list, scroll, scale.round().max(1), seconds);

        list.next_plane();
        if let Some(fall) = fall.filter(|fall| !fall.burnt && fallen > SUNK_FROM) {
            self.draw_sinking_ball(list, framing, fall.ball, fallen);
        }
        self.tiles.draw(list, framing, roll, seconds);

        list.next_plane();
        beams::draw(list, framing, roll, seconds);
        match fall {
            Some(fall) if fall.burnt => self.draw_burning_ball(list, framing, fall.ball, fallen),
            Some(fall) if fallen <= SUNK_FROM => self.draw_sinking_ball(list, framing, fall.ball, fallen),
            _ => {}
        }
        self.animation.sparks.draw(list, framing, blend);
        if let Some(ghost) = &self.ghost {
            ghost.draw(list, framing, roll.clock(), BALL_RADIUS * scale);
        }
        self.draw_ball(list, framing, roll, blend);
    }

    /// The ball in play. After a fall it grows from nothing inside a closing halo, and the exit shrinks it away.
    fn draw_ball(&self, list: &mut DrawList, framing: Framing, roll: &Roll, blend: Fixed) {
        /// The share of a fall after which the ball starts to come back.
        const RETURN_FROM: Fixed = fx!(0.7);
        let returned = self.animation.fall_share(blend).progress(RETURN_FROM, Fixed::ONE);
        let swallowed = if roll.tile() == Tile::Exit { self.animation.swallow_share(blend) } else { Fixed::ZERO };
        let size = returned * (Fixed::ONE - swallowed * swallowed);
        let full_radius = BALL_RADIUS * framing.scale;
        let radius = full_radius * size;
        // The view moves by whole pixels. So does the ball, or its outline would crawl.
        let centre = whole_pixel(framing.project(self.animation.glide.position(blend)));

        let shadow_centre = centre + SHADOW_OFFSET * framing.scale;
        let penumbra = Oval::circle(shadow_centre, radius * fx!(1.12));
        let umbra = Oval::circle(shadow_centre, radius * fx!(0.92));
        cells::paint_on_tiles(list, framing, roll, penumbra, Paint::glass(NIGHT, fx!(0.2)));
        cells::paint_on_tiles(list, framing, roll, umbra, Paint::glass(NIGHT, fx!(0.35)));

        if size > Fixed::ZERO && returned < Fixed::ONE {
            let halo = full_radius * (fx!(4) - returned * 3);
            ring(list, centre, halo, framing.scale * 3, Paint::glass(self.ball.colour(), returned));
        }
        self.ball.draw(list, centre, radius, Tint { colour: Rgb::WHITE, share: Fixed::ONE - size });
    }

    /// A ball that a beam has hit flares, and is gone a third of the way through the fall.
    fn draw_burning_ball(&self, list: &mut DrawList, framing: Framing, ball: Ball, fallen: Fixed) {
        let radius = BALL_RADIUS * framing.scale * (Fixed::ONE - fallen * 3);
        self.ball.draw(list, framing.project(ball.position), radius, Tint { colour: FLAME_CORE, share: fallen * 8 });
    }

    /// A ball that has left the tiles coasts on, and sinks toward the middle of the hole so that they do not hide it.
    fn draw_sinking_ball(&self, list: &mut DrawList, framing: Framing, ball: Ball, fallen: Fixed) {
        let coast = ball.velocity.unit() * (ball.speed() * 5).clamp(fx!(20), fx!(40));
        let end = (ball.position + coast).lerp(Cell::at(ball.position).centre(), fx!(0.3));
        let remaining = Fixed::ONE - fallen;
        let position = end.lerp(ball.position, remaining * remaining * remaining);
        let radius = BALL_RADIUS * framing.scale * remaining * remaining.sqrt();
        self.ball.draw(list, framing.project(position), radius, Tint { colour: NIGHT, share: fallen * fx!(0.8) });
    }

    pub fn draw_hud(&self, ui: &mut Ui<'_>, roll: &Roll) {
        hud::draw(ui, self.hud_form.fitting(ui.width, ui.height), roll, self.animation.fresh_milestone());
    }
}

fn whole_pixel(point: Vec2) -> Vec2 {
    Vec2::int(point.x.round(), point.y.round())
}

/// The frame's pixels to one of the level's. A tile is a whole number of them.
fn scale_for(size: Size) -> Fixed {
    /// A frame of this many rows shows the level pixel for pixel.
    const NATIVE_ROWS: i32 = 360;
    /// Below this many pixels a tile is drawn from its half-size copy, so a small frame rather shows fewer tiles.
    const SHARP_SIDE: i32 = 56;
    const FEWEST_TILES: i32 = 4;
    let rows = i32::from(size.height.min(size.width));
    let least_side = SHARP_SIDE.min(rows / FEWEST_TILES);
    let side = (rows * TILE_SIDE / NATIVE_ROWS).max(least_side);
    Fixed::int(side) / TILE_SIDE
}
