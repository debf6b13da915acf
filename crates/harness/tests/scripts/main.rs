//! The scripts, run as a user would, in throwaway workspaces.
//!
//! The tests of verdicts run on every system. The others need a shell.

#![allow(unexpected_cfgs)] // CI sets `macos_backend`.

mod interactive;
mod repository;
mod sandbox;
mod systems;
mod verdicts;

#[cfg(unix)]
#[path = "."]
mod with_a_shell {
    mod archive;
    mod bench;
    mod check;
    mod compare;
    mod compatibility;
    mod current;
    mod data;
    mod debugging;
    mod extension;
    mod graders;
    mod hooks;
    mod jobs;
    mod languages;
    mod limits;
    mod modules;
    mod new;
    mod packages;
    mod readme;
    mod scores;
    mod sites;
    mod stress;
    mod watch;
}
