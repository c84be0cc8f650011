//! The continuous walls and rails in the chase view.
//!
//! A wall is cut into pieces at the starts of sections, so that it follows bends and hills as the road does. Each
//! piece is painted into an atlas, and is then a sprite like any other: it has its own fog, a crest cuts it off, and
//! it takes its turn among the scenery and the cars.

mod face;
mod piece;

use std::ops::Range;

use self::piece::{Piece, Profile};
use super::ChaseFrame;
use crate::math::{Fixed, fx};
use crate::raster::{Atlas, Cell, DrawList, Palette, Pass, Rect, Wash, first_pixel_from};
use crate::road::Air;
use crate::scene::race::walls::WallLook;
use crate::world::track::Side;

/// A piece is one section long within this many metres of the eye, and twice as long at each doubling of that.
const SHORT_PIECES_UNTIL: i32 = 28;
const MOST_SECTIONS_IN_A_PIECE: u32 = 16;
/// A wall is seen as far as scenery of this many metres' height is. Being unbroken, it is worth drawing when smaller.
const SEEN_LIKE: Fixed = fx!(2.6);
/// Over this last share of that distance it grows from the ground, so that it does not pop in.
const GROWING_SHARE: Fixed = fx!(0.35);
/// Room is kept for this many pieces, which is more than the longest draw distance has.
const MOST_PIECES: usize = 512;

/// A piece that waits in the atlas for its turn.
struct PaintedPiece {
    depths: Range<Fixed>,
    cell: Cell,
    palette: Palette,
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct ChaseWalls {
    atlas: Atlas,
    /// Near to far, so that the next is at the end.
    painted: Vec<PaintedPiece>,
}

impl ChaseWalls {
    /// Paints the pieces that are in sight, and records their shadows.
    pub fn prepare(&mut self, list: &mut DrawList, frame: &ChaseFrame<'_>) {
        self.painted.clear();
        self.painted.reserve(MOST_PIECES);
        if !frame.moment.constants.has_walls() {
            return;
        }
        let screen = Rect::of(list.size());
        let mut shelves = self.atlas.shelves(list.size());
        find_pieces(frame, |piece| {
            list.during(Pass::SHADOWS, |list| cast_shadow(list, frame, piece));
            let Some(mut canvas) = piece.bounds().intersection(screen).and_then(|area| shelves.take(area)) else {
                return;
            };
            piece.paint(&mut canvas, frame.eye());
            let depths = piece.near.depth..piece.far.depth;
            self.painted.push(PaintedPiece { depths, cell: canvas.cell, palette: palette(frame, piece) });
        });
    }

    /// The depths of the piece whose turn is next.
    pub fn furthest(&self) -> Option<Range<Fixed>> {
        self.painted.last().map(|piece| piece.depths.clone())
    }

    pub fn draw_furthest(&mut self, list: &mut DrawList) {
        if let Some(piece) = self.painted.pop() {
            self.atlas.record(list, piece.cell, &piece.palette);
        }
    }
}

/// Gives `visit` the pieces from near to far.
fn find_pieces(frame: &ChaseFrame<'_>, mut visit: impl FnMut(&Piece<'_>)) {
    let walls = &frame.world.walls;
    let track = frame.track();
    let sight = (frame.road.sight() * SEEN_LIKE).min(frame.moment.constants.draw_distance);
    let Some((mut section, mut near)) = Profile::nearest(frame) else { return };
    while near.depth < sight {
        let end = end_of_piece(frame, section, near.depth);
        let Some(far) = Profile::at(frame, end) else { return };
        let grown = far.depth.progress(sight, sight - sight * GROWING_SHARE);
        let is_on_the_road = track.overrun(track.step() * section + track.step() / 2).is_none();
        let mut visit_side = |side: Side, like: Side, near: Profile, far: Profile| {
            let Some(id) = walls.at(section)[like as usize].filter(|_| is_on_the_road) else { return };
            let look = walls.look(id);
            let begins = walls.at(section - 1)[like as usize] != Some(id);
            visit(&Piece { side, look, near, far, height: look.size.height * grown, begins });
        };
        for side in Side::BOTH {
            visit_side(side, side, near, far);
        }
        // The other arm's are further off, so they come later.
        if let Some((near_arm, far_arm)) = track.section(section).arm.zip(track.sides_at_end_of(end - 1).arm) {
            for side in [near_arm.side, near_arm.side.opposite()] {
                visit_side(side, side.opposite(), near.on_the_twin(near_arm), far.on_the_twin(far_arm));
            }
        }
        section = end;
        near = far;
        near.wall = track.section(end).wall;
    }
}

/// The section at which a piece that starts in `section` ends. Ends are fixed to the track, so they do not swim.
fn end_of_piece(frame: &ChaseFrame<'_>, section: i32, depth: Fixed) -> i32 {
    let walls = &frame.world.walls;
    let doublings = (depth.floor() / SHORT_PIECES_UNTIL) as u32;
    let sections = (doublings + 1).next_power_of_two().min(MOST_SECTIONS_IN_A_PIECE) as i32;
    let longest = (section.div_euclid(sections) + 1) * sections;
    (section + 1..longest).find(|&next| walls.at(next) != walls.at(section)).unwrap_or(longest)
}

/// Whether the sun is behind the wall on this side, as seen from the road.
fn is_in_shade(frame: &ChaseFrame<'_>, side: Side) -> bool {
    frame.world.art.theme.shadow_fall().x * side.sign() < Fixed::ZERO
}

fn palette(frame: &ChaseFrame<'_>, piece: &Piece<'_>) -> Palette {
    let WallLook { sunny, shaded, picture, .. } = piece.look;
    let constants = frame.moment.constants;
    let lit = if is_in_shade(frame, piece.side) { shaded } else { sunny };
    let depth = piece.near.depth;
    let fog = frame.world.art.fog_on(*picture, depth, constants);
    frame.road.through_the_air(Wash::NONE, Air::new(fog), depth).over(lit)
}

/// Only a shadow that falls toward the road is worth drawing. The other lies behind its wall.
fn cast_shadow(list: &mut DrawList, frame: &ChaseFrame<'_>, piece: &Piece<'_>) {
    let art = &frame.world.art;
    if !is_in_shade(frame, piece.side) || art.props[piece.look.picture].shadow.is_none() {
        return;
    }
    let fall = art.theme.shadow_fall().x * frame.moment.constants.shadow_length;
    let foot = piece.near.centre_across + piece.near.wall[piece.side as usize] * piece.side.sign();
    let edges = [piece.look.clearance.min(piece.height), piece.height].map(|height| foot + fall * height);
    let rows = frame.road.rows_up_from(piece.near.first_row_beyond());
    for row in rows.iter().take_while(|row| row.y > piece.far.first_row_beyond()) {
        let [low, high] = edges.map(|across| first_pixel_from(row.centre + across * row.scale));
        list.shadow(row.y, low.min(high), low.max(high));
    }
}
