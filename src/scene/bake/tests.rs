//! The baker as a whole: a plain block against hand calculation, and the built-in bodies all round.

use super::*;
use crate::math::Angle;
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
    Library::default().ids(Kind::Body).iter().map(|id| Model::new(&Library::default().body(id).unwrap())).collect()
}

fn view(lens: Lens, yaw: i32, pitch: i32, pixels_per_metre: i32) -> View {
    let [yaw, pitch] = [yaw, pitch].map(|degrees| Angle::from_degrees(Fixed::int(degrees)));
    View { yaw, pitch, pixels_per_metre: Fixed::int(pixels_per_metre), lens }
}

fn bake(model: &Model, view: View) -> Baked {
    Baker::default().bake(model, &view)
}

fn rows(cutout: &Cutout) -> std::slice::Chunks<'_, u8> {
    cutout.texels.chunks(cutout.width)
}

#[test]
fn the_chase_scale_holds_at_the_tail() {
    let car = bake(&model(BLOCK), view(Lens::Chase, 0, 0, 80)).car;
    assert_eq!((car.width, car.height, car.foot), (160, 80, Vec2::int(80, 80)));
    assert!(car.texels.iter().all(|&texel| texel == palette::LAMP));
}

#[test]
fn from_overhead_the_foot_is_central_and_the_shadow_shows_all_round() {
    let Baked { car, shadow, .. } = bake(&model(BLOCK), view(Lens::Parallel, 0, 90, 20));
    assert_eq!((car.width, car.height, car.foot), (40, 80, Vec2::int(20, 40)));
    assert_eq!((shadow.width, shadow.height, shadow.foot), (44, 84, Vec2::int(21, 42)));
    assert_eq!(shadow.texels.iter().max(), Some(&1));
}

#[test]
fn a_positive_yaw_turns_the_nose_to_the_right() {
    for (yaw, end, slot) in [(45, 0, palette::LAMP), (135, 1, palette::WHITE)] {
        let car = bake(&model(BLOCK), view(Lens::Parallel, yaw, 0, 20)).car;
        assert_eq!(car.texels[end * (car.width - 1)], slot, "at {yaw}°");
    }
}

#[test]
fn the_tail_stays_level_while_the_car_is_sheared() {
    let tops = |yaw| {
        let car = bake(&model(BLOCK), view(Lens::Chase, yaw, 12, 80)).car;
        let top = |column: usize| rows(&car).position(|row| row[column] == palette::LAMP);
        (top(5), top(80))
    };
    assert_eq!(tops(20).0, tops(20).1);
    assert_ne!(tops(50).0, tops(50).1);
}

#[test]
fn the_flank_that_faces_left_is_the_lighter() {
    let [left, right] = [-30, 30].map(|yaw| {
        let car = bake(&model(BLOCK), view(Lens::Parallel, yaw, 0, 20)).car;
        car.texels.into_iter().find(|texel| (1..=palette::LIGHTEST_TONE).contains(texel)).unwrap()
    });
    assert!(left > right, "tones {left} and {right}");
}

#[test]
fn built_in_bodies_fill_tight_cutouts_with_mirrored_outlines() {
    for model in built_in() {
        for (yaw, pitch) in (0..=180).step_by(15).flat_map(|yaw| [(yaw, 5), (yaw, 18)]) {
            let [left, right] = [-yaw, yaw].map(|yaw| bake(&model, view(Lens::Chase, yaw, pitch, 80)).car);
            assert_eq!((left.width, left.height), (right.width, right.height), "at {yaw}°");
            assert_eq!(left.foot.x + right.foot.x, Fixed::int(left.width as i32));
            let pairs = rows(&left).zip(rows(&right)).flat_map(|(left, right)| left.iter().zip(right.iter().rev()));
            let unlike = pairs.filter(|&(&left, &right)| (left == 0) != (right == 0)).count();
            // An edge that passes exactly through a sample takes it on one side only.
            assert!(unlike * 1000 < left.texels.len(), "{unlike} texels at {yaw}°");
            assert!(right.texels.iter().all(|&texel| texel <= 15));
            assert!(rows(&right).all(|row| row.iter().any(|&texel| texel != 0)));
        }
    }
}

#[test]
fn built_in_bodies_show_tail_lamps_only_from_behind() {
    for model in built_in() {
        let lamps =
            |yaw| bake(&model, view(Lens::Chase, yaw, 12, 80)).car.texels.iter().any(|&slot| slot >= palette::LAMP);
        assert!(lamps(0) && !lamps(180));
    }
}

#[test]
fn one_bake_leaves_no_trace_on_the_next() {
    let (model, mut baker) = (built_in().remove(0), Baker::default());
    baker.bake(&model, &view(Lens::Chase, 90, 12, 80));
    let small = view(Lens::Parallel, 45, 32, 16);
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
        for (lens, pitch) in [(Lens::Chase, -10), (Lens::Chase, 0), (Lens::Chase, 45), (Lens::Parallel, 90)] {
            for yaw in (0..360).step_by(30) {
                let Baked { car, shadow, .. } = bake(&model, view(lens, yaw, pitch, 20));
                assert!([car, shadow].iter().all(|cutout| cutout.texels.len() == cutout.width * cutout.height));
            }
        }
    }
}

#[test]
fn braking_brightens_the_tail_lamps_and_nothing_else() {
    let paint = [1, 2, 3, 4, 5, 6];
    let [coasting, braking] = [false, true].map(|braking| palette(paint, braking));
    let brightness = |rgb: u32| rgb.to_be_bytes().map(u32::from).iter().sum::<u32>();
    assert_eq!(coasting[..6], paint);
    assert_eq!(coasting[..13], braking[..13]);
    assert!((13..15).all(|index| brightness(braking[index]) > brightness(coasting[index])));
}
