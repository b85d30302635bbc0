//! Works out what points and commas mean in one input: from its own evidence first, and then from the locale.

use crate::import::ReadOptions;
use crate::note::{MarkRole, Note};
use crate::refusal::excerpt;
use crate::text::cell::{Cell, CellReader};
use crate::text::glyphs::zero_of;
use crate::text::numeral::{self, ANY, COMMA, Conventions, Figure, LIST, POINT, Scale};
use crate::unit::Unit;

/// Past this many, plain numbers may take a short cut that leaves no trace here, so they must not sway a verdict.
const WEIGHED_NUMBERS: usize = 200;

/// What the surroundings of a number say about its marks.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub line: u32,
    /// The number as it was written.
    pub text: &'a str,
    pub allowed: Conventions,
    /// Something other than a comma parts it from the number before.
    pub stands_apart: bool,
    /// It is in a literal of some programming language.
    pub in_code: bool,
    /// Its line has semicolons, which go with a decimal comma.
    pub among_semicolons: bool,
}

impl<'a> Setting<'a> {
    /// For a number that has a cell or a field to itself.
    pub fn alone(line: u32, text: &'a str) -> Self {
        Self { line, text, allowed: POINT | COMMA, stands_apart: true, in_code: false, among_semicolons: false }
    }
}

/// The decimal mark of most of a column's `cells`, where some contradict the others.
pub fn majority(cells: &[&str]) -> Option<Conventions> {
    let (mut reader, mut points, mut commas) = (CellReader::default(), 0, 0);
    if cells.iter().all(|text| !text.contains([',', '،'])) {
        return None;
    }
    for text in cells {
        if let Cell::Number(figure) = reader.read(text) {
            let fits = numeral::conventions(figure.numeral) & (POINT | COMMA);
            points += usize::from(fits == POINT);
            commas += usize::from(fits == COMMA);
        }
    }
    (points.min(commas) > 0 && points != commas).then_some(if points > commas { POINT } else { COMMA })
}

/// The first number that has more than one reading.
struct Doubt {
    line: u32,
    text: String,
    numeral: Vec<u8>,
    scale: Scale,
    in_code: bool,
    among_semicolons: bool,
}

pub struct Evidence {
    possible: Conventions,
    doubt: Option<Doubt>,
    decimal_comma: bool,
    mark: Option<MarkRole>,
    numbers: usize,
    with_commas: usize,
    with_several_commas: usize,
    any_apart: bool,
    /// Whether some weighed number has fewer than two commas.
    any_shorter: bool,
    /// The last weighed number that has no mark, to judge the size of those that have.
    unmarked: Option<f64>,
}

impl Evidence {
    pub fn new(options: &ReadOptions) -> Self {
        Self {
            possible: ANY,
            doubt: None,
            decimal_comma: options.decimal_comma,
            mark: options.mark,
            numbers: 0,
            with_commas: 0,
            with_several_commas: 0,
            any_apart: false,
            any_shorter: false,
            unmarked: None,
        }
    }

    /// Before any number: rules out every other convention.
    pub fn expect(&mut self, convention: Conventions) {
        self.possible = convention;
    }

    /// Takes in a number. False if it contradicts those before it.
    pub fn admit(&mut self, numeral: &[u8], scale: Scale, setting: Setting) -> bool {
        let fits = numeral::conventions(numeral) & setting.allowed;
        let commas = numeral::count(numeral, b',');
        self.any_apart |= setting.stands_apart;
        let mut possible = self.possible & fits;
        // `12,5` is two values only among values that nothing but commas separate, or beside a plainer list.
        let has_lone_commas = self.with_commas + commas > 0 && self.with_several_commas == 0 && commas < 2;
        let is_forced = fits == LIST || self.mark == Some(MarkRole::Separator);
        let is_unlikely =
            if self.any_apart { fits != LIST || self.with_commas > 0 } else { possible == LIST && !is_forced };
        if has_lone_commas && self.possible != LIST && is_unlikely {
            possible &= !LIST;
        }
        if possible == 0 {
            return false;
        }
        self.possible = possible;
        self.numbers += 1;
        self.any_shorter |= commas < 2 && self.numbers <= WEIGHED_NUMBERS;
        self.with_commas += usize::from(commas > 0);
        self.with_several_commas += usize::from(commas > 1);
        if commas == 0 && !numeral.contains(&b'.') {
            if self.numbers <= WEIGHED_NUMBERS {
                self.unmarked = Figure { numeral, scale: None, minutes: 0 }.ms(POINT, scale);
            }
        } else if !self.is_plain(commas > 0) && self.doubt.is_none() {
            let Setting { line, text, in_code, among_semicolons, .. } = setting;
            self.doubt =
                Some(Doubt { line, text: excerpt(text), numeral: numeral.to_vec(), scale, in_code, among_semicolons });
        }
        if self.doubt.is_some() && self.is_plain(self.with_commas > 0) {
            self.doubt = None;
        }
        true
    }

