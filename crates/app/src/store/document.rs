//! The wrapper round everything stored: a version, a sequence number and a checksum.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::{Host, StorageError, dice::sha256};

/// The version of the save format. `docs/saves.md` says when it must rise.
pub(super) const VERSION: u64 = 1;

/// What is found under a key.
pub(crate) enum Found<T> {
    Nothing,
    Good {
        sequence: u64,
        data: T,
    },
    Damaged,
    /// Written by a later version of the app.
    Newer,
    /// The host could not look, so there may well be something good there.
    Unreadable(StorageError),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Deserialize)]
struct Document<'a> {
    sequence: u64,
    checksum: String,
    #[serde(borrow)]
    data: &'a RawValue,
}

fn checksum(version: u64, sequence: u64, data: &str) -> String {
    sha256(&format!("{version}:{sequence}:{data}"))
}

pub(crate) fn encode(sequence: u64, data: &impl Serialize) -> Result<String, StorageError> {
    let data = serde_json::to_string(data).map_err(|error| StorageError::Other(error.to_string()))?;
    let checksum = checksum(VERSION, sequence, &data);
    Ok(format!(r#"{{"version":{VERSION},"sequence":{sequence},"checksum":"{checksum}","data":{data}}}"#))
}

pub(crate) fn decode<T: DeserializeOwned>(text: &str) -> Found<T> {
    try_decode(text).unwrap_or(Found::Damaged)
}

fn try_decode<T: DeserializeOwned>(text: &str) -> Option<Found<T>> {
    let Header { version } = serde_json::from_str(text).ok()?;
    if version > VERSION {
        return Some(Found::Newer);
    }
    let document: Document = serde_json::from_str(text).ok()?;
    if document.checksum != checksum(version, document.sequence, document.data.get()) {
        return None;
    }
    Some(Found::Good { sequence: document.sequence, data: serde_json::from_str(document.data.get()).ok()? })
}

pub(super) async fn read<T: DeserializeOwned>(host: &mut impl Host, key: &str) -> Found<T> {
    match host.read(key).await {
        Ok(None) => Found::Nothing,
        Ok(Some(text)) => decode(&text),
        Err(StorageError::Damaged) => Found::Damaged,
        Err(error) => Found::Unreadable(error),
    }
}
