//! Everything in one file, and back. `docs/saves.md` describes it.

use std::collections::BTreeMap;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

use super::App;
use crate::{
    Error, Host, Puzzle, PuzzleId, Rated, Report, Summary,
    files::day,
    practice::{Puzzles, Ratings},
    record::{Record, unreadable},
    review::Notes,
    state::State,
    store::document::{self, Found},
};

/// The most that one match and its review may unpack to, in bytes.
const LARGEST_MATCH: usize = 256 << 20;
const COMPRESSION: u8 = 6;

#[derive(Serialize, Deserialize)]
struct Backup {
    state: State,
    ratings: Ratings,
    puzzles: Puzzles,
    /// Each an [`Entry`], packed, oldest first.
    matches: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    record: Record,
    notes: Notes,
}

impl Entry {
    fn pack(&self) -> Result<String, Error> {
        let json = serde_json::to_vec(self).map_err(unreadable)?;
        Ok(BASE64_STANDARD.encode(compress_to_vec(&json, COMPRESSION)))
    }

    fn unpack(text: &str) -> Result<Entry, Error> {
        let unpack = || {
            let json =
                decompress_to_vec_with_limit(&BASE64_STANDARD.decode(text).ok()?, LARGEST_MATCH).ok()?;
            serde_json::from_slice::<Entry>(&json).ok().filter(|entry| entry.record.ended.is_some())
        };
        unpack().ok_or(Error::BadBackup { newer: false })
    }
}

/// What tells a match from another on any device, short of reading it.
fn likeness(summary: &Summary) -> impl Ord + use<> {
    (
        summary.began,
        summary.ended,
        summary.options.variant,
        summary.games,
        summary.score.white,
        summary.score.black,
    )
}

impl<H: Host> App<H> {
    pub(super) async fn back_up(&mut self) -> Result<Report, Error> {
        let (library, host) = (&self.store.library, &mut self.host);
        let listed = library.list(host, self.state.last_id + 1, usize::MAX).await;
        let mut ids: Vec<u32> = listed.iter().map(|summary| summary.id).collect();
        ids.extend(self.state.unfiled.iter().map(|record| record.id));
        ids.sort_unstable();
        ids.dedup();

        let (ratings, puzzles) = (library.read(host).await?, library.read(host).await?);
        let (mut matches, mut left_out) = (Vec::new(), 0);
        for id in ids {
            match self.with_notes(id).await {
                Ok((record, notes)) => matches.push(Entry { record, notes }.pack()?),
                Err(_) => left_out += 1,
            }
        }
        let backup = Backup { state: self.state.without_secrets(), ratings, puzzles, matches };
        let name = format!("tawla-{}.backup", day(self.host.now()));
        Ok(Report::Backup { name, text: document::encode(1, &backup)?, left_out })
    }

    /// The whole file is checked before anything is written. The state is written last, so a restore
    /// that is cut short has only added matches, and can be made again.
    pub(super) async fn restore(&mut self, text: &str) -> Result<Report, Error> {
        let backup: Backup = match document::decode(text.trim_start_matches('\u{feff}')) {
            Found::Good { data, .. } => data,
            found => return Err(Error::BadBackup { newer: matches!(found, Found::Newer) }),
        };
        let (library, host) = (&self.store.library, &mut self.host);
        // A restore that was cut short has left matches that the index does not list yet.
        let stored = library.survey(host, self.state.last_id).await;
        let mut here: BTreeMap<_, Vec<u32>> = BTreeMap::new();
        for summary in &stored {
            here.entry(likeness(summary)).or_default().push(summary.id);
        }
        // From the backup's ids to this device's.
        let (mut ids, mut missing) = (BTreeMap::new(), Vec::new());
        for packed in &backup.matches {
            let Entry { record, notes } = Entry::unpack(packed)?;
            let summary = notes.summary(&record).map_err(|_| Error::BadBackup { newer: false })?;
            for &id in here.get(&likeness(&summary)).into_iter().flatten() {
                if library.record(host, id).await.is_ok_and(|known| known.actions == record.actions) {
                    ids.insert(record.id, id);
                }
            }
            if !ids.contains_key(&record.id) {
                missing.push((packed, summary));
            }
        }

        let added = missing.len();
        let first = self.reserve_ids(added as u32).await?;
        let (library, host) = (&self.store.library, &mut self.host);
        let mut summaries = stored;
        for ((packed, summary), id) in missing.into_iter().zip(first..) {
            let Entry { record, notes } = Entry::unpack(packed)?;
            ids.insert(record.id, id);
            let record = Record { id, ..record };
            if notes != Notes::new(&record) {
                library.keep_notes(host, id, &notes).await?;
            }
            library.keep_record(host, &record).await?;
            summaries.push(Summary { id, ..summary });
        }
        library.index(host, summaries).await?;
        self.restore_studies(backup.ratings, backup.puzzles, &ids).await?;

        let take_over =
            |state: &mut State, host: &mut H| state.take_over(backup.state, &ids, host).map(|()| Vec::new());
        self.change(take_over).await?;
        Ok(Report::Restored { added })
    }

    async fn restore_studies(
        &mut self,
        ratings: Ratings,
        puzzles: Puzzles,
        ids: &BTreeMap<u32, u32>,
    ) -> Result<(), Error> {
        let (library, host) = (&self.store.library, &mut self.host);
        let add_ratings = |known: &mut Ratings| {
            for (variant, list) in ratings.0 {
                let renumbered = |rated: Rated| Some(Rated { id: *ids.get(&rated.id)?, ..rated });
                list.into_iter().filter_map(renumbered).for_each(|rated| known.add(variant, rated));
            }
        };
        library.update(host, add_ratings).await?;
        let renumbered = |puzzle: Puzzle| {
            Some(Puzzle { source: PuzzleId { id: *ids.get(&puzzle.source.id)?, ..puzzle.source }, ..puzzle })
        };
        library
            .update(host, |known: &mut Puzzles| known.add(puzzles.0.into_iter().filter_map(renumbered)))
            .await
    }
}
