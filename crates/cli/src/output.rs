//! Standard output.

use std::io::{self, Write};

/// Prints a line. A reader that has gone away, as `head` does, is not an error.
pub fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
