use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::rules::GameId;
use crate::rules::craps::{Craps, Move, Spot};
use crate::store::*;
use crate::testing::{full_disk, record};

/// A data folder with a game of craps that is saved after each roll.
struct Saved {
    folder: tempfile::TempDir,
    home: Home,
    slot: Slot,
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
        let home = Home::new(folder.path().join("parlor"));
        let (slot, resumed, recovery) = Slot::open(&home, GameId::Craps);
        let game = resumed.map_or_else(new_game, |record| record.downcast().unwrap());
        Self {
            folder,
            home,
            slot,
            game,
            recovery,
        }
    }

    fn restarted(self) -> Self {
        self.home.release();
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
        self.slot.rewind();
        self.save()
    }

    fn save(&mut self) -> io::Result<()> {
        self.slot.save(Some(&self.game))
    }

    fn replace(&mut self) -> io::Result<()> {
        self.slot.retire(&self.game);
        self.game = new_game();
        self.save()
    }

    fn file(&self) -> PathBuf {
        self.home.current().join("craps.parlor")
    }

    /// The lengths of the past games, shortest first.
    fn history(&self) -> Vec<usize> {
        let files = history::list(&self.home, &[self.slot.path().to_owned()]);
        let games = files.iter().filter_map(|file| history::read(&file.path));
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
    let kept = saved.home.current().join("craps.damaged-1.parlor");
    assert_eq!(fs::read(kept).unwrap(), b"damaged");
    saved.assert_resumes_whole();
}

#[test]
fn a_newer_version_is_left_untouched_and_play_is_saved_beside_it() {
    let newer = b"{\"parlor\":2,\"game\":\"craps\"}\n{\"do\":\"dance\"}\n";
    let mut saved = Saved::with_file(newer);
    assert!(matches!(
        saved.recovery,
        Some(Recovery::LeftUntouched {
            error: RecordError::NewerVersion(2),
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
        earlier.home.root().to_owned(),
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
    fs::remove_dir_all(saved.home.root()).unwrap();
    saved.roll().unwrap();
    saved.assert_resumes_whole();
}

#[test]
fn a_second_instance_cannot_write() {
    let first = Saved::with_rolls(2);
    let second = Home::new(first.home.root().to_owned());
    assert!(second.is_claimed_elsewhere());
    let (mut slot, ..) = Slot::open(&second, GameId::Craps);
    assert_eq!(
        slot.save(Some(&new_game())).unwrap_err().kind(),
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
    saved.slot.retire(&saved.game);
    saved.slot.save(None).unwrap();
    assert_eq!(
        (saved.history(), saved.file().exists()),
        (vec![1, 2], false)
    );
}

#[test]
fn a_blocked_history_does_not_stop_the_game_in_play_from_being_saved() {
    let mut saved = Saved::with_rolls(2);
    fs::write(saved.home.history(), "").unwrap();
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
