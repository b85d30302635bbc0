//! What the head of a list says about the lines that follow.

use super::grammar::{Grammar, Role};
use crate::import::ReadOptions;
use crate::import::common::reader::{Head, LONGEST_RECORD};
use crate::note::{MarkRole, Note};
use crate::refusal::excerpt;
use crate::text::bytes::is_decoration;
use crate::text::clock::Clocks;
use crate::text::glyphs::{has_digits, zero_of};
use crate::text::names::Name;
use crate::text::tokens::{Kind, Token, Tokens};

pub struct Shape<'a> {
    /// Whether `1 234` is one number, as it is in a column or between semicolons.
    pub spaces_group: bool,
    pub note: Option<Note>,
    /// Whether some line holds numbers and no words.
    pub has_bare_lines: bool,
    /// The lines that hold one number each, if nearly all lines do: then each line is a cell.
    pub column: Option<Vec<&'a str>>,
    pub clocks: Option<Clocks>,
    /// Whether most lines after the titles mix words and numbers, as no list does.
    pub is_prose: bool,
}

impl<'a> Shape<'a> {
    pub fn of(head: &Head<'a>, options: &ReadOptions) -> Self {
        let (spaces_group, note, has_bare_lines) = spacing(head, options);
        let is_numbered = |line: &&str| line.trim_start().starts_with(|first| zero_of(first).is_some());
        let numbered: Vec<&str> = head.lines.iter().copied().filter(is_numbered).collect();
        let is_named =
            head.lines.iter().take_while(|line| !is_numbered(line)).any(|title| Name::of(title).duration_rank() == 3);
        let items: Vec<&str> = numbered
            .iter()
            .flat_map(|line| line.split(", "))
            .flat_map(|part| part.split([';', ' ', '\t']))
            .filter(|item| !item.is_empty())
            .collect();
        let clocks = Clocks::of(&items, is_named);

        let (mut tokens, mut grammar) = (Tokens::default(), Grammar::new(has_bare_lines));
        (tokens.spaces_group, tokens.reads_clocks) = (spaces_group, clocks == Some(Clocks::Durations));
        let (mut singles, mut rows, mut wordy) = (Vec::new(), 0, 0);
        for &line in head.lines.iter().filter(|line| !is_decoration(line)) {
            if line.len() > LONGEST_RECORD {
                rows += 1;
                continue;
            }
            tokens.load(line);
            grammar.parse(&tokens);
            let values = grammar.roles.iter().filter(|&&role| role == Role::Value).count();
            let is_stray = |(token, role): (&Token, &Role)| {
                token.kind == Kind::Word && matches!(role, Role::Fault(_) | Role::Joined)
            };
            if singles.is_empty() && rows + wordy == 0 && grammar.is_title(&tokens) {
                continue;
            } else if tokens.list.iter().zip(&grammar.roles).any(is_stray) {
                wordy += usize::from(has_digits(line));
            } else if values > 1 {
                rows += 1;
            } else if values == 1 && grammar.is_at_top() {
                singles.push(line);
            }
        }
        let is_prose = wordy > 3 && wordy > singles.len() + rows;
        let is_column = singles.len() > 1
            && (rows < 2 || 4 * rows <= singles.len())
            && !grammar.in_code
            && !singles[0].trim_end().ends_with([',', '،']);
        Self { spaces_group, note, has_bare_lines, column: is_column.then_some(singles), clocks, is_prose }
    }
}

/// Whether spaces group digits, the note if they might not, and whether some line holds numbers and no words.
fn spacing(head: &Head, options: &ReadOptions) -> (bool, Option<Note>, bool) {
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
            first_spaced.get_or_insert_with(|| (line, excerpt(tokens.text(token.span.clone())), has_sign && lead == 1));
        }
    }
    let Some((line, text, reads_as_one)) = first_spaced.filter(|_| !any_row && !is_certain) else {
        return (!any_row && (any_single || is_certain), None, has_bare_lines);
    };
    let spaces_group = match options.mark {
        Some(MarkRole::Thousands) => true,
        Some(MarkRole::Separator) => false,
        _ => any_single || reads_as_one,
    };
    let roles = [MarkRole::Separator, MarkRole::Thousands];
    let (chosen, other) = (roles[usize::from(spaces_group)], roles[usize::from(!spaces_group)]);
    (spaces_group, Some(Note::AmbiguousMark { line, text, chosen, other }), has_bare_lines)
}
