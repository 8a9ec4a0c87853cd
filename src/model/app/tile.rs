use crate::rules::GameId;
use crate::words;

model! {
    /// A game on the home page.
    pub struct TileModel {
        /// The game's name in records and actions.
        key: String,
        title: String,
        tagline: String,
        under_way: bool,
        /// Where the game under way stands.
        standing: String,
    }
}

impl TileModel {
    pub(super) fn new(id: GameId) -> Self {
        let tile = Self::default();
        update!(
            &tile,
            key = id.key().to_owned(),
            title = words::title(id),
            tagline = words::tagline(id)
        );
        tile
    }

    pub fn set_standing(&self, standing: Option<String>) {
        update!(
            self,
            under_way = standing.is_some(),
            standing = standing.unwrap_or_default()
        );
    }
}
