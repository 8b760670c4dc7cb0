//! Keeps track of the processes that a program starts.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const LOOK_EVERY: Duration = Duration::from_millis(100);

/// The program and its descendants, some of which may have left its process group.
pub struct Family {
    system: System,
    members: Vec<Pid>,
    looked: Instant,
}

impl Family {
    pub fn new(root: u32) -> Self {
        Self { system: System::new(), members: vec![Pid::from_u32(root)], looked: Instant::now() }
    }

    fn look(&mut self) {
        let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
        self.looked = Instant::now();
        let processes = self.system.processes();
        self.members.retain(|pid| processes.contains_key(pid));
        while let Some(&newcomer) = processes.keys().find(|pid| {
            !self.members.contains(pid) && processes[pid].parent().is_some_and(|parent| self.members.contains(&parent))
        }) {
            self.members.push(newcomer);
        }
    }

    /// In bytes, as of the last look.
    pub fn memory(&mut self) -> u64 {
        if self.looked.elapsed() > LOOK_EVERY {
            self.look();
        }
        self.members.iter().filter_map(|&pid| self.system.process(pid)).map(|process| process.memory()).sum()
    }

    pub fn kill_strays(&mut self, is_running: bool) {
        if is_running || self.members.len() > 1 {
            self.look();
            for process in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
                process.kill();
            }
        }
    }
}
