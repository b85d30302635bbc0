//! What to report about a run: each goal's verdict, the bottleneck, and what to ask next.

use super::judge_a_run::Counts;
use super::*;
use crate::analysis::{Bottleneck, Goal, Resources, RunFinding, Tally, Verdict};
use crate::stats::Percent;

/// In the order of [`Verdict`].
pub const VERDICTS: [Id; 3] = ["met", "missed", "undecided"];

/// Each limit, its option, and the question that it raises.
pub const LIMITS: [(Bottleneck, Id, Id); 5] = [
    (Bottleneck::GeneratorCpu, "generator", "more-generators"),
    (Bottleneck::PoolQueue, "pool", "same-pool"),
    (Bottleneck::AppCpu, "app", "same-cpu"),
    (Bottleneck::DatabaseCpu, "database", "same-cpu"),
    (Bottleneck::NotFound, "none", "more-users"),
];

/// Draws and gives resources of which these are at their limit.
fn resources(draft: &mut Draft, busy: &[Id]) -> Resources {
    let mut cpu = |name, written, resource| {
        let (low, high) = if busy.contains(&resource) { (91, 96) } else { (20, 70) };
        Some(draft.given_whole(name, written, low, high))
    };
    let app_cpu = cpu("appCpu", 92, "app");
    let database_cpu = cpu("databaseCpu", 35, "database");
    let generator_cpu = cpu("generatorCpu", 40, "generator");
    draft.given("appPeak", app_cpu.map_or(0.0, |share| (share + 6.0).min(100.0)));
    let waiting = if busy.contains(&"pool") { draft.whole(0, 10, 40) } else { 0.0 };
    let pool_waiting = Some(draft.given("waiting", waiting));
    Resources { app_cpu, database_cpu, generator_cpu, pool_waiting, ..Resources::default() }
}

/// Draws a run with one of these populations and one of these sets of busy resources, which it hands back with the
/// finding. Asks for each goal's verdict.
pub fn ask_verdicts(draft: &mut Draft, populations: &[Id], busy: &[&'static [Id]]) -> (RunFinding, &'static [Id]) {
    let counts = Counts::draw(draft);
    let Counts { seconds, sent, ref failures } = counts;
    draft.given_whole("users", 60, 80, 200);
    let median = Some(draft.given_whole("median", 180, 120, 420));
    let population = draft.pick("all", populations);
    draft.given_fact("population", Fact::Text(population));
    let busy = draft.pick(&["app"][..], busy);
    let resources = resources(draft, busy);
    let offered = counts.rates(0.0).0;
    let spare = draft.pick(5.0, &[0.0, 1.0, 5.0, 10.0]);
    let goals = [
        Goal::ThroughputAtLeast(draft.given("throughputGoal", offered - spare)),
        Goal::ErrorsUnder(draft.given_whole("errorGoal", 1, 1, 5)),
        Goal::PercentileUnder(Percent::MEDIAN, draft.given("medianGoal", 300.0)),
    ];
    let tally = Tally { seconds, sent, failures, median, median_includes_errors: population == "all", resources };
    let Ok(finding) = tally.finding(&goals) else { unreachable!() };
    let is_invalid = finding.bottleneck == Bottleneck::GeneratorCpu;

    // Each goal, and the mistake that would make it look met.
    let questions = [
        ("throughput", "counted-failures"),
        ("errors", if goals[1].is_met_by(counts.rates(failures[1]).1) { "only-5xx" } else { "misjudged" }),
        ("latency", "misjudged"),
    ];
    for ((name, flattering), target) in questions.into_iter().zip(&finding.targets) {
        let (if_met, if_missed) = match target.verdict {
            _ if is_invalid => ("invalid-run", "invalid-run"),
            Verdict::Undecided => ("includes-errors", "includes-errors"),
            _ => (flattering, "misjudged"),
        };
        draft
            .choice(name, VERDICTS[target.verdict as usize])
            .option("met", if_met)
            .option("missed", if_missed)
            .option("undecided", "can-be-judged")
            .in_order(&VERDICTS);
    }
    (finding, busy)
}

/// Asks which of `limits` held the run back, and what to ask next.
pub fn ask_limit(draft: &mut Draft, found: Bottleneck, limits: &[(Bottleneck, Id, Id)], busy: &[Id]) {
    let Some(&(_, limit, question)) = limits.iter().find(|each| each.0 == found) else { unreachable!() };
    let bottleneck = draft.choice("bottleneck", limit);
    for &(_, other, _) in limits {
        let code = match other {
            _ if busy.contains(&other) => "outranked",
            "pool" => "no-queue",
            "none" => "missed-limit",
            _ => "has-headroom",
        };
        bottleneck.option(other, code);
    }
    let next = draft.choice("next", question).option("more-users", "only-queues");
    for &(.., other) in limits {
        next.option(other, "other-resource");
    }
}

pub fn draw(draft: &mut Draft) {
    let busy: [&[Id]; 7] = [&["app"], &["app"], &["database"], &["database"], &["pool"], &["pool"], &["generator"]];
    let (finding, _) = ask_verdicts(draft, &["all", "ok"], &busy);
    ask_limit(draft, finding.bottleneck, &LIMITS[..4], &[]);
}
