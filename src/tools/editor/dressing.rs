//! Placing, moving and removing pictures, and saying where zones begin. None of it changes what a car can feel.
//!
//! One picture is in hand, and a click on open ground stands a copy of it there.

use super::drag::{Drag, Pull};
use super::mode::Mode;
use super::notice::StatusNote;
use super::rects::holds;
use super::rounding::{DECIMETRES, rounded_position};
use super::setting_steps::cycled;
use super::{Editor, MouseButton};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Rect;
use crate::world::Track;
use crate::world::track::{Draft, Landmark, PictureName, PlacedPicture, Side, ZoneChoice, rounded};

/// On the plan a picture has its true size, but its longer side has at least this many points of the screen.
const LEAST_SIDE_ON_THE_PLAN: i32 = 14;
/// A picture is hit from this many points of the screen.
const GRIP: i32 = 2;
/// The metres from the wall to the nearest picture that the mouse can place.
const WALL_CLEARANCE: Fixed = fx!(0.5);
/// From this many metres off the road, a picture is hard to see from it.
const FAR_OFF: Fixed = fx!(70);
/// A step multiplies a picture's height by this.
const HEIGHT_FACTOR: Fixed = fx!(1.1);
/// The preview looks at a picture from this many metres before it, and more by so many times its distance from the road.
const VIEWING_DISTANCE: Fixed = fx!(14);
const VIEWING_GROWTH: i32 = 2;

/// The `along` from which a landmark is in full view.
pub fn viewpoint_of(landmark: &Landmark, track: &Track) -> Fixed {
    let along = landmark.along - VIEWING_DISTANCE - landmark.across.abs() * VIEWING_GROWTH;
    track.in_lap(along).max(track.extent().start)
}

impl Editor {
    pub(super) fn picture_in_hand(&self) -> Option<&PictureName> {
        self.in_hand.as_ref().or(self.catalogue.first_choice())
    }

    /// It changes no picture that has been placed.
    pub(super) fn take_in_hand(&mut self, name: PictureName) {
        self.in_hand = Some(name);
        self.height_in_hand = None;
        self.selected_picture = None;
    }

    pub(super) fn step_picture(&mut self, step: i32) {
        let names = self.catalogue.names(&self.library);
        if let Some(now) = self.picture_in_hand().filter(|_| !names.is_empty()) {
            let choices: Vec<&PictureName> = names.iter().collect();
            self.take_in_hand(cycled(&choices, now, step).clone());
        }
    }

    /// In metres, as a picture with this `name` and `height` would stand.
    fn height_of(&self, name: &PictureName, height: Option<Fixed>) -> Fixed {
        let own_height = self.catalogue.thumbnail(name).map(|thumbnail| thumbnail.height);
        height.or(own_height).unwrap_or(PlacedPicture::USUAL_HEIGHT)
    }

    /// Its width and its height in metres. One that is not there is taken for a square.
    fn size_of(&self, picture: &PlacedPicture) -> Vec2 {
        let height = self.height_of(&picture.name, picture.height);
        self.catalogue.thumbnail(&picture.name).map_or(Vec2::new(height, height), |thumbnail| thumbnail.size_at(height))
    }

    pub(super) fn shown_height_in_hand(&self) -> Option<Fixed> {
        Some(self.height_of(self.picture_in_hand()?, self.height_in_hand))
    }

    /// Of the picture in hand, and of the selected one.
    pub(super) fn step_picture_height(&mut self, step: i32) {
        let Some(height) = self.shown_height_in_hand() else { return };
        let change = (height * HEIGHT_FACTOR - height).max(PlacedPicture::LEAST_HEIGHT);
        let height = rounded(height + change * step, DECIMETRES);
        self.height_in_hand = Some(height.clamp(PlacedPicture::LEAST_HEIGHT, PlacedPicture::MOST_HEIGHT));
        if let Some(index) = self.selected_picture {
            self.draft.pictures[index].height = self.height_in_hand;
        }
    }

    /// The pixels that a picture takes on the plan. It stands on its position.
    pub(super) fn pixels_of(&self, picture: &PlacedPicture) -> Rect {
        let metres = self.size_of(picture);
        let least_scale = self.camera.pixels(LEAST_SIDE_ON_THE_PLAN) / metres.x.max(metres.y);
        let size = metres * self.camera.pixels_per_metre().max(least_scale);
        let foot = self.camera.pixel(picture.position);
        let (width, height) = (size.x.round().max(1), size.y.round().max(1));
        Rect::new(foot.x.round() - width / 2, foot.y.round() - height, width, height)
    }

    /// The index of the one that a press would take hold of: the one whose foot is nearest.
    pub(super) fn picture_at_pointer(&self) -> Option<usize> {
        if !self.camera.shows(self.pointer) {
            return None;
        }
        let margin = GRIP * self.camera.pixels_per_point;
        let pictures = &self.draft.pictures;
        let is_hit = |index: &usize| holds(self.pixels_of(&pictures[*index]).widened(margin), self.pointer);
        let distance_to_foot = |index: &usize| (self.camera.pixel(pictures[*index].position) - self.pointer).length();
        (0..pictures.len()).filter(is_hit).min_by_key(distance_to_foot)
    }

    /// The index of the point that is nearest along the road to the pointer, if that is on the road.
    pub(super) fn point_at_pointer(&self) -> Option<usize> {
        let sections = &self.survey.as_ref().ok()?.sections;
        let nearest_to = |section: i32| (0..sections.len()).min_by_key(|&index| (sections[index] - section).abs());
        self.handle_at_pointer().or_else(|| nearest_to(self.section_at_pointer()?))
    }

