//! A value that changes evenly along a row of pixels, and the columns at which it crosses thresholds.
//!
//! ```text
//! value
//!   │╲
//!   ├─╲──────────── thresholds[0]
//!   │ :╲
//!   ├─:─╲────────── thresholds[1]
//!   │ : :╲
//!   └─┴─┴─┴──► x
//!    0  1  2        the step of each piece: how many thresholds its value is under
//! ```

/// The pixels of a row from `left` up to `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub left: i32,
    pub right: i32,
}

#[derive(Clone, Copy)]
pub struct Interpolant {
    pub columns: Columns,
    pub at_left: i32,
    pub at_right: i32,
}

/// How many of the thresholds a value is under.
#[inline]
pub fn step_of(value: i32, thresholds: &[i32]) -> usize {
    thresholds.iter().filter(|&&threshold| value < threshold).count()
}

impl Interpolant {
    #[inline]
    fn at(self, x: i32) -> i32 {
        let Columns { left, right } = self.columns;
        // Most cells are not cut, and so need no division.
        if x == left {
            self.at_left
        } else if x == right {
            self.at_right
        } else {
            self.at_left + (self.at_right - self.at_left) * (x - left) / (right - left)
        }
    }

    /// The same interpolant, over some of its columns.
    #[inline]
    pub fn within(self, columns: Columns) -> Self {
        Self { columns, at_left: self.at(columns.left), at_right: self.at(columns.right) }
    }

    /// The nearest column to where it has a value that lies between its two ends.
    #[inline]
    fn column_of(self, value: i32) -> i32 {
        let Columns { left, right } = self.columns;
        let half_pixels = (value - self.at_left) * (right - left) * 2 / (self.at_right - self.at_left);
        left + (half_pixels + 1) / 2
    }

    /// Cuts it wherever it crosses one of the falling `thresholds`. Visits each piece, with its step, from the left.
    #[inline]
    pub fn cut(self, thresholds: &[i32], mut visit: impl FnMut(Columns, usize)) {
        let last_step = step_of(self.at_right, thresholds);
        let mut step = step_of(self.at_left, thresholds);
        let mut left = self.columns.left;
        while step != last_step {
            let next_step = if step < last_step { step + 1 } else { step - 1 };
            let right = self.column_of(thresholds[step.min(next_step)]);
            visit(Columns { left, right }, step);
            left = right;
            step = next_step;
        }
        visit(Columns { left, right: self.columns.right }, step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The left, the right and the step of each piece.
    fn pieces(at_left: i32, at_right: i32) -> Vec<[i32; 3]> {
        let interpolant = Interpolant { columns: Columns { left: 100, right: 110 }, at_left, at_right };
        let mut pieces = Vec::new();
        interpolant.cut(&[70, 20], |columns, step| pieces.push([columns.left, columns.right, step as i32]));
        pieces
    }

    #[test]
    fn an_interpolant_is_cut_at_each_threshold_whichever_way_it_runs() {
        assert_eq!(pieces(100, 0), [[100, 103, 0], [103, 108, 1], [108, 110, 2]]);
        assert_eq!(pieces(0, 100), [[100, 102, 2], [102, 107, 1], [107, 110, 0]]);
        assert_eq!(pieces(30, 60), [[100, 110, 1]]);
    }
}
