//! Failing well: little memory, full disks, signals and closed pipes.

use std::{os::unix::fs::PermissionsExt, process::Stdio};

use crate::support::*;

#[test]
#[cfg(target_os = "linux")]
fn under_a_memory_cap_bad_and_large_jobs_end_with_a_message() {
    let folder = Folder::new()
        .with("empty", "")
        .with("letter", "Dear reader,\nthis is only a letter.\n")
        .with("claim", "type octile\nheight 1000000000\nwidth 1\nmap\n.\n")
        .with("old.txt", "old");
    let cases = [
        ("solve empty", "empty"),
        ("solve letter", "no maze"),
        ("solve claim", "claims 1000000000 rows"),
        (
            "generate --size 20000 --algorithm kruskal -o old.txt",
            "more than 977 MB, and the system grants 977 MB",
        ),
    ];
    for (arguments, words) in cases {
        folder.shell(&format!("ulimit -v 1000000; wallhug {arguments}")).refuses(words);
    }
    assert_eq!((folder.read("old.txt"), folder.names().len()), (b"old".into(), 4));
}

#[test]
fn an_output_file_survives_a_failed_write() {
    let folder = Folder::new().with("old.txt", "old");
    folder
        .shell("ulimit -f 4; wallhug generate --size 300 -o old.txt")
        .refuses("cannot write old.txt");
    assert_eq!((folder.read("old.txt"), folder.names().len()), (b"old".into(), 1));
}

#[test]
fn an_output_file_survives_an_interrupted_write() {
    let folder = Folder::new().with("old.npz", "old");
    let arguments = ["generate", "--count", "1000000000", "--difficulty", "hard", "-o", "old.npz"];
    let mut child = folder.command(WALLHUG).args(arguments).stderr(Stdio::null()).spawn().unwrap();
    crate::pty::eventually("the write begins", || folder.names().len() > 1);
    folder.shell(&format!("kill -TERM {}", child.id())).exits(0);
    assert_eq!(child.wait().unwrap().code(), None);
    assert_eq!((folder.read("old.npz"), folder.names().len()), (b"old".into(), 1));
}

#[test]
fn links_permissions_and_streams_are_respected() {
    let folder = Folder::new().with("kept.txt", "old").with("log", "first\n");
    let script = "umask 022; chmod 640 kept.txt; ln -s kept.txt link.txt
        for name in link.txt new.txt /dev/stdout; do wallhug generate --size 1 -o $name >> log; done";
    folder.shell(script).exits(0);
    let mode = |name| std::fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("kept.txt"), mode("new.txt")), (0o640, 0o644));
    assert_eq!(folder.read("kept.txt"), b"###\n#S#\n###\n");
    assert_eq!(folder.read("log"), b"first\n###\n#S#\n###\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in [
        "generate --size 2000",
        "generate --count 100000 --format npz",
        "analyze --count 100000 --json",
    ] {
        let run = Folder::new()
            .shell(&format!("set -o pipefail; wallhug {command} --seed 1 | head -c 1"))
            .exits(0);
        assert_eq!(run.err, "");
    }
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    // The mouse sends the signals, so that they come after the command has set up its handlers.
    let mouse = "kill -HUP $PPID; kill -INT $PPID; echo mazeWidth; read reply; exit 3";
    Folder::new()
        .shell(&format!("trap '' HUP INT; wallhug judge --seed 1 --count 20 -- sh -c '{mouse}'"))
        .exits(1)
        .says("Solved 0 of 20");
}

#[test]
fn a_data_set_that_does_not_fit_ends_early_with_one_message() {
    for (count, output) in [(20, "-o x.npz"), (1_000_000_000, "-o x.npz"), (20, "--format npz")] {
        let script = format!("ulimit -f 4; wallhug generate --seed 1 --count {count} {output}");
        let run = Folder::new().shell(&script).refuses("too large");
        assert!(run.err.starts_with("wallhug: ") && run.err.lines().count() == 1, "{}", run.err);
    }
}
