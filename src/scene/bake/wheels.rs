//! A body's wheels: where its mesh has them, and the plain wheels that stand in for them when they turn.
//!
//! A wheel turns by colour cycling. Its tread and its rim are cut into sectors, each sector takes one of a few palette
//! slots in turn, and a frame then only has to move the colours from slot to slot.

use super::model::{Model, Polygon};
use super::palette::{BLACK, CHROME, Colouring, DARK};
use crate::math::{Angle, Fixed, Vec2, Vec3, fx};

/// Points within this many metres of one another are the same. A body's file is rounded to millimetres.
const TOLERANCE: Fixed = fx!(0.003);
/// Anything smaller is no wheel, in metres.
const LEAST_RADIUS: Fixed = fx!(0.12);
const MOST_AXLES: usize = 4;
/// Metres that a tyre's wall and its rim may stand out from its tread.
const WALL_BULGE: Fixed = fx!(0.07);
/// A tread's grooves stand this many radii from the axle.
const GROOVES: Fixed = fx!(1.016);

/// In radii: where the tyre's shoulder ends, and where the hub does.
const WALL_RADIUS: Fixed = fx!(0.9);
const HUB_RADIUS: Fixed = fx!(0.2);
/// The spokes end at this share of the rim's radius.
const LIP: Fixed = fx!(0.85);
/// That of a wheel that shows none, in radii.
const USUAL_RIM: Fixed = fx!(0.6);

/// Round a wheel. A block of the tread is one sector a step long, and a spoke and its gap are two sectors a step.
const SECTORS: u8 = 60;
pub const TREAD_STEPS: u8 = 4;
pub const SPOKE_STEPS: u8 = 6;
/// The steps by which each rib of the tread leads the outer ones, which makes a chevron.
const RIB_LEADS: [u8; 5] = [0, 1, 2, 1, 0];

/// What a texel of a turning wheel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WheelPart {
    /// Steps count the way that the wheel turns.
    Tread {
        step: u8,
    },
    Spokes {
        step: u8,
    },
    Wall,
    Shoulder,
    Lip,
    Hub,
}

impl WheelPart {
    /// In the order of their slots, from 1.
    pub fn all() -> impl Iterator<Item = Self> {
        let tread = (0..TREAD_STEPS).map(|step| Self::Tread { step });
        let spokes = (0..SPOKE_STEPS).map(|step| Self::Spokes { step });
        tread.chain(spokes).chain([Self::Wall, Self::Shoulder, Self::Lip, Self::Hub])
    }

    pub(super) fn slot(self) -> u8 {
        1 + Self::all().take_while(|&part| part != self).count() as u8
    }
}

/// A sector of one of the rings that make up a turning wheel. It shows from both sides.
pub(super) struct WheelFace {
    pub slot: u8,
    pub corners: [Vec3; 4],
}

/// A wheel on the car's right, which has a twin on the left. Lengths are in metres.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    pub forward: Fixed,
    pub radius: Fixed,
    /// From the car's middle: the two edges of the tread, and the face of the rim.
    inner: Fixed,
    outer: Fixed,
    face: Fixed,
    /// In radii.
    rim: Fixed,
    /// The slot of the body's palette that the rim has.
    pub rim_slot: u8,
}

impl Model {
    /// A wheel is what touches the ground along a line, and is as long as it is high.
    pub fn wheels(&self) -> Vec<Wheel> {
        let mut wheels: Vec<Wheel> = Vec::new();
        for foot in self.points.iter().filter(|point| point.x > Fixed::ZERO && is_near(point.y, Fixed::ZERO)) {
            let is_known = wheels.iter().any(|wheel| is_near(wheel.forward, foot.z));
            if !is_known && wheels.len() < MOST_AXLES {
                wheels.extend(self.wheel_at(foot.z));
            }
        }
        wheels
    }

    fn wheel_at(&self, forward: Fixed) -> Option<Wheel> {
        let upright = self.points.iter().filter(|point| point.x > Fixed::ZERO && is_near(point.z, forward));
        let feet = upright.clone().filter(|point| is_near(point.y, Fixed::ZERO)).map(|point| point.x);
        let inner = feet.clone().min()?;
        let outer = feet.max()?;
        let over_the_foot = upright.filter(|point| point.x == outer && point.y > LEAST_RADIUS * 2);
        let radius = over_the_foot.map(|point| point.y).min()? / 2;
        let is_foremost =
            |point: &Vec3| point.x == outer && is_near(point.y, radius) && is_near(point.z, forward + radius);
        if inner == outer || !self.points.iter().any(is_foremost) {
            return None;
        }
        let bare = Wheel { forward, radius, inner, outer, face: outer, rim: USUAL_RIM, rim_slot: CHROME };
        Some(self.with_rim(bare))
    }

