//! Between the app's record of a match and a match file's.

use serde::{Deserialize, Serialize};
use tawla_formats::{Award, Format, Record as File};
use tawla_rules::{ByPlayer, Player};

use crate::{Error, MatchOptions, Origin, Report, record::Record};

/// In characters. A file's names and event are cut to this, which keeps the library's index small.
const LONGEST_TEXT: usize = 100;

/// What a file says that a match played here does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heading {
    pub date: Option<String>,
    pub event: Option<String>,
    pub crawford: bool,
    pub award: Option<Award>,
}

impl Record {
    pub fn from_file(id: u32, file: File, now: u64) -> Record {
        let File { names, date, event, rules, start, award, actions, .. } = file;
        let cut = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
        let options = MatchOptions {
            computer: None,
            names: ByPlayer::from_fn(|player| cut(&names[player])),
            length: rules.length,
            cafe: rules.cafe,
            jacoby: rules.jacoby,
            passing_block: rules.passing_block,
            real_dice: true,
            ..MatchOptions::new(rules.variant)
        };
        let (date, event) = (date.as_deref().map(cut), event.as_deref().map(cut));
        let heading = Some(Heading { date, event, crawford: rules.crawford, award });
        let fresh = Record::new(id, options, now);
        Record { origin: Origin::Imported, heading, start, actions, ended: Some(now), ..fresh }
    }

    pub fn to_file(&self) -> File {
        let name = |player| match (self.options.names[player].as_str(), self.options.computer) {
            (_, Some(level)) if player != self.options.colour => format!("Tawla {level:?}"),
            ("", _) if player == Player::White => "White".to_owned(),
            ("", _) => "Black".to_owned(),
            (name, _) => name.to_owned(),
        };
        let mut file = File::new(ByPlayer::from_fn(name), self.rules(), self.start, self.actions.clone());
        match self.heading.clone() {
            Some(Heading { date, event, award, .. }) => {
                (file.date, file.event, file.award) = (date, event, award)
            }
            None => file.date = Some(day(self.began)),
        }
        file
    }

    pub fn export(&self, format: Format) -> Result<Report, Error> {
        let file = self.to_file();
        let text = tawla_formats::write(&file, format).map_err(|_| Error::CannotExport)?;
        let day = file.date.unwrap_or_else(|| day(self.began));
        let name = format!("{day} {} - {}.{}", file.names.white, file.names.black, format.extension());
        Ok(Report::File { name, text })
    }
}

/// The day in UTC, as `2026-01-31`, of a time in seconds since 1970.
pub(crate) fn day(seconds: u64) -> String {
    // Counted from 1 March of year 0, so that a leap day is the last of its year.
    let days = seconds / 86_400 + 719_468;
    let (era, of_era) = (days / 146_097, days % 146_097);
    let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let from_march = (5 * of_year + 2) / 153;
    let (month, day) = ((from_march + 2) % 12 + 1, of_year - (153 * from_march + 2) / 5 + 1);
    format!("{}-{month:02}-{day:02}", era * 400 + year + u64::from(month <= 2))
}

#[cfg(test)]
mod tests {
    #[test]
    fn days_follow_the_calendar() {
        let days = [0, 951_868_799, 951_868_800, 1_798_761_599, 4_107_542_400].map(super::day);
        assert_eq!(days, ["1970-01-01", "2000-02-29", "2000-03-01", "2026-12-31", "2100-03-01"]);
    }
}
