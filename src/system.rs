//! Everything that assumes Unix, with what other systems do instead.

pub use imp::{is_input_piped, memory_limit, on_termination};

#[cfg(unix)]
mod imp {
    use std::{
        fs::{self, File},
        os::{fd::AsFd, unix::fs::FileTypeExt},
    };

    use rustix::process::{Resource, getrlimit};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
    };

    /// Calls back before a signal ends the process.
    pub fn on_termination(callback: fn()) {
        // With `SIGXFSZ` caught, a file that grows past its limit is an ordinary failed write.
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ]) else {
            return;
        };
        let _ = std::thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
                callback();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }

    /// Whether standard input is a pipe or a file, and not a terminal or `/dev/null`.
    pub fn is_input_piped() -> bool {
        let input = std::io::stdin().as_fd().try_clone_to_owned().map(File::from);
        input
            .and_then(|input| input.metadata())
            .is_ok_and(|input| !input.file_type().is_char_device())
    }

    /// The bytes that the system grants: by a limit on the process or its container, or in all.
    pub fn memory_limit() -> Option<u64> {
        let number = |text: &str| text.split_whitespace().next()?.parse::<u64>().ok();
        let group = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"]
            .map(|file| number(&fs::read_to_string(file).ok()?));
        let info = fs::read_to_string("/proc/meminfo").unwrap_or_default();
        let field = |name| Some(1024 * number(info.split_once(name)?.1)?);
        let installed = field("MemTotal:").map(|memory| memory + field("SwapTotal:").unwrap_or(0));
        let process = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
        group.into_iter().chain(process).chain([installed]).flatten().min()
    }
}

#[cfg(not(unix))]
mod imp {
    pub fn on_termination(_callback: fn()) {}

    pub fn is_input_piped() -> bool {
        !std::io::IsTerminal::is_terminal(&std::io::stdin())
    }

    pub fn memory_limit() -> Option<u64> {
        None
    }
}
