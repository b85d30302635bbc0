use lexical_parse_float::FromLexical;

/// As `str::parse`, and as exact. That one brings a 10 kB table of powers, which delays a slow phone's first chart.
pub fn float(text: impl AsRef<[u8]>) -> Option<f64> {
    parse(text.as_ref())
}

#[inline(never)]
fn parse(bytes: &[u8]) -> Option<f64> {
    f64::from_lexical(bytes).ok()
}
