//! Values that say how often they occur: `10 ms × 850`, `850 requests at 10 ms`, `[10] * 850` or `rep(10, 850)`.

use crate::import::ReadOptions;
use crate::import::common::counted::gather::Gather;
use crate::import::common::counted::{count_in, count_of};
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::list::grammar::is_divider;
use crate::import::common::reader::{Head, Recognised};
use crate::note::{Arrangement, Note};
use crate::refusal::{Refusal, RefusalCode};
use crate::run::{Outcome, Run};
use crate::text::bytes::is_decoration;
use crate::text::glyphs::{has_digits, zero_of};
use crate::text::names::Name;
use crate::text::tokens::{Kind, Token, Tokens};
use crate::text::words::Key;

const TIMES: &str = "×";
const COUNTED: &str = "requests request times samples peticiones peticion solicitudes veces vez muestras طلب طلبا طلبات \
    مره مرات";
const JOINING: &str = "at of took take taking each in with de a en con tardan tardaron cada una بزمن بمده استغرق استغرقت \
    عند في ب بـ";

/// A value and its count, as they were written.
enum Item {
    Sure {
        value: String,
        count: String,
    },
    /// `10 × 850`
    Either(String, String),
    Plain(String),
    Bad(String),
}

struct Repeats {
    gather: Gather,
    tokens: Tokens,
    layout: Option<Arrangement>,
}

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let mut tokens = Tokens::default();
    let is_likely = |line: &&&str| line.contains(|each: char| !matches!(each, '0'..='9' | '.' | ',' | ' ' | 'm' | 's'));
    let all: Vec<Item> =
        head.lines.iter().filter(is_likely).take(40).flat_map(|line| items(&mut tokens, line)).collect();
    let counted = all.iter().filter(|item| matches!(item, Item::Sure { .. } | Item::Either(..))).count();
    let bad = all.iter().filter(|item| matches!(item, Item::Bad(_))).count();
    // One alone above a list is its title: "3 x 100".
    let is_title = counted == 1 && head.lines.iter().filter(|line| has_digits(line)).count() > 3;
    // `1x3` among plain values is a slip.
    let is_sure = all.iter().any(|item| matches!(item, Item::Sure { .. }));
    let plain = all.iter().filter(|item| matches!(item, Item::Plain(_))).count()
        + head.lines.iter().filter(|line| has_digits(line) && !is_likely(line)).count();
    let is_repeats =
        (is_sure || counted > plain) && counted >= bad && !is_title && options.layout != Some(Arrangement::List);
    let reader = || Repeats { gather: Gather::new(options), tokens, layout: options.layout };
    Ok(is_repeats.then(|| Box::new(Lines::new(reader())) as _))
}

/// Sets each sign of multiplication apart, so that it is a word of its own. `0x1F` and `**12**` have none.
fn spaced(line: &str) -> String {
    let mut spaced = String::new();
    for (at, character) in line.char_indices() {
        let (before, after) = (line[..at].trim_end(), line[at + character.len_utf8()..].trim_start());
        let is_sign = matches!(character, '×' | '✕' | '*' | 'x' | 'X')
            && after.starts_with(|next| zero_of(next).is_some() || next == '[')
            && !before.is_empty()
            && !line[..at]
                .ends_with(|last: char| last == '*' || (last.is_ascii_alphabetic() && !matches!(last, 's' | 't')))
            && before != "0";
        match character {
            _ if is_sign => spaced.push_str(" × "),
            '+' => spaced.push_str(if before.ends_with(['e', 'E']) { "+" } else { " ; " }),
            _ => spaced.push(character),
        }
    }
    spaced
}

fn items(tokens: &mut Tokens, line: &str) -> Vec<Item> {
    tokens.load(&spaced(line));
    let tokens = &*tokens;
    let text = |token: &Token| tokens.text(token.span.clone()).to_owned();
    let is_value = |token: &Token| matches!(token.kind, Kind::Number | Kind::Timeout);
    let list =
        &tokens.list[..tokens.list.iter().position(|token| token.kind == Kind::Comment).unwrap_or(tokens.list.len())];
    let Some(first) = list.iter().position(is_value) else { return Vec::new() };
    let label_end = list[..first].iter().rposition(|token| token.kind == Kind::Assign).map_or(0, |at| at + 1);
    let (mut found, mut rest) = (Vec::new(), &list[label_end..]);
    while let Some(token) = rest.first() {
        let is_times = |token: &Token| text(token) == TIMES;
        let is_close = |token: &Token| token.kind == Kind::Close;
        let listed =
            |from: usize| rest.iter().skip(from).take_while(|token| is_value(token) || is_divider(token)).count();
        let mut repeat = |values: &[Token], count: &Token| {
            let values = values.iter().filter(|token| is_value(token));
            found.extend(values.map(|value| Item::Sure { value: text(value), count: text(count) }));
        };
        let taken = match rest {
            [call, open, value, _, count, close, ..]
                if text(call) == "rep" && open.kind == Kind::Open && is_value(value) && is_close(close) =>
            {
                repeat(std::slice::from_ref(value), count);
                6
            }
            [open, ..] if tokens.folded(open) == b"[" => match &rest[1 + listed(1)..] {
                [close, times, count, ..] if is_close(close) && is_times(times) => {
                    repeat(&rest[1..=listed(1)], count);
                    listed(1) + 4
                }
                _ => 1,
            },
            [count, times, open, ..] if is_times(times) && tokens.folded(open) == b"[" => {
                repeat(&rest[3..3 + listed(3)], count);
                listed(3) + 3
            }
            // A call around it all: `c(`, `np.array(`.
            [call, open, ..]
                if call.kind == Kind::Word && open.kind == Kind::Open && call.span.end == open.span.start =>
            {
                2
            }
            _ if is_divider(token) || matches!(token.kind, Kind::Open | Kind::Close) => 1,
            _ => {
                let length = rest.iter().take_while(|token| !is_divider(token)).count();
                found.push(item(tokens, &rest[..length]));
                length
            }
        };
        rest = &rest[taken..];
    }
    found
}

