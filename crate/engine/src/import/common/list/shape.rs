//! What the head of a list says about the lines that follow.

use crate::import::ReadOptions;
use crate::import::common::reader::Head;
use crate::note::{MarkRole, Note};
use crate::refusal::excerpt;
use crate::text::tokens::{Kind, Tokens};

pub struct Shape {
    /// Whether `1 234` is one number, as it is in a column or between semicolons.
    pub spaces_group: bool,
    pub note: Option<Note>,
    /// Whether some line holds numbers and no words.
    pub has_bare_lines: bool,
}

impl Shape {
    pub fn of(head: &Head, options: &ReadOptions) -> Self {
        let mut tokens = Tokens::default();
        tokens.spaces_group = true;
        let (mut has_bare_lines, mut any_single, mut any_row, mut is_certain) = (false, false, false, false);
        let mut first_spaced = None;
        for (line, text) in (1..).zip(&head.lines) {
            tokens.load(text);
            has_bare_lines |= tokens.list.iter().any(|token| token.kind == Kind::Number)
                && tokens.list.iter().all(|token| token.kind != Kind::Word);
            any_row |= tokens.list.windows(2).any(|pair| {
                pair.iter().all(|token| token.kind == Kind::Number) && !tokens.folded(&pair[0]).ends_with(b".")
            });
            for token in tokens.list.iter().filter(|token| token.kind == Kind::Number) {
                let numeral = tokens.figure(token).numeral;
                let Some(lead) = numeral.iter().position(|&glyph| glyph == b' ') else {
                    any_single = true;
                    continue;
                };
                is_certain |= numeral[lead + 1] == b'0';
                any_row |= numeral[lead + 1] != b'0' && (lead == 3 || numeral[lead + 1..].contains(&b' '));
                let has_sign = token.scale.is_some() || numeral.contains(&b',');
                first_spaced
                    .get_or_insert_with(|| (line, excerpt(tokens.text(token.span.clone())), has_sign && lead == 1));
            }
        }
        let Some((line, text, reads_as_one)) = first_spaced.filter(|_| !any_row && !is_certain) else {
            return Self { spaces_group: !any_row && (any_single || is_certain), note: None, has_bare_lines };
        };
        let spaces_group = match options.mark {
            Some(MarkRole::Thousands) => true,
            Some(MarkRole::Separator) => false,
            _ => any_single || reads_as_one,
        };
        let roles = [MarkRole::Separator, MarkRole::Thousands];
        let (chosen, other) = (roles[usize::from(spaces_group)], roles[usize::from(!spaces_group)]);
        Self { spaces_group, note: Some(Note::AmbiguousMark { line, text, chosen, other }), has_bare_lines }
    }
}
