//! Whether a solve would fit, asked before it starts.
//!
//! Only Linux is asked, since the other systems swap at need. sysinfo would not do here: it leaves
//! out swap and `memory.high`, and sets an outer cgroup's limit against the innermost one's use.

use std::fs;
use std::hint::black_box;
use std::path::Path;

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
    #[error("this machine has {} MB free, with its swap", .0 / MEGABYTE)]
    Machine(u64),
    #[error("this container's limit leaves {} MB", .0 / MEGABYTE)]
    Container(u64),
    #[error("this process may not have that much (see `ulimit`)")]
    Process,
}

pub(crate) fn check_memory() -> Result<(), ShortOfMemory> {
    let shortage = shortage(Path::new("/")).or((!may_allocate()).then_some(Shortage::Process));
    shortage.map(ShortOfMemory).map_or(Ok(()), Err)
}

/// By what `/proc` and `/sys` say under `root`.
fn shortage(root: &Path) -> Option<Shortage> {
    let machine = |key| Some(number(&root.join("proc/meminfo"), key)? * 1024);
    let swap = machine("SwapFree:").unwrap_or(0);
    let short = |free: Option<u64>| free.filter(|&free| free < NEEDED);
    let machine = short(machine("MemAvailable:").map(|free| free + swap));
    short(free_in_cgroups(root, swap)).map(Shortage::Container).or(machine.map(Shortage::Machine))
}

/// The least that is left in our cgroup or in any above it, in either version's files. The page
/// cache does not count as used, since it would give way.
fn free_in_cgroups(root: &Path, swap: u64) -> Option<u64> {
    let ours = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
    let version_1 = ours.lines().find_map(|line| Some(("memory", line.split_once(":memory:/")?.1)));
    let version_2 = || ours.lines().find_map(|line| Some(("", line.strip_prefix("0::/")?)));
    let (mount, path) = version_1.or_else(version_2)?;
    let mount = root.join("sys/fs/cgroup").join(mount);
    let least = |free: &dyn Fn(&Path) -> Option<u64>| {
        Path::new(path).ancestors().filter_map(|group| free(&mount.join(group))).min()
    };
    let memory =
        least(&|group| left(group, &["memory.max", "memory.high", "memory.limit_in_bytes"]))?;
    let swap_allowed = least(&|group| {
        let read = |name| number(&group.join(name), "");
        Some(read("memory.swap.max")?.saturating_sub(read("memory.swap.current")?))
    });
    let both = memory.saturating_add(swap_allowed.map_or(swap, |allowed| allowed.min(swap)));
    Some(
        least(&|group| left(group, &["memory.memsw.limit_in_bytes"]))
            .map_or(both, |it| it.min(both)),
    )
}

/// What the least of a cgroup's `limits` leaves, if it sets any.
fn left(group: &Path, limits: &[&str]) -> Option<u64> {
    let limit = limits.iter().filter_map(|name| number(&group.join(name), "")).min()?;
    let uses = ["anon ", "shmem ", "total_rss ", "total_shmem "];
    let used = uses.iter().filter_map(|key| number(&group.join("memory.stat"), key)).sum();
    Some(limit.saturating_sub(used))
}

/// The number that follows `key` at the start of a line. A limit of `max` is none.
fn number(file: &Path, key: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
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

    /// On a machine with so many megabytes of memory and of swap free, in the cgroup `ours`.
    fn shortage_with(free: [u64; 2], ours: &str, cgroups: &[(&str, &str)]) -> Option<Shortage> {
        let root = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| {
            fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            fs::write(root.path().join(name), text).unwrap();
        };
        let [memory, swap] = free.map(|megabytes| megabytes * MEGABYTE / 1024);
        write("proc/meminfo", &format!("MemAvailable:  {memory} kB\nSwapFree:  {swap} kB\n"));
        write("proc/self/cgroup", ours);
        cgroups.iter().for_each(|(name, text)| write(&format!("sys/fs/cgroup/{name}"), text));
        shortage(root.path())
    }

    #[test]
    fn swap_counts_as_far_as_the_container_may_use_it() {
        assert_eq!(shortage_with([128, 0], "", &[]), Some(Shortage::Machine(128 * MEGABYTE)));
        assert_eq!(shortage_with([128, 1000], "", &[]), None);
        let small = [("memory.max", "90000000"), ("memory.swap.current", "0")];
        assert_eq!(shortage_with([9000, 1000], "0::/", &small), None);
        let no_swap = [small[0], small[1], ("memory.swap.max", "0")];
        let found = shortage_with([9000, 1000], "0::/", &no_swap);
        assert_eq!(found, Some(Shortage::Container(90 * MEGABYTE)));
    }

    #[test]
    fn each_cgroups_limit_is_set_against_its_own_use() {
        let version_2 = [
            ("pod/memory.max", "max"),
            ("pod/memory.high", "2000000000"),
            ("pod/memory.stat", "anon 1900000000\nanon_thp 7\nfile 50000000"),
            ("pod/app/memory.max", "512000000"),
            ("pod/app/memory.stat", "anon 20000000\nfile 400000000"),
        ];
        let short = Some(Shortage::Container(100 * MEGABYTE));
        assert_eq!(shortage_with([9000, 0], "0::/pod/app", &version_2), short);
        assert_eq!(shortage_with([9000, 0], "0::/pod/app", &version_2[3..]), None);
        let version_1 = [
            ("memory/memory.limit_in_bytes", "512000000"),
            ("memory/memory.stat", "rss 1\ntotal_rss 412000000"),
        ];
        assert_eq!(shortage_with([9000, 0], "4:memory:/docker/1f\n0::/", &version_1), short);
    }

    #[test]
    fn a_system_that_says_nothing_is_trusted() {
        assert_eq!(shortage(tempfile::tempdir().unwrap().path()), None);
    }
}
