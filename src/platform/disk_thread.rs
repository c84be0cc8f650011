//! The thread that does what the game asks of the disk, so that no frame waits for it. It finishes every request
//! before the program ends.

use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use notify::RecommendedWatcher;

use super::files::replace::replace;
use super::files::{self, signals};
use super::store::{self, Store};
use super::watcher::{self, Followed};
use crate::game::{DiskReply, DiskRequest};
use crate::sim::{Playthrough, Replay, Seat};
use crate::tools::editor::{Save, SaveOutcome};
use crate::world::{Problem, Source, file_stem};

/// In bytes. The editor saves a track that has grown too large to load, and must be able to save it again.
const TRACK_LIMIT: u64 = 8 * Source::CONTENT_LIMIT;

pub struct DiskThread {
    /// Both are taken when it is dropped.
    requests: Option<Sender<DiskRequest>>,
    thread: Option<JoinHandle<()>>,
    replies: Receiver<DiskReply>,
    /// Sends replies of its own for as long as it is kept.
    _watcher: Option<RecommendedWatcher>,
}

impl DiskThread {
    pub fn start(store: Store, followed: Followed) -> Self {
        let (request_sender, requests) = mpsc::channel();
        let (reply_sender, replies) = mpsc::channel();
        let watcher = watcher::watch(followed, reply_sender.clone());
        if let Err(error) = &watcher {
            warn(&Problem::new(format_args!("files will not reload when they are saved: {error}")));
        }
        let thread = thread::spawn(move || {
            for request in batches(&requests).flatten() {
                let reply = serve(request, &store).unwrap_or_else(|problem| Some(warn(&problem)));
                if let Some(reply) = reply {
                    reply_sender.send(reply).ok();
                }
            }
        });
        Self { requests: Some(request_sender), thread: Some(thread), replies, _watcher: watcher.ok() }
    }

    pub fn send(&self, request: DiskRequest) {
        if let Some(requests) = &self.requests {
            requests.send(request).ok();
        }
    }

    /// Those that have come since the last call, and the news of a signal if one is waiting.
    pub fn replies(&self) -> impl Iterator<Item = DiskReply> {
        self.replies.try_iter().chain(signals::waiting().map(|_| DiskReply::Interrupted))
    }
}

impl Drop for DiskThread {
    fn drop(&mut self) {
        // The thread's loop ends when the channel is closed and empty.
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// Says on the terminal, and for the screen, that something has gone wrong and the game plays on.
pub fn warn(problem: &Problem) -> DiskReply {
    writeln!(io::stderr(), "warning: {problem}").ok();
    DiskReply::Notice(problem.to_string())
}

/// The requests that are waiting, again and again. The editor can change a track faster than a slow disk keeps up, so
/// each batch has only its last change to the recovery copy.
fn batches(requests: &Receiver<DiskRequest>) -> impl Iterator<Item = Vec<DiskRequest>> {
    let is_recovery = |request: &DiskRequest| matches!(request, DiskRequest::ChangeRecovery { .. });
    requests.iter().map(move |first| {
        let waiting = iter::once(first).chain(requests.try_iter());
        let (mut recoveries, mut batch): (Vec<_>, Vec<_>) = waiting.partition(is_recovery);
        batch.extend(recoveries.pop());
        batch
    })
}

/// What the game stores by itself is saved with no reply.
fn serve(request: DiskRequest, store: &Store) -> Result<Option<DiskReply>, Problem> {
    let reply = match request {
        DiskRequest::SaveSettings(change) => return store.change_settings(&change).map(|()| None),
        DiskRequest::SaveRecord(record) => return store.save(*record).map(|()| None),
        DiskRequest::SaveProgress(progress) => return store.save(progress).map(|()| None),
        DiskRequest::SaveCareer(career) => return store.save(*career).map(|()| None),
        DiskRequest::SaveScores(table) => return store.save(table).map(|()| None),
        DiskRequest::SaveReplay(playthrough) => {
            let text = Replay::of(&playthrough).text();
            saved_as(store.add(Store::REPLAYS_FOLDER, &replay_name(&playthrough), "toml", text.as_bytes())?)
        }
        DiskRequest::SavePreset { stem, text } => saved_as(store.add("presets", &stem, "toml", text.as_bytes())?),
        DiskRequest::SavePicture(picture) => {
            saved_as(store.add("screenshots", "rasterway", "png", &files::png(&picture))?)
        }
        DiskRequest::FindTrack(wanted) => DiskReply::TrackFound(Box::new(store.find_track(wanted)?)),
        DiskRequest::SaveTrack { path, save } => {
            DiskReply::TrackSaved(save_track(&path, &save).unwrap_or_else(SaveOutcome::Failed))
        }
        DiskRequest::ChangeRecovery { track, change } => return store.change_recovery(&track, &change).map(|()| None),
        DiskRequest::ListReplays => DiskReply::Replays(store.replays()),
        DiskRequest::DeleteReplay(path) => {
            store.delete_replay(&path)?;
            DiskReply::Replays(store.replays())
        }
        DiskRequest::OpenReplay(path) => DiskReply::Replay(Box::new(files::load_replay(&path)?)),
    };
    Ok(Some(reply))
}

fn save_track(path: &Path, save: &Save) -> Result<SaveOutcome, Problem> {
    if path.exists() {
        let on_disk = files::read_source(path, TRACK_LIMIT).map_err(store::not_saved)?;
        if !save.may_replace(&on_disk) {
            return Ok(SaveOutcome::ChangedOnDisk(on_disk));
        }
    }
    replace(path, save.text.as_bytes())?;
    Ok(SaveOutcome::Written)
}

fn saved_as(path: PathBuf) -> DiskReply {
    DiskReply::Notice(format!("Saved {}", path.display()))
}

/// The stage, and the first seat's car and time.
fn replay_name(playthrough: &Playthrough) -> String {
    let stage = file_stem(playthrough.contest().stage().id());
    let time = playthrough.outcome_of(Seat::FIRST).time;
    match playthrough.contest().race() {
        Some(race) => format!("{stage} {} {time:#}", file_stem(&race.setup().player(Seat::FIRST).car.id)),
        None => format!("{stage} {time:#}"),
    }
}
