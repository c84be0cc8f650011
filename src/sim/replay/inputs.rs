//! A replay's controls as text. Each line is a number of ticks, then the steering (−127 to 127), the throttle and the
//! brake (0 to 255) and recover (0 or 1) that were held for them. A further 1 stands for nitro.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::math::Ticks;
use crate::sim::{Controls, Script};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Inputs(pub Script);

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hold in self.0.holds() {
            let Ticks(ticks) = hold.ticks;
            let Controls { steer, throttle, brake, recover, nitro } = hold.controls;
            let nitro = if nitro { " 1" } else { "" };
            writeln!(f, "{ticks} {steer} {throttle} {brake} {}{nitro}", u8::from(recover))?;
        }
        Ok(())
    }
}

impl From<Inputs> for String {
    fn from(inputs: Inputs) -> Self {
        inputs.to_string()
    }
}

impl TryFrom<String> for Inputs {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut script = Script::default();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let (ticks, controls) = parse_line(line)
                .ok_or_else(|| format!("line {number} of these is not five or six numbers in range"))?;
            if ticks > Script::LONGEST - script.length() {
                return Err("the replay is longer than the limit of 6 hours".to_owned());
            }
            script.push(ticks, controls);
        }
        Ok(Self(script))
    }
}

/// How long some controls are held, and what they are.
fn parse_line(line: &str) -> Option<(Ticks, Controls)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [ticks, steer, throttle, brake, recover @ ("0" | "1"), ref nitro @ ..] = words[..] else {
        return None;
    };
    let controls = Controls {
        steer: steer.parse().ok()?,
        throttle: throttle.parse().ok()?,
        brake: brake.parse().ok()?,
        recover: recover == "1",
        nitro: match nitro {
            [] | ["0"] => false,
            ["1"] => true,
            _ => return None,
        },
    };
    Some((Ticks(ticks.parse().ok()?), controls))
}
