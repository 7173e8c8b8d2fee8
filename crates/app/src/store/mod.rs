//! Keeping things safe on a [`Host`] that promises little. `docs/saves.md` describes the format.

pub(crate) mod document;
mod library;
mod slots;

use self::{library::Library, slots::Slots};
use crate::{Host, Notice, StorageError, state::State};

/// The saved state, the library of past matches, and what the player must be told about them.
#[derive(Debug)]
pub(crate) struct Store {
    slots: Slots,
    pub library: Library,
    /// What opening found.
    notices: Vec<Notice>,
    /// Why the last save failed.
    failure: Option<StorageError>,
}

impl Store {
    /// Finds the best state there is. Nothing is overwritten.
    pub async fn open(host: &mut impl Host) -> (Store, State) {
        let (mut prefix, mut notices) = (String::new(), Vec::new());
        let mut opened = Slots::open::<State>(host, "state").await;
        if opened.newer {
            notices.push(Notice::NewerSave);
            prefix = format!("v{}-", document::VERSION);
            let older = opened.data;
            opened = Slots::open(host, &format!("{prefix}state")).await;
            opened.data = opened.data.or(older);
        }
        let (mut slots, library) = (opened.slots, Library { prefix });
        let failure = slots.barred().cloned();
        let kept = if failure.is_none() { slots.set_aside_damaged(host).await } else { Vec::new() };
        let state = if let Some(state) = opened.data {
            notices.extend(opened.harmed.then_some(Notice::Recovered { kept }));
            state
        } else {
            let mut state = State::default();
            state.last_id = library.highest_id(host).await;
            let lost = failure.is_none() && (opened.harmed || state.last_id > 0);
            notices.extend(lost.then_some(Notice::Lost { kept }));
            state
        };
        (Store { slots, library, notices, failure }, state)
    }

    /// Saves `state`, then moves its ended matches to the library. A failure becomes a notice.
    pub async fn save(&mut self, host: &mut impl Host, state: &mut State) {
        self.failure = self.try_save(host, state).await.err();
    }

    async fn try_save(&mut self, host: &mut impl Host, state: &mut State) -> Result<(), StorageError> {
        self.slots.write(host, state).await?;
        while let Some(record) = state.unfiled.first() {
            self.library.file(host, record).await?;
            state.unfiled.remove(0);
        }
        Ok(())
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<&StorageError> {
        self.failure.as_ref()
    }

    pub fn notices(&self) -> Vec<Notice> {
        let failure = self.failure.as_ref().map(|error| Notice::WriteFailed {
            full: *error == StorageError::Full,
            detail: error.to_string(),
        });
        self.notices.iter().cloned().chain(failure).collect()
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
    }
}
