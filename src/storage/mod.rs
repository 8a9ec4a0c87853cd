//! What is kept on disk: the games in progress, the history and the folders that hold them.

mod autosave;
mod data_folder;
pub mod disk;
pub mod folders;
pub mod history;
mod recovery;
mod save_file;
#[cfg(test)]
mod tests;

pub use autosave::Autosave;
pub use data_folder::DataFolder;
pub use recovery::Recovery;
pub use save_file::SaveFile;
