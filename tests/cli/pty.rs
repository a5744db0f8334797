//! A pseudo-terminal, with an emulator that shows what a user would see.

use std::{
    io::{Read, Write},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::WALLHUG;

/// Waits as long as even a very busy machine could need.
#[track_caller]
pub fn eventually(what: impl std::fmt::Display, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(20), "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn nonzero(size: u16) -> std::num::NonZeroU16 {
    size.try_into().unwrap()
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Pty {
    pub fn wallhug(arguments: &str) -> Self {
        Self::shell(&format!("exec wallhug {arguments}"), 80, 24)
    }

    pub fn shell(script: &str, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &script.replace("wallhug", &shlex::try_quote(WALLHUG).unwrap())]);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();
        let seen =
            Arc::new(Mutex::new((vt100::Parser::new(nonzero(rows), nonzero(cols), 0), Vec::new())));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let (parser, bytes) = &mut *shared.lock().unwrap();
                parser.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Self { keys: pair.master.take_writer().unwrap(), master: pair.master, child, seen }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into_owned()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the screen to be a certain way.
    #[track_caller]
    pub fn until(&mut self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        eventually(
            std::fmt::from_fn(|f| write!(f, "{what}:\n{}", self.screen().contents())),
            || is_so(&self.screen()),
        );
        self
    }

    /// Waits for words, which may end a line where they have a `$`.
    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let lines = |screen: &vt100::Screen| {
            screen.rows(0, 500).map(|row| format!("{}$", row.trim_end())).collect::<String>()
        };
        self.until(words, |screen| lines(screen).contains(words))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.seen.lock().unwrap().0.screen_mut().set_size(nonzero(rows), nonzero(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The terminal's modes, such as whether it echoes.
    pub fn modes(&self) -> String {
        format!("{:?}", self.master.get_termios().unwrap().local_flags)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
