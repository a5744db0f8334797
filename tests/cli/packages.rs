//! What is published.

use std::process::Command;

use crate::support::*;

#[test]
fn every_crate_has_its_licences_and_a_readme() {
    for package in [
        "wallhug",
        "wallhug-core",
        "wallhug-draw",
        "wallhug-formats",
        "wallhug-judge",
        "wallhug-studio",
        "wallhug-vision",
    ] {
        let arguments = ["package", "--list", "--offline", "--allow-dirty", "-p", package];
        let list = Command::new(env!("CARGO")).args(arguments).current_dir(ROOT).output().unwrap();
        let list = Run::from(list).exits(0).out;
        for file in ["LICENSE-APACHE", "LICENSE-MIT", "README.md"] {
            assert!(list.lines().any(|line| line == file), "{package} lacks {file}");
        }
    }
}
