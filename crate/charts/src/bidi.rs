//! Text direction on a canvas. WebKit's canvas ignores Unicode's isolates, but every canvas follows its embeddings.

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';
const END_OF_EMBEDDING: char = '\u{202c}';

#[derive(Clone, Copy)]
struct Direction {
    embedding: char,
    mark: char,
}

const LEFT_TO_RIGHT: Direction = Direction { embedding: '\u{202a}', mark: '\u{200e}' };
const RIGHT_TO_LEFT: Direction = Direction { embedding: '\u{202b}', mark: '\u{200f}' };

/// A label in the direction of its own script, for a canvas that runs left to right.
pub fn for_canvas(label: &str) -> String {
    let isolated = format!("{FIRST_STRONG_ISOLATE}{label}{END_OF_ISOLATE}");
    if label.chars().any(is_right_to_left) { as_embeddings(&isolated) } else { isolated }
}

/// A letter of Hebrew, Arabic or a script between them in Unicode.
fn is_right_to_left(letter: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&letter) && letter.is_alphabetic()
}

/// A mark on each side of an embedding keeps it apart from its neighbours, as an isolate is.
fn as_embeddings(text: &str) -> String {
    let mut written = String::new();
    let mut open = Vec::new();
    let mut current = LEFT_TO_RIGHT;
    for (at, character) in text.char_indices() {
        match character {
            LEFT_TO_RIGHT_ISOLATE | FIRST_STRONG_ISOLATE => {
                let content = &text[at + character.len_utf8()..];
                let inner = if character == FIRST_STRONG_ISOLATE { direction_of(content) } else { LEFT_TO_RIGHT };
                written.extend([current.mark, inner.embedding]);
                open.push(std::mem::replace(&mut current, inner));
            }
            END_OF_ISOLATE => {
                current = open.pop().unwrap_or(LEFT_TO_RIGHT);
                written.extend([END_OF_EMBEDDING, current.mark]);
            }
            _ => written.push(character),
        }
    }
    written
}

/// That of the isolate's first letter, leaving out the isolates inside it.
fn direction_of(content: &str) -> Direction {
    let mut depth = 0;
    for character in content.chars() {
        match character {
            LEFT_TO_RIGHT_ISOLATE | FIRST_STRONG_ISOLATE => depth += 1,
            END_OF_ISOLATE if depth == 0 => break,
            END_OF_ISOLATE => depth -= 1,
            _ if depth == 0 && is_right_to_left(character) => return RIGHT_TO_LEFT,
            _ if depth == 0 && character.is_alphabetic() => break,
            _ => {}
        }
    }
    LEFT_TO_RIGHT
}

#[cfg(test)]
mod tests {
    use super::for_canvas;

    /// `>` and `<` are the marks, `[` and `{` open a left-to-right and a right-to-left embedding, and `]` ends one.
    fn spelled(label: &str) -> String {
        let signs = [('\u{200e}', ">"), ('\u{200f}', "<"), ('\u{202a}', "["), ('\u{202b}', "{"), ('\u{202c}', "]")];
        signs.iter().fold(for_canvas(label), |text, &(code, sign)| text.replace(code, sign))
    }

    #[test]
    fn an_arabic_label_runs_right_to_left_though_it_opens_with_a_symbol() {
        assert_eq!(spelled("\u{2066}p95\u{2069} هدف: \u{2066}-3\u{2069}"), ">{<[p95]< هدف: <[-3]<]>");
    }

    #[test]
    fn an_axis_arrow_stays_at_the_right_of_an_arabic_title() {
        assert_eq!(spelled("\u{2068}زمن (ث)\u{2069} →"), ">[>{زمن (ث)]> →]>");
    }

    #[test]
    fn a_label_with_no_arabic_letter_is_only_isolated() {
        assert_eq!(spelled("p95 ١٤٣"), "\u{2068}p95 ١٤٣\u{2069}");
    }
}
