//! The editor, worked as a user would: by keys and strokes of the mouse.

mod dressing;
mod editing;
mod golden;
mod hazards;
mod open_roads;
mod recovery;
mod saving;
mod screen;
mod sketching;

use std::sync::Arc;

use super::{Editor, EditorEvent, EditorRequest, MouseButton, SaveOutcome};
use crate::keys::Key;
use crate::math::{Ticks, Vec2, fx};
use crate::raster::{DrawList, Framebuffer, Rasterizer, Rect, Size};
use crate::road::Constants;
use crate::scene::Art;
use crate::scene::ui::Fonts;
use crate::sim::Seat;
use crate::sim::race::{Race, Setup};
use crate::world::{Library, Source, Track};

const SQUARE: &str = "\
# Four corners.
format = 1
kind = \"track\"
points = [
  { x = 0, y = 0 },     # the line
  { x = 600, y = 0 },
  { x = 600, y = 400 }, # the far corner
  { x = 0, y = 400 },
]
";

fn source(text: &str) -> Source {
    Source::new("loop.toml", text.as_bytes()).unwrap()
}

/// An editor, with a frame to draw in.
struct Harness {
    editor: Editor,
    list: DrawList,
    fonts: Fonts,
    art: Art,
}

impl Harness {
    fn open(text: &str) -> Self {
        Self::open_at(text, Size { width: 640, height: 360 })
    }

    fn open_at(text: &str, size: Size) -> Self {
        let editor = Editor::new("loop", Some(&source(text)), &Library::default()).unwrap();
        Self { editor, list: DrawList::new(size), fonts: Fonts::default(), art: Art::default() }
    }

    fn draw(&mut self) {
        self.list.clear();
        self.editor.draw(&mut self.list, &self.fonts, &Constants::default(), &mut self.art);
    }

    fn frame(&mut self) -> Framebuffer {
        self.draw();
        let mut frame = Framebuffer::new(self.list.size());
        Rasterizer::default().draw(&self.list, frame.pixels_mut());
        frame
    }

    fn pixels_in(&mut self, rect: Rect) -> Vec<u32> {
        let frame = self.frame();
        let scanlines: Vec<&[u32]> = frame.pixels().chunks(frame.size().width.into()).collect();
        let scanlines = &scanlines[rect.top as usize..rect.bottom as usize];
        scanlines.iter().flat_map(|scanline| &scanline[rect.left as usize..rect.right as usize]).copied().collect()
    }

    /// Presses keys such as `H` or `Shift+H` in turn, and returns what the last one asked for.
    fn keys(&mut self, chords: &str) -> Option<EditorRequest> {
        let mut request = None;
        for chord in chords.split(' ') {
            let key = Key::named(chord.rsplit('+').next().unwrap());
            let ctrl = chord.contains("Ctrl+");
            let shift = chord.contains("Shift+");
            request = self.editor.handle(EditorEvent::Key { key, ctrl, shift });
        }
        request
    }

    /// Where on the plan the position `x` metres east and `y` north is.
    fn pixel(&self, x: i32, y: i32) -> [i32; 2] {
        let pixel = self.editor.camera.pixel(Vec2::int(x, y));
        [pixel.x.round(), pixel.y.round()]
    }

    /// Drags through `pixels`, and returns what the press asked for.
    fn stroke(&mut self, button: MouseButton, pixels: &[[i32; 2]]) -> Option<EditorRequest> {
        self.editor.handle(EditorEvent::Pointer(pixels[0]));
        let request = self.editor.handle(EditorEvent::Press { button, shift: false });
        for &pixel in pixels {
            self.editor.handle(EditorEvent::Pointer(pixel));
        }
        self.editor.handle(EditorEvent::Release);
        request
    }

    /// The track that Enter asks to race.
    fn track(&mut self) -> Arc<Track> {
        match self.keys("Enter") {
            Some(EditorRequest::Race(track)) => track,
            _ => panic!("no race: {:?}", self.editor.notice),
        }
    }

    /// Saves, and returns the file's text.
    fn save(&mut self) -> String {
        let Some(EditorRequest::Save(save)) = self.keys("Ctrl+S") else { panic!("no save") };
        assert!(self.editor.saved(SaveOutcome::Written).is_none());
        save.text
    }
}

/// Whether the autopilot gets round in five minutes.
fn can_be_lapped(track: Arc<Track>) -> bool {
    let usual = Setup::usual(track, &Library::default()).unwrap();
    let mut race = Race::new(Setup { laps: 1, ..usual });
    while !race.entrant(Seat::FIRST).finished() && race.clock() < Ticks::from_seconds(fx!(300)) {
        let controls = race.autopilot(Seat::FIRST);
        race.step(&[controls]);
    }
    race.entrant(Seat::FIRST).finished()
}
