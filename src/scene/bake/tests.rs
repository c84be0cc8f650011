//! The baker as a whole: a plain block against hand calculation, and the built-in bodies all round.

use super::*;
use crate::math::{Angle, Fixed, Vec2};
use crate::world::{Body, Kind, Library};

/// 2 m wide, 1 m high and 4 m long: a lamp for a tail, a white nose, painted flanks and a glass top.
const BLOCK: &str = r#"
    { material = "lamp", points = [[0, 0, -2], [1, 0, -2], [1, 1, -2], [0, 1, -2]] },
    { material = "white", points = [[0, 0, 2], [0, 1, 2], [1, 1, 2], [1, 0, 2]] },
    { material = "paint", points = [[1, 0, -2], [1, 0, 2], [1, 1, 2], [1, 1, -2]] },
    { material = "glass", points = [[0, 1, -2], [1, 1, -2], [1, 1, 2], [0, 1, 2]] },"#;

fn model(faces: &str) -> Model {
    Model::new(&toml::from_str::<Body>(&format!("faces = [{faces}]")).unwrap())
}

fn built_in() -> Vec<Model> {
    let library = Library::default();
    library.ids(Kind::Body).iter().map(|id| Model::new(&library.body(id).unwrap())).collect()
}

/// The angles are in degrees.
fn view(projection: Projection, yaw: i32, pitch: i32, pixels_per_metre: i32) -> Viewpoint {
    Viewpoint {
        yaw: Angle::from_degrees(Fixed::int(yaw)),
        pitch: Angle::from_degrees(Fixed::int(pitch)),
        pixels_per_metre: Fixed::int(pixels_per_metre),
        projection,
    }
}

fn bake(model: &Model, view: Viewpoint) -> Baked {
    Baker::default().bake(model, &view)
}

fn rows(cutout: &Cutout) -> std::slice::Chunks<'_, u8> {
    cutout.texels.chunks(cutout.width)
}

#[test]
fn the_chase_scale_holds_at_the_tail() {
    let car = bake(&model(BLOCK), view(Projection::Chase, 0, 0, 80)).car;
    assert_eq!((car.width, car.height, car.foot), (160, 80, Vec2::int(80, 80)));
    assert!(car.texels.iter().all(|&texel| texel == palette::LAMP));
}

#[test]
fn from_overhead_the_foot_is_central_and_the_shadow_shows_all_round() {
    let Baked { car, shadow } = bake(&model(BLOCK), view(Projection::Parallel, 0, 90, 20));
    assert_eq!((car.width, car.height, car.foot), (40, 80, Vec2::int(20, 40)));
    assert_eq!((shadow.width, shadow.height, shadow.foot), (44, 84, Vec2::int(21, 42)));
    assert_eq!(shadow.texels.iter().max(), Some(&1));
}

#[test]
fn a_positive_yaw_turns_the_nose_to_the_right() {
    let block = model(BLOCK);
    let from_behind = bake(&block, view(Projection::Parallel, 45, 0, 20)).car;
    assert_eq!(from_behind.texels[0], palette::LAMP, "the tail is on the left");
    let from_ahead = bake(&block, view(Projection::Parallel, 135, 0, 20)).car;
    assert_eq!(from_ahead.texels[from_ahead.width - 1], palette::WHITE, "the nose is on the right");
}

#[test]
fn the_tail_stays_level_while_the_car_is_sheared() {
    let top_of_tail = |car: &Cutout, column: usize| rows(car).position(|row| row[column] == palette::LAMP);
    let sheared = bake(&model(BLOCK), view(Projection::Chase, 20, 12, 80)).car;
    assert_eq!(top_of_tail(&sheared, 5), top_of_tail(&sheared, 80));
    let turned = bake(&model(BLOCK), view(Projection::Chase, 50, 12, 80)).car;
    assert_ne!(top_of_tail(&turned, 5), top_of_tail(&turned, 80));
}

fn tone_of_flank(yaw: i32) -> u8 {
    let car = bake(&model(BLOCK), view(Projection::Parallel, yaw, 0, 20)).car;
    let paint = palette::DARKEST_TONE..=palette::LIGHTEST_TONE;
    car.texels.into_iter().find(|texel| paint.contains(texel)).unwrap()
}

#[test]
fn the_flank_that_faces_left_is_the_lighter() {
    let left = tone_of_flank(-30);
    let right = tone_of_flank(30);
    assert!(left > right, "tones {left} and {right}");
}

/// How many texels are clear in one picture and not in the other's mirror image.
fn unmirrored_texels(left: &Cutout, right: &Cutout) -> usize {
    let mut count = 0;
    for (left_row, right_row) in rows(left).zip(rows(right)) {
        for (&texel, &twin) in left_row.iter().zip(right_row.iter().rev()) {
            count += usize::from((texel == palette::CLEAR) != (twin == palette::CLEAR));
        }
    }
    count
}

#[test]
fn built_in_bodies_fill_tight_cutouts_with_mirrored_outlines() {
    for model in built_in() {
        for yaw in (0..=180).step_by(15) {
            for pitch in [5, 18] {
                let left = bake(&model, view(Projection::Chase, -yaw, pitch, 80)).car;
                let right = bake(&model, view(Projection::Chase, yaw, pitch, 80)).car;
                assert_eq!((left.width, left.height), (right.width, right.height), "at {yaw}°");
                assert_eq!(left.foot.x + right.foot.x, Fixed::int(left.width as i32));
                // An edge that passes exactly through a sample takes it on one side only.
                let unlike = unmirrored_texels(&left, &right);
                assert!(unlike * 1000 < left.texels.len(), "{unlike} texels at {yaw}°");
                assert!(right.texels.iter().all(|&texel| texel <= 15));
                assert!(rows(&right).all(|row| row.iter().any(|&texel| texel != palette::CLEAR)));
            }
        }
    }
}

