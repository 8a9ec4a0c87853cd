use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use super::recursion;
use crate::engine::Chance;
use crate::engine::bench::{report, timed};
use crate::games::qwixx::coach::{SoloCoach, solver::Solver};
use crate::games::qwixx::rules::{Board, Layout, Rules, throw};

pub fn run() {
    println!("{} threads", rayon::current_num_threads());
    let cold = measure(Rules::Official);
    measure(Rules::Practice);
    measure(Rules::PracticeWithFiveCrosses);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    let (mean, time) = timed(|| recursion::mean_score(Rules::Official));
    compare(&format!("plain recursion, mean {mean:.6}"), time, cold);
    if let Some(command) = std::env::var_os("PARLOR_BASELINE") {
        let (status, time) = timed(|| Command::new("sh").arg("-c").arg(command).status());
        assert!(
            status.is_ok_and(|status| status.success()),
            "the baseline failed"
        );
        compare("baseline", time, cold);
    }
}

fn compare(label: &str, time: Duration, cold: Duration) {
    let ratio = time.div_duration_f64(cold);
    println!("{label}: {time:.2?}, {ratio:.1} times as long as Official from a cold cache");
}

/// Returns the time from a cold cache, which includes writing it.
fn measure(rules: Rules) -> Duration {
    let cache = tempfile::tempdir().expect("a temporary folder");
    let obtain = || {
        let solution = Solver::new(rules).obtain(
            Some(cache.path()),
            &AtomicUsize::new(0),
            &AtomicBool::new(false),
        );
        solution.expect("nothing cancels it")
    };
    let mut board = Board::new(rules, Layout::Classic, 1).expect("a solo game");
    let (mean, cold) = timed(|| SoloCoach::Perfect(&obtain()).expected(&board));
    println!("{rules:?}: mean {mean:.6}, from a cold cache in {cold:.2?}");

    board
        .roll(throw(&mut Chance::for_draw(0, 0)))
        .expect("a first roll");
    let first_hints =
        (0..20).map(|_| timed(|| SoloCoach::Perfect(&obtain()).ranked_choices(&board)).1);
    report("  first hint, reading a warm cache", first_hints.collect());
    let solution = obtain();
    let hints = (0..1000).map(|_| timed(|| SoloCoach::Perfect(&solution).ranked_choices(&board)).1);
    report("  later hints", hints.collect());
    cold
}
