//! The real program, killed, started twice over and started with odd arguments.
#![cfg(feature = "gui")]

#[path = "common/display.rs"]
mod display;

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};

const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "timed out until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The lines of a program's output that hold some text, as they come.
struct Lines(Receiver<String>);

impl Lines {
    fn with(text: &'static str, output: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            lines
                .filter(|line| line.contains(text))
                .try_for_each(|line| sender.send(line))
        });
        Self(receiver)
    }

    #[track_caller]
    fn wait_for(&self, count: usize) {
        for _ in 0..count {
            self.0.recv_timeout(PATIENCE).expect("the line comes");
        }
    }

    /// Counts those that nobody has waited for, once the program has ended.
    fn rest(self) -> usize {
        self.0.iter().count()
    }
}

/// Kills its process however the test ends.
struct Running(Child);

impl Running {
    fn throws(&mut self) -> Lines {
        Lines::with("Thrown", self.0.stdout.take().unwrap())
    }

    /// Asks it to end, as logging out does, and waits until it has.
    fn terminate(&mut self) {
        let kill = format!("kill {}", self.0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        wait_until("it has ended", || self.0.try_wait().unwrap().is_some());
    }
}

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

    /// Types these keys into the app's window, unless it is dropped first.
    fn type_into(&self, app: &Running, keys: &str) -> Running {
        let id = app.0.id().to_string();
        wait_until("the window has the focus", || {
            let mut focus = self.command("xdotool");
            focus.args(["search", "--onlyvisible", "--pid", &id, "windowfocus"]);
            focus.output().unwrap().status.success()
        });
        let mut typist = self.command("xdotool");
        Running(
            typist
                .args(["type", "--delay", "10", keys])
                .spawn()
                .unwrap(),
        )
    }

    /// Starts the app, and returns once it has taken three throws and has no more to come.
    fn start_and_throw_three(&self) -> Running {
        let mut app = self.start();
        let (throws, mut typist) = (app.throws(), self.type_into(&app, "rps"));
        throws.wait_for(3);
        assert!(typist.0.wait().unwrap().success());
        app
    }

    fn save(&self) -> PathBuf {
        self.folder
            .path()
            .join("parlor/current/rock-paper-scissors.parlor")
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.save()).unwrap()
    }
}

fn throws_in(record: &str) -> usize {
    record.matches("\"throw\"").count()
}

#[test]
fn fifty_kills_lose_no_move() {
    let (machine, _keeper) = Machine::new();
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(42);
    let mut before = String::new();
    for _ in 0..50 {
        let mut app = machine.start();
        let (throws, typist) = (app.throws(), machine.type_into(&app, &"rps".repeat(4000)));
        let awaited = chance.random_range(1..=5);
        throws.wait_for(awaited);
        // This waits for nothing. It moves the kill to any moment between two keys.
        std::thread::sleep(Duration::from_micros(chance.random_range(0..10_000)));
        assert_eq!(app.0.try_wait().unwrap(), None, "it is still running");
        drop((app, typist));

        let (accepted, after) = (awaited + throws.rest(), machine.saved());
        assert!(after.starts_with(&before), "earlier moves changed");
        let new_moves = throws_in(&after[before.len()..]);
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
    let first = machine.start_and_throw_three();
    let before = machine.saved();
    assert_eq!(throws_in(&before), 3);

    let mut second = machine.start();
    Lines::with("Another copy of Parlor", second.0.stderr.take().unwrap()).wait_for(1);
    drop(first);
    let (throws, mut typist) = (second.throws(), machine.type_into(&second, "rps"));
    assert!(typist.0.wait().unwrap().success());
    // Keys are handled in order, so once this one has closed the window, all have been.
    let close = machine.command("xdotool").args(["key", "ctrl+q"]).status();
    assert!(close.unwrap().success());
    wait_until("it has closed", || second.0.try_wait().unwrap().is_some());
    assert!(second.0.wait().unwrap().success());
    assert_eq!((throws.rest(), machine.saved()), (0, before));
}

#[test]
fn a_signal_to_end_saves_what_is_missing_and_the_window_size() {
    let (machine, _keeper) = Machine::new();
    let settings = machine.folder.path().join("glib-2.0/settings/keyfile");
    let has_size = || {
        fs::read_to_string(&settings)
            .unwrap()
            .contains("window-height")
    };
    let mut app = machine.start_and_throw_three();
    fs::remove_file(machine.save()).unwrap();
    assert!(!has_size() && !machine.save().exists());
    app.terminate();
    assert_eq!(throws_in(&machine.saved()), 3);
    assert!(has_size());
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
    wait_until("the file is opened", || {
        fs::read_to_string(machine.save())
            .is_ok_and(|saved| saved.lines().count() == record.lines().count())
    });
}
