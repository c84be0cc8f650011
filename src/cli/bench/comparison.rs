//! Two results side by side: what differed in their making, and whether their times differ by more than chance.

use serde::Serialize;
use serde_json::{Map, Value};

use super::figures::{Conditions, Figures, Times, half_range_percent, rounded};

/// From one result to another: the saved one to this run's, or the first setting to that of `--versus`.
#[derive(Serialize)]
pub struct Comparison {
    pub differences: Vec<Difference>,
    pub frame: Change,
    pub draw_list: Change,
    pub rasterize: Change,
    pub same_pixels: bool,
}

/// A condition or a constant that is not the same in both. A value that was not recorded is null.
#[derive(Debug, PartialEq, Serialize)]
pub struct Difference {
    pub name: String,
    pub from: Value,
    pub to: Value,
}

/// Of a median time.
#[derive(Clone, Copy, Serialize)]
pub struct Change {
    /// There is none from a time of 0.
    pub percent: Option<f64>,
    /// It cannot be told without repeats.
    pub within_spread: Option<bool>,
}

impl Change {
    /// `noise` is the largest change that chance could explain, in percent.
    pub fn new(from_ms: f64, to_ms: f64, noise: Option<f64>) -> Self {
        let percent = (from_ms > 0.0).then(|| (to_ms / from_ms - 1.0) * 100.0);
        let within_spread = percent.zip(noise).map(|(percent, noise)| percent.abs() <= noise);
        Self { percent: percent.map(|percent| rounded(percent, 2)), within_spread }
    }
}

impl Comparison {
    /// Of runs at different times. Each may be off by its own spread; one with none is taken to be as steady as the other.
    pub fn of_runs(from: &Figures, to: &Figures) -> Self {
        Self::new(from, to, |from, to| {
            let of_from = from.spread_percent.or(to.spread_percent)?;
            Some(of_from + to.spread_percent.unwrap_or(of_from))
        })
    }

    /// Of settings that took turns. What slowed a repeat slowed both, so only the spread of their ratio counts.
    pub fn of_turns(from: &Figures, to: &Figures) -> Self {
        Self::new(from, to, |from, to| {
            let ratios: Vec<f64> = from.medians.iter().zip(&to.medians).map(|(from, to)| to / from).collect();
            let half_range = half_range_percent(&ratios, 1.0)?;
            Some(2.0 * half_range)
        })
    }

    fn new(from: &Figures, to: &Figures, noise: fn(&Times, &Times) -> Option<f64>) -> Self {
        let change = |from: &Times, to: &Times| Change::new(from.p50, to.p50, noise(from, to));
        Self {
            differences: differences(&fields_of(&from.conditions), &fields_of(&to.conditions)),
            frame: change(&from.frame_ms, &to.frame_ms),
            draw_list: change(&from.passes.draw_list, &to.passes.draw_list),
            rasterize: change(&from.passes.rasterize, &to.passes.rasterize),
            same_pixels: from.checksum == to.checksum,
        }
    }
}

/// By way of JSON, so that no condition can be recorded and then not compared.
fn fields_of(conditions: &Conditions) -> Map<String, Value> {
    match serde_json::to_value(conditions) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("conditions are a plain struct"),
    }
}

/// A table within, which is the constants, is compared entry by entry.
fn differences(from: &Map<String, Value>, to: &Map<String, Value>) -> Vec<Difference> {
    let mut found = Vec::new();
    for (name, to) in to {
        match (from.get(name).unwrap_or(&Value::Null), to) {
            (Value::Object(from), Value::Object(to)) => found.extend(differences(from, to)),
            (from, to) if is_same(from, to) => {}
            (from, to) => found.push(Difference { name: name.clone(), from: from.clone(), to: to.clone() }),
        }
    }
    found
}

/// Another program may have written 2 as 2.0.
fn is_same(one: &Value, other: &Value) -> bool {
    one == other || one.is_number() && one.as_f64() == other.as_f64()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::figures::tests::{released, with};
    use super::*;

    fn timed(medians: [f64; 3]) -> Figures {
        let spread_percent = half_range_percent(&medians, medians[1]);
        Figures { frame_ms: Times { p50: medians[1], p99: 9.0, medians: medians.into(), spread_percent }, ..released() }
    }

    #[test]
    fn each_condition_and_constant_that_differs_is_named_and_no_other() {
        let from = with(json!({ "camera": "chase", "constants": { "lanes": 2.0, "grain": 1, "hud": "on" } }));
        let to = with(json!({ "camera": "bumper", "constants": { "lanes": 2, "grain": 0.5, "hud": "on" } }));
        let difference = |name: &str, from, to| Difference { name: name.into(), from, to };
        let expected =
            [difference("camera", json!("chase"), json!("bumper")), difference("grain", json!(1), json!(0.5))];
        assert_eq!(Comparison::of_runs(&from, &to).differences, expected);
    }

    #[test]
    fn a_change_counts_only_if_it_is_more_than_both_spreads() {
        let is_within = |from: &Figures, to| Comparison::of_runs(from, &timed(to)).frame.within_spread;
        let saved = timed([0.95, 1.0, 1.05]);
        assert_eq!(is_within(&saved, [1.03, 1.08, 1.13]), Some(true));
        assert_eq!(is_within(&saved, [1.15, 1.2, 1.25]), Some(false));
        assert_eq!(is_within(&saved, [0.79, 0.8, 0.81]), Some(false));
        assert_eq!(Comparison::of_runs(&released(), &released()).frame.within_spread, None);
    }

    #[test]
    fn taking_turns_finds_a_small_change_on_a_machine_whose_speed_swings() {
        let first = timed([0.5, 1.0, 2.0]);
        let always_slower = timed([0.525, 1.05, 2.11]);
        assert_eq!(Comparison::of_runs(&first, &always_slower).frame.within_spread, Some(true));
        assert_eq!(Comparison::of_turns(&first, &always_slower).frame.within_spread, Some(false));
        assert_eq!(Comparison::of_turns(&first, &timed([0.48, 1.05, 2.0])).frame.within_spread, Some(true));
    }
}
