impl super::Coached for crate::rules::skirmish::Skirmish {}
