//! The `install` command: checks a pack, and then puts it in the user's folder, all of it or none.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Contents, Line, needs};
use crate::cli::args::InstallArgs;
use crate::cli::{Failure, check, complain, print};
use crate::platform::files;
use crate::platform::files::mistaken::refuse_stem;
use crate::platform::files::sources::{is_pack, read_pack};
use crate::platform::files::transaction::{self, Occupant, Target};
use crate::world::{Files, Library, Piece, Problem};

pub fn install(args: &InstallArgs, library: Library) -> Result<(), Failure> {
    refuse_loose_content(&args.file)?;
    let pack = read_pack(&args.file)?;
    check::vouch_for(&pack, &BTreeMap::new(), &library)?;
    let mut with_pack = library.silent();
    with_pack.add_pack(&pack);

    let home = files::home();
    let mut plan = Plan { home: &home, targets: BTreeMap::new() };
    let mut contents = Vec::new();
    for piece in pack.pieces() {
        let files = needs::files_of(piece, &with_pack)?;
        let count = files.len();
        // A copy would hide the built-in one, even after an update.
        let is_needless = library.is_built_in(piece.kind, &piece.id) && needs::are_built_in(&files);
        let outcome = if is_needless { "built in" } else { plan.add(files)? };
        contents.push(Line::new(piece, count, outcome));
    }

    let targets: Vec<Target> = plan.targets.into_values().collect();
    if !args.replace {
        refuse_to_replace(&targets)?;
    }
    files::signals::defer();
    transaction::write_all(&targets)?;
    print(args.format, &Contents { path: home.display().to_string(), contents })
}

fn refuse_loose_content(path: &Path) -> Result<(), Problem> {
    refuse_stem(path, &[])?;
    if !path.is_file() || !Piece::has_content_extension(path) || is_pack(path) {
        return Ok(());
    }
    let path = path.display();
    let advice = format_args!("this is not a pack; make one of it first: rasterway pack \"{path}\" --out F.zip");
    Err(Problem::in_file(&path, advice))
}

/// What is to be written.
struct Plan<'a> {
    home: &'a Path,
    /// By their names, as two presets may share a palette.
    targets: BTreeMap<String, Target>,
}

impl Plan<'_> {
    /// Takes the files of one piece, and returns what will have become of it.
    fn add(&mut self, files: Files) -> Result<&'static str, Problem> {
        let mut occupants = Vec::new();
        for (name, bytes) in files {
            let target = Target::find(self.home, &name, bytes)?;
            occupants.push(target.occupant);
            self.targets.insert(name, target);
        }
        Ok(if occupants.contains(&Occupant::Different) {
            "replaced"
        } else if occupants.contains(&Occupant::Nothing) {
            "installed"
        } else {
            "already there"
        })
    }
}

fn refuse_to_replace(targets: &[Target]) -> Result<(), Problem> {
    let different: Vec<&Target> = targets.iter().filter(|target| target.occupant == Occupant::Different).collect();
    for target in &different {
        complain(Problem::in_file(target.path.display(), "this differs from the pack's file"));
    }
    if different.is_empty() {
        return Ok(());
    }
    Err(Problem::new("nothing has been installed; rename what you want to keep, or give --replace"))
}
