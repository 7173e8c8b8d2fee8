//! The one [`App`] behind every command, and the threads that it works and thinks on.

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use tauri::async_runtime::{block_on, spawn_blocking};
use tauri::{AppHandle, Manager};
use tawla_app::{Answer, App, Error, Handled, Job, Reply, Request};
use tawla_engine::Engine;

use crate::storage::StoreHost;

/// After this long, the computer plays the best move that it has found.
const THINKING_TIME: Duration = Duration::from_secs(1);

/// Phones have few fast cores, and the slow ones would only add heat.
const MOST_THREADS: usize = 4;

/// Why a command gave no reply.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Failure {
    /// The command panicked. Without an answer, the page would wait for ever.
    #[error("{detail}")]
    Internal { detail: String },
    #[error(transparent)]
    #[serde(untagged)]
    Refused(#[from] Error),
}

/// Empty until [`start`] has run. The window opens before that, so an early command waits.
#[derive(Default)]
pub struct Session(OnceLock<Mutex<App<StoreHost>>>);

/// Opens the saved app. The page is loading meanwhile, in its own process.
pub fn start(handle: &AppHandle) -> tauri::Result<()> {
    let host = StoreHost::new(handle)?;
    handle.state::<Session>().0.get_or_init(|| Mutex::new(block_on(App::open(host))));
    Ok(())
}

/// Carries out a request on a thread that may block, as saving and thinking do.
pub async fn serve(handle: AppHandle, request: Request) -> Result<Reply, Failure> {
    let outcome = spawn_blocking(move || handle.state::<Session>().serve(request)).await;
    Ok(outcome.map_err(|panic| Failure::Internal { detail: panic.to_string() })??)
}

impl Session {
    fn serve(&self, request: Request) -> Result<Reply, Error> {
        let handled = block_on(self.app().handle(request))?;
        match handled {
            Handled::Done(reply) => Ok(*reply),
            Handled::Think(job) => {
                // The app is free meanwhile, so another command can cancel this.
                let answer = think(&job);
                block_on(self.app().finish(answer))
            }
        }
    }

    /// The app changes wholly or not at all, so it is sound even after a panic.
    fn app(&self) -> MutexGuard<'_, App<StoreHost>> {
        self.0.wait().lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn think(job: &Job) -> Answer {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let engine = Engine::embedded(job.variant());
    let start = Instant::now();
    job.run(engine, threads, &|| start.elapsed() > THINKING_TIME)
}