    pub(super) fn press_to_dress(&mut self, button: MouseButton) {
        let before = self.snapshot();
        let held = self.camera.position(self.pointer);
        match (self.picture_at_pointer(), self.point_at_pointer(), button) {
            (Some(picture), _, MouseButton::Left) => {
                self.select_picture(picture);
                self.start_to_pull(Pull::Picture, before);
            }
            (Some(picture), _, MouseButton::Right) => {
                self.selected_picture = Some(picture);
                self.delete_selected_picture();
            }
            (None, Some(point), MouseButton::Left) => {
                self.select(point);
                self.choose_handles();
            }
            (None, Some(point), MouseButton::Right) => {
                self.select(point);
                self.draft.points[point].zone = None;
                self.commit(before);
            }
            (None, None, MouseButton::Left) => self.drag = Some(Drag::PlaceOrPan { held, pressed_at: self.pointer }),
            (None, None, MouseButton::Right) => self.drag = Some(Drag::Pan { held }),
        }
    }

    fn select_picture(&mut self, index: usize) {
        self.selected_picture = Some(index);
        self.take_selected_picture_in_hand();
        self.update_survey();
        self.move_cursor_to_selected();
    }

    pub(super) fn take_selected_picture_in_hand(&mut self) {
        if let Some(index) = self.selected_picture {
            self.in_hand = Some(self.draft.pictures[index].name.clone());
            self.height_in_hand = self.draft.pictures[index].height;
        }
    }

    /// The `along` from which to look at the picture that is pointed at, if one is.
    pub(super) fn viewpoint_at_pointer(&self) -> Option<Fixed> {
        let track = &self.survey.as_ref().ok()?.track;
        let index = self.picture_at_pointer().filter(|_| self.mode == Mode::Dress)?;
        Some(viewpoint_of(&track.landmarks()[index], track))
    }

    /// Stands the picture in hand at `position`, or as near to it as it can stand.
    pub(super) fn place_picture(&mut self, position: Vec2) {
        let Some(name) = self.picture_in_hand().cloned() else { return };
        if self.survey.is_err() {
            self.notice = Some(StatusNote::warning("Sketch a road first: press N"));
        } else if self.draft.pictures.len() >= Draft::MOST_PICTURES {
            self.notice = Some(StatusNote::warning("A track can have no more pictures"));
        } else {
            let before = self.snapshot();
            let mut picture = PlacedPicture { name, position, height: self.height_in_hand, origin: None };
            picture.position = self.clear_of_the_road(&picture);
            self.draft.pictures.push(picture);
            self.commit(before);
            self.select_picture(self.draft.pictures.len() - 1);
            self.warn_if_far_off();
        }
    }

    /// On a plan of a long track, what looks to be beside the road is a long way from it.
    fn warn_if_far_off(&mut self) {
        let Some((survey, index)) = self.survey.as_ref().ok().zip(self.selected_picture) else { return };
        let metres = survey.track.landmarks()[index].across.abs();
        if metres > FAR_OFF {
            let advice = "Drag it onto the road to stand it by the wall.";
            self.notice = Some(StatusNote::warning(format_args!("It is {metres:.0} m from the road. {advice}")));
        }
    }

    /// Puts the selected one `offset` from where it stands in `before`.
    pub(super) fn pull_picture(&mut self, before: &Draft, offset: Vec2) {
        let Some(index) = self.selected_picture else { return };
        let mut picture = before.pictures[index].clone();
        picture.position += offset;
        self.draft.pictures[index].position = self.clear_of_the_road(&picture);
    }

    /// The nearest position to a picture's that is behind the wall, leaves the tarmac free, and is in sight.
    fn clear_of_the_road(&self, picture: &PlacedPicture) -> Vec2 {
        let mut position = picture.position;
        if let Ok(survey) = &self.survey {
            let track = &survey.track;
            let Landmark { along, across, .. } = track.landmark_of(picture);
            let road = track.road_at(along);
            let side = Side::of(across);
            let wall = road.wall[side as usize];
            let nearest = (wall + WALL_CLEARANCE).max(road.edge[side as usize] + self.size_of(picture).x / 2);
            let furthest = wall + Landmark::FURTHEST - WALL_CLEARANCE;
            let distance = across.abs().max(nearest).min(furthest);
            position = track.position(track.place(along, distance * side.sign()));
        }
        rounded_position(position, DECIMETRES)
    }

    pub(super) fn delete_selected_picture(&mut self) {
        let before = self.snapshot();
        match self.selected_picture.take() {
            Some(index) => drop(self.draft.pictures.remove(index)),
            None => self.notice = Some(StatusNote::warning("Click a picture first")),
        }
        self.commit(before);
    }

    /// What holds from the selected point on.
    pub(super) fn zone_at_selected(&self) -> ZoneChoice {
        self.draft.zone_after_each_point().nth(self.selected).unwrap_or(ZoneChoice::Auto)
    }

    /// The point has the key only if it changes what holds before it.
    pub(super) fn step_zone(&mut self, step: i32) {
        let numbers = (0..self.catalogue.zone_count()).map(ZoneChoice::Number);
        let choices: Vec<ZoneChoice> = [ZoneChoice::Auto].into_iter().chain(numbers).collect();
        let wanted = cycled(&choices, self.zone_at_selected(), step);
        self.selected_picture = None;
        self.draft.points[self.selected].zone = None;
        if self.zone_at_selected() != wanted {
            self.draft.points[self.selected].zone = Some(wanted);
        }
    }
}
