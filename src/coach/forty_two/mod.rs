impl super::Coached for crate::rules::forty_two::FortyTwo {}
