//! A page's way to the engine.

use super::Problem;
use super::received::Received;
use crate::engine::{Engine, PerfectPlay};
use crate::rules::Rules;
use crate::web::pool::Priority;

impl Received {
    pub(in crate::web) fn perfect_play(&self, rules: Rules) -> PerfectPlay {
        self.settings.engine.perfect_play(rules)
    }

    /// For work too short to be worth a worker.
    pub(in crate::web) fn run_here<T>(&self, job: impl FnOnce(&Engine) -> T) -> T {
        job(&self.settings.engine)
    }

    pub(in crate::web) async fn run_on_pool<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let settings = self.settings.clone();
        Ok(self.settings.pool.run(priority, move || job(&settings.engine)).await?)
    }
}
