//! On real data, a mistake may give the right answer, or the same figure as another mistake.

use crate::exercise::answer::{ROUNDING, TOO_HIGH, TOO_LOW};
use crate::exercise::{Answer, Fact, Id, Variant};

/// Whether one rounded reply could be either figure.
fn collide(a: &Fact, b: &Fact) -> bool {
    matches!((a, b), (Fact::Number(a), Fact::Number(b)) if (a - b).abs() <= 2.0 * ROUNDING)
}

fn is_only(code: Id, figure: &Fact, mistakes: &[(Id, Fact)]) -> bool {
    mistakes.iter().all(|(other, its)| *other == code || !collide(figure, its))
}

/// Whether `figure` can come only from the mistake `code`.
pub fn is_told_apart(answer: &Answer, code: Id, figure: f64) -> bool {
    let figure = Fact::Number(figure);
    !collide(&figure, &answer.right) && is_only(code, &figure, &answer.mistakes)
}

/// Leaves a name only to the mistakes that can be told apart, and counts the others.
pub fn keep_clear_mistakes(answer: &mut Answer) -> usize {
    let all = std::mem::take(&mut answer.mistakes);
    let wrong: Vec<_> = all.iter().filter(|(_, figure)| !collide(figure, &answer.right)).cloned().collect();
    let mut named = 0;
    for (code, figure) in &wrong {
        let is_clear = is_only(code, figure, &wrong);
        named += usize::from(is_clear);
        // An unclear one stays, without its name, so that no slip claims its figure.
        let code = match (figure, &answer.right) {
            _ if is_clear => code,
            (Fact::Number(figure), Fact::Number(right)) if figure > right => TOO_HIGH,
            _ => TOO_LOW,
        };
        answer.mistakes.push((code, figure.clone()));
    }
    all.len() - named
}

/// How many answers of one variant might pass in the other.
pub fn shared_answers(a: &Variant, b: &Variant) -> usize {
    a.answers.iter().zip(&b.answers).filter(|(a, b)| collide(&a.right, &b.right)).count()
}
