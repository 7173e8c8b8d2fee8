//! The XGID and GNU Backgammon ID readers: whatever they accept survives both kinds of ID.
#![no_main]

use tawla_formats::{gnubg_id, read_id, xgid};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(snapshot) = read_id(text) else { return };
    for id in [xgid(&snapshot.state), gnubg_id(&snapshot.state)].into_iter().flatten() {
        assert_eq!(read_id(&id), Ok(snapshot));
    }
});
