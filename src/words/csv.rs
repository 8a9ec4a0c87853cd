//! Words for CSV files.
