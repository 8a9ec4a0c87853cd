impl super::Coached for crate::rules::qwixx::Qwixx {}
