//! Input scripts: a line is a number of ticks, then the keys that are held for them.
//!
//! Before the first of those, `line` and a list of points draws a stroke on a Draw level.

use super::Controls;
use crate::math::{Fixed, Ticks, Vec2};
use crate::world::line_ball::{MAX_POINTS, Point, Stroke, ink_of};
use crate::world::{LineBallLevel, Passage, Problem, Source, did_you_mean};

const KEYS: [&str; 5] = ["up", "down", "left", "right", "recover"];

/// The part of a script's text that is wrong, and why.
type Mistake<'a> = (&'a str, String);

/// What a stage lets a script draw.
#[derive(Clone, Copy, Debug)]
pub enum InkAllowance {
    /// Nothing: it is a track or a Roll level.
    None,
    /// This many pixels of line.
    Ink(Fixed),
    Unlimited,
}

impl InkAllowance {
    pub fn of(level: &LineBallLevel) -> Self {
        level.ink.map_or(Self::Unlimited, Self::Ink)
    }

    /// Checks a stroke that brings the ink used to `ink`.
    fn admit(self, ink: Fixed, released: bool) -> Result<(), String> {
        match self {
            Self::None => Err("a line can be drawn only on a draw level".to_owned()),
            _ if released => Err("the ball has been released; put every line before the first count".to_owned()),
            Self::Ink(limit) if ink > limit => {
                Err(format!("the lines so far take {} pixels of ink; the level's limit is {limit}", ink.ceil()))
            }
            _ => Ok(()),
        }
    }
}

// FORWARDER: use InkAllowance
pub type Canvas = InkAllowance;

/// Controls that are held for a time.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub ticks: Ticks,
    pub controls: Controls,
}

/// Controls for every tick from go to the script's end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// Each run of equal controls, with the tick at which it ends.
    runs: Vec<(Ticks, Controls)>,
    strokes: Vec<Stroke>,
}

impl Script {
    /// Six hours.
    pub const LONGEST: Ticks = Ticks(6 * 3600 * Ticks::PER_SECOND as u32);
    /// The largest script file, in bytes: room for a line at every tick.
    pub const FILE_LIMIT: u64 = 64 << 20;

    /// An empty script with room for a race's worth of key presses, so that recording one allocates nothing.
    pub fn with_room() -> Self {
        Self { runs: Vec::with_capacity(1 << 15), strokes: Vec::new() }
    }

    /// The same keys, after drawing `strokes`.
    pub fn with_strokes(self, strokes: &[Stroke]) -> Self {
        Self { strokes: strokes.to_vec(), ..self }
    }

    pub fn parse(source: &Source) -> Result<Self, Problem> {
        Self::parse_for(source, Canvas::Unlimited)
    }

    /// Like [`parse`](Self::parse), but refuses lines that the stage has no use or no ink for.
    pub fn parse_for(source: &Source, canvas: Canvas) -> Result<Self, Problem> {
        let offset = |word: &str| word.as_ptr().addr() - source.text().as_ptr().addr();
        Self::read(source.text(), canvas).map_err(|(word, cause)| source.problem_at(offset(word), cause))
    }

    /// Reads the solution in a level's file.
    pub fn parse_solution(solution: &Passage, canvas: Canvas) -> Result<Self, Problem> {
        Self::read(solution.text(), canvas).map_err(|(word, cause)| solution.problem_in(word, cause))
    }

    fn read(text: &str, canvas: Canvas) -> Result<Self, Mistake<'_>> {
        let (mut script, mut released, mut points, mut ink) = (Self::default(), false, 0, Fixed::ZERO);
        for line in text.lines().map(|line| line.split('#').next().unwrap_or_default().trim()) {
            let (first, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
            if first.eq_ignore_ascii_case("line") {
                let stroke = read_stroke(rest, MAX_POINTS - points)?;
                (points, ink) = (points + stroke.len(), ink + ink_of(&stroke));
                canvas.admit(ink, released).map_err(|cause| (first, cause))?;
                script.strokes.push(stroke);
            } else if !line.is_empty() {
                script.push(read_ticks(first, Self::LONGEST - script.length())?, read_keys(rest)?);
                released = true;
            }
        }
        Ok(script)
    }

    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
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

    pub fn holds(&self) -> impl Iterator<Item = Hold> {
        self.runs().map(|(ticks, controls)| Hold { ticks, controls })
    }

    // FORWARDER: use holds
    pub fn runs(&self) -> impl Iterator<Item = (Ticks, Controls)> {
        let mut start = Ticks(0);
        self.runs.iter().map(move |&(end, controls)| (end - std::mem::replace(&mut start, end), controls))
    }

    pub fn length(&self) -> Ticks {
        self.runs.last().map_or(Ticks(0), |run| run.0)
    }

