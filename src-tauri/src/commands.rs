//! The page's commands. All are `async`, since Tauri runs any other on the UI thread.
//!
//! `revision` is that of the view on screen: see [`Request`].

use serde::de::DeserializeOwned;
use serde_json::Value;
use tauri::AppHandle;
use tawla_app::{Command, Error, Reply, Request, Source};

use crate::session::{Failure, serve};

/// Carries out any request. The commands below are the ones of a turn, by name.
#[tauri::command]
pub async fn send(app: AppHandle, request: Value) -> Result<Reply, Failure> {
    serve(app, parse(request)?).await
}

#[tauri::command]
pub async fn roll(app: AppHandle, revision: u32) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Roll }).await
}

/// Lists where each of the mover's checkers may go, and why not elsewhere.
#[tauri::command]
pub async fn legal_moves(app: AppHandle) -> Result<Vec<Source>, Failure> {
    let reply = serve(app, Request { revision: 0, command: Command::View }).await?;
    let game = reply.view.game.ok_or(Error::NoMatch)?;
    Ok(game.turn.map(|turn| turn.sources).unwrap_or_default())
}

#[tauri::command]
pub async fn move_checker(app: AppHandle, revision: u32, steps: Value) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Move { steps: parse(steps)? } }).await
}

#[tauri::command]
pub async fn undo(app: AppHandle, revision: u32) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Undo }).await
}

#[tauri::command]
pub async fn confirm(app: AppHandle, revision: u32) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Confirm }).await
}

#[tauri::command]
pub async fn offer_double(app: AppHandle, revision: u32) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Double }).await
}

#[tauri::command]
pub async fn take(app: AppHandle, revision: u32) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Take }).await
}

#[tauri::command]
pub async fn drop(app: AppHandle, revision: u32) -> Result<Reply, Failure> {
    serve(app, Request { revision, command: Command::Drop }).await
}

/// Left to Tauri, a malformed argument would reach the page as an English sentence with no code.
fn parse<T: DeserializeOwned>(argument: Value) -> Result<T, Error> {
    serde_json::from_value(argument).map_err(|error| Error::BadRequest { detail: error.to_string() })
}
