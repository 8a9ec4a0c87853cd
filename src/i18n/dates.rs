//! How the locale writes dates, and when its week begins. Neither depends on the app's language.

/// What a date begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FirstPart {
    Day,
    Month,
    Year,
}

/// The locale has no pattern for a date in words, so the order is read off its short form.
fn first_part() -> FirstPart {
    let sample = glib::DateTime::from_utc(2033, 11, 22, 12, 0, 0.0)
        .and_then(|date| date.format("%x"))
        .unwrap_or_default();
    let parts = [
        ("22", FirstPart::Day),
        ("11", FirstPart::Month),
        ("33", FirstPart::Year),
    ];
    let found = parts.map(|(digits, part)| Some((sample.find(digits)?, part)));
    let first = found.into_iter().flatten().min_by_key(|(place, _)| *place);
    first.map_or(FirstPart::Day, |(_, part)| part)
}

/// A pattern of `glib::DateTime::format` for a whole date with its weekday.
pub fn day_pattern() -> String {
    match first_part() {
        // Translators: "Friday 29 January 2027", in the codes of strftime.
        FirstPart::Day => trc!("date where the day comes first", "%A %-d %B %Y"),
        // Translators: "Friday, January 29, 2027", in the codes of strftime.
        FirstPart::Month => trc!("date where the month comes first", "%A, %B %-d, %Y"),
        // Translators: "2027-01-29 (Friday)", in the codes of strftime.
        FirstPart::Year => trc!("date where the year comes first", "%x (%A)"),
    }
}

/// Likewise, for a month and its year.
pub fn month_pattern() -> String {
    match first_part() {
        // Translators: "January 2027", in the codes of strftime.
        FirstPart::Day | FirstPart::Month => trc!("month where the year comes last", "%OB %Y"),
        // Translators: "2027 January", in the codes of strftime.
        FirstPart::Year => trc!("month where the year comes first", "%Y %OB"),
    }
}

/// From 1 for Monday to 7 for Sunday.
#[cfg(target_env = "gnu")]
pub fn first_weekday() -> i32 {
    const WEEK_1STDAY: libc::nl_item = 0x20066;
    const FIRST_WEEKDAY: libc::nl_item = 0x20068;
    /// The locale counts its weekdays from this Monday, or else from the Sunday before it.
    const MONDAY: u32 = 19_971_201;
    // SAFETY: glibc returns the first item as a number in place of a pointer, which is not followed,
    // and the second as a pointer to one byte. The locale changes only at start-up.
    let (origin, place) = unsafe {
        (
            libc::nl_langinfo(WEEK_1STDAY) as usize as u32,
            libc::nl_langinfo(FIRST_WEEKDAY).cast::<u8>().read(),
        )
    };
    (i32::from(origin == MONDAY) + i32::from(place) - 2).rem_euclid(7) + 1
}

/// Other C libraries do not say, so the week is that of ISO 8601.
#[cfg(not(target_env = "gnu"))]
pub fn first_weekday() -> i32 {
    1
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// The locale belongs to the whole process, so the test below runs this in one of its own.
    #[test]
    #[ignore = "needs a locale of its own"]
    fn print_in_the_locale() {
        gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "").unwrap();
        println!("[{} {:?}]", first_weekday(), first_part());
    }

    #[test]
    fn the_week_and_the_order_of_a_date_are_the_locales() {
        let folder = tempfile::tempdir().unwrap();
        for (locale, expected) in [
            ("en_US", "[7 Month]"),
            ("en_GB", "[1 Day]"),
            ("fr_FR", "[1 Day]"),
            ("es_MX", "[7 Day]"),
            ("sv_SE", "[1 Year]"),
        ] {
            let built = Command::new("localedef")
                .args(["-f", "ISO-8859-1", "-i", locale])
                .arg(folder.path().join(locale))
                .status();
            assert!(built.unwrap().success(), "the locale sources are missing");
            let run = Command::new(std::env::current_exe().unwrap())
                .args(["--ignored", "--nocapture", "print_in_the_locale"])
                .env("LOCPATH", folder.path())
                .env("LC_ALL", locale)
                .output();
            let printed = String::from_utf8_lossy(&run.unwrap().stdout).into_owned();
            assert!(printed.contains(expected), "{printed}");
        }
    }
}