    /// The rim is the widest part of a wheel that is not as dark as a tyre.
    fn with_rim(&self, mut wheel: Wheel) -> Wheel {
        let mut widest = Fixed::ZERO;
        for polygon in &self.polygons {
            if !self.is_part_of(polygon, &wheel) {
                continue;
            }
            let slot = if let Colouring::Flat(slot) = polygon.colouring { slot } else { CHROME };
            let is_bright = slot != DARK && slot != BLACK;
            for corner in self.corners_of(polygon) {
                wheel.face = wheel.face.max(corner.x.abs());
                let radii = wheel.radii_to(corner);
                if is_bright && radii > widest {
                    widest = radii;
                    wheel.rim = radii.min(WALL_RADIUS);
                    wheel.rim_slot = slot;
                }
            }
        }
        wheel
    }

    pub(super) fn is_part_of(&self, polygon: &Polygon, wheel: &Wheel) -> bool {
        self.corners_of(polygon).all(|corner| wheel.holds(corner))
    }

    fn corners_of(&self, polygon: &Polygon) -> impl Iterator<Item = Vec3> {
        self.vertices_of(polygon).iter().map(|vertex| self.points[vertex.point])
    }
}

fn is_near(one: Fixed, other: Fixed) -> bool {
    (one - other).abs() <= TOLERANCE
}

/// A circle round a wheel's axle.
#[derive(Clone, Copy)]
struct Circle {
    /// Metres from the car's middle.
    out: Fixed,
    radii: Fixed,
}

impl Wheel {
    fn offset_of(&self, point: Vec3) -> Vec2 {
        Vec2::new(point.z - self.forward, point.y - self.radius)
    }

    fn radii_to(&self, point: Vec3) -> Fixed {
        self.offset_of(point).length() / self.radius
    }

    /// Whether a point lies in it or in its twin.
    fn holds(&self, point: Vec3) -> bool {
        let reach = self.radius * GROOVES + TOLERANCE;
        let offset = self.offset_of(point);
        let is_abreast = (self.inner - TOLERANCE..=self.outer + WALL_BULGE).contains(&point.x.abs());
        is_abreast && offset.dot(offset) <= reach * reach
    }

    /// Adds the faces that it and its twin have when they turn.
    pub(super) fn add_turning_faces(&self, faces: &mut Vec<WheelFace>) {
        let ribs = RIB_LEADS.len() as i32;
        let rib_edge = |rib: i32| Circle { out: self.inner + (self.outer - self.inner) * rib / ribs, radii: GROOVES };
        let on_the_face = |radii: Fixed| Circle { out: self.face, radii };
        let axle_end = Circle { out: self.inner, radii: Fixed::ZERO };
        let wall = on_the_face(WALL_RADIUS);
        let rim = on_the_face(self.rim);
        let lip = on_the_face(self.rim * LIP);
        let hub = on_the_face(HUB_RADIUS);

        for sector in 0..SECTORS {
            let edges = [sector, sector + 1].map(|edge| Angle::from_turns(Fixed::ratio(edge.into(), SECTORS.into())));
            let ways = edges.map(Angle::direction);
            let mut add = |part: WheelPart, from: Circle, to: Circle| {
                let [first, second] = ways.map(|way| [self.point_on(from, way), self.point_on(to, way)]);
                let corners = [first[0], first[1], second[1], second[0]];
                let slot = part.slot();
                faces.push(WheelFace { slot, corners });
                faces.push(WheelFace { slot, corners: corners.map(Vec3::mirrored) });
            };
            add(WheelPart::Wall, axle_end, rib_edge(0));
            for (rib, lead) in (0..).zip(RIB_LEADS) {
                add(WheelPart::Tread { step: (sector + lead) % TREAD_STEPS }, rib_edge(rib), rib_edge(rib + 1));
            }
            add(WheelPart::Shoulder, rib_edge(ribs), wall);
            add(WheelPart::Wall, wall, rim);
            add(WheelPart::Lip, rim, lip);
            add(WheelPart::Spokes { step: sector / 2 % SPOKE_STEPS }, lip, hub);
            add(WheelPart::Hub, hub, on_the_face(Fixed::ZERO));
        }
    }

    /// `way` turns from straight up toward the nose, as the wheel does.
    fn point_on(&self, circle: Circle, way: Vec2) -> Vec3 {
        let from_axle = way * (circle.radii * self.radius);
        Vec3::new(circle.out, self.radius + from_axle.x, self.forward + from_axle.y)
    }
}
