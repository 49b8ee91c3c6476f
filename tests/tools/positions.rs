//! Prints rows of board, goats taken and side, on which `.ci/rate` times `baghchal analyse`.
//!
//! Usage: positions play|random COUNT SEED

use std::error::Error;

use baghchal::engine::{Engine, Skill};
use baghchal::rules::{Position, Rules};

/// As in `baghchal match`, a game that lasts so long is a draw.
const MOST_PLIES: usize = 140;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, source, count, seed] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: positions play|random COUNT SEED".into());
    };
    let (engine, mut random) = (Engine::default(), fastrand::Rng::with_seed(seed.parse()?));
    let game = || {
        // Skills 1.25 to 2, which are quick.
        let skills = [(); 2].map(|()| Skill::ALL[usize::from(random.u8(1..=4))]);
        let (engine, mut random) = (&engine, random.fork());
        let next = move |&position: &Position| {
            let chosen = if source == "random" {
                random.choice(position.moves())?
            } else {
                let skill = skills[position.turn() as usize];
                engine.reply(&position.into(), skill, random.u64(..))?.chosen
            };
            Some(position.play(chosen))
        };
        std::iter::successors(Some(Position::start(Rules::Five)), next).take(MOST_PLIES)
    };
    for position in std::iter::repeat_with(game).flatten().take(count.parse()?) {
        println!("{}\t{}\t{}", position.board(), position.taken(), position.turn().name());
    }
    Ok(())
}
