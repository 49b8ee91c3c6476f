//! Runs the solver and writes the planned layers as they pass.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::codec::{self, BitModel, Distances};
use super::file::{WriteError, Writer};
use super::plan::Plan;
use super::solver::{Placement, Sliding};
use crate::rules::{Rules, Side};
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::layer::TigerAim;
use crate::solution::index::layer::{SectionKey, SectionKind};

/// A layer's model is fitted on every so-manieth class.
const SAMPLE_STEP: usize = 37;

/// A solve whose file is known to have somewhere to go.
pub struct Solver<'a> {
    path: &'a Path,
    writer: Writer,
    plan: Plan,
}

impl<'a> Solver<'a> {
    pub fn new(path: &'a Path) -> Result<Self, WriteError> {
        Self::with_plan(path, Plan::full())
    }

    pub(super) fn with_plan(path: &'a Path, plan: Plan) -> Result<Self, WriteError> {
        let writer = Writer::new(path).map_err(|cause| WriteError { path: path.into(), cause })?;
        Ok(Self { path, writer, plan })
    }

    /// Tells `report` the share of the work done, now and then. Gives the file's length.
    pub fn run(self, report: impl Fn(f64) + Sync) -> Result<u64, WriteError> {
        let path = self.path;
        self.write(report).map_err(|cause| WriteError { path: path.into(), cause })
    }

    fn write(mut self, report: impl Fn(f64) + Sync) -> io::Result<u64> {
        let (done, total) = (AtomicU64::new(0), self.plan.effort());
        let advance = |effort| {
            report((done.fetch_add(effort, Ordering::Relaxed) + effort) as f64 / total as f64);
        };
        let sliding = Sliding::solve();
        for key in self.plan.keys(SectionKind::Distance, 0) {
            write_distances(&mut self.writer, &sliding, key)?;
        }
        advance(Plan::SLIDING_EFFORT);
        for (aim, reach) in TigerAim::BOTH.into_iter().zip(sliding.into_reached()) {
            let mut placement =
                Placement::new(Rules::Five, |class, plane| reach.fill(class, plane));
            drop(reach);
            for in_hand in 0..self.plan.rounds(aim) {
                let keys = self.plan.keys(SectionKind::Reach(aim), in_hand);
                let effort = self.plan.class_effort(aim, in_hand);
                write_round(&mut self.writer, &mut placement, &keys, || advance(effort))?;
            }
        }
        self.writer.finish()
    }
}

fn write_distances(writer: &mut Writer, sliding: &Sliding, key: SectionKey) -> io::Result<()> {
    let encode = |class| {
        Distances::encode(class, key.layer, |index| sliding.distance(class, Side::Tiger, index))
    };
    let records: Vec<_> = (0..CLASS_COUNT).into_par_iter().map(encode).collect::<Result<_, _>>()?;
    writer.add(key, None, &records.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

fn write_round(
    writer: &mut Writer,
    placement: &mut Placement,
    keys: &[SectionKey],
    class_done: impl Fn() + Sync,
) -> io::Result<()> {
    let models = fit_models(placement, keys);
    let by_class = placement.step_back(|class, tigers_to_move, _| {
        let encode = |(key, model): (&SectionKey, &BitModel)| {
            codec::encode(class, tigers_to_move, key.layer.on_board(), model)
        };
        let records: Vec<_> = keys.iter().zip(&models).map(encode).collect();
        class_done();
        records
    });
    for (number, (&key, model)) in keys.iter().zip(&models).enumerate() {
        let records: Vec<_> = by_class.iter().map(|records| records[number].as_slice()).collect();
        writer.add(key, Some(model), &records)?;
    }
    Ok(())
}

/// A round is too big to keep until its models are known, so a few classes are solved ahead.
fn fit_models(placement: &Placement, keys: &[SectionKey]) -> Vec<BitModel> {
    if keys.is_empty() {
        return Vec::new();
    }
    let classes = (SAMPLE_STEP / 2..CLASS_COUNT).into_par_iter().step_by(SAMPLE_STEP);
    let sample: Vec<_> = classes.map(|class| (class, placement.peek(class))).collect();
    keys.par_iter().map(|key| codec::fit(&sample, key.layer.on_board())).collect()
}
