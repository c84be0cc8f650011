//! The thread that runs the game's errands, so that no frame waits for the disk. It finishes them all before the
//! program ends.

use std::cmp::Reverse;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use notify::RecommendedWatcher;

use super::files;
use super::store::{self, Store};
use super::watcher::{self, Followed};
use crate::game::{DiskReply, DiskRequest};
use crate::sim::{Playthrough, Replay};
use crate::world::{Problem, file_stem};

const REPLAYS: &str = "replays";

pub struct DiskThread {
    /// Both are taken when the clerk is dropped.
    errands: Option<Sender<DiskRequest>>,
    thread: Option<JoinHandle<()>>,
    news: Receiver<DiskReply>,
    _watcher: Option<RecommendedWatcher>,
}

impl DiskThread {
    pub fn start(store: Store, followed: Followed) -> Self {
        let ((errands, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let unwatched = |error| warn(&Problem::new(format_args!("files will not reload when they are saved: {error}")));
        let _watcher = watcher::watch(followed, Sender::clone(&outbox)).map_err(unwatched).ok();
        let thread = thread::spawn(move || {
            for errand in inbox {
                let reply = run(errand, &store).unwrap_or_else(|problem| Some(warn(&problem)));
                reply.map(|news| outbox.send(news));
            }
        });
        Self { errands: Some(errands), thread: Some(thread), news, _watcher }
    }

    pub fn send(&self, errand: DiskRequest) {
        self.errands.as_ref().map(|errands| errands.send(errand));
    }

    pub fn news(&self) -> impl Iterator<Item = DiskReply> {
        self.news.try_iter()
    }
}

impl Drop for DiskThread {
    fn drop(&mut self) {
        self.errands = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// Says on the terminal, and for the screen, that something has gone wrong and the game plays on.
pub fn warn(problem: &Problem) -> DiskReply {
    use std::io::Write;
    writeln!(std::io::stderr(), "warning: {problem}").ok();
    DiskReply::Notice(problem.to_string())
}

fn run(errand: DiskRequest, store: &Store) -> Result<Option<DiskReply>, Problem> {
    let add = |folder: &str, stem: &str, extension: &str, bytes: &[u8]| {
        store
            .add(folder, stem, extension, bytes)
            .map(|path| Some(DiskReply::Notice(format!("Saved {}", path.display()))))
    };
    match errand {
        DiskRequest::SaveSettings(settings) => store.save(*settings).map(|()| None),
        DiskRequest::SaveRecord(record) => store.save(*record).map(|()| None),
        DiskRequest::SaveProgress(progress) => store.save(progress).map(|()| None),
        DiskRequest::SaveReplay(played) => {
            add(REPLAYS, &replay_name(&played), "toml", Replay::of(&played).text().as_bytes())
        }
        DiskRequest::SavePreset(text) => add("presets", "mine", "toml", text.as_bytes()),
        DiskRequest::SavePicture(picture) => add("screenshots", "rasterway", "png", &files::png(&picture)),
        DiskRequest::SaveFile(path, text) => {
            // Through any link, so that the link is kept.
            Ok(Some(DiskReply::Saved(store::replace(&path.canonicalize().unwrap_or(path), text.as_bytes()))))
        }
        DiskRequest::ListReplays => {
            let mut paths = store.list(REPLAYS);
            paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
            Ok(Some(DiskReply::Replays(paths)))
        }
        DiskRequest::OpenReplay(path) => Ok(Some(DiskReply::Replay(Box::new(files::load_replay(&path)?)))),
    }
}

/// The stage, the car and the time.
fn replay_name(run: &Playthrough) -> String {
    let car = run
        .contest()
        .race()
        .map_or(String::new(), |race| format!(" {}", file_stem(&race.setup().player(crate::sim::Seat::FIRST).car.id)));
    format!("{}{car} {:#}", file_stem(run.contest().stage().id()), run.outcome().time)
}
