//! The one way in which the app speaks to a screen reader.
//!
//! Orca drops what it is saying when the focus moves. So sentences are collected until the page is
//! the player's again and the focus has come to rest, and are then spoken as one announcement.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use adw::prelude::*;

use crate::i18n::translate::with_full_stop;

/// The keys that say how things stand, on every page. The second also works in a text field.
pub const STANDING_KEYS: [&str; 2] = ["f", "F2"];
pub const REPEAT_KEY: &str = "F3";

/// How long nothing must have happened. The frames let a change of layout move the focus first, and
/// the time lets the screen reader take in the focused control's new name.
const REST: (u8, Duration) = (4, Duration::from_millis(120));
/// After a long stretch of automatic play, only the latest details are told.
const MOST_DETAILS: usize = 30;

/// A sentence's place in the announcement. The variants are in the order in which they are spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// An answer to a key, or a message. It does not wait for an animation to end.
    Reply,
    /// What a move came to.
    Outcome,
    /// Whatever else happened, in order.
    Detail,
    /// What to do next. Only the latest is spoken, and a move takes it back.
    Prompt,
}

/// The sentences that have yet to be spoken.
#[derive(Default)]
struct Script(Vec<(Part, String)>);

impl Script {
    fn add(&mut self, part: Part, sentence: &str) {
        if part == Part::Prompt {
            self.0.retain(|(other, _)| *other != Part::Prompt);
        }
        let is_repeated = part != Part::Detail && self.0.iter().any(|(_, said)| said == sentence);
        if !sentence.is_empty() && !is_repeated {
            self.0.push((part, sentence.to_owned()));
        }
        let is_detail = |(part, _): &(Part, String)| *part == Part::Detail;
        if self.0.iter().filter(|line| is_detail(line)).count() > MOST_DETAILS
            && let Some(oldest) = self.0.iter().position(is_detail)
        {
            self.0.remove(oldest);
        }
    }

    /// Takes out the parts up to `last`, as one text.
    fn take(&mut self, last: Part) -> String {
        let mut due: Vec<_> = self.0.extract_if(.., |(part, _)| *part <= last).collect();
        due.sort_by_key(|(part, _)| *part);
        as_sentences(due.iter().map(|(_, sentence)| sentence))
    }
}

/// Joins texts with full stops, at which a screen reader pauses. It would read " · " as a word.
fn as_sentences<'a>(texts: impl Iterator<Item = &'a String>) -> String {
    let lines = texts
        .flat_map(|text| text.lines())
        .flat_map(|line| line.split(" · "));
    let lines = lines.map(str::trim).filter(|line| !line.is_empty());
    lines.map(with_full_stop).collect::<Vec<_>>().join(" ")
}

/// What a screen reader has been sent, for tests.
#[cfg(test)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Focus(gtk::Widget),
    Announcement(String),
}

/// Clones speak with the same voice.
#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "ParlorVoice")]
pub struct Voice(std::rc::Rc<State>);

#[derive(Default)]
struct State {
    window: glib::WeakRef<gtk::Window>,
    /// The game page whose sentences are waiting.
    page: glib::WeakRef<gtk::Widget>,
    script: RefCell<Script>,
    last_spoken: RefCell<String>,
    is_held: Cell<bool>,
    /// The frames and the start of the present wait, while there is one.
    waiting: Cell<Option<(u8, Instant)>>,
    #[cfg(test)]
    heard: RefCell<Vec<Heard>>,
}

impl Voice {
    /// Called once.
    pub fn attach(&self, window: &impl IsA<gtk::Window>) {
        self.0.window.set(Some(window.upcast_ref()));
        let voice = self.clone();
        window
            .as_ref()
            .connect_is_active_notify(move |_| voice.wait_for_rest());
        let voice = self.clone();
        window.as_ref().connect_focus_widget_notify(move |_window| {
            #[cfg(test)]
            voice
                .0
                .heard
                .borrow_mut()
                .extend(RootExt::focus(_window).map(Heard::Focus));
            voice.wait_for_rest();
        });
    }

    /// A game's page has come on show. What the one before had left to say is dropped.
    pub fn enter(&self, page: &impl IsA<gtk::Widget>) {
        self.0.page.set(Some(page.as_ref()));
        self.take_back(Part::Outcome);
    }

    /// The next page may have entered already.
    pub fn leave(&self, page: &impl IsA<gtk::Widget>) {
        if self.0.page.upgrade().as_ref() == Some(page.as_ref()) {
            self.take_back(Part::Outcome);
            self.hold(false);
        }
    }

