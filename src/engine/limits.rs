pub const MAX_MOVES: usize = 1_000_000;
pub const MAX_LINE_BYTES: usize = 64 * 1024;
