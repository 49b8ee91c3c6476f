//! Random picks that are the same on every machine.
//!
//! fastrand's own `shuffle` and `choice` draw a `usize`, so 32-bit machines get another sequence.
//! These give everywhere what it gives on 64 bits.

use fastrand::Rng;

pub fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, random.u64(..=last as u64) as usize);
    }
}

pub fn choice<T: Copy>(items: &[T], random: &mut Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[random.u64(..items.len() as u64) as usize])
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn the_picks_are_fastrands_on_64_bits() {
        let (mut ours, mut theirs) = (Rng::with_seed(1), Rng::with_seed(1));
        for count in 0..57 {
            let (mut left, mut right) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
            shuffle(&mut left, &mut ours);
            theirs.shuffle(&mut right);
            assert_eq!(left, right);
            assert_eq!(choice(&left, &mut ours), theirs.choice(right));
        }
    }
}
