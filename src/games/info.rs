use crate::engine::RecordKind;

/// All that the app and the command line know of a game.
pub struct GameInfo {
    /// Its name in actions, in `--game` and in `resources`. Its plain mode has the same key.
    pub key: &'static str,
    pub title: fn() -> String,
    pub tagline: fn() -> String,
    /// The color of its table's cloth, as 0xRRGGBB.
    pub felt: u32,
    pub records: &'static [RecordKind],
    /// The ways to play it, the plain one first.
    #[cfg(feature = "gui")]
    pub modes: fn() -> Vec<crate::ui::Mode>,
    #[cfg(feature = "bench")]
    pub benchmarks: &'static [crate::engine::bench::Benchmark],
}
