//! No report of any tool passes for samples, and samples that only mention statistics stay samples.

use latency_engine::import::{ReadOptions, read};
use latency_engine::refusal::{Refusal, RefusalCode};
use latency_engine::run::Run;

/// Each report follows a line of `@@` and the name that its refusal gives, if any.
const REPORTS: &str = include_str!("../../../tests/fixtures/other-reports.txt");

fn run(text: &str) -> Result<Run, Refusal> {
    read(text.as_bytes(), &ReadOptions::default())
}

fn reports() -> impl Iterator<Item = (&'static str, &'static str)> {
    REPORTS.split("@@").skip(1).map(|report| report.split_once('\n').unwrap()).map(|(tool, text)| (tool.trim(), text))
}

fn is_refused_as_summary(text: &str) -> bool {
    run(text).is_err_and(|refusal| refusal.code == RefusalCode::UnknownSummary)
}

#[test]
fn a_report_is_refused_with_the_name_of_its_tool() {
    let is_right = |&(tool, text): &(&str, &str)| {
        is_refused_as_summary(text) && run(text).err().and_then(|refusal| refusal.text).unwrap_or_default() == tool
    };
    assert_eq!(reports().filter(|report| !is_right(report)).collect::<Vec<_>>(), []);
}

#[test]
fn no_excerpt_of_a_report_passes_for_samples() {
    let mut misread = Vec::new();
    for (_, text) in reports() {
        let lines: Vec<&str> = text.lines().collect();
        for excerpt in (3..lines.len()).flat_map(|length| lines.windows(length)).map(|lines| lines.join("\n")) {
            if run(&excerpt).is_ok_and(|run| !run.requests().is_empty() && run.source().notes.is_empty()) {
                misread.push(excerpt);
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn statistics_that_no_reader_accounts_for_are_refused() {
    let texts = [
        "Label,# Samples,Average,Median,90% Line,Min,Max\nhome,40,31,28,55,9,80\nTOTAL,40,31,28,55,9,80",
        "Etiqueta;# Muestras;Media;Mín;Máx\ninicio;40;31;9;80",
        "summary =    400 in 00:00:20 =   20.0/s Avg:    31 Min:     9 Max:    80 Err:     0 (0.00%)",
        "Timestamp,User Count,Name,50%,95%,Total Request Count\n1700000000,0,Aggregated,N/A,N/A,0",
        "endpoint,p95_ms\nhome,120\ncart,340",
        "endpoint,p50,p95\nhome,20,120\ncart,35,340\npay,80,900",
        "percentile,before,after\n50,12,11\n95,80,60\n99,200,170",
        "min 3, mean 12, max 80",
        "rtt min/avg/max/mdev = 0.034/0.050/0.074/0.007 ms",
        "p50: 12\np95: 80\nerror rate: 4%",
        "GET p50: 12\nPOST p95: 80",
        "Response size (bytes)\np50: 1200\np95: 8000",
        "p95 < 200 ms\np99 < 500 ms",
        "p50: 12\np95: N/A",
        "rpc_seconds{quantile=\"0.5\"} 0.02\nrpc_seconds{quantile=\"0.9\"} 0.06",
    ];
    assert_eq!(texts.into_iter().filter(|text| !is_refused_as_summary(text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn samples_that_mention_statistics_are_still_samples() {
    let texts = [
        "p50 and p95 of checkout\n21\n34\n480",
        "p50 and p95 of checkout\n21, 34, 480",
        "Checkout, p95 study\n21, 34, 480",
        "Calcula la media, la mediana y el percentil 95:\n21; 34; 480",
        "Calcula media, mediana, p95\n21; 34; 480",
        "21\n34\n480\np50: 34\np95: 435.4",
        "21, 34, 480\nn = 3\nmean: 178.3\nmin: 21\nmax: 480",
        "home: 21\ncart: 34\npay: 480\nmean: 178\nmax: 480",
        "Calcula el percentil 95 de: 21, 34, 480",
        "media = [21, 34, 480]",
        "Load test at 50 req/s\nlatencies: 21, 34, 480",
        "Time for request: 21 ms\nTime for request: 34 ms\nTime for request: 480 ms",
        "P10: 21\nP20: 480\nP30: 34",
        "P1: 21, P2: 34, P3: 480",
        "P61: 21\nP62: 34\nP63: 480",
        "1st: 21\n2nd: 34\n3rd: 480",
        "Request 1: 21 ms\nRequest 2: 34 ms\nRequest 3: 480 ms",
        "n = [21, 34, 480]",
        "samples: 21, 34, 480",
        "1 min 2 s\n1 min 5 s\n2 min 1 s",
        "latency_ms,cpu,p95 so far\n21,50%,21\n34,75%,33\n480,90%,435",
        "url,latency\n/p50,21\n/p95,34\n/p99,480",
        "kind,latency\nmedia/logo,21\nusers,34\nevents,480",
        "time,p95\n10:00:00,21\n10:01:00,34\n10:02:00,480",
        "p95\n21\n34\n480",
        "avg_ms\n21\n34\n480",
    ];
    let is_read = |text: &&str| run(text).is_ok_and(|run| run.requests().len() == 3);
    assert_eq!(texts.into_iter().filter(|text| !is_read(text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_series_of_statistics_or_a_chosen_column_is_left_to_the_tables() {
    assert!(!is_refused_as_summary("time,p50,p95,p99\n1,20,80,200\n2,21,85,190\n3,19,70,240"));
    let options = ReadOptions { column: Some("p95".into()), ..ReadOptions::default() };
    let chosen = read(b"endpoint,p50,p95\nhome,20,120\ncart,35,340\npay,80,900", &options);
    assert_eq!(chosen.unwrap().requests().len(), 3);
}

#[test]
fn our_own_exports_are_refused_as_such() {
    for text in [
        "\u{feff}\"Run report\"\r\n\"Item\",\"Value\"\r\n\"Requests\",20\r\n",
        "# Informe de la ejecución\n\n| Dato | Valor |\n| --- | --- |\n| Peticiones | 20 |",
        "تقرير التشغيل;;\nالبند;القيمة;\nالطلبات;20;",
    ] {
        assert_eq!(run(text).err().map(|refusal| refusal.code), Some(RefusalCode::OwnExport), "{text}");
    }
}
