//! Tunes for tests.

use super::Tune;
use crate::world::{Kind, Library, Source};

pub fn tune(text: &str) -> Tune {
    Tune::parse("sample", &Source::new("sample.tune", text.as_bytes()).unwrap()).unwrap()
}

pub fn built_in() -> Vec<Tune> {
    let library = Library::default();
    library.ids(Kind::Tune).into_iter().map(|id| library.tune(id).unwrap()).collect()
}
