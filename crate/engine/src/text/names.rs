//! What a header, a title or a label says about the numbers that go with it.

use super::glyphs::{is_ignorable, zero_of};
use super::numeral::Scale;
use super::words::{self, Key};

/// A name is judged by this many words at most.
const MOST_WORDS: usize = 24;

pub struct Name<'a> {
    text: &'a str,
    /// Where each word starts, and the word.
    words: [(usize, &'a str); MOST_WORDS],
    length: usize,
}

fn is_letter(character: char) -> bool {
    let is_foreign = matches!(character, 'µ' | 'º' | 'À'..='ω' | 'ء'..='ي' | 'ی' | '\u{fffd}');
    character.is_ascii_alphabetic() || is_foreign || is_ignorable(character)
}

impl<'a> Name<'a> {
    /// Words end at anything but a letter, and at the humps of camelCase.
    pub fn of(text: &'a str) -> Self {
        let mut name = Self { text, words: [(0, ""); MOST_WORDS], length: 0 };
        let (mut start, mut previous) = (None, ' ');
        for (at, character) in text.char_indices().chain([(text.len(), ' ')]) {
            let is_hump = previous.is_ascii_lowercase() && character.is_ascii_uppercase();
            if let Some(from) = start.take_if(|from| !is_letter(character) || (is_hump && at - *from > 1))
                && name.length < MOST_WORDS
            {
                name.words[name.length] = (from, &text[from..at]);
                name.length += 1;
            }
            if is_letter(character) && !is_ignorable(character) {
                start.get_or_insert(at);
            }
            previous = character;
        }
        name
    }

    fn words(&self) -> &[(usize, &'a str)] {
        &self.words[..self.length]
    }

    pub fn has_words(&self) -> bool {
        self.length > 0
    }

    pub fn is_one_word(&self) -> bool {
        self.length == 1
    }

    pub fn has(&self, list: &str) -> bool {
        self.words().iter().any(|(_, word)| Key::of(word).is_in(list))
    }

    pub fn all(&self, test: impl Fn(&Key) -> bool) -> bool {
        self.words().iter().all(|(_, word)| test(&Key::of(word)))
    }

    /// How surely it names a duration: 3 for `latency`, 2 for `time` or a unit, 0 for anything else.
    pub fn duration_rank(&self) -> u8 {
        let is_time = self.has(words::TIME) || self.scale().is_some();
        if self.has(words::LATENCY) || (is_time && self.has(words::RESPONSE)) {
            3
        } else if is_time && !self.has(words::OTHER_QUANTITY) {
            2
        } else {
            0
        }
    }

    pub fn is_other_quantity(&self) -> bool {
        (self.has(words::OTHER_QUANTITY) || self.has(words::STATUS)) && self.duration_rank() == 0
    }

    /// `Total` or `Tiempo promedio (ms)`, but neither `/media/logo` nor `time_total`.
    pub fn is_summary(&self) -> bool {
        let belongs = |&(start, word): &(usize, &str)| {
            // p95 is a summary, but P1 and n2 are labels.
            let after = &self.text[start + word.len()..];
            if word.len() == 1 && after.starts_with(|next: char| next.is_ascii_digit()) {
                return ["25", "50", "75", "90", "95", "99"].iter().any(|level| after.starts_with(level));
            }
            let key = Key::of(word);
            let lists = [words::SUMMARY, words::LATENCY, words::TIME, words::RESPONSE];
            lists.iter().any(|list| key.is_in(list))
                || key.is_in("de of in en th set grand general estandar حسابي")
                || words::scale(word).is_some()
        };
        let is_total_time = self.has("total") && self.has(words::TIME);
        !self.text.contains('/') && self.words().iter().all(belongs) && self.has(words::SUMMARY) && !is_total_time
    }

    /// A unit that ends the name, closes a bracket or follows "in". `30 s` and `req/s` state none.
    pub fn scale(&self) -> Option<Scale> {
        let words = self.words();
        (0..words.len()).find_map(|index| {
            let (start, word) = words[index];
            // Arabic writes "millisecond" as two words.
            let pair = words.get(index + 1).map(|&(next, word)| next + word.len());
            let mut ends = pair.into_iter().chain([start + word.len()]);
            let (end, scale) = ends.find_map(|end| Some((end, words::scale(&self.text[start..end])?)))?;
            let (before, after) = (self.text[..start].trim_end(), self.text[end..].trim_start_matches([' ', '.']));
            let follows = |list| index > 0 && Key::of(words[index - 1].1).is_in(list);
            let is_count = before.ends_with(|last| zero_of(last).is_some()) && !word.starts_with("بال");
            let is_rate = before.ends_with(['\'', '’', '>']) || follows("per por") || {
                before.ends_with('/') && !follows(words::TIME) && !follows(words::LATENCY) && !follows("t")
            };
            let is_placed = after.starts_with([')', ']'])
                || follows("in en")
                || word.starts_with("بال")
                || (scale.times == 1 && word != "US" && words[words.len() - 1].0 < end)
                || Key::of(word).is_in("ms milliseconds milisegundos seconds segundos");
            // A micro sign in another encoding must not leave plain seconds behind.
            let is_prefixed = follows("مللي ملي ميلي ميكرو نانو") || before.ends_with('\u{fffd}');
            (is_placed && !is_count && !is_rate && !is_prefixed).then_some(scale)
        })
    }
}
