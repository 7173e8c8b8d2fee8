//! Ended matches: each under its own key, and listed in an index of fixed-size pages.

use serde::{Deserialize, Serialize};
use tawla_rules::{ByPlayer, Player};

use super::{
    document::{self, Found},
    slots::{Opened, Slots},
};
use crate::{
    Error, Host, MatchOptions, StorageError,
    record::{Record, unreadable},
    table::Table,
};

/// Page `n` of the index lists the matches whose ids, divided by this, give `n`.
const PAGE: u32 = 100;

/// A match's line in the index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub id: u32,
    pub options: MatchOptions,
    pub began: u64,
    pub ended: Option<u64>,
    pub games: u32,
    pub score: ByPlayer<u32>,
    /// `None` if it was abandoned, or was money play.
    pub winner: Option<Player>,
}

impl Summary {
    fn of(record: &Record) -> Result<Summary, Error> {
        let state = *Table::new(record.clone())?.state();
        Ok(Summary {
            id: record.id,
            options: record.options.clone(),
            began: record.began,
            ended: record.ended,
            games: state.game_number(),
            score: state.score(),
            winner: state.winner(),
        })
    }
}

#[derive(Debug)]
pub(crate) struct Library {
    /// Starts every key.
    pub(super) prefix: String,
}

impl Library {
    fn key(&self, id: u32) -> String {
        format!("{}match-{id}", self.prefix)
    }

    pub async fn record(&self, host: &mut impl Host, id: u32) -> Result<Record, Error> {
        match document::read(host, &self.key(id)).await {
            Found::Good { data, .. } => Ok(data),
            Found::Nothing => Err(Error::NoMatch),
            Found::Damaged => Err(unreadable(StorageError::Damaged)),
            Found::Newer => Err(unreadable("it comes from a newer version")),
            Found::Unreadable(error) => Err(unreadable(error)),
        }
    }

    /// Adds `record`. Doing so again, after a crash, changes nothing.
    pub async fn file(&self, host: &mut impl Host, record: &Record) -> Result<(), StorageError> {
        let key = self.key(record.id);
        match document::read::<Record>(host, &key).await {
            Found::Good { data, .. } if data == *record => {}
            Found::Unreadable(error) => return Err(error),
            found => {
                if !matches!(found, Found::Nothing) {
                    host.set_aside(&key).await?;
                }
                host.write(&key, &document::encode(1, record)?).await?;
            }
        }
        let summary = Summary::of(record).map_err(|error| StorageError::Other(error.to_string()))?;
        let number = record.id / PAGE;
        let Opened { mut slots, data, harmed, .. } = self.open_page(host, number).await;
        let mut page = match data.filter(|_| !harmed) {
            Some(page) if page.contains(&summary) => return Ok(()),
            Some(page) => page,
            None => self.rebuild_page(host, number).await,
        };
        page.retain(|line| line.id != record.id);
        page.insert(page.partition_point(|line| line.id < record.id), summary);
        slots.write(host, &page).await
    }

    async fn open_page(&self, host: &mut impl Host, number: u32) -> Opened<Vec<Summary>> {
        Slots::open(host, &format!("{}index-{number}", self.prefix)).await
    }

    /// One page of the index, made from the matches themselves.
    async fn rebuild_page(&self, host: &mut impl Host, number: u32) -> Vec<Summary> {
        let mut page = Vec::new();
        for id in number * PAGE..(number + 1) * PAGE {
            page.extend(self.record(host, id).await.and_then(|record| Summary::of(&record)));
        }
        page
    }

    /// An id at or above every one in use, for when the state that knew it is lost. 0 if it is empty.
    pub async fn highest_id(&self, host: &mut impl Host) -> u32 {
        let mut pages = 0;
        loop {
            let page = self.open_page(host, pages).await;
            if page.data.is_none() && (!page.harmed || page.slots.barred().is_some()) {
                return pages * PAGE;
            }
            pages += 1;
        }
    }
}
