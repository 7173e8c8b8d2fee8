//! From a file's bytes to text with plain line ends.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How many bytes of non-ASCII lines are enough to tell a code page.
const SAMPLE: usize = 16 * 1024;

pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match (wide_encoding(bytes), str::from_utf8(bytes)) {
        (None, Ok(text)) => Cow::Borrowed(text),
        // A byte order mark overrules the encoding that `decode` is called on.
        (wide, _) => wide.unwrap_or_else(|| code_page(bytes)).decode(bytes).0,
    };
    // Ctrl-Z ends files from DOS, and a line break may have been converted twice.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// UTF-16 without a byte order mark shows as a zero in every other byte.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(first, _)| zeros(first) * 4 > head.len())
        .map(|pair| pair.1)
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new();
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE).collect();
    detector.feed(&sample, sample.len() < SAMPLE);
    detector.guess(None, true)
}

/// A date as `2026-01-31`, from year, month and day with any separator.
pub(crate) fn date(text: &str) -> Option<String> {
    let mut parts = text.trim().split(|c: char| !c.is_ascii_digit()).map(str::parse::<u16>);
    match (parts.next()?, parts.next()?, parts.next()?) {
        (Ok(year @ 1000..=9999), Ok(month @ 1..=12), Ok(day @ 1..=31)) => {
            Some(format!("{year}-{month:02}-{day:02}"))
        }
        _ => None,
    }
}

/// `text` with line breaks and other control characters turned into spaces.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}
