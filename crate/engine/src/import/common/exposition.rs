//! A line of metrics, in the text that Prometheus scrapes.

use crate::text::float;
use crate::text::words::Key;

pub struct Sample<'a> {
    pub name: &'a str,
    pub labels: Vec<(&'a str, &'a str)>,
    pub value: &'a str,
}

/// `name{label="text"} 12`, with or without a time after it, or just `le=0.5 -> 12`.
pub fn sample(line: &str) -> Option<Sample<'_>> {
    let line = line.trim();
    let name_end = line.find(|each: char| !each.is_ascii_alphanumeric() && !"_:.".contains(each))?;
    let (name, mut rest) = if line[name_end..].starts_with('=') { ("", line) } else { line.split_at(name_end) };
    let mut labels = Vec::new();
    let is_braced = rest.starts_with('{');
    rest = rest.trim_start_matches('{');
    while let Some((key, after)) = rest.split_once('=').filter(|(key, _)| is_label_name(key.trim())) {
        let (text, after) = match after.strip_prefix('"') {
            Some(quoted) => {
                let mut is_escaped = false;
                let closes = |each| {
                    let is_end = each == '"' && !is_escaped;
                    is_escaped = each == '\\' && !is_escaped;
                    is_end
                };
                quoted.split_once(closes)?
            }
            None => after.split_at(after.find([' ', '\t', ':', '}']).unwrap_or(after.len())),
        };
        labels.push((key.trim(), text.trim_end_matches(',')));
        rest = after.trim_start_matches([',', ' ']);
    }
    let rest = if is_braced { rest.strip_prefix('}')? } else { rest };
    let value = rest.trim_start_matches([' ', '\t', '-', '>', '=', ':', '→']).split([' ', '\t']).next()?;
    Some(Sample { name, labels, value })
}

fn is_label_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte))
}

impl Sample<'_> {
    pub fn label(&self, names: &str) -> Option<&str> {
        self.labels.iter().find(|(key, _)| Key::of(key).is_in(names)).map(|&(_, text)| text)
    }

    pub fn is_labelled_metric(&self) -> bool {
        self.name.contains('_') && !self.labels.is_empty() && float(self.value).is_some()
    }
}
