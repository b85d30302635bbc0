//! A learner who has seen many solutions, and understood none, should seldom pass.
//!
//! The guesser learns from some seeds which move works best, and is scored on others. A move is one fixed answer, the
//! option in one place, or a copy of one given. A fixed answer covers "the longest option" in every language, since an
//! option's words do not change with the seed. The guesser may also choose its move by a cue, such as a count of digits.

use std::collections::BTreeMap;

use latency_engine::exercise::{Answer, Fact, KINDS, Variant};

const SEEDS: usize = 600;

/// How far above chance a single answer may be guessed, and how often a whole exercise.
const LEEWAY: f64 = 0.2;
const MOST_PASSES: f64 = 0.12;
/// Where a figure is asked for, chance is taken as that of picking one of five rows.
const ROWS: usize = 5;

/// Each forerunner, and its successor.
const SUCCESSORS: [(&str, &str); 9] = [
    ("classify-signature", "read-signatures"),
    ("enough-samples", "supported-percentile"),
    ("find-the-flaw", "review-reports"),
    ("combine-windows", "merge-windows"),
    ("report-a-finding", "write-a-finding"),
    ("interval-rate", "between-snapshots"),
    ("benchmark-throughput", "benchmark-capacity"),
    ("say-a-percentile", "explain-a-run"),
    ("shipper-reply", "deliver-batches"),
];

/// A kind, one of its answers or `WHOLE`, and how often that may be guessed. `docs/exercises.md` gives the reasons.
const EXEMPT: [(&str, &str, f64); 6] = [
    ("which-call", "call", 1.0),
    ("round-trip-floor", "reused", 1.0),
    ("build-a-box", "median", 0.5),
    ("build-a-box", "lowWhisker", 0.55),
    ("build-a-box", "highWhisker", 0.55),
    ("percentile-by-hand", WHOLE, 0.2),
];
const WHOLE: &str = "passed";

fn bound(kind: &str, part: &str, usual: f64) -> f64 {
    EXEMPT.iter().find(|each| (each.0, each.1) == (kind, part)).map_or(usual, |each| each.2)
}

