//! Deleting past games, which a toast can take back.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use crate::app::Shell;
use crate::app::survey::{Place, Summary};
use crate::storage::trash::Trash;

/// All the games that were deleted while one toast was up come back together.
#[derive(Default)]
pub struct Deletions {
    trash: RefCell<Trash>,
    count: Cell<usize>,
    toast: RefCell<Option<adw::Toast>>,
}

impl Deletions {
    pub fn delete(
        self: &Rc<Self>,
        shell: &Shell,
        game: &Summary,
        undo: impl Fn() + 'static,
    ) -> io::Result<()> {
        for place in game.twins.iter().chain([&game.place]) {
            match place {
                Place::File(path) => self.trash.borrow_mut().take_file(path)?,
                Place::OnTable(mode) => {
                    let controller = shell.controller(mode);
                    if let Some(record) = controller.copy_of_record() {
                        (self.trash.borrow_mut()).take_record(
                            &shell.context.data_folder,
                            &*record,
                            game.last_played,
                        )?;
                    }
                    controller.discard();
                }
                Place::Unsaved(_) => {}
            }
        }
        self.count.update(|count| count + 1);
        self.withdraw_toast();
        let text = match game.digest.marks.is_first_try() && self.count.get() == 1 {
            true => tr!("Game deleted. It no longer counts toward your streak."),
            false => trn!("{n} game deleted", "{n} games deleted", self.count.get()),
        };
        let (toast, this) = (
            shell.window().toast_with_undo(&text, undo),
            Rc::downgrade(self),
        );
        toast.connect_dismissed(move |toast| {
            if let Some(this) = this
                .upgrade()
                .filter(|this| this.toast.borrow().as_ref() == Some(toast))
            {
                this.toast.take();
                this.count.take();
                this.trash.borrow_mut().empty();
            }
        });
        self.toast.replace(Some(toast));
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.count.get() > 0
    }

    pub fn undo(&self) -> io::Result<()> {
        self.withdraw_toast();
        self.trash.borrow_mut().bring_back()?;
        self.count.take();
        Ok(())
    }

    /// Takes the toast away without making the deletions final.
    fn withdraw_toast(&self) {
        if let Some(toast) = self.toast.take() {
            toast.dismiss();
        }
    }
}
