//! The one way to do slow work: off the async threads, a few at a time, with a bounded wait.

use std::num::NonZeroUsize;
use std::sync::Arc;

use tokio::sync::Semaphore;

/// What a job is for. Study gives way to moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    Move,
    Study,
}

#[derive(Debug)]
pub(super) enum JobError {
    Busy,
    Panicked,
}

#[derive(Clone)]
pub(crate) struct Pool {
    /// A permit for each job that runs or waits.
    places: Arc<Semaphore>,
    /// A permit for each job that runs.
    slots: Arc<Semaphore>,
}

impl Default for Pool {
    fn default() -> Self {
        Self::new(std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), 64)
    }
}

impl Pool {
    pub(crate) fn new(running: NonZeroUsize, waiting: usize) -> Self {
        let permits = |count: usize| Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        Self {
            places: permits(running.get().saturating_add(waiting)),
            slots: permits(running.get()),
        }
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        _priority: Priority,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JobError> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| JobError::Busy)?;
        let slot = self.slots.clone().acquire_owned().await.map_err(|_| JobError::Panicked)?;
        let finished = tokio::task::spawn_blocking(move || {
            // The job holds the permits, so one whose client has gone counts until it ends.
            let _permits = (place, slot);
            job()
        });
        finished.await.map_err(|_| JobError::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_whose_client_has_gone_keeps_its_slot_until_it_ends() {
        let queue = Arc::new(Pool::new(NonZeroUsize::MIN, 0));
        let (has_started, started) = tokio::sync::oneshot::channel();
        let (release, released) = std::sync::mpsc::channel::<()>();
        let job = move || (has_started.send(()), released.recv());
        let clients_queue = queue.clone();
        let client =
            tokio::spawn(async move { clients_queue.run(Priority::Move, job).await.is_ok() });
        started.await.unwrap();
        client.abort();
        assert!(client.await.unwrap_err().is_cancelled());

        assert!(matches!(queue.run(Priority::Move, || 7).await, Err(JobError::Busy)));
        drop(release);
        drop(queue.places.acquire().await);
        assert!(matches!(queue.run(Priority::Move, || 7).await, Ok(7)));
    }
}
