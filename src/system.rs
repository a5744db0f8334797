//! Everything that assumes Unix, with what other systems do instead.

pub use imp::*;

#[cfg(unix)]
mod imp {
    use std::{
        fs::{self, File},
        io,
        os::{
            fd::AsFd,
            unix::fs::{FileTypeExt, MetadataExt},
        },
        path::Path,
        thread,
    };

    use libc::c_int;
    use rustix::process::{Resource, Signal, getpgrp, getrlimit, kill_current_process_group};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
        iterator::Signals,
        low_level::{emulate_default_handler, raise},
    };

    /// Calls back before a signal ends the process.
    pub fn on_termination(callback: fn()) {
        // With `SIGXFSZ` caught, a file that grows past its limit is an ordinary failed write.
        on_signals(&[SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ], move |signal| {
            if signal != SIGXFSZ {
                callback();
                let _ = emulate_default_handler(signal);
            }
        });
    }

    /// Calls back in place of stopping, when another process asks for a stop.
    pub fn on_stop(callback: fn()) {
        on_signals(&[SIGTSTP], move |_| callback());
    }

    /// A signal that was inherited as ignored, as under `nohup`, stays ignored.
    fn on_signals(signals: &[c_int], callback: impl Fn(c_int) + Send + 'static) {
        let heeded = signals.iter().filter(|&&signal| !is_ignored(signal));
        if let Ok(mut signals) = Signals::new(heeded) {
            let _ = thread::Builder::new().spawn(move || signals.forever().for_each(callback));
        }
    }

    fn is_ignored(signal: c_int) -> bool {
        action(signal, None).sa_sigaction == libc::SIG_IGN
    }

    /// What a signal does, before that is replaced by a new action if one is given.
    #[allow(unsafe_code, reason = "signal-hook can neither read an action nor put one back")]
    fn action(signal: c_int, new: Option<libc::sigaction>) -> libc::sigaction {
        // SAFETY: zeros are a valid `sigaction`, both pointers outlive the call, and a new action
        // is either the default or one that this function has returned.
        unsafe {
            let mut old = std::mem::zeroed();
            libc::sigaction(signal, new.as_ref().map_or(std::ptr::null(), |new| new), &mut old);
            old
        }
    }

    /// Stops this process until it is continued.
    pub fn stop_process() {
        stop_by(|| drop(raise(SIGTSTP)));
    }

    /// Stops the whole pipeline or script, as a terminal does on Ctrl-Z.
    pub fn stop_job() {
        stop_by(|| _ = kill_current_process_group(Signal::TSTP));
    }

    /// Unlike `SIGSTOP`, the default action does nothing where no shell is there to continue us.
    fn stop_by(send: fn()) {
        if !is_ignored(SIGTSTP) {
            let ours = action(SIGTSTP, None);
            let mut default = ours;
            default.sa_sigaction = libc::SIG_DFL;
            action(SIGTSTP, Some(default));
            send();
            action(SIGTSTP, Some(ours));
        }
    }

    /// Whether the shell has given the terminal to another job.
    pub fn is_in_background() -> bool {
        rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != getpgrp())
    }

    /// Wakes whoever waits for keys, as a change of the window's size does.
    pub fn announce_resize() {
        let _ = raise(SIGWINCH);
    }

    fn standard_input() -> io::Result<fs::Metadata> {
        File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()
    }

    /// Whether standard input is a pipe or a file, and not a terminal or `/dev/null`.
    pub fn is_input_piped() -> bool {
        standard_input().is_ok_and(|input| !input.file_type().is_char_device())
    }

    /// What all the names of one file have in common.
    pub type FileId = (u64, u64);

    /// `-` is the file behind standard input.
    pub fn file_id(path: &Path) -> Option<FileId> {
        let file = if path == Path::new("-") { standard_input() } else { fs::metadata(path) };
        file.ok().map(|file| (file.dev(), file.ino()))
    }

    /// The bytes that the machine has, or fewer under `ulimit`.
    pub fn memory_limit() -> Option<u64> {
        let info = fs::read_to_string("/proc/meminfo").unwrap_or_default();
        let field = |name| {
            Some(1024 * info.split_once(name)?.1.split_whitespace().next()?.parse::<u64>().ok()?)
        };
        let installed = field("MemTotal:").map(|memory| memory + field("SwapTotal:").unwrap_or(0));
        let process = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
        process.into_iter().chain([installed]).flatten().min()
    }
}

#[cfg(not(unix))]
mod imp {
    use std::path::{Path, PathBuf};

    pub fn on_termination(_callback: fn()) {}

    pub fn on_stop(_callback: fn()) {}

    pub fn stop_process() {}

    pub fn stop_job() {}

    pub fn is_in_background() -> bool {
        false
    }

    pub fn announce_resize() {}

    pub fn is_input_piped() -> bool {
        !std::io::IsTerminal::is_terminal(&std::io::stdin())
    }

    pub type FileId = PathBuf;

    pub fn file_id(path: &Path) -> Option<FileId> {
        path.canonicalize().ok()
    }

    pub fn memory_limit() -> Option<u64> {
        None
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
