//! `baghchal analyse`: a line of JSON for each line of standard input.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use serde_json::json;

use super::solution::{OptionalSolution, SolutionFailed, is_solved};
use crate::cli::usage::CommandResult;
use crate::engine::Engine;
use crate::web::json::analysis::AnalysisJson;
use crate::web::read_position;

/// In bytes, as for a text sent to `/import`.
const LONGEST_LINE: usize = 64 * 1024;
/// How many lines are read ahead of the answers: enough that one slow line idles no core.
const READ_AHEAD: usize = 512;

#[derive(clap::Args)]
pub(in crate::cli) struct AnalyseFlags {
    #[command(flatten)]
    solution: OptionalSolution,
}

type PendingAnswer = Receiver<serde_json::Result<String>>;

impl AnalyseFlags {
    pub(super) fn run(self) -> CommandResult {
        let solution = self.solution.open("a value that the search cannot prove is null")?;
        let was_solved = solution.is_some();
        let engine = Arc::new(solution.map_or_else(Engine::default, Engine::with_solution));
        let (queue, answers) = mpsc::sync_channel(READ_AHEAD);
        let reader = thread::spawn({
            let engine = engine.clone();
            move || read_lines(&engine, &queue)
        });
        // Standard output is flushed at each line, so a caller can ask one position at a time.
        let mut out = io::stdout().lock();
        for answer in answers {
            match out.write_all((answer.recv()?? + "\n").as_bytes()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                written => written?,
            }
        }
        reader.join().map_err(|_| "reading standard input failed")??;
        if was_solved && !is_solved(&engine) { Err(SolutionFailed.into()) } else { Ok(()) }
    }
}

/// Hands each line to a worker, and queues the place where its answer will be.
fn read_lines(engine: &Arc<Engine>, queue: &SyncSender<PendingAnswer>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_cut = line.len() > LONGEST_LINE && !line.ends_with(b"\n");
        let ((done, pending), engine) = (mpsc::sync_channel(1), engine.clone());
        rayon::spawn_fifo(move || drop(done.send(answer(&engine, (!is_cut).then_some(&line)))));
        if queue.send(pending).is_err() {
            return Ok(());
        }
        if is_cut {
            input.skip_until(b'\n')?;
        }
    }
}

fn answer(engine: &Engine, line: Option<&[u8]>) -> serde_json::Result<String> {
    let line = line.ok_or_else(|| format!("This line is longer than {LONGEST_LINE} bytes."));
    match line.and_then(|line| read_position(&String::from_utf8_lossy(line))) {
        Ok(position) => serde_json::to_string(&AnalysisJson::of(position, engine)),
        Err(cause) => serde_json::to_string(&json!({ "error": cause })),
    }
}
