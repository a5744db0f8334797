use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;

pub const WALLHUG: &str = env!("CARGO_BIN_EXE_wallhug");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// An empty folder to run commands in.
pub struct Folder(tempfile::TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, text: &str) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A program in this folder, with `wallhug` on its path.
    pub fn command(&self, program: &str) -> Command {
        let paths = std::env::var_os("PATH").unwrap_or_default();
        let paths = [Path::new(WALLHUG).parent().unwrap().into()]
            .into_iter()
            .chain(std::env::split_paths(&paths));
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("PATH", std::env::join_paths(paths).unwrap())
            .stdin(Stdio::null());
        command
    }

    /// Runs `wallhug` with arguments that are split as a shell would.
    pub fn run(&self, arguments: &str) -> Run {
        self.command(WALLHUG).args(shlex::split(arguments).unwrap()).output().unwrap().into()
    }

    pub fn pipe(&self, input: &str, arguments: &str) -> Run {
        let mut command = self.command(WALLHUG);
        command.args(shlex::split(arguments).unwrap());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A command that needs no input may have ended already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap().into()
    }

    pub fn shell(&self, script: &str) -> Run {
        self.command("bash").args(["-c", script]).output().unwrap().into()
    }
}

pub fn wallhug(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Self {
        let text = String::from_utf8_lossy_owned;
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{:.2000}\n{:.2000}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.out.contains(words), "no {words:?} in\n{:.3000}\n{}", self.out, self.err);
        self
    }

    /// Checks for exit 2 with these words on standard error.
    #[track_caller]
    pub fn refuses(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no {words:?} in\n{}", self.err);
        self.exits(2)
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of every line of JSON.
    pub fn field(&self, name: &str) -> Value {
        self.json().iter().map(|line| line[name].clone()).collect()
    }
}
