//! Stops slow work whose result nobody wants any more.
//!
//! The work unwinds, as in salsa and rust-analyzer. So no caller handles an error, and none can
//! take half a search for an answer.

use std::cell::OnceCell;
use std::sync::{Arc, Weak};

thread_local! {
    static INTEREST: OnceCell<Weak<()>> = const { OnceCell::new() };
}

/// Held by whoever waits for a thread's work. Dropping it cancels the work.
#[derive(Default)]
pub struct Interest(Arc<()>);

impl Interest {
    /// Gives what the working thread must call first.
    pub fn binder(&self) -> impl FnOnce() + Send + use<> {
        let interest = Arc::downgrade(&self.0);
        move || INTEREST.with(|ours| drop(ours.set(interest)))
    }
}

/// Unwinds, with no panic message, if this thread's work is cancelled. Every search calls it as it
/// starts, so never search while a `LazyLock` is being filled: that would poison it.
#[inline]
pub fn check() {
    if INTEREST.with(|ours| ours.get().is_some_and(|interest| interest.strong_count() == 0)) {
        std::panic::resume_unwind(Box::new("cancelled"));
    }
}
