impl super::Described for crate::rules::rock_paper_scissors::RockPaperScissors {
    fn standing(&self) -> String {
        String::new()
    }
    fn rules() -> Vec<super::Section> {
        Vec::new()
    }
    fn figures(_: &crate::rules::Tally) -> Vec<super::Figure> {
        Vec::new()
    }
}
