//! `baghchal analyse`: a line of JSON for each line of standard input.

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;
use serde_json::json;

use super::solution::{OptionalSolution, SolutionFailed, is_solved};
use super::values;
use crate::cli::usage::CommandResult;
use crate::engine::Engine;
use crate::rules::Situation;
use crate::web::json::analysis::AnalysisJson;
use crate::web::read_position;

/// In bytes, as for a text sent to `/import`.
const LONGEST_LINE: usize = 64 * 1024;
/// The most lines answered at once. Exact values come cheaper in a large batch.
const BATCH: usize = 256;
const BATCH_OF_VALUES: usize = 100_000;
/// For such a batch, the bytes of decoded blocks that all threads together may keep.
const CACHE: usize = 160_000_000;
/// Blank lines at the end of the input get no answer. A program that has sent one and is waiting
/// gets its error after this long.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(in crate::cli) struct AnalyseFlags {
    /// Give only the values of the position and its moves, which is far quicker
    #[arg(long)]
    values: bool,
    #[command(flatten)]
    solution: OptionalSolution,
}

struct InputLine {
    is_blank: bool,
    asked: Result<Situation, String>,
}

impl AnalyseFlags {
    pub(super) fn run(self) -> CommandResult {
        let solution = self.solution.open("a value that the search cannot prove is null")?;
        let was_solved = solution.is_some();
        let cache = CACHE / rayon::current_num_threads().max(2);
        let solution = solution.map(|it| if self.values { it.with_cache(cache) } else { it });
        let engine = solution.map_or_else(Engine::default, Engine::with_solution);
        let most = if self.values && was_solved { BATCH_OF_VALUES } else { BATCH };
        let (queue, lines) = mpsc::sync_channel(most);
        let reader = thread::spawn(move || read_lines(&queue));
        let mut waiting = Vec::new();
        while let Some(batch) = next_batch(&lines, &mut waiting, most) {
            match write(&batch, answer(&batch, &engine, self.values)?) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                written => written?,
            }
        }
        reader.join().map_err(|_| "reading standard input failed")??;
        if was_solved && !is_solved(&engine) { Err(SolutionFailed.into()) } else { Ok(()) }
    }
}

fn read_lines(queue: &SyncSender<InputLine>) -> io::Result<()> {
    // PowerShell writes UTF-16, with a byte-order mark.
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin().lock());
    let (mut input, mut bytes) = (BufReader::new(decoded), Vec::new());
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? > 0 {
        let is_cut = bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n");
        let text = String::from_utf8_lossy(&bytes);
        let asked = match is_cut {
            true => Err(format!("This line is longer than {LONGEST_LINE} bytes.")),
            false => read_position(&text),
        };
        if queue.send(InputLine { is_blank: !is_cut && text.trim().is_empty(), asked }).is_err() {
            break;
        }
        if is_cut {
            input.skip_until(b'\n')?;
        }
        bytes.clear();
    }
    Ok(())
}

/// The lines that have come so far, so that a caller can ask one position at a time. Blank lines
/// are left `waiting` until it is plain that the input goes on.
fn next_batch(
    lines: &Receiver<InputLine>,
    waiting: &mut Vec<InputLine>,
    most: usize,
) -> Option<Vec<InputLine>> {
    match lines.recv_timeout(PATIENCE) {
        Ok(line) => waiting.extend([line].into_iter().chain(lines.try_iter()).take(most)),
        Err(RecvTimeoutError::Timeout) => return Some(std::mem::take(waiting)),
        Err(RecvTimeoutError::Disconnected) => return None,
    }
    let blanks = waiting.iter().rev().take(BATCH_OF_VALUES).take_while(|it| it.is_blank).count();
    Some(waiting.drain(..waiting.len() - blanks).collect())
}

/// For those lines that hold a position.
fn answer(
    batch: &[InputLine],
    engine: &Engine,
    only_values: bool,
) -> serde_json::Result<Vec<String>> {
    let asked = Vec::from_iter(batch.iter().filter_map(|line| line.asked.as_ref().ok()));
    let in_full =
        |situation: &&Situation| serde_json::to_string(&AnalysisJson::of(situation, engine));
    match only_values {
        true => values::answer(&asked, engine),
        false => asked.par_iter().with_max_len(1).map(in_full).collect(),
    }
}

fn write(batch: &[InputLine], answers: Vec<String>) -> io::Result<()> {
    let (mut out, mut answers) = (BufWriter::new(io::stdout().lock()), answers.into_iter());
    for line in batch {
        match &line.asked {
            Ok(_) => writeln!(out, "{}", answers.next().unwrap_or_default())?,
            Err(cause) => writeln!(out, "{}", json!({ "error": cause }))?,
        }
    }
    out.flush()
}
