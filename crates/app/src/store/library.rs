//! Ended matches: each under its own key, and listed in an index of fixed-size pages.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    document::{self, Found},
    slots::{Opened, Slots},
};
use crate::{
    Error, Host, StorageError, Summary,
    practice::{Puzzles, Ratings},
    record::{Record, unreadable},
    review::Notes,
};

/// Page `n` of the index lists the matches whose ids, divided by this, give `n`.
const PAGE: u32 = 100;

/// A list of bounded size that is drawn from all the matches, and kept in two slots of its own.
pub(crate) trait Digest: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const NAME: &str;
}

impl Digest for Puzzles {
    const NAME: &str = "puzzles";
}

impl Digest for Ratings {
    const NAME: &str = "ratings";
}

#[derive(Debug)]
pub(crate) struct Library {
    /// Starts every key.
    pub(super) prefix: String,
}

impl Library {
    fn key(&self, kind: &str, id: u32) -> String {
        format!("{}{kind}-{id}", self.prefix)
    }

    pub async fn record(&self, host: &mut impl Host, id: u32) -> Result<Record, Error> {
        match document::read(host, &self.key("match", id)).await {
            Found::Good { data, .. } => Ok(data),
            Found::Nothing => Err(Error::NoMatch),
            Found::Damaged => Err(unreadable(StorageError::Damaged)),
            Found::Newer => Err(unreadable("it comes from a newer version")),
            Found::Unreadable(error) => Err(unreadable(error)),
        }
    }

    /// Adds `record`. Doing so again, after a crash, changes nothing.
    pub async fn file(&self, host: &mut impl Host, record: &Record) -> Result<(), StorageError> {
        self.keep_record(host, record).await?;
        let summary = self.summary(host, record).await;
        self.index(host, vec![summary.map_err(|error| StorageError::Other(error.to_string()))?]).await
    }

    /// Stores `record` without listing it.
    pub async fn keep_record(&self, host: &mut impl Host, record: &Record) -> Result<(), StorageError> {
        let key = self.key("match", record.id);
        match document::read::<Record>(host, &key).await {
            Found::Good { data, .. } if data == *record => return Ok(()),
            Found::Unreadable(error) => return Err(error),
            Found::Nothing => {}
            _ => drop(host.set_aside(&key).await?),
        }
        host.write(&key, &document::encode(1, record)?).await
    }

    /// A damaged review counts as none: it can be made again.
    pub async fn notes(&self, host: &mut impl Host, record: &Record) -> Result<Notes, Error> {
        match document::read(host, &self.key("review", record.id)).await {
            Found::Good { data, .. } => Ok(data),
            Found::Nothing | Found::Damaged => Ok(Notes::new(record)),
            Found::Newer => Err(unreadable("its review comes from a newer version")),
            Found::Unreadable(error) => Err(unreadable(error)),
        }
    }

    pub async fn keep_notes(&self, host: &mut impl Host, id: u32, notes: &Notes) -> Result<(), StorageError> {
        host.write(&self.key("review", id), &document::encode(1, notes)?).await
    }

    async fn summary(&self, host: &mut impl Host, record: &Record) -> Result<Summary, Error> {
        self.notes(host, record).await.unwrap_or_else(|_| Notes::new(record)).summary(record)
    }

    /// Lists matches, or replaces their lines. They are in the order of their ids.
    pub async fn index(&self, host: &mut impl Host, summaries: Vec<Summary>) -> Result<(), StorageError> {
        for lines in summaries.chunk_by(|a, b| a.id / PAGE == b.id / PAGE) {
            let replace = |page: &mut Vec<Summary>| {
                page.retain(|known| lines.iter().all(|line| line.id != known.id));
                page.extend_from_slice(lines);
                page.sort_by_key(|line| line.id);
            };
            self.edit_page(host, lines[0].id / PAGE, replace).await?;
        }
        Ok(())
    }

    /// The line goes last, so a removal that is cut short can be asked for again.
    pub async fn remove(&self, host: &mut impl Host, id: u32) -> Result<(), StorageError> {
        host.remove(&self.key("review", id)).await?;
        host.remove(&self.key("match", id)).await?;
        self.edit_page(host, id / PAGE, |page| page.retain(|line| line.id != id)).await
    }

    /// Up to `most` of the matches whose ids are below `before`, newest first.
    pub async fn list(&self, host: &mut impl Host, before: u32, most: usize) -> Vec<Summary> {
        let mut lines = Vec::new();
        for number in (0..=before / PAGE).rev() {
            let Opened { mut slots, data, harmed, .. } = self.open_page(host, number).await;
            let page = if harmed {
                let page = self.rebuild_page(host, number).await;
                // The list is right whether or not the mended page can be kept.
                let _ = slots.write(host, &page).await;
                page
            } else {
                data.unwrap_or_default()
            };
            lines.extend(page.into_iter().rev().filter(|line| line.id < before).take(most - lines.len()));
            if lines.len() == most {
                break;
            }
        }
        lines
    }

    async fn edit_page(
        &self,
        host: &mut impl Host,
        number: u32,
        edit: impl FnOnce(&mut Vec<Summary>),
    ) -> Result<(), StorageError> {
        let Opened { mut slots, data, harmed, .. } = self.open_page(host, number).await;
        let stored = data.filter(|_| !harmed);
        let mut page = match stored.clone() {
            Some(page) => page,
            None => self.rebuild_page(host, number).await,
        };
        edit(&mut page);
        if stored.as_ref() == Some(&page) { Ok(()) } else { slots.write(host, &page).await }
    }

    async fn open_page(&self, host: &mut impl Host, number: u32) -> Opened<Vec<Summary>> {
        Slots::open(host, &self.key("index", number)).await
    }

    /// One page of the index, made from the matches themselves.
    async fn rebuild_page(&self, host: &mut impl Host, number: u32) -> Vec<Summary> {
        let mut page = Vec::new();
        for id in number * PAGE..(number + 1) * PAGE {
            if let Ok(record) = self.record(host, id).await {
                page.extend(self.summary(host, &record).await);
            }
        }
        page
    }

    /// Every match up to `last_id`, oldest first, found without the index. It reads them all.
    pub async fn survey(&self, host: &mut impl Host, last_id: u32) -> Vec<Summary> {
        let mut lines = Vec::new();
        for number in 0..=last_id / PAGE {
            lines.extend(self.rebuild_page(host, number).await);
        }
        lines
    }

    async fn open<T: Digest>(&self, host: &mut impl Host) -> Result<(Slots, T), Error> {
        let Opened { slots, data, .. } = Slots::open(host, &format!("{}{}", self.prefix, T::NAME)).await;
        match slots.barred() {
            Some(error) => Err(unreadable(error)),
            None => Ok((slots, data.unwrap_or_default())),
        }
    }

    pub async fn read<T: Digest>(&self, host: &mut impl Host) -> Result<T, Error> {
        Ok(self.open(host).await?.1)
    }

    /// It writes only if `edit` changes something.
    pub async fn update<T: Digest, R>(
        &self,
        host: &mut impl Host,
        edit: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Error> {
        let (mut slots, stored) = self.open::<T>(host).await?;
        let mut digest = stored.clone();
        let result = edit(&mut digest);
        if digest != stored {
            slots.write(host, &digest).await?;
        }
        Ok(result)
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