    pub fn tell(&self, part: Part, sentence: &str) {
        self.0.script.borrow_mut().add(part, sentence);
        self.wait_for_rest();
    }

    /// While the page is busy, all but replies wait.
    pub fn hold(&self, is_held: bool) {
        self.0.is_held.set(is_held);
        self.wait_for_rest();
    }

    /// Drops the waiting sentences of this part and the later ones.
    pub fn take_back(&self, first: Part) {
        self.0
            .script
            .borrow_mut()
            .0
            .retain(|(part, _)| *part < first);
    }

    pub fn repeat(&self) {
        let last = self.0.last_spoken.borrow().clone();
        match last.is_empty() {
            true => self.tell(Part::Reply, &tr!("Nothing has been announced yet")),
            false => self.tell(Part::Reply, &last),
        }
    }

    fn last_part_due(&self) -> Part {
        match self.0.is_held.get() {
            true => Part::Reply,
            false => Part::Prompt,
        }
    }

    /// Begins the wait, or begins it again. Nothing ticks unless a sentence is due.
    fn wait_for_rest(&self) {
        let last = self.last_part_due();
        let is_due = self
            .0
            .script
            .borrow()
            .0
            .iter()
            .any(|(part, _)| *part <= last);
        let Some(window) = self.0.window.upgrade().filter(|_| is_due) else {
            return;
        };
        if self.0.waiting.replace(Some((0, Instant::now()))).is_none() {
            let voice = self.clone();
            window.add_tick_callback(move |window, _| voice.speak_if_at_rest(window));
        }
    }

    fn speak_if_at_rest(&self, window: &gtk::Window) -> glib::ControlFlow {
        if let Some((frames, since)) = self.0.waiting.take()
            && (frames < REST.0 || since.elapsed() < REST.1)
        {
            self.0.waiting.set(Some((frames.saturating_add(1), since)));
            return glib::ControlFlow::Continue;
        }
        let text = self.0.script.borrow_mut().take(self.last_part_due());
        if !text.is_empty() {
            #[cfg(test)]
            self.0
                .heard
                .borrow_mut()
                .push(Heard::Announcement(text.clone()));
            if can_announce(window) {
                window.announce(&text, gtk::AccessibleAnnouncementPriority::Medium);
            }
            self.0.last_spoken.replace(text);
        }
        glib::ControlFlow::Break
    }

    #[cfg(test)]
    pub fn is_waiting(&self) -> bool {
        self.0.waiting.get().is_some()
    }

    #[cfg(test)]
    pub fn take_heard(&self) -> Vec<Heard> {
        self.0.heard.take()
    }
}

/// Without an accessibility bus GTK has no context, or a stand-in on which announcing crashes.
fn can_announce(window: &gtk::Window) -> bool {
    use glib::translate::{ToGlibPtr, from_glib_full};
    let window = window.upcast_ref::<gtk::Accessible>();
    // SAFETY: the call returns a new reference or null, which the safe binding does not expect.
    let context: Option<gtk::ATContext> = unsafe {
        from_glib_full(gtk::ffi::gtk_accessible_get_at_context(
            window.to_glib_none().0,
        ))
    };
    context.is_some_and(|context| context.type_().name() != "GtkTestATContext")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_outcome_comes_first_and_only_the_last_prompt_is_spoken() {
        let mut script = Script::default();
        script.add(Part::Prompt, "Roll");
        script.add(Part::Detail, "Ada crosses Red 7");
        script.add(Part::Outcome, "Ada wins!");
        script.add(Part::Reply, "3 points · 1 penalty");
        script.add(Part::Prompt, "Play again?");
        assert_eq!(script.take(Part::Reply), "3 points. 1 penalty.");
        assert_eq!(
            script.take(Part::Prompt),
            "Ada wins! Ada crosses Red 7. Play again?"
        );
        assert_eq!(script.take(Part::Prompt), "");
    }

    #[test]
    fn a_long_stretch_keeps_its_outcome_and_its_latest_details() {
        let mut script = Script::default();
        script.add(Part::Outcome, "Won");
        (1..=100).for_each(|turn| script.add(Part::Detail, &turn.to_string()));
        let text = script.take(Part::Prompt);
        assert!(
            text.starts_with("Won. 71. ") && text.ends_with("100."),
            "{text}"
        );
    }
}