    /// The controls for the tick that starts at `clock`. After the end, nothing is held.
    pub fn controls(&self, clock: Ticks) -> Controls {
        self.runs.get(self.runs.partition_point(|run| run.0 <= clock)).map_or_else(Controls::default, |run| run.1)
    }
}

fn read_ticks(count: &str, most: Ticks) -> Result<Ticks, Mistake<'_>> {
    if !count.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err((count, format!("\"{count}\" is not a whole number of ticks; a line looks like: 240 up left")));
    }
    let ticks = count.parse().map(Ticks).ok().filter(|&ticks| ticks <= most);
    ticks.ok_or_else(|| (count, "the script is longer than the limit of 6 hours".to_owned()))
}

fn read_keys(words: &str) -> Result<Controls, Mistake<'_>> {
    let mut held = [false; KEYS.len()];
    for word in words.split_whitespace() {
        let unknown = || (word, format!("unknown key \"{word}\"; {}", did_you_mean(word, KEYS)));
        held[KEYS.iter().position(|key| key.eq_ignore_ascii_case(word)).ok_or_else(unknown)?] = true;
    }
    let [up, down, left, right, recover] = held;
    Ok(Controls { recover, ..Controls::from_keys(up, down, left, right) })
}

/// Reads from one to `most` points, each `x,y`. There may be spaces round the comma.
fn read_stroke(mut rest: &str, most: usize) -> Result<Stroke, Mistake<'_>> {
    let mut stroke = Stroke::new();
    while stroke.is_empty() || !rest.is_empty() {
        let here = rest.trim_start();
        let (x, after) = here.split_once(',').unwrap_or((here, ""));
        let (y, after) = after.trim_start().split_once(char::is_whitespace).unwrap_or((after.trim_start(), ""));
        let (Some(x), Some(y)) = (Fixed::from_decimal(x.trim_end()), Fixed::from_decimal(y)) else {
            return Err((here, "a point is needed here; a stroke looks like: line 10,100 200,180".to_owned()));
        };
        if stroke.len() == most {
            return Err((here, format!("the lines have more points than the limit of {MAX_POINTS}")));
        }
        stroke.push(Point::on_stage(Vec2::new(x, y)).map_err(|cause| (here, cause))?);
        rest = after;
    }
    Ok(stroke)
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

    #[test]
    fn strokes_are_read_however_they_are_spaced() {
        let script = parse("line 10,100 200,180\nline 5,5\n1200").unwrap();
        let points = |stroke: &Stroke| stroke.iter().map(|point| point.centre()).collect::<Vec<_>>();
        let strokes: Vec<_> = script.strokes().iter().map(points).collect();
        assert_eq!(strokes, [vec![Vec2::int(10, 100), Vec2::int(200, 180)], vec![Vec2::int(5, 5)]]);
        assert_eq!(parse(" LINE\t10, 100  200.2 ,179.5 # ramp\r\n\r\nLine 5,5\r\n1200"), Ok(script));
    }

    #[test]
    fn a_bad_stroke_is_named_with_its_line() {
        let crowd = format!("line 1,1\nline {}", "1,1 ".repeat(MAX_POINTS));
        for (text, expected) in [
            ("line 1,1\n5\nline 2,2", "3:1: the ball has been released"),
            ("line 1,1 641,2", "1:10: the point 641,2 is off the stage"),
            ("line 1,1 20", "1:10: a point is needed here"),
            ("line 1,2,3", "1:6: a point is needed here"),
            ("\nline", "2:5: a point is needed here"),
            (&crowd, "2:200002: the lines have more points than the limit of 50000"),
        ] {
            let problem = parse(text).unwrap_err();
            assert!(problem.starts_with(&format!("s.txt:{expected}")), "{problem}");
        }
    }

    #[test]
    fn a_solution_may_use_all_the_ink_and_its_mistakes_are_placed_in_the_levels_file() {
        let read = |ink: i32, canvas: fn(&LineBallLevel) -> Canvas| {
            let keys = "format = 1\nkind = 'draw'\nexit = { x = 9, y = 9, radius = 9 }";
            let text = format!("{keys}\nink = {ink}\nsolution = '''\nline 0,0 30,40\n line 0,0 0,50\n9'''");
            let level = LineBallLevel::parse("l", &Source::new("l.toml", text.as_bytes()).unwrap()).unwrap();
            Script::parse_solution(level.solution.as_ref().unwrap(), canvas(&level)).err().map(|p| p.to_string())
        };
        assert_eq!(read(100, Canvas::of), None);
        assert_eq!(
            read(99, Canvas::of).unwrap(),
            "l.toml:7:2: the lines so far take 100 pixels of ink; the level's limit is 99"
        );
        assert_eq!(read(100, |_| Canvas::None).unwrap(), "l.toml:6:1: a line can be drawn only on a draw level");
    }
}
