use latency_engine::exercise::Variant;
use latency_engine::exercise::steps::StepMark::{self, *};
use latency_engine::exercise::steps::{GuidedSteps, StepName};
use latency_engine::stats::{Method, Working};

/// `texts` fill the steps' fields in order.
fn steps(variant: &Variant, texts: &[&str]) -> GuidedSteps {
    let empty = GuidedSteps::of(variant, &|_| None, false).unwrap();
    let names: Vec<_> = empty.steps.iter().flat_map(|step| &step.fields).map(|(name, _)| *name).collect();
    assert_eq!(names.len(), texts.len());
    let reply = |name: &str| Some(texts[names.iter().position(|each| *each == name)?].to_owned());
    GuidedSteps::of(variant, &reply, false).unwrap()
}

fn marks(variant: &Variant, texts: &[&str]) -> Vec<Option<StepMark>> {
    steps(variant, texts).steps.iter().map(|step| step.mark).collect()
}

fn by_hand(fits: impl Fn(&Working) -> bool) -> Variant {
    let mut variants = (1..).map(|seed| Variant::draw("percentile-by-hand", seed).unwrap());
    variants.find(|variant| fits(variant.working.as_ref().unwrap())).unwrap()
}

#[test]
fn a_slip_is_told_at_its_step_and_carried_forward() {
    // The inclusive p95 of 8, 9, 10, 10, 11, 12, 12, 13, 14, 250.
    let ten = Variant::draw("percentile-by-hand", 0).unwrap();
    for (texts, expected, slip) in [
        (["9.55", "14", "250", "143.8"], [Right, Right, Right], None),
        (["9,6", "14", "250", "143.8"], [Right, Right, Right], None),
        (["8.55", "13", "14", "13.55"], [CountedFromZero, Follows, Follows], Some(StepName::Position)),
        (["10.45", "14", "250", "356.2"], [OtherFormula, Right, Follows], Some(StepName::Position)),
        (["10", "250", "250", "250"], [Rounded, Follows, Follows], Some(StepName::Position)),
        (["856", "1", "2", "3"], [UsedPercent, Wrong, Wrong], Some(StepName::Position)),
        (["9.55", "9", "10", "9.55"], [Right, GavePositions, Follows], Some(StepName::Neighbours)),
        (["9.55", "13", "14", "13.55"], [Right, OneOff, Follows], Some(StepName::Neighbours)),
        (["9.55", "14", "250", "132"], [Right, Right, Halfway], Some(StepName::Value)),
        (["9.55", "14", "250", "250"], [Right, Right, NotInterpolated], Some(StepName::Value)),
        (["soon", "14", "", "150"], [Unreadable, Unreadable, Wrong], Some(StepName::Position)),
    ] {
        assert_eq!(marks(&ten, &texts), expected.map(Some), "{texts:?}");
        assert_eq!(steps(&ten, &texts).slip, slip, "{texts:?}");
    }
    assert_eq!(marks(&ten, &["", "14", "250", ""]), [None, Some(Right), None]);
}

#[test]
fn a_position_past_the_end_is_right_and_the_line_goes_on() {
    let variant = by_hand(|working| working.weight > 1.0);
    let Working { position, lower, upper, .. } = variant.working.clone().unwrap();
    let short = (lower.value + position.fract() * (upper.value - lower.value)).to_string();
    let [position, lower, last] = [position, lower.value, upper.value].map(|figure| figure.to_string());
    assert_eq!(marks(&variant, &[&position, &lower, &last, &last]), [Right, Right, StoppedAtEnd].map(Some));
    assert_eq!(marks(&variant, &[&position, &last, &last, &last]), [Right, StoppedAtEnd, Follows].map(Some));
    assert_eq!(marks(&variant, &[&position, &lower, &last, &short]), [Right, Right, DecimalsOnly].map(Some));
}

#[test]
fn nearest_rank_rounds_up() {
    let variant = by_hand(|working| {
        let before = working.sorted[working.lower.rank.saturating_sub(2)];
        working.method == Method::NearestRank && working.position.fract() > 0.0 && before.value < working.value
    });
    let Working { position, lower, sorted, .. } = variant.working.clone().unwrap();
    let texts = [position, position.floor(), sorted[lower.rank - 2].value].map(|figure| figure.to_string());
    assert_eq!(marks(&variant, &texts.each_ref().map(String::as_str)), [Right, NotRoundedUp, Follows].map(Some));
}

#[test]
fn the_worked_solution_is_right_at_every_step() {
    for kind in ["percentile-by-hand", "which-call", "timeout-is-not-zero"] {
        for seed in 0..300 {
            let variant = Variant::draw(kind, seed).unwrap();
            let Working { method, position, lower, upper, value, .. } = variant.working.clone().unwrap();
            let middle =
                if method == Method::NearestRank { vec![lower.rank as f64] } else { vec![lower.value, upper.value] };
            let texts: Vec<_> =
                [&[position], &middle[..], &[value]].concat().iter().map(|x| format!("{x:.2}")).collect();
            let texts: Vec<_> = texts.iter().map(String::as_str).collect();
            assert_eq!(marks(&variant, &texts), [Some(Right); 3], "{kind}, seed {seed}");
        }
    }
}

#[test]
fn only_a_percentile_of_a_visible_list_has_steps() {
    for kind in ["combine-windows", "curl-phases"] {
        assert_eq!(GuidedSteps::of(&Variant::draw(kind, 1).unwrap(), &|_| None, false), None, "{kind}");
    }
}
