//! Runs the solver and writes the planned layers as they pass.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::Aim;
use super::classes::CLASS_COUNT;
use super::coding::{self, Distances, Jumps, Model};
use super::file::{WriteError, Writer};
use super::layer::{SectionKey, SectionKind};
use super::plan::Plan;
use super::solver::{Placement, Sliding};
use crate::rules::Side;

/// A layer's model is fitted on every so-manieth class.
const SAMPLE_STEP: usize = 37;

/// A solve whose file is known to have somewhere to go.
pub(crate) struct Solver<'a> {
    path: &'a Path,
    writer: Writer,
    plan: Plan,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(path: &'a Path) -> Result<Self, WriteError> {
        Self::with_plan(path, Plan::full())
    }

    pub(super) fn with_plan(path: &'a Path, plan: Plan) -> Result<Self, WriteError> {
        let writer = Writer::new(path).map_err(|cause| WriteError { path: path.into(), cause })?;
        Ok(Self { path, writer, plan })
    }

    /// Tells `report` the share of the work done, now and then. Gives the file's length.
    pub(crate) fn run(self, report: impl Fn(f64) + Sync) -> Result<u64, WriteError> {
        let path = self.path;
        self.write(report).map_err(|cause| WriteError { path: path.into(), cause })
    }

    fn write(mut self, report: impl Fn(f64) + Sync) -> io::Result<u64> {
        let (done, total) = (AtomicU64::new(0), self.plan.effort());
        let advance = |effort| {
            report((done.fetch_add(effort, Ordering::Relaxed) + effort) as f64 / total as f64);
        };
        let sliding = Sliding::solve();
        for topic in self.plan.topics(SectionKind::Distance, 0) {
            write_distances(&mut self.writer, &sliding, topic)?;
        }
        advance(Plan::SLIDING_EFFORT);
        let mut placement = Placement::default();
        for aim in Aim::BOTH {
            placement.start(&sliding, aim);
            for in_hand in 0..self.plan.rounds(aim) {
                let topics = self.plan.topics(SectionKind::Reach(aim), in_hand);
                let effort = self.plan.class_effort(aim, in_hand);
                write_round(&mut self.writer, &mut placement, &topics, || advance(effort))?;
            }
        }
        self.writer.finish()
    }
}

fn write_distances(writer: &mut Writer, sliding: &Sliding, topic: SectionKey) -> io::Result<()> {
    let encode = |class| {
        Distances::encode(class, topic.layer, |index| sliding.distance(class, Side::Tiger, index))
    };
    let records: Vec<_> = (0..CLASS_COUNT).into_par_iter().map(encode).collect::<Result<_, _>>()?;
    writer.add(topic, None, &records.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

fn write_round(
    writer: &mut Writer,
    placement: &mut Placement,
    topics: &[SectionKey],
    class_done: impl Fn() + Sync,
) -> io::Result<()> {
    let models = fit_models(placement, topics);
    let by_class = placement.step_back(|solved| {
        let encode = |(topic, model): (&SectionKey, &Model)| {
            coding::encode(solved.class, solved.tigers_to_move, topic.layer.on_board(), model)
        };
        let records: Vec<_> = topics.iter().zip(&models).map(encode).collect();
        class_done();
        records
    });
    for (number, (&topic, model)) in topics.iter().zip(&models).enumerate() {
        let records: Vec<_> = by_class.iter().map(|records| records[number].as_slice()).collect();
        writer.add(topic, Some(model), &records)?;
    }
    Ok(())
}

/// A round is too big to keep until its models are known, so a few classes are solved ahead.
fn fit_models(placement: &Placement, topics: &[SectionKey]) -> Vec<Model> {
    if topics.is_empty() {
        return Vec::new();
    }
    let classes: Vec<_> = (SAMPLE_STEP / 2..CLASS_COUNT).step_by(SAMPLE_STEP).collect();
    placement.peek(&classes, |planes| {
        let sample: Vec<_> = classes.iter().map(|&class| Jumps::new(class)).zip(planes).collect();
        topics.par_iter().map(|topic| coding::fit(&sample, topic.layer.on_board())).collect()
    })
}
