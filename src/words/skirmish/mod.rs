impl super::Described for crate::rules::skirmish::Skirmish {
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
