use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::engine::*;
use crate::games::craps::rules::{Craps, Move, Spot};
use crate::games::{catalog, load};
use crate::storage::history::Shelf;
use crate::storage::*;
use crate::testing::{full_disk, record};

/// A data folder with a game of craps that is saved after each roll.
struct Saved {
    folder: tempfile::TempDir,
    data_folder: DataFolder,
    autosave: Autosave,
    game: Record<Craps>,
    recovery: Option<Recovery>,
}

fn new_game() -> Record<Craps> {
    record(r#"{"table":"casino","bank":100}"#, &[])
}

impl Saved {
    fn with_file(bytes: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        disk::replace(&folder.path().join("parlor/current/craps.parlor"), bytes).unwrap();
        Self::open(folder)
    }

    fn with_rolls(count: usize) -> Self {
        let mut saved = Self::open(tempfile::tempdir().unwrap());
        (0..count).for_each(|_| saved.roll().unwrap());
        saved
    }

    fn open(folder: tempfile::TempDir) -> Self {
        let data_folder = DataFolder::new(folder.path().join("parlor"));
        let (autosave, resumed, recovery) =
            Autosave::open(&data_folder, "craps", Shelf::Main, catalog);
        let game = resumed.map_or_else(new_game, |record| record.downcast().unwrap());
        Self {
            folder,
            data_folder,
            autosave,
            game,
            recovery,
        }
    }

    fn restarted(self) -> Self {
        self.data_folder.release();
        Self::open(self.folder)
    }

    fn roll(&mut self) -> io::Result<()> {
        self.game.play(Move::ROLL).unwrap();
        self.save()
    }

    fn bet(&mut self, amount: u64) -> io::Result<()> {
        self.game.play(Move::bet(Spot::PASS, amount)).unwrap();
        self.save()
    }

    fn undo(&mut self, count: usize) -> io::Result<()> {
        self.game.truncate(self.game.move_count() - count);
        self.autosave.rewind();
        self.save()
    }

    fn save(&mut self) -> io::Result<()> {
        self.autosave.save(Some(&self.game))
    }

    fn replace(&mut self) -> io::Result<()> {
        self.autosave.retire(&self.game);
        self.game = new_game();
        self.save()
    }

    fn file(&self) -> PathBuf {
        self.data_folder.current().join("craps.parlor")
    }

    /// The lengths of the past games, shortest first.
    fn history(&self) -> Vec<usize> {
        let files = history::list(&self.data_folder, &[self.autosave.path().to_owned()]);
        let games = files
            .iter()
            .filter_map(|file| Some(history::read(&file.path, catalog).ok()?.record));
        let mut lengths: Vec<_> = games.map(|game| game.move_count()).collect();
        lengths.sort_unstable();
        lengths
    }

    #[track_caller]
    fn assert_resumes_whole(self) -> Self {
        let played = self.game.to_bytes();
        let resumed = self.restarted();
        assert_eq!(resumed.game.to_bytes(), played);
        resumed
    }
}

#[test]
fn play_goes_on_with_the_same_dice_from_a_file_cut_at_every_byte() {
    let whole = Saved::with_rolls(3).game.to_bytes();
    let header_length = new_game().to_bytes().len() - 1;
    for cut in header_length..=whole.len() {
        let mut saved = Saved::with_file(&whole[..cut]);
        assert!(saved.recovery.is_none(), "a torn line is no damage");
        while saved.game.move_count() < 3 {
            saved.roll().unwrap();
        }
        saved.save().unwrap();
        assert_eq!(fs::read(saved.file()).unwrap(), whole, "cut at {cut}");
    }
}

#[test]
fn damage_in_the_middle_resumes_before_it_and_keeps_the_original() {
    let mut lines: Vec<_> = String::from_utf8(Saved::with_rolls(5).game.to_bytes())
        .unwrap()
        .lines()
        .map(String::from)
        .collect();
    lines[3] = "\0\0\0\0".into();
    let damaged = lines.join("\n");
    let mut saved = Saved::with_file(damaged.as_bytes());
    let Some(Recovery::Damaged {
        trouble,
        sound_moves: 2,
        kept_as,
    }) = saved.recovery.take()
    else {
        panic!()
    };
    assert_eq!(trouble.line, 4);

    full_disk::set_space(Some(0));
    saved.roll().unwrap_err();
    assert_eq!(fs::read_to_string(saved.file()).unwrap(), damaged);
    full_disk::set_space(None);
    saved.roll().unwrap();
    assert_eq!(fs::read_to_string(kept_as).unwrap(), damaged);
    assert!(saved.assert_resumes_whole().recovery.is_none());
}

#[test]
fn the_original_of_a_damaged_game_behind_a_symbolic_link_is_kept() {
    let saved = Saved::with_file(b"damaged");
    let elsewhere = saved.folder.path().join("elsewhere");
    fs::rename(saved.file(), &elsewhere).unwrap();
    std::os::unix::fs::symlink(&elsewhere, saved.file()).unwrap();
    let mut saved = saved.restarted();
    saved.roll().unwrap();
    let kept = saved.data_folder.current().join("craps.damaged-1.parlor");
    assert_eq!(fs::read(kept).unwrap(), b"damaged");
    saved.assert_resumes_whole();
}

#[test]
fn a_newer_version_is_left_untouched_and_play_is_saved_beside_it() {
    let newer = b"{\"parlor\":4,\"game\":\"craps\"}\n{\"do\":\"dance\"}\n";
    let mut saved = Saved::with_file(newer);
    assert!(matches!(
        saved.recovery,
        Some(Recovery::LeftUntouched {
            error: RecordError::NewerVersion(4),
            ..
        })
    ));
    saved.roll().unwrap();
    saved.replace().unwrap();
    saved.roll().unwrap();
    let saved = saved.assert_resumes_whole();
    assert_eq!(fs::read(saved.file()).unwrap(), newer);
    assert_eq!(saved.history(), [1]);
}

#[test]
fn saving_catches_up_after_a_full_disk_wherever_the_write_stopped() {
    for space in 0..30 {
        let mut saved = Saved::with_rolls(2);
        full_disk::set_space(Some(space));
        let _ = saved.roll();
        assert_eq!(saved.roll().unwrap_err().kind(), ErrorKind::StorageFull);
        assert!(
            load(&fs::read(saved.file()).unwrap()[..])
                .unwrap()
                .flaw
                .is_none()
        );
        full_disk::set_space(None);
        saved.save().unwrap();
        saved.assert_resumes_whole();
    }
}

#[test]
fn a_game_replaced_while_the_disk_is_full_still_reaches_the_history() {
    let mut saved = Saved::with_rolls(2);
    full_disk::set_space(Some(0));
    saved.roll().unwrap_err();
    saved.replace().unwrap_err();
    saved.roll().unwrap_err();
    full_disk::set_space(None);
    saved.save().unwrap();
    assert_eq!(saved.assert_resumes_whole().history(), [3]);
}

#[test]
fn a_folder_that_becomes_writable_gets_everything_and_loses_nothing() {
    // A file in the folder's place stops even the superuser.
    let earlier = Saved::with_rolls(4);
    let (data, away) = (
        earlier.data_folder.root().to_owned(),
        earlier.folder.path().join("away"),
    );
    fs::rename(&data, &away).unwrap();
    fs::write(&data, "").unwrap();
    let mut saved = earlier.restarted();
    saved.roll().unwrap_err();
    saved.roll().unwrap_err();

    fs::remove_file(&data).unwrap();
    fs::rename(&away, &data).unwrap();
    saved.save().unwrap();
    assert_eq!(saved.assert_resumes_whole().history(), [4]);
}

#[test]
fn a_file_deleted_during_play_is_written_again() {
    let mut saved = Saved::with_rolls(2);
    fs::remove_dir_all(saved.data_folder.root()).unwrap();
    saved.roll().unwrap();
    saved.assert_resumes_whole();
}

#[test]
fn a_second_instance_cannot_write() {
    let first = Saved::with_rolls(2);
    let second = DataFolder::new(first.data_folder.root().to_owned());
    assert!(second.is_claimed_elsewhere());
    let (mut autosave, ..) = Autosave::open(&second, "craps", Shelf::Main, catalog);
    assert_eq!(
        autosave.save(Some(&new_game())).unwrap_err().kind(),
        ErrorKind::WouldBlock
    );
    first.assert_resumes_whole();
}

#[test]
fn replaced_games_go_to_the_history_unless_they_have_no_moves() {
    let mut saved = Saved::with_rolls(2);
    saved.replace().unwrap();
    saved.replace().unwrap();
    saved.roll().unwrap();
    saved.autosave.retire(&saved.game);
    saved.autosave.save(None).unwrap();
    assert_eq!(
        (saved.history(), saved.file().exists()),
        (vec![1, 2], false)
    );
}

#[test]
fn a_blocked_history_does_not_stop_the_game_in_play_from_being_saved() {
    let mut saved = Saved::with_rolls(2);
    fs::write(saved.data_folder.history(), "").unwrap();
    saved.replace().unwrap();
    saved.roll().unwrap();
    assert_eq!(saved.assert_resumes_whole().history(), [2]);
}

#[test]
fn undo_cuts_its_moves_off_the_file_and_so_needs_no_space() {
    let header = String::from_utf8(new_game().to_bytes()).unwrap();
    let bet = r#"{"do": "bet", "on": "pass", "amount": 1}"#;
    let typed = format!("{header}{bet}\r\n{bet}\n \r\n\n {bet}\n\n");
    let mut saved = Saved::with_file(typed.as_bytes());
    saved.bet(2).unwrap();
    full_disk::set_space(Some(0));
    saved.undo(3).unwrap();
    let left = fs::read_to_string(saved.file()).unwrap();
    assert_eq!(left, format!("{header}{bet}\r\n"));
    full_disk::set_space(None);
    saved.bet(3).unwrap();
    saved.assert_resumes_whole();
}

#[test]
fn undo_is_saved_even_if_the_file_is_behind_ahead_or_gone() {
    for undone in 1..=3 {
        let mut saved = Saved::with_rolls(0);
        saved.bet(1).unwrap();
        full_disk::set_space(Some(0));
        (2..=3).for_each(|amount| _ = saved.bet(amount).unwrap_err());
        let _ = saved.undo(undone);
        saved.bet(4).unwrap_err();
        full_disk::set_space(None);
        saved.bet(5).unwrap();

        let mut saved = saved.assert_resumes_whole();
        fs::remove_file(saved.file()).unwrap();
        saved.undo(1).unwrap();
        saved.assert_resumes_whole();
    }
}

#[test]
fn a_record_renamed_over_the_save_is_kept_and_the_user_is_told() {
    let mut other = record::<Craps>(r#"{"table":"classic","bank":5}"#, &[]);
    other.play(Move::ROLL).unwrap();
    let newer = b"{\"parlor\":4,\"game\":\"craps\"}\n".to_vec();
    for (incoming, stays) in [(other.to_bytes(), false), (newer, true)] {
        for replaces_game in [false, true] {
            let mut saved = Saved::with_rolls(2);
            disk::replace(&saved.file(), &incoming).unwrap();
            if replaces_game {
                saved.replace().unwrap();
            }
            saved.roll().unwrap();
            let Some(Recovery::Replaced { kept_as }) = saved.autosave.take_news() else {
                panic!()
            };
            assert_eq!(fs::read(&kept_as).unwrap(), incoming);
            assert_eq!(kept_as == saved.file(), stays);
            assert_eq!(
                saved.assert_resumes_whole().history().contains(&2),
                replaces_game
            );
        }
    }
}

#[test]
fn a_save_that_is_rewritten_with_the_same_content_is_no_news() {
    let mut saved = Saved::with_rolls(2);
    disk::replace(&saved.file(), &saved.game.to_bytes()).unwrap();
    saved.roll().unwrap();
    assert!(saved.autosave.take_news().is_none());
    assert!(saved.assert_resumes_whole().history().is_empty());
}

#[test]
fn a_version_1_save_stays_as_it_is_until_a_move_makes_it_version_2() {
    let text = crate::testing::fixture("craps");
    let mut saved = Saved::with_file(text.as_bytes());
    saved.save().unwrap();
    assert_eq!(fs::read_to_string(saved.file()).unwrap(), text);
    let mut session = Session::new(saved.game.clone());
    session.play(Move::ROLL).unwrap();
    saved.game = session.record().clone();
    saved.save().unwrap();
    let upgraded = text.replacen(r#""parlor":1"#, r#""parlor":3"#, 1);
    assert!(
        fs::read_to_string(saved.file())
            .unwrap()
            .starts_with(&upgraded)
    );
}

#[test]
fn todays_games_are_listed_without_the_history_and_with_it() {
    let saved = Saved::with_rolls(0);
    let (folder, bytes) = (&saved.data_folder, new_game().to_bytes());
    for shelf in [Shelf::Main, Shelf::Today, Shelf::Today] {
        history::add(folder, shelf, "craps", &bytes).unwrap();
    }
    let todays = history::list_todays(folder, &[], catalog);
    assert_eq!((todays.len(), history::list(folder, &[]).len()), (2, 3));
    assert!(
        todays
            .iter()
            .all(|game| game.path.starts_with(folder.history().join("today")))
    );
}

#[test]
fn a_past_game_that_is_taken_up_keeps_its_file_until_it_is_saved_elsewhere() {
    for tail in ["", "garbled\n{\"do\":\"roll\"}\n"] {
        let mut saved = Saved::with_rolls(0);
        let past = Saved::with_rolls(3).game;
        let path = saved.data_folder.history().join("past.parlor");
        disk::replace(&path, &[&past.to_bytes(), tail.as_bytes()].concat()).unwrap();
        saved.autosave.take_from_history(&past, Some(path.clone()));
        saved.game = past;
        full_disk::set_space(Some(0));
        saved.roll().unwrap_err();
        assert!(path.exists());
        full_disk::set_space(None);
        saved.save().unwrap();
        assert_eq!(path.exists(), !tail.is_empty(), "a damaged file stays");
        saved.assert_resumes_whole();
    }
}

#[test]
fn a_copy_goes_to_the_history_only_if_it_has_something_new() {
    let mut saved = Saved::with_rolls(0);
    let opened = Saved::with_rolls(3).game.truncated(3);
    for (own_rolls, history) in [(0, &[3][..]), (0, &[3]), (1, &[3, 4])] {
        saved.game = opened.clone();
        saved.save().unwrap();
        (0..own_rolls).for_each(|_| saved.roll().unwrap());
        saved.replace().unwrap();
        assert_eq!(saved.history(), history);
    }
}

#[test]
fn a_chosen_file_is_never_written_in_place_not_even_behind_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, soft, hard] = ["file", "soft", "hard"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &soft).unwrap();
    fs::hard_link(&file, &hard).unwrap();
    for chosen in [&soft, &hard] {
        // What is open stays the old file, which a failed write would have had to leave whole.
        let old = fs::File::open(chosen).unwrap();
        disk::replace_chosen(&gio::File::for_path(chosen), b"new").unwrap();
        assert_eq!(io::read_to_string(old).unwrap(), "old");
        assert_eq!(fs::read(chosen).unwrap(), b"new");
        assert_eq!(
            fs::metadata(chosen).unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
    assert!(soft.is_symlink());
}
