use latency_engine::detective::{Inquiry, PrintedFigure, Reason, Separation, rules_giving};
use latency_engine::run::{Format, Millis, Outcome, Population, Requests, Run, Source};
use latency_engine::stats::{Percent, Rule};
use latency_engine::unit::Unit;

fn printed(text: &str) -> PrintedFigure {
    PrintedFigure::read(text, false).unwrap()
}

/// Ten successes, and two slow failures.
fn run() -> Run {
    let mut requests = Requests::default();
    for ms in [11.0, 14.0, 18.0, 22.0, 27.0, 33.0, 41.0, 58.0, 93.0, 412.0, 700.0, 903.0] {
        requests.push(Millis::new(ms).unwrap(), if ms < 500.0 { Outcome::Ok } else { Outcome::Failed }).unwrap();
    }
    Run::new(requests, Source::new(Format::K6Csv))
}

fn finding(texts: &[&str]) -> Inquiry {
    Inquiry::of(&run(), Percent::P95, &texts.iter().map(|text| printed(text)).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_figure_stands_for_what_rounds_or_truncates_to_it() {
    for text in ["182.81", "182,81", "١٨٢٫٨١", "0.18281 s", "182.81ms", "1.8281e2"] {
        let fits = [182.8049, 182.805, 182.81, 182.8199, 182.82].map(|value| printed(text).stands_for(value));
        assert_eq!(fits, [false, true, true, true, false], "{text}");
    }
    assert!(printed("182.8").stands_for(182.89) && !printed("182.80").stands_for(182.89));
    assert!(printed("1m2s").stands_for(62_900.0) && !printed("1m2s").stands_for(63_000.0));
    assert!(printed("-3.2").stands_for(-3.29) && !printed("-3.2").stands_for(3.2));
    assert_eq!(PrintedFigure::read("1,250", true).unwrap(), printed("1.250"));
}

#[test]
fn binary_noise_neither_makes_nor_breaks_a_match() {
    assert!(printed("0.30000000000000004").stands_for(0.3));
    assert!(!printed("0.7").stands_for(0.1 + 0.7));
}

#[test]
fn every_match_is_listed() {
    let found = rules_giving(&run(), Percent::P95, printed("412")).unwrap();
    let rules: Vec<Rule> = found.iter().map(|each| each.rule).collect();
    assert_eq!(rules, [Rule::NearestRank, Rule::Ab, Rule::JmeterDashboard, Rule::Averaged]);
    assert!(found.iter().all(|each| each.population == Population::Ok));
}

#[test]
fn the_halves_are_tried_for_quartiles_alone() {
    let has_halves = |p| Inquiry::of(&run(), p, &[]).unwrap().table.iter().any(|each| each.rule == Rule::Halves);
    assert_eq!(Percent::QUARTILES.map(has_halves), [true; 3]);
    assert_eq!([Percent::P95, Percent::MAX].map(has_halves), [false; 2]);
}

#[test]
fn a_figure_from_school_is_recognised() {
    let eight = Run::from_values(vec![10.0, 12.0, 16.0, 20.0, 24.0, 30.0, 38.0, 200.0]).unwrap();
    let found = rules_giving(&eight, Percent::Q3, printed("34")).unwrap();
    let rules: Vec<Rule> =
        found.iter().filter(|each| each.population == Population::Ok).map(|each| each.rule).collect();
    assert_eq!(rules, [Rule::Averaged, Rule::Halves]);
}

#[test]
fn a_sketch_is_not_said_to_estimate_a_school_rule() {
    // The averaged p90 of the successes is 252.5, and no tool's is near it.
    let clue = |text| Inquiry::of(&run(), Percent::P90, &[printed(text)]).unwrap().clues.remove(0);
    assert_eq!(clue("252.5").best.map(|best| (best.rule, best.ranks)), Some((Rule::Averaged, Some((9, 10)))));
    assert_eq!(clue("253.3").reasons, [Reason::Window { below: 9, count: 12 }]);
}

#[test]
fn two_figures_get_the_simplest_explanation() {
    for (texts, separation) in [
        (["268.45", "268"], Some(Separation::Rounding)),
        (["268.45", "791.35"], Some(Separation::Population)),
        (["268.45", "412"], Some(Separation::Rule)),
        (["268.45", "903"], Some(Separation::Both)),
        (["268.45", "300"], None),
    ] {
        assert_eq!(finding(&texts).separation, separation, "{texts:?}");
    }
    let best = finding(&["791.35"]).clues[0].best.unwrap();
    assert_eq!(
        (best.rule, best.population, best.ranks, best.count),
        (Rule::Inclusive, Population::All, Some((11, 12)), 12)
    );
}

#[test]
fn a_figure_without_a_match_gets_its_likely_reasons() {
    let reasons = |text| finding(&[text]).clues.remove(0).reasons;
    assert!(matches!(reasons("0.2684")[..], [Reason::OtherUnit { unit: Unit::S, .. }]));
    assert!(matches!(reasons("124.9")[..], [Reason::OtherPercentile { p: 90.0, .. }]));
    assert_eq!(reasons("72.9"), [Reason::Mean { population: Population::Ok, count: 10 }]);
    assert!(
        matches!(reasons("271.3")[..], [Reason::Sketch { like }, Reason::Window { .. }] if like.rule == Rule::Inclusive)
    );
    assert_eq!(reasons("160.1"), [Reason::Window { below: 9, count: 12 }]);
    assert_eq!(reasons("5000"), [Reason::OtherData { min: 11.0, max: 903.0 }]);
}

/// A JMeter file whose requests take these times, in order. Those over 5,000 ms failed.
fn jmeter(groups: &[(usize, f64)]) -> Run {
    let mut requests = Requests::default();
    for ms in groups.iter().flat_map(|&(count, ms)| vec![ms; count]) {
        requests.push(Millis::new(ms).unwrap(), if ms < 5000.0 { Outcome::Ok } else { Outcome::Failed }).unwrap();
    }
    Run::new(requests, Source::new(Format::JmeterCsv))
}

fn two_figures(run: &Run, texts: [&str; 2]) -> Inquiry {
    Inquiry::of(run, Percent::P95, &texts.map(printed)).unwrap()
}

#[test]
fn the_last_20_000_are_not_the_same_requests() {
    let inquiry = two_figures(&jmeter(&[(10_000, 731.0), (20_000, 123.0)]), ["731", "123.00"]);
    assert_eq!(inquiry.separation, Some(Separation::Window));
    let [whole, last] = [0, 1].map(|clue| inquiry.clues[clue].best.unwrap());
    assert_eq!((whole.rule, whole.used, whole.without_window), (Rule::JmeterAggregate, 30_000, None));
    assert_eq!((last.rule, last.used, last.without_window), (Rule::JmeterDashboard, 20_000, Some(731.0)));
}

#[test]
fn a_window_that_holds_every_request_separates_nothing() {
    let inquiry = two_figures(&jmeter(&[(19_000, 123.0), (1000, 223.0)]), ["123", "218.00"]);
    assert_eq!(inquiry.separation, Some(Separation::Rule));
    assert!(inquiry.table.iter().all(|each| each.without_window.is_none()));
}

#[test]
fn the_window_and_the_failures_may_both_differ() {
    let run = jmeter(&[(2000, 9001.0), (3000, 731.0), (20_000, 123.0), (1200, 5001.0)]);
    assert_eq!(two_figures(&run, ["9001", "123.00"]).separation, Some(Separation::WindowAndPopulation));
}

#[test]
fn a_tools_two_reports_come_before_a_match_by_chance() {
    // Over all the requests hey's rule gives 124 too, one rank above the Aggregate Report's 123.
    let run = jmeter(&[(28_500, 123.0), (1500, 124.0)]);
    assert_eq!(two_figures(&run, ["123", "124.00"]).separation, Some(Separation::Window));
    assert_eq!(two_figures(&run, ["123", "123"]).separation, Some(Separation::Rounding));
}
