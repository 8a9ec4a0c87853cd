//! The command line. All of it but opening the window finishes before GTK is touched.

mod inspect;
mod replay;
mod simulate;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::i18n::shorten::{MESSAGE_CHARS, shortened};
use crate::{config, games};

pub enum Outcome {
    Finished(ExitCode),
    OpenWindow(Launch),
}

/// What the window should open with.
#[derive(Debug, Default)]
pub struct Launch {
    pub files: Vec<PathBuf>,
    pub game: Option<String>,
    pub verbose: bool,
    /// Started by D-Bus, which will say what to open.
    pub as_service: bool,
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub fn complain(message: &str) {
    let _ = writeln!(
        io::stderr(),
        "parlor: {}",
        shortened(message, MESSAGE_CHARS)
    );
}

pub fn run() -> Outcome {
    let arguments = command().get_matches();
    let Some((name, arguments)) = arguments.subcommand() else {
        return Outcome::OpenWindow(launch(&arguments));
    };
    if name == "simulate" {
        return Outcome::Finished(match simulate::run(arguments, io::stdout().lock()) {
            Ok(()) => ExitCode::SUCCESS,
            Err(message) => {
                complain(&message);
                ExitCode::FAILURE
            }
        });
    }
    let path: &PathBuf = arguments.get_one("FILE").expect("the argument is required");
    let result = open(path)
        .map_err(|error| error.to_string())
        .and_then(|input| match name {
            "replay" => {
                // Programs read these lines, so they are the same in every language.
                crate::i18n::locale::use_source_language();
                replay::run(
                    input,
                    io::stdout().lock(),
                    replay::Extras {
                        odds: arguments.get_flag("odds"),
                        moves: arguments.get_flag("moves"),
                    },
                )
            }
            _ => inspect::run(input, io::stdout().lock(), |remark| {
                complain(&format!("{}: {remark}", path.display()));
            }),
        });
    Outcome::Finished(match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            complain(&format!("{}: {message}", path.display()));
            ExitCode::FAILURE
        }
    })
}

fn command() -> Command {
    let flag = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let file = || Arg::new("FILE").value_parser(value_parser!(PathBuf));
    let replay = Command::new("replay")
        .about(tr!(
            "Play a record, printing one JSON line for each line read"
        ))
        .arg(flag("odds").help(tr!("Add the odds to each state")))
        .arg(flag("moves").help(tr!("List the legal moves beside each state")))
        .arg(
            file()
                .required(true)
                .help(tr!("A game record, or - for standard input")),
        );
    let inspect = Command::new("inspect")
        .about(tr!("Print what the app would load from a CSV file"))
        .arg(
            file()
                .required(true)
                .help(tr!("A CSV file, or - for standard input")),
        );
    let game = Arg::new("game")
        .long("game")
        .value_name("GAME")
        .value_parser(PossibleValuesParser::new(game_keys()))
        .help(tr!("Open the window on this game"));
    Command::new("parlor")
        .version(config::VERSION)
        .about(tr!("Six tabletop games, with the odds in plain sight"))
        .args_conflicts_with_subcommands(true)
        .disable_help_subcommand(true)
        .arg(file().num_args(0..).help(tr!("A game record to continue")))
        .arg(game)
        .arg(flag("verbose").help(tr!("Log every event to the console")))
        .arg(flag("gapplication-service").hide(true))
        .subcommands([replay, inspect, simulate::command()])
}

fn game_keys() -> Vec<&'static str> {
    #[cfg(feature = "gui")]
    let keys = games::ALL
        .iter()
        .flat_map(|game| (game.modes)())
        .filter(|mode| mode.daily.is_none())
        .map(|mode| mode.key)
        .chain(["today"]);
    #[cfg(not(feature = "gui"))]
    let keys = games::ALL.iter().map(|game| game.key);
    keys.collect()
}

fn launch(arguments: &ArgMatches) -> Launch {
    Launch {
        files: arguments
            .get_many("FILE")
            .unwrap_or_default()
            .cloned()
            .collect(),
        game: arguments.get_one("game").cloned(),
        verbose: arguments.get_flag("verbose"),
        as_service: arguments.get_flag("gapplication-service"),
    }
}

fn open(path: &Path) -> io::Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(File::open(path)?)))
}
