use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use adw::prelude::*;

use super::{fill_history, megabytes};
use crate::storage::DataFolder;

const RUNS: usize = 21;

pub fn empty_window() {
    let app = adw::Application::builder()
        .application_id("io.github.parlor_games.Empty")
        .build();
    app.connect_activate(|app| {
        let view = adw::ToolbarView::new();
        view.add_top_bar(&adw::HeaderBar::new());
        let window = adw::ApplicationWindow::builder()
            .application(app)
            .content(&view);
        window
            .default_width(1180)
            .default_height(760)
            .build()
            .present();
    });
    app.run_with_args(&["empty"]);
}

pub fn compare() {
    let bench = std::env::current_exe().expect("this program is somewhere");
    let parlor = bench.with_file_name("parlor");
    let [fresh, used] = [(); 2].map(|()| tempfile::tempdir().expect("there is a temporary folder"));
    fill_history(&DataFolder::new(used.path().join("parlor")));
    let cases = [
        (
            "an empty window",
            &bench,
            &["empty-window"][..],
            fresh.path(),
        ),
        ("Parlor", &parlor, &[], fresh.path()),
        ("Parlor with 10,000 past games", &parlor, &[], used.path()),
    ];
    // Taking turns spreads the machine's moods evenly.
    let rounds: Vec<_> = (0..RUNS)
        .map(|_| cases.map(|(_, program, arguments, data)| launch(program, arguments, data)))
        .collect();
    let median = |case: usize, figure: usize| {
        let mut values: Vec<f64> = rounds.iter().map(|round| round[case][figure]).collect();
        values.sort_by(f64::total_cmp);
        values[RUNS / 2]
    };
    for (case, (label, ..)) in cases.iter().enumerate() {
        let [shown, work, memory, idle] = [0, 1, 2, 3].map(|figure| {
            (
                median(case, figure),
                median(case, figure) / median(0, figure),
            )
        });
        println!(
            "{label:30} window after {:.0} ms ({:.2}×), CPU {:.0} ms ({:.2}×), {:.1} MB ({:.2}×), then {:.2} ms of CPU in 2 s",
            shown.0, shown.1, work.0, work.1, memory.0, memory.1, idle.0
        );
    }
    let size = fs::metadata(&parlor).expect("the app was built too").len();
    println!("the binary has {:.1} MB", size as f64 / 1e6);
}

/// The time until the window shows, the CPU time until it rests, its memory, and its idle CPU time.
fn launch(program: &Path, arguments: &[&str], data: &Path) -> [f64; 4] {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env("GSETTINGS_BACKEND", "memory")
        .stdout(Stdio::null());
    let start = Instant::now();
    let mut process = command
        .env("XDG_DATA_HOME", data)
        .env("XDG_CACHE_HOME", data)
        .spawn()
        .expect("the program was built");
    let id = process.id().to_string();
    let search = || {
        Command::new("xdotool")
            .args(["search", "--onlyvisible", "--pid", &id])
            .output()
    };
    while !search().expect("xdotool is installed").status.success() {
        assert!(
            matches!(process.try_wait(), Ok(None)),
            "{} ended",
            program.display()
        );
    }
    let shown = start.elapsed().as_secs_f64() * 1000.0;
    let [work, later] = [(); 2].map(|()| {
        std::thread::sleep(Duration::from_secs(2));
        cpu_milliseconds(&id)
    });
    let memory = megabytes(&format!("/proc/{id}/status"), "VmRSS:");
    process
        .kill()
        .and_then(|()| process.wait())
        .expect("the program was still running");
    [shown, work, memory, later - work]
}

fn cpu_milliseconds(process: &str) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let nanoseconds = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<f64>()
            .ok()
    };
    threads.filter_map(nanoseconds).sum::<f64>() / 1e6
}
