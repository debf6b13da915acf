//! What is on disk: the workspace, its problems and their cases.

pub mod cases;
pub mod current;
pub mod files;
pub mod lease;
pub mod lookup;
pub mod manifest;
pub mod scaffold;
mod unfinished;
mod workspace;

pub use workspace::{Folders, Workspace};