    /// Whether a marked number reads the same under every convention that is still possible.
    fn is_plain(&self, has_commas: bool) -> bool {
        self.possible.is_power_of_two() || (self.possible == POINT | LIST && !has_commas)
    }

    /// A convention that reads every number so far correctly, whatever follows; `None` while there is a doubt.
    pub fn settled(&self) -> Option<Conventions> {
        self.doubt.is_none().then_some(1 << self.possible.trailing_zeros())
    }

    /// Whether one more number without commas, on a line of its own, could tell nothing new.
    pub fn is_steady(&self) -> bool {
        self.doubt.is_none() && self.any_apart && self.numbers > WEIGHED_NUMBERS
    }

    /// The convention of the whole input, with a note if another remains possible.
    pub fn verdict(&self) -> (Conventions, Option<Note>) {
        let Some(doubt) = &self.doubt else { return (self.settled().unwrap_or(POINT), None) };
        let has_comma = doubt.numeral.contains(&b',');
        let role = |convention| match convention {
            LIST if has_comma => MarkRole::Separator,
            _ if (convention == COMMA) == has_comma => MarkRole::Decimal,
            _ => MarkRole::Thousands,
        };
        let (ranking, is_open) = self.rank(doubt);
        let readings = || ranking.into_iter().filter(|convention| convention & self.possible != 0);
        let likeliest = readings().next().unwrap_or(POINT);
        let chosen = readings().find(|&convention| Some(role(convention)) == self.mark).unwrap_or(likeliest);
        let other = readings().map(role).find(|&other| other != role(chosen) && (is_open || chosen != likeliest));
        let note =
            |other| Note::AmbiguousMark { line: doubt.line, text: doubt.text.clone(), chosen: role(chosen), other };
        (chosen, other.map(note))
    }

    /// The conventions from the likeliest down, and whether the second deserves a mention.
    fn rank(&self, doubt: &Doubt) -> ([Conventions; 3], bool) {
        let Doubt { numeral, scale, in_code, .. } = doubt;
        let in_seconds = scale.shift > 0;
        let decimal = if numeral.contains(&b',') { COMMA } else { POINT };
        let as_decimal = Figure { numeral, scale: None, minutes: 0 }.ms(decimal, *scale).unwrap_or(f64::MAX);
        let others_exceed = |times: f64| self.unmarked.map(|other| other > times * as_decimal);
        let lead = numeral.iter().take_while(|glyph| glyph.is_ascii_digit()).count();
        if decimal == POINT {
            let is_open = self.decimal_comma && !in_code;
            let groups = is_open && !in_seconds && others_exceed(3.0).unwrap_or(self.numbers < 3);
            return (if groups { [COMMA, POINT, LIST] } else { [POINT, LIST, COMMA] }, is_open);
        }
        if self.with_several_commas > 0 {
            let in_column = self.any_apart && self.any_shorter;
            let in_threes = numeral.split(|&glyph| glyph == b',').skip(1).all(|group| group.len() >= 3);
            let groups = in_column || (in_threes && *scale == Scale::of(Unit::Ns));
            return (if groups { [POINT, LIST, COMMA] } else { [LIST, POINT, COMMA] }, in_column || in_threes);
        }
        let is_decimal =
            in_seconds || (self.decimal_comma && (doubt.among_semicolons || others_exceed(100.0) != Some(true)));
        let may_group = self.possible & POINT != 0;
        let has_unit = doubt.text.ends_with(|last| zero_of(last).is_none());
        let is_pair = self.with_commas == 1 && !has_unit && (lead == 3 || !may_group || doubt.text.contains('،'));
        let ranking = match (is_decimal, is_pair) {
            _ if numeral.contains(&b'.') && lead < 3 => [POINT, COMMA, LIST],
            (true, true) => [COMMA, LIST, POINT],
            (true, false) => [COMMA, POINT, LIST],
            (false, true) if !self.decimal_comma => [LIST, POINT, COMMA],
            (false, _) => [POINT, COMMA, LIST],
        };
        (ranking, may_group || self.with_commas == 1)
    }
}
