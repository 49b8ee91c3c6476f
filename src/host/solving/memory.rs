//! Whether a solve would fit, asked before it starts.

use std::hint::black_box;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::solution::MEMORY_MEGABYTES;

const MEGABYTE: u64 = 1_000_000;
const NEEDED: u64 = MEMORY_MEGABYTES as u64 * MEGABYTE;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "solving needs {MEMORY_MEGABYTES} MB of memory, and {0}; allow more, or run `baghchal solve` \
     on another machine and copy its file here"
)]
pub(crate) struct ShortOfMemory(Shortage);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum Shortage {
    #[error("this machine has {} MB free", .0 / MEGABYTE)]
    Machine(u64),
    #[error("this container's limit leaves {} MB", .0 / MEGABYTE)]
    Container(u64),
    #[error("this process may not have that much (see `ulimit`)")]
    Process,
}

pub(crate) fn check_memory() -> Result<(), ShortOfMemory> {
    let (machine, container) = free_memory();
    let shortage = shortage(machine, container).or((!may_allocate()).then_some(Shortage::Process));
    shortage.map(ShortOfMemory).map_or(Ok(()), Err)
}

fn shortage(machine: Option<u64>, container: Option<u64>) -> Option<Shortage> {
    let short = |free: Option<u64>| free.filter(|&free| free < NEEDED);
    short(container).map(Shortage::Container).or(short(machine).map(Shortage::Machine))
}

/// The machine's and the container's, where they are known.
fn free_memory() -> (Option<u64>, Option<u64>) {
    let Ok(mut system) = System::new() else { return (None, None) };
    system.refresh_memory();
    let ours = sysinfo::get_current_pid().ok().and_then(|pid| {
        let (only_us, no_details) =
            (ProcessesToUpdate::Some(&[pid]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(only_us, false, no_details);
        system.process(pid).and_then(Process::cgroup_limits)
    });
    // A cgroup's own count of free memory leaves out the page cache, which would give way.
    let limits = ours.or_else(|| system.cgroup_limits());
    let container = limits.map(|it| it.total_memory.saturating_sub(it.rss));
    ((system.total_memory() > 0).then(|| system.available_memory()), container)
}

/// Reserves the memory without touching it.
fn may_allocate() -> bool {
    let reserve = || black_box(&mut Vec::<u8>::new()).try_reserve_exact(NEEDED as usize).is_ok();
    // The solver's threads count against the limit too, but may fail to start under a low one.
    reserve() && {
        rayon::broadcast(|_| black_box(Box::new(0)));
        reserve()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_containers_limit_counts_however_large_the_machine() {
        let (little, plenty) = (Some(NEEDED - 1), Some(NEEDED));
        assert_eq!(shortage(plenty, little), Some(Shortage::Container(NEEDED - 1)));
        assert_eq!(shortage(little, plenty), Some(Shortage::Machine(NEEDED - 1)));
        assert_eq!((shortage(plenty, plenty), shortage(None, None)), (None, None));
    }
}
