//! A frame as the steps that a painter would take, and the picture after only some of them.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use crate::raster::{DrawList, Paint, Plane, Rect, Rgb};

/// The colour of the box round what the latest step drew.
const OUTLINE: Rgb = Rgb::new(0xFF_40FF);

#[derive(Clone, Copy, Debug)]
pub struct DrawingStep {
    /// The index of the plane that it draws a part of.
    plane: usize,
    part: PlanePart,
}

#[derive(Clone, Copy, Debug)]
enum PlanePart {
    /// All the spans at one y.
    Spans {
        y: u16,
    },
    Shadows,
    Sprite {
        index: usize,
    },
}

impl Display for DrawingStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plane = self.plane + 1;
        match self.part {
            PlanePart::Spans { y } => write!(f, "plane {plane}: row {y}"),
            PlanePart::Shadows => write!(f, "plane {plane}: shadows"),
            PlanePart::Sprite { index } => write!(f, "plane {plane}: sprite {}", index + 1),
        }
    }
}

/// Plane by plane: the spans, then the shadows, then the sprites.
pub fn steps_of(frame: &DrawList) -> Vec<DrawingStep> {
    let mut steps = Vec::new();
    for (plane, contents) in frame.planes().iter().enumerate() {
        // From the bottom up, as the road's rows are worked out.
        let painted: BTreeSet<u16> = contents.spans().map(|span| span.run.y).collect();
        for y in painted.into_iter().rev() {
            steps.push(DrawingStep { plane, part: PlanePart::Spans { y } });
        }
        if contents.shadows().next().is_some() {
            steps.push(DrawingStep { plane, part: PlanePart::Shadows });
        }
        for index in 0..contents.sprites().len() {
            steps.push(DrawingStep { plane, part: PlanePart::Sprite { index } });
        }
    }
    steps
}

/// Records as much of `frame` as these `steps` draw.
pub fn draw(list: &mut DrawList, frame: &DrawList, steps: &[DrawingStep]) {
    for of_one_plane in steps.chunk_by(|earlier, later| earlier.plane == later.plane) {
        let plane = &frame.planes()[of_one_plane[0].plane];
        copy_parts(list, plane, of_one_plane);
    }
}

/// Records a new plane with the parts of `plane` that the `steps` name.
fn copy_parts(list: &mut DrawList, plane: &Plane, steps: &[DrawingStep]) {
    list.next_plane();
    list.set_shade(plane.shade());
    let mut is_y_shown = vec![false; list.size().height.into()];
    for step in steps {
        match step.part {
            PlanePart::Spans { y } => is_y_shown[usize::from(y)] = true,
            PlanePart::Shadows => {
                for run in plane.shadows() {
                    list.shadow(run.y.into(), run.left.into(), run.right.into());
                }
            }
            PlanePart::Sprite { index } => list.blit(&plane.sprites()[index]),
        }
    }
    for span in plane.spans() {
        if is_y_shown[usize::from(span.run.y)] {
            list.span(span.run.y.into(), span.run.left.into(), span.run.right.into(), span.paint);
        }
    }
}

/// Records a box just outside what a `step` of `frame` draws. Shadows are scattered, so they get none.
pub fn outline(list: &mut DrawList, frame: &DrawList, step: &DrawingStep) {
    let inside = match step.part {
        PlanePart::Spans { y } => Rect::new(0, y.into(), list.size().width.into(), 1),
        PlanePart::Sprite { index } => frame.planes()[step.plane].sprites()[index].rect(),
        PlanePart::Shadows => return,
    };
    list.next_plane();
    for y in [inside.top - 1, inside.bottom] {
        list.span(y, inside.left - 1, inside.right + 1, Paint::Solid(OUTLINE));
    }
    for x in [inside.left - 1, inside.right] {
        list.rect(Rect { left: x, right: x + 1, ..inside }, Paint::Solid(OUTLINE));
    }
}
