use lexical_parse_float::FromLexical;

/// As `str::parse`, and as exact. That one brings a table of powers that adds 10 kB to the download.
pub fn float(text: impl AsRef<[u8]>) -> Option<f64> {
    parse(text.as_ref())
}

#[inline(never)]
fn parse(bytes: &[u8]) -> Option<f64> {
    f64::from_lexical(bytes).ok()
}
