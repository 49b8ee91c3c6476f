//! The one way to do slow work: off the async threads, a few at a time, with a bounded wait.
//!
//! Moves have workers and a queue that study cannot take. A job stops when its client has gone.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;

use baghchal::cancel::Interest;
use tokio::sync::{Semaphore, oneshot};

/// What a job is for. Study gives way to moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    Move,
    Study,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum JobError {
    Busy,
    Panicked,
}

#[derive(Clone)]
pub(crate) struct Pool {
    moves: JobQueue,
    study: JobQueue,
}

#[derive(Clone)]
struct JobQueue {
    /// A permit for each job that runs or waits.
    places: Arc<Semaphore>,
    /// A permit for each job that runs.
    workers: Arc<Semaphore>,
}

impl Default for Pool {
    fn default() -> Self {
        Self::new(Self::default_running(), Self::DEFAULT_WAITING)
    }
}

impl Pool {
    pub(crate) const DEFAULT_WAITING: usize = 64;

    pub(crate) fn default_running() -> NonZeroUsize {
        thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
    }

    /// Both counts are for each priority.
    pub(crate) fn new(running: NonZeroUsize, waiting: usize) -> Self {
        let permits = |count: usize| Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        let queue = || JobQueue {
            places: permits(running.get().saturating_add(waiting)),
            workers: permits(running.get()),
        };
        Self { moves: queue(), study: queue() }
    }

    /// Refuses the jobs that wait, and all later ones. Those that run go on.
    pub(crate) fn close(&self) {
        self.moves.workers.close();
        self.study.workers.close();
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JobError> {
        let queue = if priority == Priority::Move { &self.moves } else { &self.study };
        let place = queue.places.clone().try_acquire_owned().map_err(|_| JobError::Busy)?;
        let worker = queue.workers.clone().acquire_owned().await.map_err(|_| JobError::Busy)?;
        let (finish, finished) = oneshot::channel();
        let interest = Interest::default();
        let bind = interest.binder();
        // A thread for each job, since a thread's priority cannot be raised again.
        let started = thread::Builder::new().spawn(move || {
            // The job holds the permits, so one whose client has gone counts until it ends.
            let permits = (place, worker);
            bind();
            if priority == Priority::Study {
                give_way();
            }
            let result = job();
            drop(permits);
            let _ = finish.send(result);
        });
        started.map_err(|_| JobError::Busy)?;
        finished.await.map_err(|_| JobError::Panicked)
    }
}

/// Leaves this thread a quarter of a core that it shares with a move. Only Linux has a priority
/// for each thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use tokio::task::JoinHandle;

    use super::*;

    /// A study job that runs until the sender is dropped.
    async fn running_study(pool: &Pool) -> (JoinHandle<Result<(), JobError>>, mpsc::Sender<()>) {
        let ((has_started, started), (release, released)) = (oneshot::channel(), mpsc::channel());
        let (pool, job) = (pool.clone(), move || _ = (has_started.send(()), released.recv()));
        let client = tokio::spawn(async move { pool.run(Priority::Study, job).await });
        started.await.unwrap();
        (client, release)
    }

    #[tokio::test]
    async fn a_job_whose_client_has_gone_keeps_its_worker_until_it_ends_and_moves_pass_it() {
        let pool = Pool::new(NonZeroUsize::MIN, 0);
        let (client, release) = running_study(&pool).await;
        client.abort();
        assert!(client.await.unwrap_err().is_cancelled());

        assert_eq!(pool.run(Priority::Study, || 7).await, Err(JobError::Busy));
        assert_eq!(pool.run(Priority::Move, || 7).await, Ok(7));
        drop(release);
        drop(pool.study.places.acquire().await);
        assert_eq!(pool.run(Priority::Study, || 7).await, Ok(7));
    }

    #[tokio::test]
    async fn searching_stops_when_the_client_has_gone() {
        use crate::engine::Engine;
        use crate::rules::{Position, Rules};

        let (pool, (has_started, started)) = (Pool::default(), oneshot::channel());
        let (go_on, wait) = mpsc::channel::<()>();
        let (has_searched, searched) = mpsc::channel();
        let job = move || {
            _ = (has_started.send(()), wait.recv());
            has_searched.send(Engine::default().analyse(&Position::start(Rules::Five).into()))
        };
        let client = tokio::spawn(async move { pool.run(Priority::Study, job).await });
        started.await.unwrap();
        client.abort();
        assert!(client.await.unwrap_err().is_cancelled());
        drop(go_on);
        assert!(searched.recv().is_err(), "the search went on to its end");
    }

    #[tokio::test]
    async fn closing_refuses_what_waits_and_lets_what_runs_finish() {
        let pool = Pool::new(NonZeroUsize::MIN, 1);
        let (client, release) = running_study(&pool).await;
        let mut waiting = Box::pin(pool.run(Priority::Study, || 7));
        assert_eq!((&mut waiting).now_or_never(), None);
        pool.close();
        assert_eq!(waiting.await, Err(JobError::Busy));
        drop(release);
        assert_eq!(client.await.unwrap(), Ok(()));
    }

    #[tokio::test]
    async fn a_panic_frees_its_worker() {
        let pool = Pool::new(NonZeroUsize::MIN, 1);
        assert_eq!(
            pool.run(Priority::Move, || panic!("a test")).await,
            Err::<(), _>(JobError::Panicked)
        );
        assert_eq!(pool.run(Priority::Move, || 7).await, Ok(7));
    }

    #[tokio::test]
    #[cfg(target_os = "linux")]
    async fn only_study_runs_at_a_lower_priority() {
        let (pool, niceness) =
            (Pool::default(), || rustix::process::getpriority_process(None).unwrap());
        let ours = niceness();
        assert_eq!(pool.run(Priority::Study, niceness).await, Ok((ours + 5).min(19)));
        assert_eq!(pool.run(Priority::Move, niceness).await, Ok(ours));
    }
}
