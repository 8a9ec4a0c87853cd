mod calibration;
mod recursion;
mod solver;
mod teaching;
mod tournament;
mod training;

use crate::engine::bench::Benchmark;

pub const ALL: &[Benchmark] = &[
    Benchmark {
        name: "qwixx-solver",
        about: "Solving solo Qwixx, beside plain recursion and any command in PARLOR_BASELINE",
        run: solver::run,
    },
    Benchmark {
        name: "qwixx-tournament",
        about: "The Qwixx computers against each other and against two yardsticks",
        run: tournament::run,
    },
    Benchmark {
        name: "qwixx-calibration",
        about: "How often Qwixx positions are won, by the chance that Hard gives them",
        run: calibration::run,
    },
    Benchmark {
        name: "qwixx-teaching",
        about: "The Qwixx coach's reasons, rule of thumb and habits, and the time of a review",
        run: teaching::run,
    },
    Benchmark {
        name: "qwixx-train-mixed",
        about: "Trains Hard for the mixed Qwixx sheets, and writes two files in this folder",
        run: training::run_for_mixed_sheets,
    },
    Benchmark {
        name: "qwixx-train-solo",
        about: "Trains the solo coach for the mixed Qwixx sheets, and writes two files in this folder",
        run: training::run_for_solo_games,
    },
    Benchmark {
        name: "qwixx-train",
        about: "Trains the Hard Qwixx computer, and writes the file “classic” in this folder",
        run: training::run,
    },
];
