//! Bounds the memory that unfinished requests hold, for one connection and for all together.

use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::task::{Context, Poll, ready};

use futures_util::task::AtomicWaker;
use tokio::io::{AsyncRead, AsyncReadExt, ReadBuf};

use crate::web::URL_LIMIT;

/// Room for the longest URL, the same again as `Referer`, and the other headers.
pub(super) const HEAD_LIMIT: usize = 3 * URL_LIMIT;
/// Twice what a browser sends for the longest game. Every connection may hold this much.
const SMALL: usize = 4096;
const MOST_LARGE: usize = 256;

/// The connections with a large request, oldest first. An honest one is over in a moment, so when
/// there are too many the oldest is cut off, and stalled uploads cannot keep a new one out.
#[derive(Default)]
pub(super) struct LargeRequests(Mutex<VecDeque<Weak<Intake>>>);

impl LargeRequests {
    fn add(&self, intake: &Arc<Intake>) {
        let mut large = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        large.retain(|it| it.strong_count() > 0);
        large.push_back(Arc::downgrade(intake));
        if large.len() > MOST_LARGE
            && let Some(oldest) = large.pop_front().and_then(|it| it.upgrade())
        {
            oldest.is_cut_off.store(true, Relaxed);
            oldest.reader.wake();
        }
    }
}

/// How much of its current request a connection has read.
#[derive(Default)]
pub(super) struct Intake {
    bytes: AtomicUsize,
    has_head: AtomicBool,
    is_large: AtomicBool,
    is_cut_off: AtomicBool,
    reader: AtomicWaker,
}

impl Intake {
    pub(super) fn end_head(&self) {
        self.has_head.store(true, Relaxed);
    }

    pub(super) fn end_request(&self) {
        self.has_head.store(false, Relaxed);
        self.bytes.store(0, Relaxed);
    }

    /// Stays true, since hyper keeps its grown buffer for as long as the connection.
    pub(super) fn is_large(&self) -> bool {
        self.is_large.load(Relaxed)
    }

    pub(super) fn is_head_too_long(&self) -> bool {
        self.allowance() == 0
    }

    /// The most that the next read may bring.
    fn allowance(&self) -> usize {
        let left_for_head = HEAD_LIMIT.saturating_sub(self.bytes.load(Relaxed));
        if self.has_head.load(Relaxed) { SMALL } else { SMALL.min(left_for_head) }
    }
}

/// Fails a read that would pass a limit.
pub(super) struct MeteredReader<'a, R> {
    pub(super) reader: R,
    pub(super) intake: &'a Arc<Intake>,
    pub(super) large: &'a LargeRequests,
}

impl<R: AsyncRead + Unpin> AsyncRead for MeteredReader<'_, R> {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let Self { reader, intake, large } = self.get_mut();
        intake.reader.register(context.waker());
        if intake.is_cut_off.load(Relaxed) {
            return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
        } else if intake.is_head_too_long() {
            return Poll::Ready(Err(io::ErrorKind::InvalidData.into()));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut reader.take(intake.allowance() as u64)).poll_read(context, buffer))?;
        let read = buffer.filled().len() - before;
        if intake.bytes.fetch_add(read, Relaxed) + read > SMALL
            && !intake.is_large.swap(true, Relaxed)
        {
            large.add(intake);
        }
        Poll::Ready(Ok(()))
    }
}
