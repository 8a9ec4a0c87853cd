use std::io::{BufRead, Read};

use super::{MAX_LINE_BYTES, RecordError};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Reads the lines of a record that are not empty, never holding more than one.
pub struct Lines<R> {
    reader: R,
    buffer: Vec<u8>,
    number: u64,
    /// An overlong line is refused at once, and its rest skipped only if reading goes on.
    within_long_line: bool,
}

pub struct Line<'a> {
    /// Counted from 1, with the empty lines.
    pub number: u64,
    pub text: Result<&'a [u8], RecordError>,
    /// False for a last line without a line end, which a crash may have cut short.
    pub is_terminated: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            buffer: Vec::new(),
            number: 0,
            within_long_line: false,
        }
    }

    pub fn next_line(&mut self) -> Option<Line<'_>> {
        loop {
            let read = self.fill_buffer();
            let is_terminated = self.buffer.ends_with(b"\n");
            let text = match read {
                Ok(()) if self.buffer.is_empty() => return None,
                Ok(()) if self.text().is_empty() => continue,
                Ok(()) => Ok(self.text()),
                Err(error) => Err(error),
            };
            let number = self.number;
            return Some(Line {
                number,
                text,
                is_terminated,
            });
        }
    }

    fn fill_buffer(&mut self) -> Result<(), RecordError> {
        self.buffer.clear();
        self.number += 1;
        if std::mem::take(&mut self.within_long_line) {
            self.reader
                .skip_until(b'\n')
                .map_err(RecordError::Unreadable)?;
        }
        let mut limited = (&mut self.reader).take((MAX_LINE_BYTES + b"\r\n".len()) as u64);
        limited
            .read_until(b'\n', &mut self.buffer)
            .map_err(RecordError::Unreadable)?;
        let without_end = self
            .buffer
            .strip_suffix(b"\r\n")
            .or(self.buffer.strip_suffix(b"\n"));
        if without_end.unwrap_or(&self.buffer).len() > MAX_LINE_BYTES {
            self.within_long_line = without_end.is_none();
            return Err(RecordError::LineTooLong);
        }
        Ok(())
    }

    fn text(&self) -> &[u8] {
        let unmarked = self
            .buffer
            .strip_prefix(BYTE_ORDER_MARK)
            .filter(|_| self.number == 1);
        unmarked.unwrap_or(&self.buffer).trim_ascii()
    }
}
