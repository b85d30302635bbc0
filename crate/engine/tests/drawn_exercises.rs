//! The kinds that are answered on a drawing.

use std::collections::{BTreeMap, BTreeSet};

use latency_engine::exercise::{Fact, Variant};

const SEEDS: std::ops::Range<u32> = 0..600;

fn draw(kind: &str, seed: u32) -> Variant {
    Variant::draw(kind, seed).unwrap()
}

fn fact<'a>(variant: &'a Variant, name: &str) -> &'a Fact {
    &variant.given.iter().chain(&variant.steps).find(|(its, _)| *its == name).unwrap().1
}

fn number(fact: &Fact) -> f64 {
    let Fact::Number(number) = fact else { panic!("{fact:?} is no number") };
    *number
}

fn list(fact: &Fact) -> Vec<f64> {
    let Fact::List(list) = fact else { panic!("{fact:?} is no list") };
    list.clone()
}

fn rights(variant: &Variant) -> Vec<f64> {
    variant.answers.iter().map(|answer| number(&answer.right)).collect()
}

/// `figures` are in the order of the answers.
fn mistake(variant: &Variant, figures: &[f64]) -> Option<&'static str> {
    let reply = |name: &str| Some(figures[variant.answers.iter().position(|each| each.name == name)?].to_string());
    variant.grade(&reply, false).mistake
}

#[test]
fn the_box_of_the_eight_values_names_each_mistake() {
    let variant = draw("build-a-box", 0);
    let right = [14.0, 22.0, 34.0, 10.0, 38.0];
    assert_eq!(mistake(&variant, &right), None);
    for (place, figure, code) in [
        (0, 15.0, "other-convention"),
        (0, 13.0, "other-convention"),
        (2, 30.0, "other-convention"),
        (0, 2.5, "gave-position"),
        (2, 21.0, "unsorted"),
        (1, 43.75, "gave-mean"),
        (1, 24.0, "off-middle"),
        (3, 12.0, "whisker-too-short"),
        (4, 64.0, "whisker-to-fence"),
        (4, 200.0, "whisker-to-outlier"),
        (4, 319.0, "used-range"),
    ] {
        let mut figures = right;
        figures[place] = figure;
        assert_eq!(mistake(&variant, &figures), Some(code), "{figure}");
    }
}

#[test]
fn a_whisker_cannot_be_placed_without_its_fence() {
    let mut outliers = BTreeMap::new();
    for variant in SEEDS.map(|seed| draw("build-a-box", seed)) {
        let (sorted, right) = (list(fact(&variant, "sorted")), rights(&variant));
        let beyond = (right[3] > sorted[0], right[4] < sorted[sorted.len() - 2]);
        *outliers.entry(beyond).or_insert(0) += 1;
    }
    let count = |holds: fn(&(bool, bool)) -> bool| outliers.iter().filter(|(key, _)| holds(key)).map(|(_, n)| n).sum();
    assert!((60..300).contains(&count(|(low, _)| *low)), "{outliers:?}");
    assert!((150..450).contains(&count(|(_, high)| *high)), "{outliers:?}");
}

#[test]
fn a_handle_can_stop_on_every_right_answer() {
    for kind in ["build-a-box", "place-a-percentile", "shape-the-data"] {
        for seed in SEEDS {
            let variant = draw(kind, seed);
            let right = rights(&variant);
            let [step, end] = match kind {
                "build-a-box" => [1.0, 70.0],
                "place-a-percentile" => [1.0, 80.0],
                _ => ["step", "limit"].map(|name| number(fact(&variant, name))),
            };
            assert!(right.iter().all(|ms| ms % step == 0.0 && *ms <= end), "{kind}, seed {seed}: {right:?}");
            assert_eq!(mistake(&variant, &right), None, "{kind}, seed {seed}");
        }
    }
}

#[test]
fn a_misplaced_percentile_is_told_why() {
    // The inclusive p75 of 6, 10, 14, 18, 22, 30, 42, 62 is at position 6.25.
    let variant = draw("place-a-percentile", 0);
    for (figure, code) in [
        (33.0, None),
        (30.0, Some("no-interpolation")),
        (42.0, Some("no-interpolation")),
        (36.0, Some("halfway")),
        (48.0, Some("share-of-distance")),
        (6.25, Some("gave-position")),
        (39.0, Some("other-method")),
    ] {
        assert_eq!(mistake(&variant, &[figure]), code, "{figure}");
    }
}

