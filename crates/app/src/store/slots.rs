//! A value kept in two documents, written in turn, so that no write touches the last good copy.

use serde::{Serialize, de::DeserializeOwned};

use super::document::{self, Found};
use crate::{Host, StorageError};

/// Where the next copy of one value goes.
#[derive(Debug)]
pub(super) struct Slots {
    keys: [String; 2],
    /// That of the last good copy, or 0.
    sequence: u64,
    /// The slot that does not hold the last good copy.
    next: usize,
    /// Slots that hold something damaged, which must be set aside before they are written.
    damaged: [bool; 2],
    /// Why nothing may be written here at all.
    barred: Option<StorageError>,
}

/// What two slots held.
pub(super) struct Opened<T> {
    pub slots: Slots,
    /// The latest good copy.
    pub data: Option<T>,
    /// Whether a copy was damaged or missing.
    pub harmed: bool,
    /// Whether a copy comes from a later version.
    pub newer: bool,
}

impl Slots {
    /// Reads both slots, and changes nothing.
    pub async fn open<T: DeserializeOwned>(host: &mut impl Host, name: &str) -> Opened<T> {
        let keys = ["a", "b"].map(|slot| format!("{name}-{slot}"));
        let mut slots = Slots { keys, sequence: 0, next: 0, damaged: [false; 2], barred: None };
        let (mut latest, mut missing, mut newer, mut failure) = (None, false, false, None);
        for slot in 0..2 {
            match document::read(host, &slots.keys[slot]).await {
                Found::Good { sequence, data } if sequence > slots.sequence => {
                    (latest, slots.sequence, slots.next) = (Some(data), sequence, 1 - slot);
                }
                Found::Good { .. } => {}
                Found::Nothing => missing = true,
                Found::Newer => newer = true,
                Found::Damaged => slots.damaged[slot] = true,
                Found::Unreadable(error) => (slots.damaged[slot], failure) = (true, Some(error)),
            }
        }
        if newer {
            slots.barred = Some(StorageError::Other(format!("{name} comes from a newer version")));
        } else if latest.is_none() {
            // The failure may pass, and what it hides is all there is.
            slots.barred = failure;
        }
        let harmed = slots.damaged.contains(&true) || missing && slots.sequence > 1;
        Opened { slots, data: latest, harmed, newer }
    }

    pub fn barred(&self) -> Option<&StorageError> {
        self.barred.as_ref()
    }

    /// Moves damaged copies out of harm's way, and returns the names under which they are kept.
    pub async fn set_aside_damaged(&mut self, host: &mut impl Host) -> Vec<String> {
        let mut kept = Vec::new();
        for slot in 0..2 {
            let name = self.clear(host, slot).await.unwrap_or_else(|_| Some(self.keys[slot].clone()));
            kept.extend(name);
        }
        kept
    }

    async fn clear(&mut self, host: &mut impl Host, slot: usize) -> Result<Option<String>, StorageError> {
        if !self.damaged[slot] {
            return Ok(None);
        }
        let name = host.set_aside(&self.keys[slot]).await?;
        self.damaged[slot] = false;
        Ok(Some(name))
    }

    /// The first save fills both slots, so that from then on a missing one is noticed. After a
    /// failure, the next attempt goes to the same slot.
    pub async fn write(&mut self, host: &mut impl Host, data: &impl Serialize) -> Result<(), StorageError> {
        if let Some(error) = &self.barred {
            return Err(error.clone());
        }
        loop {
            self.clear(host, self.next).await?;
            let text = document::encode(self.sequence + 1, data)?;
            host.write(&self.keys[self.next], &text).await?;
            (self.sequence, self.next) = (self.sequence + 1, 1 - self.next);
            if self.sequence > 1 {
                return Ok(());
            }
        }
    }
}
