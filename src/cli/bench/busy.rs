//! Tells whether the machine was too busy for a benchmark's times to be trusted.
//!
//! There are two signs. Work that is the same in every frame takes longer in some, because it is interrupted. And on
//! Linux the kernel counts what other programs use, which shares caches and memory even from another core.

use std::fs;
use std::time::Duration;

use super::figures::{MEDIAN, percentile};

/// The machine is busy from this share of the time lost to interruptions, or of its processors used by others.
const MOST_LOST: f64 = 0.15;
const MOST_USED_BY_OTHERS: f64 = 0.25;
/// Work that takes over this many times its median was most likely interrupted.
pub const INTERRUPTED_FROM: u32 = 2;
/// In `/proc/self/stat`, counted from after the program's name.
const FIELDS_BEFORE_OWN_TIMES: usize = 11;

/// Processor time so far, in the kernel's ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProcessorUse {
    /// Of all the processors, working or idle.
    all: f64,
    /// What went to programs other than this.
    others: f64,
}

impl ProcessorUse {
    /// If the system tells it.
    pub fn now() -> Option<Self> {
        let system = fs::read_to_string("/proc/stat").ok()?;
        let process = fs::read_to_string("/proc/self/stat").ok()?;
        Self::parse(&system, &process)
    }

    /// The layouts are those of proc(5).
    fn parse(system: &str, process: &str) -> Option<Self> {
        let numbers = |fields: &str, skipped: usize, count: usize| -> Option<Vec<f64>> {
            fields.split_whitespace().skip(skipped).take(count).map(|field| field.parse().ok()).collect()
        };
        // The first field is the word "cpu".
        let [user, nice, kernel, idle, disk, irq, soft_irq, stolen] = numbers(system, 1, 8)?[..] else { return None };
        let working = user + nice + kernel + irq + soft_irq + stolen;
        // The program's name comes first, in brackets, and may hold anything.
        let (_, after_the_name) = process.rsplit_once(')')?;
        let [own_user, own_kernel] = numbers(after_the_name, FIELDS_BEFORE_OWN_TIMES, 2)?[..] else { return None };
        Some(Self { all: working + idle + disk, others: working - own_user - own_kernel })
    }

    /// The share of the processors that other programs have used from then until `later`.
    pub fn by_others_until(self, later: Self) -> f64 {
        (later.others - self.others) / (later.all - self.all).max(1.0)
    }
}

/// The share of the time that went to interruptions, from the times of the same work done over and over.
pub fn lost_share(times: impl Iterator<Item = Duration> + Clone) -> f64 {
    let usual = percentile(times.clone(), MEDIAN);
    let lost: Duration = times.clone().map(|time| time.saturating_sub(usual * INTERRUPTED_FROM)).sum();
    lost.as_secs_f64() / times.sum::<Duration>().as_secs_f64().max(f64::EPSILON)
}

/// What to warn of, if the machine was busy.
pub fn warning(lost: f64, used_by_others: Option<f64>) -> Option<String> {
    let sign = match used_by_others {
        Some(share) if share >= MOST_USED_BY_OTHERS => {
            format!("other programs used {:.0}% of its processors", share.min(1.0) * 100.0)
        }
        _ if lost >= MOST_LOST => format!("{:.0}% of the time went to interruptions", lost * 100.0),
        _ => return None,
    };
    Some(format!("the machine is busy: {sign}; close other programs, or compare settings with --versus"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(user: u32, idle: u32, own: u32) -> ProcessorUse {
        let system = format!("cpu  {user} 0 10 {idle} 0 0 0 0 0 0\ncpu0 1 2 3 4 5 6 7 8 9 10\n");
        let process = format!("77 (my) game) R 1 77 77 0 -1 4194304 90 0 0 0 {own} 3 0 0 20 0 1");
        ProcessorUse::parse(&system, &process).unwrap()
    }

    #[test]
    fn the_benchmarks_own_work_does_not_make_the_machine_busy() {
        let start = counted(1000, 5000, 10);
        assert_eq!(start.by_others_until(counted(1100, 5100, 110)), 0.0);
        assert_eq!(start.by_others_until(counted(1200, 5000, 110)), 0.5);
        assert_eq!(ProcessorUse::parse("cpu 1 2", "1 (a) R"), None);
    }

    #[test]
    fn only_time_far_over_the_usual_is_lost() {
        let lost = |micros: [u64; 4]| lost_share(micros.into_iter().map(Duration::from_micros));
        assert_eq!(lost([100, 90, 130, 110]), 0.0);
        assert!((lost([100, 100, 700, 100]) - 0.5).abs() < 1e-9);
    }

    #[test]
    fn either_sign_gives_a_warning() {
        assert_eq!(warning(0.02, Some(0.05)), None);
        assert!(warning(0.02, Some(0.5)).unwrap().contains("50% of its processors"));
        assert!(warning(0.4, None).unwrap().contains("40% of the time"));
    }
}
