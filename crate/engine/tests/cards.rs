use latency_engine::explore::cards::CardSlip::{self, *};
use latency_engine::explore::cards::CardStep::{self, *};
use latency_engine::explore::cards::Deck::{self, *};
use latency_engine::explore::cards::Hand;
use latency_engine::stats::Rule;

const STEPS: [CardStep; 6] = [Halve, Quarter, Quartiles, Fence, Whiskers, Outliers];

fn assert_slips(deck: Deck, step: CardStep, cases: &[(&[f64], usize, CardSlip)]) {
    for &(answers, answer, slip) in cases {
        let found = Hand::of(deck).check(step, answers).map(|miss| (miss.answer, miss.slip));
        assert_eq!(found, Some((answer, slip)), "{answers:?}");
    }
}

#[test]
fn each_deck_is_solved_by_halves() {
    let solutions: [(Deck, [&[f64]; 6]); 3] = [
        (Even, [&[4.5], &[2.5, 6.5], &[14.0, 22.0, 34.0], &[20.0, 64.0], &[10.0, 38.0], &[8.0]]),
        (Odd, [&[5.0], &[2.5, 7.5], &[17.0, 26.0, 41.0], &[24.0, 77.0], &[9.0, 51.0], &[9.0]]),
        (Tricky, [&[4.5], &[2.5, 6.5], &[36.0, 42.0, 48.0], &[12.0, 66.0], &[34.0, 66.0], &[1.0]]),
    ];
    for (deck, expected) in solutions {
        let hand = Hand::of(deck);
        for (step, answers) in STEPS.into_iter().zip(expected) {
            assert_eq!(hand.solution(step), answers, "{deck:?} {step:?}");
            assert_eq!(hand.check(step, answers), None);
            assert!(hand.check(step, &[]).is_some());
        }
        assert_eq!(hand.check(Sort, &hand.sorted), None);
        assert!(hand.check(Sort, &hand.dealt).is_some());
    }
}

#[test]
fn the_rules_give_different_boxes() {
    let even = Hand::of(Even);
    assert_eq!(even.lengths, [4.0, 8.0, 12.0, 166.0]);
    let ends = even.boxes.map(|each| (each.plot.q1, each.plot.q3));
    assert_eq!(ends, [(14.0, 34.0), (14.0, 34.0), (15.0, 32.0), (13.0, 36.0), (12.0, 30.0)]);
    let [halves, _, inclusive, ..] = Hand::of(Odd).boxes;
    assert_eq!((halves.outliers, inclusive.outliers), (vec![240.0], vec![51.0, 240.0]));
}

#[test]
fn a_wrong_order_is_named() {
    let cases: [(&[f64], _, _); 3] = [
        (&[200.0, 38.0, 30.0, 24.0, 20.0, 16.0, 12.0, 10.0], 0, Descending),
        (&[10.0, 12.0, 16.0, 20.0, 200.0, 24.0, 30.0, 38.0], 4, SortedAsText),
        (&[10.0, 12.0, 20.0, 16.0, 24.0, 30.0, 38.0, 200.0], 2, OutOfOrder { first: 20.0, second: 16.0 }),
    ];
    assert_slips(Even, Sort, &cases);
}

#[test]
fn a_wrong_cut_has_its_cards_counted() {
    assert_slips(Even, Halve, &[(&[4.0], 0, Uneven { before: 3, after: 4 })]);
    assert_slips(Odd, Halve, &[(&[4.5], 0, NoMiddleGap { before: 4, after: 5 })]);
    assert_slips(Even, Quarter, &[(&[2.5, 7.5], 1, Uneven { before: 3, after: 1 }), (&[4.5, 6.5], 0, OutsideHalf)]);
    assert_slips(Odd, Quarter, &[(&[3.0, 7.5], 0, KeptMiddleCard), (&[2.5, 7.0], 1, KeptMiddleCard)]);
}

#[test]
fn a_wrong_quartile_is_named() {
    let cases: [(&[f64], _, _); 7] = [
        (&[2.5, 4.5, 6.5], 0, GavePosition),
        (&[14.0, 24.0, 34.0], 1, GaveNeighbour),
        (&[14.0, 22.0, 36.0], 2, OtherConvention { rule: Rule::Exclusive }),
        (&[14.0, 43.8, 34.0], 1, GaveMean),
        (&[57.5, 105.0, 152.5], 0, SplitRange),
        (&[14.0, 23.0, 34.0], 1, NotAtCut),
        (&[14.0, f64::NAN, 34.0], 1, Missing),
    ];
    assert_slips(Even, Quartiles, &cases);
}

#[test]
fn a_wrong_fence_is_named() {
    assert_slips(Even, Fence, &[(&[190.0, 319.0], 0, WholeRange), (&[12.0, 64.0], 0, NotBoxLength)]);
    for (ms, slip) in
        [(30.0, OnlyReach), (54.0, OneRange), (52.0, FromElsewhere), (51.0, ScaledQuartile), (60.0, NotFence)]
    {
        assert_slips(Even, Fence, &[(&[20.0, ms], 1, slip)]);
    }
}

#[test]
fn a_wrong_whisker_is_named() {
    for (ms, slip) in [(64.0, WhiskerToFence), (200.0, WhiskerToOutlier), (30.0, StopsShort), (40.0, NotACard)] {
        assert_slips(Even, Whiskers, &[(&[10.0, ms], 1, slip)]);
    }
    assert_slips(Tricky, Whiskers, &[(&[18.0, 66.0], 0, WhiskerToFence), (&[34.0, 50.0], 1, StopsShort)]);
}

#[test]
fn a_card_on_the_fence_is_no_outlier() {
    let cases: [(&[f64], _, _); 3] =
        [(&[8.0, 1.0], 0, OnFence { value: 66.0 }), (&[2.0], 0, InsideFences { value: 34.0 }), (&[], 0, MissedOutlier)];
    assert_slips(Tricky, Outliers, &cases);
}
