//! Small sets as bit masks: their members, and counting those of one size in numeric order.

/// `CHOOSE[k][n]` ways to choose `k` things from `n`.
static CHOOSE: [[u32; 32]; 32] = {
    let mut table = [[0; 32]; 32];
    table[0] = [1; 32];
    let mut k = 1;
    while k < 32 {
        let mut n = 1;
        while n < 32 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

#[inline(always)]
pub(in crate::solution) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

#[inline]
pub(in crate::solution) const fn count(size: usize, among: usize) -> usize {
    CHOOSE[size][among] as usize
}

/// How many smaller numbers have as many bits set.
#[inline]
pub(in crate::solution) fn rank(set: u32) -> usize {
    members(set).enumerate().map(|(before, member)| count(before + 1, member)).sum()
}

/// Every set of `size` members below `among`, by rank.
pub(in crate::solution) fn of_size(size: usize, among: usize) -> impl Iterator<Item = u32> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | ((set ^ carried) >> 2).checked_shr(set.trailing_zeros())?)
    };
    std::iter::successors(Some((1 << size) - 1), next).take(count(size, among))
}
