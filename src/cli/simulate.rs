//! `parlor simulate`: the craps strategy lab.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use serde_json::{Value, json};

use crate::engine::{AnyRecord, Record};
use crate::games::craps::coach::lab::{Experiment, Simulation};
use crate::games::craps::coach::system::{System, SystemError};
use crate::games::craps::rules::{Craps, House, OddsLimit};
use crate::i18n::translate::list;

pub fn command() -> Command {
    let number = |name, help| {
        Arg::new(name)
            .long(name)
            .value_name("N")
            .value_parser(value_parser!(u64))
            .help(help)
    };
    Command::new("simulate")
        .about(tr!(
            "Play many sessions of craps betting systems, printing a JSON line for each"
        ))
        .args([
            Arg::new("SYSTEM")
                .required(true)
                .num_args(1..)
                .value_parser(value_parser!(PathBuf))
                .help(tr!("The key of a built-in system, or a system’s file")),
            number("unit", tr!("The chips in one unit")),
            number("bank", tr!("The starting bank")),
            number("rolls", tr!("The rolls in a session")),
            number("sessions", tr!("The number of sessions")),
            number("seed", tr!("The number that the dice follow from"))
                .value_parser(value_parser!(u32)),
            number("win-limit", tr!("End a session once it is this far ahead")),
            number(
                "loss-limit",
                tr!("End a session once it is this far behind"),
            ),
            number("minimum", tr!("The table’s minimum")),
            number("maximum", tr!("The table’s maximum")),
            number("odds", tr!("The odds that the table allows"))
                .value_parser(["3-4-5", "1", "2", "5", "10", "100"]),
            number("field-12", tr!("What the Field pays on a 12, to 1"))
                .value_parser(value_parser!(u8)),
            Arg::new("bank-needed")
                .long("bank-needed")
                .action(ArgAction::SetTrue)
                .help(tr!("Also find the bank that lasts nine sessions in ten")),
            Arg::new("record")
                .long("record")
                .action(ArgAction::SetTrue)
                .help(tr!("Print the first session of one system as a record")),
        ])
}

pub fn run(arguments: &ArgMatches, mut output: impl Write) -> Result<(), String> {
    let experiment = experiment(arguments)?;
    let names = arguments.get_many::<PathBuf>("SYSTEM").unwrap_or_default();
    let prepare = |name: &Path| {
        Simulation::new(experiment, &find(name)?).map_err(|reason| reason.to_string())
    };
    let systems: Vec<_> = names
        .map(|name| match prepare(name) {
            Ok(simulation) => Ok((name, simulation)),
            Err(reason) => Err(format!("{}: {reason}", name.display())),
        })
        .collect::<Result<_, String>>()?;
    let written = match &systems[..] {
        [(_, system)] if arguments.get_flag("record") => {
            output.write_all(&first_session(&experiment, system)?)
        }
        _ if arguments.get_flag("record") => {
            return Err(tr!("A record is of one system, so name only one"));
        }
        _ => systems.iter().try_for_each(|(name, system)| {
            let finds_bank = arguments.get_flag("bank-needed");
            writeln!(output, "{}", summary(&experiment, name, system, finds_bank))
        }),
    };
    match written {
        // A broken pipe means that the reader has seen enough, as with `| head`.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn experiment(arguments: &ArgMatches) -> Result<Experiment, String> {
    let (usual, given) = (Experiment::default(), |name| {
        arguments.get_one::<u64>(name).copied()
    });
    let odds = arguments
        .get_one::<String>("odds")
        .and_then(|text| text.parse().ok())
        .map_or(usual.house.odds, OddsLimit::Times);
    let house = House {
        minimum: given("minimum").unwrap_or(usual.house.minimum),
        maximum: given("maximum").unwrap_or(usual.house.maximum),
        odds,
        field_12: arguments
            .get_one("field-12")
            .copied()
            .unwrap_or(usual.house.field_12),
    };
    let experiment = Experiment {
        house,
        bank: given("bank").unwrap_or(usual.bank),
        unit: given("unit").unwrap_or(Experiment::unit_for(&house)),
        rolls: given("rolls").unwrap_or(usual.rolls),
        sessions: given("sessions").unwrap_or(usual.sessions),
        goal: given("win-limit"),
        stops_at_goal: true,
        loss_limit: given("loss-limit"),
        seed: arguments.get_one("seed").copied().unwrap_or(usual.seed),
    };
    experiment.check().map_err(|error| error.to_string())?;
    Ok(experiment)
}

fn find(name: &Path) -> Result<System, String> {
    if let Some((_, system)) =
        System::built_in().find(|(key, _)| name.as_os_str().eq_ignore_ascii_case(key))
    {
        return Ok(system);
    }
    let read = File::open(name)
        .map_err(SystemError::Unreadable)
        .and_then(System::read);
    read.map_err(|error| match name.exists() {
        false => tr!(
            "There is no such file, and the built-in systems are {keys}",
            keys = list(System::built_in().map(|(key, _)| key))
        ),
        true => error.to_string(),
    })
}

fn summary(experiment: &Experiment, name: &Path, system: &Simulation, finds_bank: bool) -> Value {
    let results = system.run(0..experiment.sessions);
    let mut summary = json!({
        "system": name.display().to_string(),
        "sessions": results.sessions,
        "rolls": results.rolls,
        "mean": results.mean(),
        "ahead": results.ahead(),
        "broke": results.broke(),
        "reached": results.reached(),
        "cost_per_100_rolls": results.cost_per_100_rolls(),
        "margin": results.margin(),
    });
    if finds_bank {
        summary["bank_needed"] = system.bank_needed(&results, &AtomicBool::new(false)).into();
    }
    summary
}

fn first_session(experiment: &Experiment, system: &Simulation) -> Result<Vec<u8>, String> {
    let mut record = Record::<Craps>::new(experiment.seed, experiment.setup())
        .map_err(|error| error.to_string())?;
    for mv in system.moves(0) {
        record.play(mv).map_err(|error| error.to_string())?;
    }
    Ok(record.to_bytes())
}
