//! What a command line names, and so where its content is looked for. A pack that is named in place of a file is turned
//! into the piece of it that is meant, and brings its own preset and car.

use std::path::{Path, PathBuf};

use crate::cli::args::{Args, Command, PictureArgs, RaceArgs, ReplayArgs};
use crate::cli::remark;
use crate::platform::files::sources::Sources;
use crate::world::{Kind, Library, Pack, Piece, Problem};

/// What a pack plays, best first: a trip comes before its legs, and a cup before its tracks.
const PLAYED: [Kind; 7] = [Kind::Trip, Kind::Cup, Kind::Track, Kind::Roll, Kind::LineBall, Kind::Leg, Kind::Replay];

/// The options of a command that may name content by a path. It has none that are `None`.
#[derive(Default)]
pub struct Named<'a> {
    stage: Option<&'a mut PathBuf>,
    replay: Option<&'a mut PathBuf>,
    tune: Option<&'a mut PathBuf>,
    edited: Option<&'a Path>,
    preset: Option<&'a mut Option<PathBuf>>,
    car: Option<&'a mut Option<String>>,
    theme: Option<&'a mut Option<String>>,
    /// Of a benchmark's second setting.
    compared: Vec<&'a Path>,
}

impl<'a> Named<'a> {
    pub fn by(args: &'a mut Args) -> Self {
        let none = Self::default();
        match &mut args.command {
            None => none.drawn(&mut args.window.picture),
            Some(Command::Play(play)) => {
                Self { replay: play.ghost.as_mut(), ..Self::race(&mut play.run.race).drawn(&mut play.window.picture) }
            }
            Some(Command::Run(run)) => Self::race(&mut run.race),
            Some(Command::Shot(shot)) => Self::race(&mut shot.race).drawn(&mut shot.picture),
            Some(Command::Clip(clip)) => Self::race(&mut clip.shot.race).drawn(&mut clip.shot.picture),
            Some(Command::Edit(edit)) => Self { edited: Some(&edit.file), ..none.drawn(&mut edit.window.picture) },
            Some(Command::Replay(ReplayArgs { file, verify, window, .. })) => {
                Self { replay: Some(file), preset: (!*verify).then_some(&mut window.picture.preset), ..none }
            }
            Some(Command::Bench(bench)) => {
                let compared = bench.versus.iter().filter_map(|change| change.content()).collect();
                Self {
                    stage: Some(&mut bench.stage),
                    replay: bench.replay.as_mut(),
                    compared,
                    ..none.drawn(&mut bench.picture)
                }
            }
            Some(Command::Listen(listen)) => Self { tune: Some(&mut listen.tune), ..none },
            Some(_) => none,
        }
    }

    fn race(RaceArgs { stage, car, theme, .. }: &'a mut RaceArgs) -> Self {
        Self { stage: Some(stage), car: Some(car), theme: Some(theme), ..Self::default() }
    }

    fn drawn(self, picture: &'a mut PictureArgs) -> Self {
        Self { preset: Some(&mut picture.preset), ..self }
    }

    /// Leaves no option that names a whole pack. What lies around the stage hides what lies around the others.
    pub fn resolve(mut self) -> Result<Sources, Problem> {
        let mut sources = Sources::default();
        for name in &self.compared {
            sources.add_needs_of(name)?;
        }
        if let Some(Some(preset)) = &mut self.preset
            && let Some(pack) = sources.add_needs_of(preset)?
        {
            *preset = choose(preset, &pack, &[Kind::Preset])?.id.as_str().into();
        }
        if let Some(Some(car)) = &mut self.car
            && let Some(pack) = sources.add_needs_of(Path::new(car))?
        {
            *car = choose(Path::new(car), &pack, &[Kind::Car])?.id.as_str().into();
        }
        if let Some(tune) = self.tune.take()
            && let Some(pack) = sources.add_needs_of(tune)?
        {
            *tune = choose(tune, &pack, &[Kind::Tune])?.id.as_str().into();
        }
        if let Some(replay) = self.replay.take()
            && let Some(pack) = sources.add_around(replay)?
        {
            *replay = pack.path_of(choose(replay, &pack, &[Kind::Replay])?);
            supply(&mut self.preset, &pack, Kind::Preset);
        }
        if let Some(stage) = self.stage.take()
            && let Some(pack) = sources.add_around(stage)?
        {
            *stage = self.stage_in(&pack, stage, &sources)?;
            supply(&mut self.preset, &pack, Kind::Preset);
            supply(&mut self.car, &pack, Kind::Car);
        }
        if let Some(file) = self.edited {
            if let Some(pack) = sources.add_around(file)? {
                return Err(Problem::in_file(pack.path().display(), "a pack cannot be edited; install it first"));
            }
            sources.offer_all_near(file);
        }
        if let Some(Some(car)) = self.car
            && let Some(id) = sources.add_car(Path::new(car))?
        {
            *car = id;
        }
        Ok(sources)
    }

    /// The id or the path of the stage to play. What is no stage is tried on the first track.
    fn stage_in(&mut self, pack: &Pack, name: &Path, sources: &Sources) -> Result<PathBuf, Problem> {
        let has = |kinds: &[Kind]| pack.pieces().iter().any(|piece| kinds.contains(&piece.kind));
        if name == pack.path() && !has(&PLAYED) && has(&[Kind::Theme, Kind::Car, Kind::Preset]) {
            supply(&mut self.theme, pack, Kind::Theme);
            return Ok(Library::default().ids(Kind::Track)[0].into());
        }
        let piece = choose(name, pack, &PLAYED)?;
        if piece.kind != Kind::Cup {
            return Ok(pack.path_of(piece));
        }
        let cup = sources.library().strict().cup(&piece.id)?;
        remark(format_args!("{}: this is the first race of the {piece}", pack.path().display()));
        Ok(cup.tracks[0].as_str().into())
    }
}

/// The piece that `path` names within the pack, or else the first of the best of `kinds`.
fn choose<'a>(path: &Path, pack: &'a Pack, kinds: &[Kind]) -> Result<&'a Piece, Problem> {
    let within = path.strip_prefix(pack.path()).expect("the pack was found from the path");
    let zip = pack.path().display();
    let Some(first) = kinds.iter().find_map(|&kind| pack.pieces_of(kind).next()) else {
        let wanted = if let [kind] = kinds { kind.noun() } else { "track, trip or level" };
        return Err(Problem::in_file(zip, format_args!("there is no {wanted} in it")));
    };
    if !within.as_os_str().is_empty() {
        return pack.find(within, kinds);
    }
    if let Some(second) = pack.pieces_of(first.kind).nth(1) {
        remark(format_args!("{zip}: the {first} is used; for another, write {zip}/{}", second.id));
    }
    Ok(first)
}

/// Fills in an option that the command has and the user has left out, with the first such piece of the pack.
fn supply<Id: for<'id> From<&'id str>>(option: &mut Option<&mut Option<Id>>, pack: &Pack, kind: Kind) {
    let Some(option @ None) = option else { return };
    let Some(piece) = pack.pieces_of(kind).next() else { return };
    remark(format_args!("{}: its {piece} is used; --{} names another", pack.path().display(), kind.name()));
    **option = Some(piece.id.as_str().into());
}
