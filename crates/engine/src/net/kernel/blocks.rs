//! Storage in which neither a row of weights nor a vector spans more cache lines than it must.

use std::ops::{Deref, DerefMut};

use super::Block;

/// Blocks that start on a cache line.
#[derive(Debug)]
pub struct Blocks {
    room: Vec<Block>,
    start: usize,
}

impl From<&[Block]> for Blocks {
    fn from(blocks: &[Block]) -> Blocks {
        let mut room = Vec::<Block>::with_capacity(blocks.len() + 1);
        let start = room.as_ptr().addr() / size_of::<Block>() % 2;
        room.resize(start, Block::default());
        room.extend_from_slice(blocks);
        Blocks { room, start }
    }
}

impl Clone for Blocks {
    fn clone(&self) -> Blocks {
        self[..].into()
    }
}

impl PartialEq for Blocks {
    fn eq(&self, other: &Blocks) -> bool {
        self[..] == other[..]
    }
}

impl Eq for Blocks {}

impl Deref for Blocks {
    type Target = [Block];

    #[inline(always)]
    fn deref(&self) -> &[Block] {
        &self.room[self.start..]
    }
}

impl DerefMut for Blocks {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Block] {
        &mut self.room[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_and_their_clones_start_on_a_cache_line() {
        let originals: Vec<Vec<Block>> = (1..40).map(|n| (0..n).map(|at| Block([at; _])).collect()).collect();
        let stored: Vec<Blocks> = originals.iter().map(|blocks| blocks[..].into()).collect();
        for (blocks, original) in stored.iter().chain(&stored.clone()).zip(originals.iter().cycle()) {
            assert_eq!((blocks.as_ptr().addr() % 64, &blocks[..]), (0, &original[..]));
        }
    }
}
