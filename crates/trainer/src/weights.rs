//! Weights files on disk.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use tawla_engine::lab::Nets;

pub fn read(path: &Path) -> Result<Nets> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Nets::from_bytes(&bytes).with_context(|| format!("cannot use {}", path.display()))
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}
