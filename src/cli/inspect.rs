pub fn run(_: impl std::io::BufRead, _: impl std::io::Write) -> Result<(), String> {
    Err("not available yet".into())
}
