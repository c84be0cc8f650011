//! Input scripts: a line is a number of ticks, then the keys that are held for them.

use super::Controls;
use crate::math::Ticks;
use crate::world::{Problem, Source, did_you_mean};

const KEYS: [&str; 5] = ["up", "down", "left", "right", "recover"];

/// Controls for every tick from go to the script's end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// Each run of equal controls, with the tick at which it ends.
    runs: Vec<(Ticks, Controls)>,
}

impl Script {
    /// Six hours.
    pub const LONGEST: Ticks = Ticks(6 * 3600 * Ticks::PER_SECOND as u32);
    /// The largest script file, in bytes: room for a line at every tick.
    pub const FILE_LIMIT: u64 = 64 << 20;

    /// An empty script with room for a race's worth of key presses, so that recording one allocates nothing.
    pub fn with_room() -> Self {
        Self { runs: Vec::with_capacity(1 << 15) }
    }

    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let mut script = Self::default();
        let problem =
            |word: &str, cause: String| source.problem_at(word.as_ptr().addr() - source.text().as_ptr().addr(), cause);
        for line in source.text().lines() {
            let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
            let Some(count) = words.next() else { continue };
            if !count.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(problem(
                    count,
                    format!("\"{count}\" is not a whole number of ticks; a line looks like: 240 up left"),
                ));
            }
            let ticks = count.parse().map(Ticks).ok().filter(|&ticks| ticks <= Self::LONGEST - script.length());
            let ticks =
                ticks.ok_or_else(|| problem(count, "the script is longer than the limit of 6 hours".to_owned()))?;

            let mut held = [false; KEYS.len()];
            for word in words {
                let unknown = || problem(word, format!("unknown key \"{word}\"; {}", did_you_mean(word, KEYS)));
                held[KEYS.iter().position(|key| key.eq_ignore_ascii_case(word)).ok_or_else(unknown)?] = true;
            }
            let [up, down, left, right, recover] = held;
            script.push(ticks, Controls { recover, ..Controls::from_keys(up, down, left, right) });
        }
        Ok(script)
    }

    /// Holds `controls` for a further `ticks`.
    pub fn push(&mut self, ticks: Ticks, controls: Controls) {
        let end = self.length() + ticks;
        match self.runs.last_mut() {
            Some(last) if last.1 == controls => last.0 = end,
            _ if ticks == Ticks(0) => {}
            _ => self.runs.push((end, controls)),
        }
    }

    pub fn length(&self) -> Ticks {
        self.runs.last().map_or(Ticks(0), |run| run.0)
    }

    /// The controls for the tick that starts at `clock`. After the end, nothing is held.
    pub fn controls(&self, clock: Ticks) -> Controls {
        self.runs.get(self.runs.partition_point(|run| run.0 <= clock)).map_or_else(Controls::default, |run| run.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Script, String> {
        Script::parse(&Source::new("s.txt", text.as_bytes()).unwrap()).map_err(|problem| problem.to_string())
    }

    #[test]
    fn each_line_holds_its_keys_for_its_ticks() {
        let script = parse("2 up # go\n1 up left\n3\n1 recover").unwrap();
        let held = |tick| script.controls(Ticks(tick));
        assert_eq!(script.length(), Ticks(7));
        assert_eq!([held(1), held(2)], [false, true].map(|left| Controls::from_keys(true, false, left, false)));
        assert_eq!([held(3), held(7)], [Controls::default(); 2]);
        assert!(held(6).recover);
    }

    #[test]
    fn case_spacing_and_line_ends_change_nothing() {
        assert_eq!(parse("\u{feff}\r\n  2\tUP  \r\n\r\n0 down\r1 Left\u{a0}up#turn"), parse("2 up\n1 up left"));
    }

    #[test]
    fn mistakes_are_named_with_their_line() {
        assert_eq!(parse("1 up\n5 up lfet").unwrap_err(), "s.txt:2:6: unknown key \"lfet\"; did you mean \"left\"?");
        assert!(parse("\n\n1.5 up").unwrap_err().starts_with("s.txt:3:1: \"1.5\" is not a whole number of ticks"));
        assert_eq!(parse("2592000\n1").unwrap_err(), "s.txt:2:1: the script is longer than the limit of 6 hours");
        assert!(parse("99999999999999999999 up").unwrap_err().contains("6 hours"));
    }
}
