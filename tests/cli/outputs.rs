//! No command loses a file: not an input, not one of another kind, and not by failing or being ended part of the way.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::sandbox::Sandbox;
use crate::{assert_refused, files};

const RUN: &str = "run ring.toml --rivals 0 --seconds 0.1";
const SHOT: &str = "shot ring.toml --rivals 0 --at 0 --size 64x48 --out";
const CLIP: &str = "clip ring.toml --rivals 0 --at 0 --seconds 0.04 --size 64x48 --out";

/// For each kind of output, a command that lacks only its path.
fn writers() -> [String; 6] {
    let run = |option: &str| format!("{RUN} {option}");
    [run("--trace"), run("--wav"), run("--save-replay"), SHOT.into(), CLIP.into(), "generate word --out".into()]
}

fn contents(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    files(&sandbox.path("")).into_iter().map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
}

#[track_caller]
fn assert_fails_and_changes_nothing(sandbox: &Sandbox, words: &str, reason: &str) {
    let before = contents(sandbox);
    assert_refused(sandbox, words, 1, &[reason]);
    assert!(contents(sandbox) == before, "rasterway {words} changed the folder");
}

#[test]
fn an_output_replaces_an_empty_file_or_its_own_kind_and_no_other() {
    let sandbox = Sandbox::new();
    for (index, writer) in writers().iter().enumerate() {
        sandbox.write(&index.to_string(), "");
        sandbox.run(&format!("{writer} {index}")).exits(0);
        sandbox.run(&format!("{writer} {index}")).exits(0);
    }
    for (own, writer) in writers().iter().enumerate() {
        for other in (0..writers().len()).filter(|&other| other != own) {
            assert_fails_and_changes_nothing(&sandbox, &format!("{writer} {other}"), "it exists, and is not");
        }
    }
    assert_fails_and_changes_nothing(&sandbox, "check --map 5 ring.toml", "is not a PNG");
}

#[test]
fn an_output_may_be_neither_an_input_nor_another_output() {
    let sandbox = Sandbox::new();
    sandbox.write("idle.txt", "");
    sandbox.run(&format!("{SHOT} tree.png")).exits(0);
    sandbox.write("home/themes/mine/tree.png", fs::read(sandbox.path("tree.png")).unwrap());
    for (words, reason) in [
        (format!("{RUN} --trace ring.toml"), "also an input"),
        (format!("{RUN} --inputs idle.txt --save-replay ./idle.txt"), "also an input"),
        (format!("{SHOT} home/themes/mine/tree.png"), "also an input"),
        (format!("{RUN} --trace new --wav home/../new"), "two outputs"),
    ] {
        assert_fails_and_changes_nothing(&sandbox, &words, reason);
    }
}

#[test]
fn a_file_that_is_named_like_a_stages_id_is_no_input() {
    let sandbox = Sandbox::new();
    sandbox.run("run riviera --rivals 0 --seconds 0.1 --save-replay riviera").exits(0);
}

#[test]
fn a_failed_command_leaves_old_files_whole_and_no_new_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("old.csv", "tick,x,y,speed\n0,1,2,3\n");
    let words = format!("{RUN} --trace old.csv --save-replay new --wav nowhere/a.wav");
    assert_fails_and_changes_nothing(&sandbox, &words, "nowhere/a.wav");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs::{File, Permissions};
    use std::io::Read;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Stdio;

    use super::*;

    #[test]
    fn a_link_hides_neither_an_input_nor_an_output() {
        let sandbox = Sandbox::new();
        sandbox.write("idle.txt", "");
        fs::hard_link(sandbox.path("idle.txt"), sandbox.path("hard")).unwrap();
        symlink("new", sandbox.path("soft")).unwrap();
        assert_fails_and_changes_nothing(&sandbox, &format!("{RUN} --inputs idle.txt --trace hard"), "also an input");
        assert_fails_and_changes_nothing(&sandbox, &format!("{RUN} --trace new --wav soft"), "two outputs");
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_its_links() {
        let sandbox = Sandbox::new();
        fs::set_permissions(sandbox.path("ring.toml"), Permissions::from_mode(0o640)).unwrap();
        symlink("ring.toml", sandbox.path("soft")).unwrap();
        sandbox.run("generate one --out soft").exits(0);
        assert_eq!(sandbox.read("ring.toml"), sandbox.run("generate one").stdout);
        assert_eq!(sandbox.path("ring.toml").metadata().unwrap().permissions().mode() & 0o777, 0o640);

        fs::hard_link(sandbox.path("ring.toml"), sandbox.path("hard")).unwrap();
        // One of the two is the longer.
        for word in ["two", "one"] {
            sandbox.run(&format!("generate {word} --out hard")).exits(0);
            assert_eq!(sandbox.read("ring.toml"), sandbox.run(&format!("generate {word}")).stdout);
        }
    }

    #[test]
    fn every_output_can_go_to_a_device_and_notices_a_full_one() {
        let sandbox = Sandbox::new();
        for writer in writers() {
            sandbox.run(&format!("{writer} /dev/null")).exits(0);
            assert_refused(&sandbox, &format!("{writer} /dev/full"), 1, &["/dev/full: cannot be written"]);
        }
        assert_fails_and_changes_nothing(&sandbox, &format!("{RUN} --save-replay new --wav /dev/full"), "/dev/full");
    }

    #[test]
    fn an_output_can_share_standard_output_with_the_result() {
        let sandbox = Sandbox::new();
        let words = format!("{RUN} --trace /dev/stdout");
        let piped = sandbox.run(&words).exits(0).stdout;
        assert!(piped.starts_with("tick,") && piped.contains("checksum"), "{piped}");
        sandbox.command(&words).stdout(File::create(sandbox.path("both")).unwrap()).status().unwrap();
        assert_eq!(sandbox.read("both"), piped);
    }

    #[test]
    fn a_command_that_is_killed_leaves_nothing_behind() {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{RUN} --wav old.wav")).exits(0);
        let before = contents(&sandbox);
        // The trace is far more than the pipe holds, so the command cannot get to its end.
        let words = "run ring.toml --rivals 0 --laps 99 --wav old.wav --save-replay new --trace /dev/stdout";
        let mut running = sandbox.command(words).stdout(Stdio::piped()).spawn().unwrap();
        running.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
        running.kill().unwrap();
        running.wait().unwrap();
        assert!(contents(&sandbox) == before);
    }
}
