impl super::Described for crate::rules::forty_two::FortyTwo {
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
