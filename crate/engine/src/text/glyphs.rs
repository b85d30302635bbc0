//! Folds text to one ASCII byte per visible character, so that no later rule has to know about scripts.

use std::ops::Range;

/// The Arabic decimal mark, which is never anything else.
pub const DECIMAL: u8 = 1;
/// A mark that can only group digits.
pub const GROUP: u8 = 2;
/// A no-break or thin space: it groups digits where it can, and is otherwise a space.
pub const THIN_SPACE: u8 = 3;
pub const BULLET: u8 = 4;
/// Any character that has no part in the grammar.
const OTHER: u8 = b'?';

/// Western, Arabic, Persian, Devanagari, Bengali and full-width.
const ZEROS: [char; 6] = ['0', '٠', '۰', '०', '০', '０'];

/// The zero of the script that `digit` is written in.
pub fn zero_of(digit: char) -> Option<char> {
    ZEROS.into_iter().find(|&zero| u32::from(digit).wrapping_sub(zero.into()) < 10)
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|each| zero_of(each).is_some())
}

/// Direction marks, joiners, and the stretches, vowel signs and loose hamzas of Arabic.
pub fn is_ignorable(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        | '\u{61c}' | '\u{ad}' | '\u{1a}' | '\u{640}' | '\u{64b}'..='\u{655}' | '\u{300}'..='\u{36f}')
}

fn fold(character: char) -> u8 {
    match character {
        ' '..='~' => (character as u8).to_ascii_lowercase(),
        '\t' | '؛' | '；' | '，' | '、' | '│' | '┃' => b';',
        '،' => b',',
        '٫' => DECIMAL,
        '٬' => GROUP,
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' => THIN_SPACE,
        '．' | '。' | '۔' => b'.',
        '−' | '‐'..='―' | '－' | '─'..='╿' => b'-',
        '•' | '·' | '◦' | '▪' | '●' | '‣' => BULLET,
        '‘' | '’' => b'\'',
        '“' | '”' | '«' | '»' | '„' => b'"',
        '：' => b':',
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2000}'..='\u{200a}' | '\u{2028}' | '\u{2029}' | '\u{3000}' => b' ',
        _ => zero_of(character).map_or(OTHER, |zero| b'0' + (u32::from(character) - u32::from(zero)) as u8),
    }
}

/// A folded text, and the way back to what was written.
#[derive(Default)]
pub struct Glyphs {
    pub bytes: Vec<u8>,
    /// Where each glyph starts in the text, and then where the text ends.
    offsets: Vec<usize>,
}

impl Glyphs {
    pub fn load(&mut self, text: &str) {
        self.bytes.clear();
        self.offsets.clear();
        for (offset, character) in text.char_indices().filter(|&(_, character)| !is_ignorable(character)) {
            self.bytes.push(fold(character));
            self.offsets.push(offset);
        }
        self.offsets.push(text.len());
    }

    /// The glyph at `index`; a space outside the text.
    pub fn at(&self, index: usize) -> u8 {
        self.bytes.get(index).copied().unwrap_or(b' ')
    }

    /// The first place from `start` whose glyph does not pass `test`.
    pub fn skip(&self, start: usize, test: fn(u8) -> bool) -> usize {
        start + self.bytes.iter().skip(start).take_while(|&&glyph| test(glyph)).count()
    }

    /// Where these glyphs are in the text.
    pub fn place(&self, glyphs: Range<usize>) -> Range<usize> {
        self.offsets[glyphs.start]..self.offsets[glyphs.end]
    }
}
