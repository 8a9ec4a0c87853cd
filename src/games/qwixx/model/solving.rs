use std::time::Duration;

use glib::prelude::*;

use crate::games::qwixx::coach::Solution;
use crate::games::qwixx::rules::Rules;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Reports the progress of a solution that has just been asked for, unless it comes at once.
/// The last report is `None`.
pub(super) fn follow<M: ObjectType>(
    model: &M,
    rules: Rules,
    report: impl Fn(&M, Option<f64>) + 'static,
) {
    let model = model.downgrade();
    glib::timeout_add_local(PROGRESS_INTERVAL, move || {
        let (Some(model), progress) = (model.upgrade(), Solution::progress(rules)) else {
            return glib::ControlFlow::Break;
        };
        report(&model, progress);
        progress.is_some().into()
    });
}
