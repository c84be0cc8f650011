//! The vehicles of the traffic, at their true sizes. Near the eye they are drawn afresh in each frame, so they have
//! fewer faces than the racing cars, and plain hub caps that look the same however far they have turned.

mod bus;
mod cuboid;
mod hatchback;
mod lorry;
mod pickup;
mod saloon;
mod trim;
mod van;

use super::mesh::Mesh;

/// Each with its id.
pub fn bodies() -> [(&'static str, Mesh); 6] {
    [
        ("hatchback", hatchback::body()),
        ("saloon", saloon::body()),
        ("pickup", pickup::body()),
        ("van", van::body()),
        ("bus", bus::body()),
        ("lorry", lorry::body()),
    ]
}
