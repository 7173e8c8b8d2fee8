use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tawla_engine::Strength;
use tawla_rules::{Action, Phase, Player, Variant};

use crate::{
    Error, Event, GameEntry, Host, MatchInProgress, MatchOptions, Notice, Origin, Settings, Situation, View,
    record::{Record, lengths},
    stats::Stats,
    table::Table,
};

/// All that is saved after every change. Past matches are in the library, so it does not grow.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub revision: u32,
    /// The highest match id given out.
    pub last_id: u32,
    pub settings: Settings,
    pub stats: Stats,
    current: Option<Variant>,
    /// Each game's latest match, which stays after its end until another begins.
    tables: BTreeMap<Variant, Table>,
    last_ended: BTreeMap<Variant, u32>,
    /// Ended matches, held here until the library is known to have them.
    pub unfiled: Vec<Record>,
    /// The position in the editor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub editor: Option<Situation>,
}

impl State {
    pub fn table(&self) -> Result<&Table, Error> {
        self.current.and_then(|variant| self.tables.get(&variant)).ok_or(Error::NoMatch)
    }

    pub fn table_mut(&mut self) -> Result<&mut Table, Error> {
        self.current.and_then(|variant| self.tables.get_mut(&variant)).ok_or(Error::NoMatch)
    }

    /// A match that is not only in the library.
    pub fn record(&self, id: u32) -> Option<&Record> {
        self.tables.values().map(|table| &table.record).chain(&self.unfiled).find(|record| record.id == id)
    }

    /// A match that the library does not hold, or may not yet.
    pub fn unshelved(&self, id: u32) -> Option<&Record> {
        let open = self.tables.values().map(|table| &table.record).filter(|record| record.ended.is_none());
        open.chain(&self.unfiled).find(|record| record.id == id)
    }

    /// No longer offers the dice of a match that is being deleted.
    pub fn forget(&mut self, id: u32) {
        self.last_ended.retain(|_, &mut ended| ended != id);
    }

    /// The game last played.
    pub fn current_game(&self) -> Variant {
        self.current.unwrap_or(Variant::Standard)
    }

    pub fn new_match(
        &mut self,
        options: MatchOptions,
        abandon: bool,
        host: &mut impl Host,
    ) -> Result<(), Error> {
        let record = Record::new(self.next_id(), options.checked()?, host.now());
        self.seat(record, abandon, host)
    }

    /// Starts `record`, a position that the player has chosen, as its game's match.
    pub fn play_on(
        &mut self,
        mut record: Record,
        computer: Option<Strength>,
        colour: Player,
        abandon: bool,
        host: &mut impl Host,
    ) -> Result<(), Error> {
        (record.id, record.began) = (self.next_id(), host.now());
        (record.options.computer, record.options.colour) = (computer, colour);
        self.seat(record, abandon, host)
    }

    fn seat(&mut self, mut record: Record, abandon: bool, host: &mut impl Host) -> Result<(), Error> {
        record.seal(host)?;
        self.clear_table(record.options.variant, abandon, host.now())?;
        self.tables.insert(record.options.variant, Table::new(record)?);
        Ok(())
    }

    /// Makes `variant` the current game, and ends its match in progress.
    fn clear_table(&mut self, variant: Variant, abandon: bool, now: u64) -> Result<(), Error> {
        self.current = Some(variant);
        if self.table().is_ok_and(Table::is_in_progress) {
            if !abandon {
                return Err(Error::MatchInProgress);
            }
            self.end_match(now)?;
        }
        Ok(())
    }

    /// What a backup holds. Its ended matches are listed apart.
    pub fn without_secrets(&self) -> State {
        let mut state = State { unfiled: Vec::new(), ..self.clone() };
        state.tables.values_mut().for_each(|table| table.record.forget_secret());
        state
    }

