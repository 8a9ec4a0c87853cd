impl super::Coached for crate::rules::rock_paper_scissors::RockPaperScissors {}