fn shows_tail_lamps(model: &Model, yaw: i32) -> bool {
    let car = bake(model, view(Projection::Chase, yaw, 12, 80)).car;
    car.texels.iter().any(|&slot| slot >= palette::LAMP)
}

#[test]
fn built_in_bodies_show_tail_lamps_only_from_behind() {
    for model in built_in() {
        assert!(shows_tail_lamps(&model, 0));
        assert!(!shows_tail_lamps(&model, 180));
    }
}

#[test]
fn one_bake_leaves_no_trace_on_the_next() {
    let model = built_in().remove(0);
    let mut baker = Baker::default();
    baker.bake(&model, &view(Projection::Chase, 90, 12, 80));
    let small = view(Projection::Parallel, 45, 32, 16);
    assert_eq!(baker.bake(&model, &small), bake(&model, small));
}

#[test]
fn freak_bodies_bake_from_every_side() {
    for points in [
        "[0, 0, 0], [0, 0, 0], [0, 0, 0]",
        "[-4, -4, -4], [4, 4, 4], [4, -4, 4]",
        "[4, 4, 0], [-4, 4, 0], [4, 3.9999, 0]",
        "[0, 0, 0], [2, 0, 1], [0, 1, 1], [1, 1.5, 0], [1, -1, 2]",
    ] {
        let model = model(&format!(r#"{{ material = "paint", points = [{points}] }}"#));
        for (projection, pitch) in
            [(Projection::Chase, -10), (Projection::Chase, 0), (Projection::Chase, 45), (Projection::Parallel, 90)]
        {
            for yaw in (0..360).step_by(30) {
                let Baked { car, shadow } = bake(&model, view(projection, yaw, pitch, 20));
                assert!([car, shadow].iter().all(|cutout| cutout.texels.len() == cutout.width * cutout.height));
            }
        }
    }
}

#[test]
fn braking_brightens_the_tail_lamps_and_nothing_else() {
    let paint = [1, 2, 3, 4, 5, 6];
    let coasting = palette(paint, false);
    let braking = palette(paint, true);
    let brightness = |rgb: u32| rgb.to_be_bytes().map(u32::from).iter().sum::<u32>();
    assert_eq!(coasting[..6], paint);
    assert_eq!(coasting[..13], braking[..13]);
    assert!((13..15).all(|index| brightness(braking[index]) > brightness(coasting[index])));
}

#[test]
fn wheels_are_found_where_a_body_has_them_and_a_block_has_none() {
    let millimetres = |wheel: Wheel| [wheel.forward, wheel.radius].map(|metres| (metres * 1000).round());
    let comet = Model::new(&Library::default().body("comet").unwrap());
    assert_eq!(comet.wheels().into_iter().map(millimetres).collect::<Vec<_>>(), [[-1300, 345], [1200, 315]]);
    assert!(built_in().iter().all(|model| model.wheels().len() >= 2));
    assert!(model(BLOCK).wheels().is_empty());
}

#[test]
fn the_wheels_fill_the_holes_that_they_leave_in_the_body_and_no_more() {
    // Only the garage's cars have their wheels taken off.
    let library = Library::default();
    for id in library.ids(Kind::Car) {
        let model = Model::new(&library.body(&library.car(id).unwrap().body).unwrap());
        for yaw in [0, -25, 90, 180] {
            let view = view(Projection::Chase, yaw, 12, 80);
            let whole = bake(&model, view).car;
            let mut body = whole.clone();
            let wheels = Baker::default().take_wheels_off(&mut body, &model, &model.wheels(), &view);
            assert_ne!(body, whole, "at {yaw}°");
            for (index, &texel) in (0..).zip(&whole.texels) {
                let from_foot = Vec2::int(index % whole.width as i32, index / whole.width as i32) - whole.foot;
                let shows = |part: &Cutout| {
                    let on_it = from_foot + part.foot;
                    part.texel(on_it.x.round(), on_it.y.round()) != palette::CLEAR
                };
                assert_eq!(shows(&body) || wheels.iter().any(shows), texel != palette::CLEAR, "at {yaw}°");
            }
        }
    }
}

#[test]
fn the_wheels_of_an_imported_body_turn() {
    use crate::import::body::{Body, Options};
    use crate::world::{Document, Problem, Source};

    let model = Source::new("wedge.obj", include_bytes!("../../../tests/formats/models-1/wedge.obj")).unwrap();
    let made = Body::make(&model, &Options::default(), &|_| Err(Problem::new("it has no materials"))).unwrap();
    let source = Source::new("wedge.toml", made.text.as_bytes()).unwrap();
    let wheels = Model::new(&Document::parse(&source).unwrap().read(Kind::Body).unwrap()).wheels();
    // The model's are 0.3 m in radius and 1.3 m from its middle, and it is scaled by 1.075.
    let centimetres = |wheel: &Wheel| [wheel.forward, wheel.radius].map(|metres| (metres * 100).round());
    assert_eq!(wheels.iter().map(centimetres).collect::<Vec<_>>(), [[140, 32], [-140, 32]]);
}
