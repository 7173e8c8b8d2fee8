//! Weights files on disk.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use tawla_engine::lab::Nets;

pub fn read(path: &Path) -> Result<Nets> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Nets::from_bytes(&bytes).with_context(|| format!("cannot use {}", path.display()))
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let mut file = fs::File::create(&partial)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(fs::rename(partial, path)?)
}
