//! The real program, killed, started twice over and started with odd arguments.
#![cfg(feature = "gui")]

#[path = "common/display.rs"]
mod display;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};

/// Kills its process however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Machine {
    environment: Vec<(&'static str, String)>,
    folder: tempfile::TempDir,
}

impl Machine {
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .envs(self.environment.clone())
            .env("GSETTINGS_BACKEND", "keyfile");
        for kind in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            command.env(kind, self.folder.path());
        }
        command
    }

    /// Also returns a client that keeps the display alive between runs of the app.
    fn new() -> (Self, Running) {
        let machine = Self {
            environment: display::start(),
            folder: tempfile::tempdir().unwrap(),
        };
        let settings = machine.folder.path().join("glib-2.0/settings");
        fs::create_dir_all(&settings).unwrap();
        fs::write(
            settings.join("keyfile"),
            "[io/github/parlor_games/Parlor]\nspeed='off'\nwindow-width=400\n",
        )
        .unwrap();
        let mut keeper = machine.command("xdotool");
        keeper.args(["getdisplaygeometry", "sleep", "3600"]);
        let mut keeper = Running(keeper.stdout(Stdio::piped()).spawn().unwrap());
        // The server would end if another client came and went before this one has connected.
        let mut answer = BufReader::new(keeper.0.stdout.take().unwrap()).lines();
        answer.next().expect("the display answers").unwrap();
        (machine, keeper)
    }

    fn start(&self) -> Running {
        let mut app = self.command(env!("CARGO_BIN_EXE_parlor"));
        app.args(["--verbose", "--game", "rock-paper-scissors"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Running(app.spawn().unwrap())
    }

    /// Keeps throwing until it is dropped.
    fn play(&self, app: &Running) -> Running {
        let focus = [
            "search",
            "--onlyvisible",
            "--pid",
            &app.0.id().to_string(),
            "windowfocus",
        ];
        let start = Instant::now();
        while !self
            .command("xdotool")
            .args(focus)
            .output()
            .unwrap()
            .status
            .success()
        {
            assert!(start.elapsed().as_secs() < 60, "no window");
            std::thread::sleep(Duration::from_millis(20));
        }
        let mut typist = self.command("xdotool");
        Running(
            typist
                .args(["type", "--delay", "10", &"rps".repeat(4000)])
                .spawn()
                .unwrap(),
        )
    }

    fn saved(&self) -> String {
        fs::read_to_string(
            self.folder
                .path()
                .join("parlor/current/rock-paper-scissors.parlor"),
        )
        .unwrap()
    }
}

#[test]
fn fifty_kills_lose_no_move() {
    let (machine, _keeper) = Machine::new();
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(42);
    let mut before = String::new();
    for _ in 0..50 {
        let mut app = machine.start();
        let typist = machine.play(&app);
        let mut reported = BufReader::new(app.0.stdout.take().unwrap()).lines();
        reported.next().expect("a first throw").unwrap();
        std::thread::sleep(Duration::from_micros(chance.random_range(0..100_000)));
        drop((app, typist));

        let (accepted, after) = (1 + reported.count(), machine.saved());
        assert!(after.starts_with(&before), "earlier moves changed");
        let new_moves = after[before.len()..].matches("\"throw\"").count();
        // The kill may fall between saving a move and reporting it.
        assert!(
            (accepted..=accepted + 1).contains(&new_moves),
            "{accepted} accepted, {new_moves} saved"
        );
        before = after;
    }
    assert_eq!(
        before.matches("\"parlor\"").count(),
        1,
        "it stayed one game"
    );
}

#[test]
fn a_second_instance_without_a_session_bus_leaves_the_saves_alone() {
    let (machine, _keeper) = Machine::new();
    let mut first = machine.start();
    let typist = machine.play(&first);
    let mut reported = BufReader::new(first.0.stdout.take().unwrap()).lines();
    reported.next().expect("a first throw").unwrap();
    drop(typist);

    let mut second = machine.start();
    let mut complaints = BufReader::new(second.0.stderr.take().unwrap()).lines();
    assert!(complaints.any(|line| line.unwrap().contains("Another copy of Parlor")));
    drop(first);
    let typist = machine.play(&second);
    std::thread::sleep(Duration::from_millis(300));
    drop((typist, second));
    assert!(machine.saved().matches("\"throw\"").count() <= 2 + reported.count());
}

#[test]
fn a_signal_to_end_saves_what_is_missing_and_the_window_size() {
    let (machine, _keeper) = Machine::new();
    let mut app = machine.start();
    let typist = machine.play(&app);
    let mut reported = BufReader::new(app.0.stdout.take().unwrap()).lines();
    reported.next().expect("a first throw").unwrap();
    drop(typist);
    std::thread::sleep(Duration::from_millis(500));
    fs::remove_file(
        machine
            .folder
            .path()
            .join("parlor/current/rock-paper-scissors.parlor"),
    )
    .unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {}", app.0.id())])
            .status()
            .unwrap()
            .success()
    );
    let throws = 1 + reported
        .filter(|line| line.as_ref().unwrap().contains("Thrown"))
        .count();
    assert_eq!(machine.saved().matches("\"throw\"").count(), throws);
    let settings = fs::read_to_string(machine.folder.path().join("glib-2.0/settings/keyfile"));
    assert!(settings.unwrap().contains("window-height"));
}

#[test]
fn a_file_with_a_colon_in_its_name_opens() {
    let (machine, _keeper) = Machine::new();
    let record = include_str!("fixtures/v1/rock-paper-scissors.parlor");
    fs::write(machine.folder.path().join("game:10.parlor"), record).unwrap();
    let mut app = machine.command(env!("CARGO_BIN_EXE_parlor"));
    let _app = Running(
        app.current_dir(&machine.folder)
            .arg("game:10.parlor")
            .spawn()
            .unwrap(),
    );
    let (save, start) = (
        machine
            .folder
            .path()
            .join("parlor/current/rock-paper-scissors.parlor"),
        Instant::now(),
    );
    while !fs::read_to_string(&save)
        .is_ok_and(|saved| saved.lines().count() == record.lines().count())
    {
        assert!(start.elapsed().as_secs() < 60, "the file was not opened");
        std::thread::sleep(Duration::from_millis(50));
    }
}
