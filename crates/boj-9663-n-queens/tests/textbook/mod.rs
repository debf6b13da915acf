//! The two usual ways to count queens. They share nothing with the submission.

/// One queen a row, each compared with the earlier ones.
pub fn count(n: usize) -> u64 {
    fn extend(queens: &mut [usize], row: usize) -> u64 {
        if row == queens.len() {
            return 1;
        }
        let mut total = 0;
        for column in 0..queens.len() {
            let attacks = |earlier: usize| {
                queens[earlier] == column || queens[earlier].abs_diff(column) == row - earlier
            };
            if !(0..row).any(attacks) {
                queens[row] = column;
                total += extend(queens, row + 1);
            }
        }
        total
    }
    extend(&mut vec![0; n], 0)
}

/// Three masks of attacked columns, one call for each queen, lowest free bit first, no symmetry.
pub fn plain_recursion(n: usize) -> u64 {
    fn extend(all: u32, columns: u32, left: u32, right: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let (mut free, mut total) = (all & !(columns | left | right), 0);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            total += extend(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        total
    }
    extend((1 << n) - 1, 0, 0, 0)
}
