//! Keeps track of the processes that a program starts.

use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A process may start another while it is being killed, so the killing is repeated, but not for ever.
const ROUNDS: usize = 8;

/// The program and its descendants. One that has left its process group is known by its parent or, once
/// it has none, by a variable that it has inherited.
pub struct Family {
    system: System,
    badge: OsString,
    members: Vec<Pid>,
    looked: Instant,
}

impl Family {
    pub fn of(command: &mut Command) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let run = format!("{}.{}", std::process::id(), RUNS.fetch_add(1, Relaxed));
        command.env("MALPAN_RUN", &run);
        let badge = format!("MALPAN_RUN={run}").into();
        Self { system: System::new(), badge, members: Vec::new(), looked: Instant::now() }
    }

    pub fn add(&mut self, pid: u32) {
        self.members.push(Pid::from_u32(pid));
    }

    fn look(&mut self) {
        let details =
            ProcessRefreshKind::nothing().with_memory().with_environ(UpdateKind::OnlyIfNotSet).without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        self.looked = Instant::now();
        let processes = self.system.processes();
        self.members.retain(|pid| processes.contains_key(pid));
        while let Some(newcomer) = processes.values().find(|process| self.is_newcomer(process)) {
            self.members.push(newcomer.pid());
        }
    }

    fn is_newcomer(&self, process: &Process) -> bool {
        let is_child = process.parent().is_some_and(|parent| self.members.contains(&parent));
        !self.members.contains(&process.pid()) && (is_child || process.environ().contains(&self.badge))
    }

    /// In bytes, as of the last look.
    pub fn memory(&mut self) -> u64 {
        if self.looked.elapsed() > LOOK_EVERY {
            self.look();
        }
        self.members.iter().filter_map(|&pid| self.system.process(pid)).map(|process| process.memory()).sum()
    }

    pub fn kill(&mut self) {
        let mut killed = Vec::new();
        for _ in 0..ROUNDS {
            self.look();
            if self.members.iter().all(|pid| killed.contains(pid)) {
                return;
            }
            for process in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
                process.kill();
            }
            killed.clone_from(&self.members);
        }
    }
}
