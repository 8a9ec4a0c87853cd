pub(super) const ALL: &[super::Benchmark] = &[];