#[test]
fn percentiles_are_placed_all_along_the_line() {
    for method in 0..3 {
        let mut times = BTreeMap::new();
        for seed in SEEDS.skip(method).step_by(3) {
            *times.entry(draw("place-a-percentile", seed).working.unwrap().lower.rank).or_insert(0) += 1;
        }
        assert!(times.values().all(|times| *times < 70), "method {method}: {times:?}");
    }
}

#[test]
fn any_data_with_the_mean_above_p90_is_right() {
    // The fixed values are 10, 15, 20, 20, 25 and 30, and p90 must be 35.
    let variant = draw("shape-the-data", 0);
    for (figures, code) in [
        ([200.0, 35.0, 0.0, 0.0], None),
        ([35.0, 130.0, 35.0, 35.0], None),
        ([35.0, 125.0, 35.0, 35.0], Some("tail-too-short")),
        ([20.0, 20.0, 200.0, 200.0], Some("p90-too-high")),
        ([20.0, 20.0, 20.0, 200.0], Some("p90-too-low")),
        ([20.0, 20.0, 20.0, 201.0], Some("past-the-limit")),
    ] {
        assert_eq!(mistake(&variant, &figures), code, "{figures:?}");
    }
}

#[test]
fn shaped_data_is_judged_as_its_goal_says() {
    let mut seen = BTreeSet::new();
    for variant in (0..24).map(|seed| draw("shape-the-data", seed)) {
        let given = |name| number(fact(&variant, name));
        for index in 0..6_usize.pow(4) {
            let chosen =
                [1, 6, 36, 216].map(|place| given("step") * [0.0, 6.0, 9.0, 28.0, 34.0, 40.0][index / place % 6]);
            let mut x = [list(fact(&variant, "values")), chosen.to_vec()].concat();
            x.sort_by(f64::total_cmp);
            let (mean, median, p90) = (x.iter().sum::<f64>() / 10.0, (x[4] + x[5]) / 2.0, x[8]);
            let is_met = match fact(&variant, "goal") {
                Fact::Text("mean-above-p90") => mean > p90 && p90 == given("target"),
                Fact::Text("mean-below-median") => mean + given("gap") <= median,
                Fact::Text("mean-hides-p90") => p90 >= given("target") && mean <= given("meanBound"),
                _ => median <= given("target") && mean >= given("meanBound"),
            };
            let found = mistake(&variant, &chosen);
            assert_eq!(found.is_none(), is_met, "{:?}: {chosen:?}", variant.given);
            seen.extend(found);
        }
    }
    assert_eq!(seen.len(), 10, "{seen:?}");
}

#[test]
fn no_one_trick_shapes_the_data() {
    let mut passes = BTreeMap::new();
    for seed in SEEDS {
        let variant = draw("shape-the-data", seed);
        let (start, limit) = (list(fact(&variant, "start")), number(fact(&variant, "limit")));
        assert!(mistake(&variant, &start).is_some(), "seed {seed}");
        for (place, end) in (0..4).flat_map(|place| [(place, 0.0), (place, limit)]) {
            let mut moved = start.clone();
            moved[place] = end;
            assert!(mistake(&variant, &moved).is_some(), "seed {seed}: {moved:?}");
        }
        for at_the_end in 0..=4 {
            let figures = [0, 1, 2, 3].map(|place| if place < at_the_end { limit } else { 0.0 });
            *passes.entry(at_the_end).or_insert(0) += usize::from(mistake(&variant, &figures).is_none());
        }
    }
    assert!(passes.values().all(|times| *times < SEEDS.len() / 5), "{passes:?}");
}

#[test]
fn no_four_numbers_meet_a_goal_in_many_variants() {
    let mut goals: BTreeMap<String, Vec<Variant>> = BTreeMap::new();
    for variant in SEEDS.map(|seed| draw("shape-the-data", seed)) {
        goals.entry(format!("{:?}", fact(&variant, "goal"))).or_default().push(variant);
    }
    assert_eq!(goals.len(), 4);
    for (goal, variants) in goals {
        for source in &variants[..40] {
            // Its solution, and the same with the slow requests at the end of the axis.
            let (solution, limit) = (rights(source), number(fact(source, "limit")));
            let stretched = solution.iter().map(|&ms| if ms > limit / 2.0 { limit } else { ms }).collect();
            for figures in [solution, stretched] {
                let passes = variants.iter().filter(|variant| mistake(variant, &figures).is_none()).count();
                assert!(100 * passes <= 12 * variants.len(), "{goal}: {figures:?} pass {passes} of {}", variants.len());
            }
        }
    }
}
