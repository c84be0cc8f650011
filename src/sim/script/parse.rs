//! Reads a script from its text.
//!
//! A line is a number of ticks, then the keys that are held for them. Before the first of those, `line` and a list of
//! points draws a stroke on a Draw level.

use super::Script;
use crate::math::{Fixed, Ticks, Vec2};
use crate::sim::Controls;
use crate::world::line_ball::{MAX_POINTS, Point, Stroke, ink_of};
use crate::world::{LineBallLevel, Passage, Problem, Source, did_you_mean};

const KEYS: [&str; 6] = ["up", "down", "left", "right", "recover", "nitro"];

/// What a stage lets a script draw.
#[derive(Clone, Copy, Debug)]
pub enum InkAllowance {
    /// Nothing: it is a track or a Roll level.
    None,
    /// This many pixels of line.
    Limited(Fixed),
    Unlimited,
}

impl InkAllowance {
    pub fn of(level: &LineBallLevel) -> Self {
        level.ink.map_or(Self::Unlimited, Self::Limited)
    }
}

impl Script {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        Self::parse_for(source, InkAllowance::Unlimited)
    }

    /// Like [`parse`](Self::parse), but refuses lines that the stage has no use or no ink for.
    pub fn parse_for(source: &Source, allowance: InkAllowance) -> Result<Self, Problem> {
        Reader::read(source.text(), allowance).map_err(|mistake| {
            let offset = mistake.part.as_ptr().addr() - source.text().as_ptr().addr();
            source.problem_at(offset, mistake.message)
        })
    }

    /// Reads the solution in a level's file.
    pub fn parse_solution(solution: &Passage, allowance: InkAllowance) -> Result<Self, Problem> {
        Reader::read(solution.text(), allowance).map_err(|mistake| solution.problem_in(mistake.part, mistake.message))
    }
}

struct Mistake<'a> {
    /// The slice of the script's text that is wrong.
    part: &'a str,
    message: String,
}

impl<'a> Mistake<'a> {
    fn new(part: &'a str, message: impl Into<String>) -> Self {
        Self { part, message: message.into() }
    }
}

/// The script so far, and what it has used up.
struct Reader {
    script: Script,
    allowance: InkAllowance,
    /// Whether there has been a count of ticks, which releases the ball.
    released: bool,
    points: usize,
    ink: Fixed,
}

impl Reader {
    fn read(text: &str, allowance: InkAllowance) -> Result<Script, Mistake<'_>> {
        let mut reader = Self { script: Script::default(), allowance, released: false, points: 0, ink: Fixed::ZERO };
        for line in text.lines() {
            let without_comment = line.split('#').next().unwrap_or_default();
            reader.read_line(without_comment.trim())?;
        }
        Ok(reader.script)
    }

    fn read_line<'a>(&mut self, line: &'a str) -> Result<(), Mistake<'a>> {
        let (first_word, rest) = split_word(line);
        if first_word.eq_ignore_ascii_case("line") {
            let stroke = read_stroke(rest, MAX_POINTS - self.points)?;
            self.add_stroke(stroke).map_err(|message| Mistake::new(first_word, message))?;
        } else if !line.is_empty() {
            let ticks = read_ticks(first_word, Script::LONGEST - self.script.length())?;
            self.script.push(ticks, read_keys(rest)?);
            self.released = true;
        }
        Ok(())
    }

    fn add_stroke(&mut self, stroke: Stroke) -> Result<(), String> {
        self.points += stroke.len();
        self.ink += ink_of(&stroke);
        self.script.strokes.push(stroke);
        match self.allowance {
            InkAllowance::None => Err("a line can be drawn only on a draw level".to_owned()),
            _ if self.released => Err("the ball has been released; put every line before the first count".to_owned()),
            InkAllowance::Limited(limit) if self.ink > limit => {
                Err(format!("the lines so far take {} pixels of ink; the level's limit is {limit}", self.ink.ceil()))
            }
            _ => Ok(()),
        }
    }
}

/// Splits `text` at its first space.
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

fn read_ticks(count: &str, most: Ticks) -> Result<Ticks, Mistake<'_>> {
    if !count.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = format!("\"{count}\" is not a whole number of ticks; a line looks like: 240 up left");
        return Err(Mistake::new(count, message));
    }
    match count.parse() {
        Ok(ticks) if Ticks(ticks) <= most => Ok(Ticks(ticks)),
        _ => Err(Mistake::new(count, "the script is longer than the limit of 6 hours")),
    }
}

fn read_keys(words: &str) -> Result<Controls, Mistake<'_>> {
    let mut held = [false; KEYS.len()];
    for word in words.split_whitespace() {
        let Some(index) = KEYS.iter().position(|key| key.eq_ignore_ascii_case(word)) else {
            return Err(Mistake::new(word, format!("unknown key \"{word}\"; {}", did_you_mean(word, KEYS))));
        };
        held[index] = true;
    }
    let [up, down, left, right, recover, nitro] = held;
    Ok(Controls { recover, nitro, ..Controls::from_keys(up, down, left, right) })
}

/// Reads from one to `most` points.
fn read_stroke(mut rest: &str, most: usize) -> Result<Stroke, Mistake<'_>> {
    let mut stroke = Stroke::new();
    while stroke.is_empty() || !rest.is_empty() {
        let here = rest.trim_start();
        let Some(position) = take_position(&mut rest) else {
            return Err(Mistake::new(here, "a point is needed here; a stroke looks like: line 10,100 200,180"));
        };
        if stroke.len() == most {
            return Err(Mistake::new(here, format!("the lines have more points than the limit of {MAX_POINTS}")));
        }
        stroke.push(Point::on_stage(position).map_err(|message| Mistake::new(here, message))?);
    }
    Ok(stroke)
}

/// Takes `x,y` off the front of `text`. There may be spaces round the comma.
fn take_position(text: &mut &str) -> Option<Vec2> {
    let (x, after_comma) = text.split_once(',').unwrap_or((text, ""));
    let (y, rest) = split_word(after_comma.trim_start());
    *text = rest;
    Some(Vec2::new(Fixed::from_decimal(x.trim())?, Fixed::from_decimal(y)?))
}