/// The lessons use every kind that has no successor.
fn lesson_kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|(kind, _)| *kind).filter(|kind| SUCCESSORS.iter().all(|(forerunner, _)| forerunner != kind))
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Move {
    Say(String),
    FromFirst(usize),
    FromLast(usize),
    Copy(&'static str, usize),
    CopyBySize(&'static str, usize),
}

/// What the guesser looks at, for each variant.
type Cue = Vec<Vec<i32>>;

fn numbers(fact: &Fact) -> Vec<f64> {
    match fact {
        Fact::Number(number) => vec![*number],
        Fact::List(list) => list.clone(),
        Fact::Text(_) => Vec::new(),
    }
}

fn winning_moves(variant: &Variant, answer: &Answer) -> Vec<Move> {
    match answer.right {
        Fact::Text(id) => {
            let place = answer.options.iter().position(|&option| option == id).unwrap();
            vec![Move::Say(id.into()), Move::FromFirst(place), Move::FromLast(answer.options.len() - place)]
        }
        Fact::Number(right) => {
            let mut moves = vec![Move::Say(format!("{right:.1}"))];
            for (name, fact) in &variant.given {
                let list = numbers(fact);
                for (place, &copy) in list.iter().enumerate().filter(|(_, copy)| (**copy - right).abs() <= 0.05) {
                    let larger = list.iter().filter(|&&other| other > copy).count();
                    moves.extend([Move::Copy(name, place), Move::CopyBySize(name, larger)]);
                }
            }
            moves
        }
        Fact::List(_) => panic!("a list is no answer"),
    }
}

/// Whether each variant of the second half is passed by the move that did best, under its cue, in the first half.
fn guesses<T: Ord>(wins: &[Vec<T>], cue: &Cue) -> Vec<bool> {
    let mut tallies: BTreeMap<&Vec<i32>, BTreeMap<&T, usize>> = BTreeMap::new();
    for (moves, seen) in wins.iter().zip(cue).take(SEEDS) {
        for each in moves {
            *tallies.entry(seen).or_default().entry(each).or_default() += 1;
        }
    }
    let best: BTreeMap<_, _> =
        tallies.iter().map(|(seen, tally)| (*seen, *tally.iter().max_by_key(|each| each.1).unwrap().0)).collect();
    let passes = |(moves, seen): (&Vec<T>, &Vec<i32>)| best.get(seen).is_some_and(|each| moves.contains(each));
    wins.iter().zip(cue).skip(SEEDS).map(passes).collect()
}

fn share(passes: &[bool]) -> f64 {
    passes.iter().filter(|&&passed| passed).count() as f64 / passes.len() as f64
}

/// The digits of each given. One that can be 0 is left out: "no successes" is a fact to be read, and no cue.
fn digit_counts(variants: &[Variant]) -> Vec<Cue> {
    let figures = |place: usize| variants.iter().map(move |variant| numbers(&variant.given[place].1));
    let digits = |list: Vec<f64>| list.iter().map(|number| number.log10().floor() as i32).collect();
    let places = (0..variants[0].given.len()).filter(|&place| figures(place).all(|list| !list.contains(&0.0)));
    places.map(|place| figures(place).map(digits).collect()).collect()
}

/// The size of each single figure, to within a factor of two.
fn magnitudes(variants: &[Variant]) -> Vec<Cue> {
    let figures = |variant: &Variant| variant.given.iter().flat_map(|(_, fact)| numbers(fact)).collect::<Vec<_>>();
    let all: Vec<_> = variants.iter().map(figures).collect();
    (0..all[0].len()).map(|place| all.iter().map(|list| vec![list[place].log2() as i32]).collect()).collect()
}

/// What can be guessed too often in this kind, with no cue or with one of these.
fn faults(kind: &str, cues: fn(&[Variant]) -> Vec<Cue>, leeway: f64) -> Vec<String> {
    let variants: Vec<_> = (1..=2 * SEEDS as u32).map(|seed| Variant::draw(kind, seed).unwrap()).collect();
    let blind = vec![Vec::new(); variants.len()];
    let cues = [vec![blind.clone()], cues(&variants)].concat();
    let mut faults = Vec::new();
    let mut part_by_part = vec![true; SEEDS];
    for (index, Answer { name, options, .. }) in variants[0].answers.iter().enumerate() {
        let wins: Vec<_> = variants.iter().map(|variant| winning_moves(variant, &variant.answers[index])).collect();
        let best = cues.iter().map(|cue| guesses(&wins, cue)).max_by(|a, b| share(a).total_cmp(&share(b))).unwrap();
        let chance = 1.0 / if options.is_empty() { ROWS } else { options.len() } as f64;
        if share(&best) > bound(kind, name, chance + leeway) {
            faults.push(format!("{name}: {:.2}", share(&best)));
        }
        part_by_part.iter_mut().zip(best).for_each(|(passed, this_part)| *passed &= this_part);
    }
    // Answers may go together, so the commonest whole set can do better than the commonest of each.
    let whole =
        |variant: &Variant| vec![variant.answers.iter().map(|each| format!("{:?}", each.right)).collect::<String>()];
    let passes = share(&part_by_part).max(share(&guesses(&variants.iter().map(whole).collect::<Vec<_>>(), &blind)));
    if passes > bound(kind, WHOLE, MOST_PASSES) {
        faults.push(format!("{WHOLE}: {passes:.2}"));
    }
    faults
}

#[test]
fn guessing_does_little_better_than_chance() {
    // Shaped data has many right answers, so `drawn_exercises.rs` tries whole sets of them instead.
    let kinds = lesson_kinds().filter(|kind| *kind != "shape-the-data");
    let found: Vec<_> = kinds.map(|kind| (kind, faults(kind, digit_counts, LEEWAY))).collect();
    assert!(found.iter().all(|(_, faults)| faults.is_empty()), "{found:?}");
}

/// How often a variant is passed with the solution of the one before. "New numbers" keeps a seed's remainder by three.
fn passes_of_the_previous_solution(kind: &str, remainder: u32) -> f64 {
    let variants: Vec<_> = (0..=200).map(|place| Variant::draw(kind, 3 * place + remainder).unwrap()).collect();
    let passes = variants.windows(2).map(|pair| {
        let copy = |name: &str| match pair[0].answers.iter().find(|answer| answer.name == name)?.right {
            Fact::Text(id) => Some(id.to_owned()),
            ref figure => Some(format!("{:.1}", numbers(figure)[0])),
        };
        pair[1].grade(&copy, false).mistake.is_none()
    });
    share(&passes.collect::<Vec<_>>())
}

#[test]
fn the_previous_variants_solution_seldom_passes() {
    for (kind, remainder) in lesson_kinds().flat_map(|kind| [0, 1, 2].map(|remainder| (kind, remainder))) {
        let passes = passes_of_the_previous_solution(kind, remainder);
        assert!(passes <= MOST_PASSES, "{kind}, remainder {remainder}: {passes:.2}");
    }
    assert_eq!(passes_of_the_previous_solution("say-a-percentile", 0), 1.0);
}

#[test]
fn the_same_guesser_catches_every_forerunner() {
    for (kind, _) in SUCCESSORS {
        assert!(!faults(kind, digit_counts, LEEWAY).is_empty(), "{kind}");
    }
}

#[test]
fn the_size_of_a_signatures_figures_does_not_give_it_away() {
    assert_eq!(faults("read-signatures", digit_counts, 0.06), [""; 0]);
    assert_eq!(faults("read-signatures", magnitudes, 0.1), [""; 0]);
    assert!(!faults("classify-signature", magnitudes, LEEWAY).is_empty());
}