/// What stands between two separators.
fn item(tokens: &Tokens, parts: &[Token]) -> Item {
    let text = |token: &Token| tokens.text(token.span.clone());
    let whole = tokens.text(parts[0].span.start..parts[parts.len() - 1].span.end);
    let values: Vec<&Token> = parts.iter().filter(|token| matches!(token.kind, Kind::Number | Kind::Timeout)).collect();
    let words = || parts.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Bad(_))).map(text);
    let is_known = |word: &str| {
        matches!(word, TIMES | "-" | "*" | "." | "->" | "→")
            || [COUNTED, JOINING].iter().any(|list| Key::of(word).is_in(list))
    };
    let (has_times, has_noun) = (words().any(|word| word == TIMES), words().any(|word| Key::of(word).is_in(COUNTED)));
    let is_duration = |token: &Token| token.kind == Kind::Timeout || count_of(tokens.figure(token)).is_none();
    let sure = |value: &Token, count: &Token| Item::Sure { value: text(value).into(), count: text(count).into() };
    let has_colon = parts.iter().any(|token| token.kind == Kind::Assign || matches!(text(token), "->" | "→"));
    let is_noun_after = |value: &Token| {
        parts
            .iter()
            .find(|token| token.span.start > value.span.start)
            .is_some_and(|next| Key::of(text(next)).is_in(COUNTED))
    };
    match values[..] {
        _ if !words().all(is_known) => Item::Bad(whole.into()),
        [value] if !has_times && !has_noun => Item::Plain(text(value).into()),
        [first, second] if has_times && !is_duration(first) && is_duration(second) => sure(second, first),
        [first, second] if has_times && (is_duration(first) || is_noun_after(second)) => sure(first, second),
        // "Request 3: 12 ms" names one request.
        [first, second] if is_noun_after(first) && !is_duration(first) && !has_colon => sure(second, first),
        [first, second] if is_noun_after(second) && !is_duration(second) => sure(first, second),
        [first, second] if has_times => Item::Either(text(first).into(), text(second).into()),
        [first, second] if has_colon && first.scale.is_some() && !is_duration(second) => sure(first, second),
        _ => Item::Bad(whole.into()),
    }
}

impl Repeats {
    fn take(&mut self, item: Item, line: u32) -> Result<(), Refusal> {
        let (value, count) = match (item, self.layout) {
            (Item::Sure { value, count }, _) => (value, count),
            (Item::Plain(value), _) => (value, "1".into()),
            (Item::Bad(text), _) => return self.gather.values.bad(RefusalCode::NotANumber, line, &text),
            (Item::Either(first, second), Some(chosen)) => {
                let is_value_first = chosen == Arrangement::ValueCount;
                let other = if is_value_first { Arrangement::CountValue } else { Arrangement::ValueCount };
                self.gather.values.note(Note::AmbiguousLayout { chosen, others: vec![other] });
                if is_value_first { (first, second) } else { (second, first) }
            }
            (Item::Either(first, second), None) => {
                let layouts = Some(vec![Arrangement::ValueCount, Arrangement::CountValue]);
                let refusal = Refusal { layouts, ..RefusalCode::ChooseLayout.into() };
                return Err(refusal.at_line(line).quoting(&format!("{first} {TIMES} {second}")));
            }
        };
        match count_in(&count) {
            Some(count) => self.gather.add(&value, count, Outcome::Ok, line),
            None => self.gather.values.bad(RefusalCode::BadCount, line, &count),
        }
    }
}

impl LineReader for Repeats {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*String::from_utf8_lossy(line);
        let items = items(&mut self.tokens, line);
        let is_words = items.iter().all(|item| matches!(item, Item::Bad(_)));
        if is_decoration(line) {
            Ok(())
        } else if is_words && self.gather.total() == 0 {
            self.gather.values.skip_title(number, line);
            self.gather.values.take_unit_from(line);
            Ok(())
        } else if items.len() == 1 && !line.contains(TIMES) && Name::of(line).is_summary() {
            self.gather.values.skip_summary(number, line);
            Ok(())
        } else if items.is_empty() && Name::of(line).has_words() {
            self.gather.values.bad(RefusalCode::NotANumber, number, line)
        } else {
            let label = line.split_once([':', '=']).map(|(label, _)| label).filter(|label| !has_digits(label));
            self.gather.values.take_unit_from(label.filter(|label| label.trim() != "s").unwrap_or_default());
            items.into_iter().try_for_each(|item| self.take(item, number))
        }
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.gather.finish()
    }
}
