//! The one thread and the private display on which all window tests take turns.

#[path = "../../../tests/common/display.rs"]
mod display;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, OnceLock, mpsc};

use crate::testing::tour::variant::Variant;

type Job = Box<dyn FnOnce() + Send>;

static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Runs the test on GTK's thread, and fails it if GTK warned of anything meanwhile.
pub fn run(test: impl FnOnce() + Send + 'static) {
    static JOBS: OnceLock<mpsc::Sender<Job>> = OnceLock::new();
    let jobs = JOBS.get_or_init(start);
    let (report, outcome) = mpsc::channel();
    let job = move || {
        let result = panic::catch_unwind(AssertUnwindSafe(test));
        let _ = report.send((result, std::mem::take(&mut *WARNINGS.lock().unwrap())));
    };
    jobs.send(Box::new(job)).unwrap();
    let (result, warnings) = outcome.recv().unwrap();
    assert!(
        result.is_ok() && warnings.is_empty(),
        "{}",
        warnings.join("\n")
    );
}

fn start() -> mpsc::Sender<Job> {
    let mut environment = display::start();
    environment.extend(Variant::chosen().iter().flat_map(Variant::environment));
    let (jobs, queue) = mpsc::channel::<Job>();
    std::thread::spawn(move || {
        for (name, value) in environment {
            // SAFETY: GTK has not started, and the other tests read the environment through Rust's lock.
            unsafe { std::env::set_var(name, value) };
        }
        // What this thread prints would be shown with whichever test happened to start it.
        let (gtk_thread, usual_hook) = (std::thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |cause| {
            if std::thread::current().id() == gtk_thread {
                WARNINGS.lock().unwrap().push(cause.to_string());
            }
            usual_hook(cause);
        }));
        if Variant::chosen().is_some() {
            crate::i18n::locale::init(crate::storage::folders::unpack);
        }
        glib::log_set_writer_func(note_warning);
        adw::init().unwrap();
        crate::ui::init();
        queue.into_iter().for_each(|job| job());
    });
    jobs
}

fn note_warning(level: glib::LogLevel, fields: &[glib::LogField]) -> glib::LogWriterOutput {
    use glib::LogLevel::{Critical, Error, Warning};
    let message = fields
        .iter()
        .find(|field| field.key() == "MESSAGE")
        .and_then(|field| field.value_str());
    // The tests have no session bus, on purpose.
    if let Some(message) = message.filter(|message| !message.contains("session bus"))
        && matches!(level, Error | Critical | Warning)
    {
        WARNINGS.lock().unwrap().push(message.to_owned());
    }
    glib::LogWriterOutput::Handled
}
