//! The pictures on the plan: the tracing under the road, and those that are placed beside it. And the zones' flags.

use super::CHOSEN;
use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, NIGHT, Ui};
use crate::tools::editor::mode::Mode;
use crate::tools::editor::tracing::TracingArt;
use crate::tools::editor::{Editor, plan};
use crate::tools::small;
use crate::world::track::{Footing, PlacedPicture, ZoneChoice};

/// From the middle of a corner's grip to its edge.
const GRIP_RADIUS: i32 = 3;
/// From the road to the top of a zone's flag.
const FLAG_HEIGHT: i32 = 20;

impl Editor {
    /// What follows is in a new plane.
    pub(super) fn draw_tracing(&self, list: &mut DrawList) {
        let Some(tracing) = &self.draft.tracing else { return };
        let Some(TracingArt { sprite, palette }) = self.tracing_art() else { return };
        let [north_west, ..] = self.corners_of(tracing);
        let corner = self.camera.pixel(north_west);
        let scale = tracing.width * self.camera.pixels_per_metre() / sprite.width();
        let faded = palette.fogged(plan::PAPER, Fixed::int(self.tracing_fade) / 100);
        list.sprite(sprite, &faded, &Placement { clip: self.camera.area, ..Placement::new(corner, scale) });
        list.next_plane();
    }

    /// Its outline, with a grip at each corner.
    pub(super) fn draw_tracing_frame(&self, list: &mut DrawList) {
        let Some(tracing) = &self.draft.tracing else { return };
        let corners = self.corners_of(tracing).map(|corner| self.camera.pixel(corner));
        let point = self.camera.pixels_per_point;
        let [north_west, _, south_east, _] = corners;
        let outline = Rect {
            left: north_west.x.floor(),
            top: north_west.y.floor(),
            right: south_east.x.floor(),
            bottom: south_east.y.floor(),
        };
        draw_frame(list, outline, point, CHOSEN);
        for (index, corner) in corners.into_iter().enumerate() {
            let grip = Rect::new(corner.x.floor(), corner.y.floor(), 0, 0).widened(GRIP_RADIUS * point);
            let is_pointed_at = self.corner_at_pointer() == Some(index);
            list.rect(grip.widened(point), Paint::Solid(NIGHT));
            list.rect(grip, Paint::Solid(if is_pointed_at { Rgb::WHITE } else { CHOSEN }));
        }
    }

    /// What follows is in a new plane.
    pub(super) fn draw_placed_pictures(&self, list: &mut DrawList) {
        let is_dressing = self.mode == Mode::Dress;
        let pointed_at = self.picture_at_pointer().filter(|_| is_dressing && self.drag.is_none());
        let point = self.camera.pixels_per_point;
        for (index, picture) in self.draft.pictures.iter().enumerate() {
            let rect = self.pixels_of(picture);
            let thumbnail = self.catalogue.thumbnail(&picture.name);
            if let Some(thumbnail) = thumbnail {
                let scale = Fixed::int(rect.height()) / thumbnail.sprite.height();
                let placement =
                    Placement { clip: self.camera.area, ..Placement::new(Vec2::int(rect.left, rect.top), scale) };
                list.sprite(&thumbnail.sprite, &thumbnail.palette, &placement);
            }
            let frame = rect.widened(2 * point);
            if is_dressing && self.selected_picture == Some(index) {
                draw_frame(list, frame, point, CHOSEN);
            } else if pointed_at == Some(index) {
                draw_frame(list, frame, point, Rgb::WHITE);
            } else if thumbnail.is_none() {
                draw_frame(list, frame, point, plan::ALARM);
            }
        }
        list.next_plane();
    }

    /// Under each picture that the game would leave out, the reason.
    pub(super) fn draw_picture_warnings(&self, ui: &mut Ui<'_>) {
        let Ok(survey) = &self.survey else { return };
        for landmark in survey.track.landmarks() {
            let PlacedPicture { name, position, .. } = &landmark.picture;
            let warning = match landmark.footing {
                _ if self.catalogue.thumbnail(name).is_none() => "missing",
                Footing::Tarmac => "on the road",
                Footing::OutOfSight => "too far",
                Footing::Verge | Footing::BeyondTheWall => continue,
            };
            if self.camera.sees(*position) {
                let foot = self.panes.in_points(self.camera.pixel(*position));
                ui.text(foot.x.floor(), foot.y.floor() + 5, small(Ink::Red, Align::Centre), warning);
            }
        }
    }

    /// A flag with its number at each point where a zone begins.
    pub(super) fn draw_zone_flags(&self, ui: &mut Ui<'_>) {
        for point in self.draft.points.iter().filter(|point| self.camera.sees(point.position)) {
            let Some(zone) = point.zone else { continue };
            let foot = self.panes.in_points(self.camera.pixel(point.position));
            let pole = Rect::new(foot.x.floor(), foot.y.floor() - FLAG_HEIGHT, 1, FLAG_HEIGHT - 3);
            let (x, y) = (pole.left + 3, pole.top + 2);
            let style = small(Ink::White, Align::Left);
            let width = match zone {
                ZoneChoice::Auto => ui.text(x, y, style, ZoneChoice::AUTO),
                ZoneChoice::Number(number) => ui.text(x, y, style, format_args!("zone {number}")),
            };
            ui.fill(Rect::new(pole.left, pole.top, width + 5, LINE_HEIGHT), Paint::Solid(plan::ZONE));
            ui.fill(pole, Paint::Solid(Rgb::WHITE));
        }
    }
}

/// A line that is `thickness` pixels wide, just inside `rect`.
fn draw_frame(list: &mut DrawList, rect: Rect, thickness: i32, colour: Rgb) {
    let inside = rect.widened(-thickness);
    let sides = [
        Rect { bottom: inside.top, ..rect },
        Rect { top: inside.bottom, ..rect },
        Rect { right: inside.left, ..rect },
        Rect { left: inside.right, ..rect },
    ];
    for side in sides {
        list.rect(side, Paint::Solid(colour));
    }
}
