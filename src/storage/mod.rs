//! What is kept on disk: the games in progress, the history and the folders that hold them.

mod autosave;
pub mod backup;
mod data_folder;
pub mod disk;
pub mod folders;
pub mod history;
pub mod people;
mod recovery;
mod save_file;
#[cfg(test)]
mod tests;
pub mod tolls;
pub mod trash;

pub use autosave::Autosave;
pub use data_folder::DataFolder;
pub use recovery::Recovery;
pub use save_file::SaveFile;