    /// Takes a backup's settings, stats and matches in progress, with new seeds. A match that one of
    /// those replaces is abandoned. `ids` leads from the backup's ended matches to this device's.
    pub fn take_over(
        &mut self,
        backup: State,
        ids: &BTreeMap<u32, u32>,
        host: &mut impl Host,
    ) -> Result<(), Error> {
        let current = backup.current.or(self.current);
        for mut table in backup.tables.into_values() {
            let variant = table.record.options.variant;
            let here =
                self.tables.get(&variant).filter(|here| here.is_in_progress()).map(|here| &here.record);
            let same =
                |here: &Record| here.began == table.record.began && here.actions == table.record.actions;
            if here.is_some_and(|here| same(here) || !table.is_in_progress()) {
                continue;
            }
            self.clear_table(variant, true, host.now())?;
            table.record.id = ids.get(&table.record.id).copied().unwrap_or_else(|| self.next_id());
            if !table.is_over() {
                table.record.seal(host)?;
            }
            self.tables.insert(variant, table);
        }
        let ended = backup.last_ended.into_iter().filter_map(|(variant, id)| Some((variant, *ids.get(&id)?)));
        self.last_ended.extend(ended);
        self.editor = backup.editor.filter(|it| it.layout_fault().is_none()).or(self.editor.take());
        (self.settings, self.stats, self.current) = (backup.settings, backup.stats, current);
        Ok(())
    }

    pub fn rematch(&mut self, host: &mut impl Host) -> Result<(), Error> {
        let table = self.table()?;
        if !table.is_over() {
            return Err(Error::MatchInProgress);
        }
        self.new_match(table.record.options.clone(), false, host)
    }

    pub fn resume(&mut self, variant: Variant) -> Result<(), Error> {
        self.current = Some(variant);
        self.table().map(drop)
    }

    /// The current match's record, while it is being played.
    pub fn open_record(&mut self) -> Result<&mut Record, Error> {
        let table = self.table_mut()?;
        if table.is_over() { Err(Error::MatchOver) } else { Ok(&mut table.record) }
    }

    /// Closes the current match, which reveals its seed, and hands it to the library.
    pub fn end_match(&mut self, now: u64) -> Result<(), Error> {
        let record = self.open_record()?;
        record.ended = Some(now);
        if !record.is_untouched() {
            let record = record.clone();
            self.last_ended.insert(record.options.variant, record.id);
            self.unfiled.push(record);
        }
        Ok(())
    }

    /// Carries out `action` in the current match, with all that follows from it.
    pub fn apply(&mut self, action: Action, host: &mut impl Host) -> Result<Vec<Event>, Error> {
        if action == Action::NextGame && self.table()?.is_due_to_split() {
            let id = self.next_id();
            let next = self.table_mut()?.split(id, host.now())?;
            self.end_match(host.now())?;
            *self.table_mut()? = next;
            return Ok(Vec::new());
        }
        let table = self.table_mut()?;
        let events = table.apply(action)?;
        let (state, options) = (*table.state(), table.record.options.clone());
        if options.length.is_none() && matches!(state.phase(), Phase::GameOver(_)) {
            table.record.seal(host)?;
        }
        let Record { helped, origin, .. } = table.record;
        if origin == Origin::Played {
            events.iter().for_each(|event| self.stats.count(&options, helped, event, state.winner()));
        }
        if state.winner().is_some() {
            self.end_match(host.now())?;
        }
        Ok(events)
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub fn view(&self, notices: Vec<Notice>) -> View {
        View {
            revision: self.revision,
            settings: self.settings.clone(),
            games: Variant::ALL.iter().map(|&variant| self.entry(variant)).collect(),
            game: self.table().ok().map(|table| table.view(&self.settings)),
            stats: self.stats.rows(),
            notices,
        }
    }

    fn entry(&self, variant: Variant) -> GameEntry {
        let table = self.tables.get(&variant);
        let progress = |table: &Table| MatchInProgress {
            score: table.state().score(),
            game_number: table.game_number(),
        };
        GameEntry {
            variant,
            options: table.map_or_else(|| MatchOptions::new(variant), |table| table.record.options.clone()),
            lengths: lengths(variant),
            has_cube: !variant.description().always_cafe,
            has_block_rule: variant.description().block_rule,
            in_progress: table.filter(|table| table.is_in_progress()).map(progress),
            last_ended: self.last_ended.get(&variant).copied(),
        }
    }
}
