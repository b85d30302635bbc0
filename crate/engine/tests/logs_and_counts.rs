//! What logs and counted data give beyond their durations, and how long ones are read.

use latency_engine::import::{Import, OnInvalid, ReadOptions, read};
use latency_engine::note::Note;
use latency_engine::refusal::{Refusal, RefusalCode};
use latency_engine::run::{Outcome, Population, Request, Run};
use serde_json::json;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn reading(text: &str) -> Result<Run, Refusal> {
    read(text.as_bytes(), &ReadOptions::default())
}

fn successes(run: &Run) -> Vec<f64> {
    run.requests().column(Population::Ok).to_vec()
}

#[test]
fn a_log_gives_outcomes_starts_and_endpoints_and_keeps_no_client() {
    for name in ["nginx.log", "application.log", "iis.log"] {
        let run = reading(&fixture(name)).unwrap();
        assert_eq!((successes(&run), run.counts().failed), (vec![21.0, 34.0, 1480.0], Some(1)), "{name}");
        assert_eq!(run.requests().labels.names(), ["GET /cart", "POST /pay", "GET /item/{id}"], "{name}");
        assert_eq!(run.span().unwrap().window().unwrap().start, "2031-03-25T13:05:09.000Z", "{name}");
        let kept = json!(run.source()).to_string();
        assert!(["192.0.2", "ana", "secret"].iter().all(|private| !kept.contains(private)), "{kept}");
    }
}

#[test]
fn a_line_of_a_log_that_gives_no_request_is_counted() {
    assert_eq!(
        reading(&fixture("application.log")).unwrap().source().notes,
        [Note::LinesSkipped { line: 1, count: 1 }]
    );
}

#[test]
fn a_column_to_choose_comes_with_the_first_rows() {
    let refusal = reading("/a\t12\t900\n/b\t15\t1037\n/c\t240\t88\n/d\t9\t120\n/e\t11\t130").unwrap_err();
    let preview = refusal.preview.unwrap();
    assert_eq!(refusal.choices.unwrap(), ["2", "3"]);
    assert_eq!(preview.columns, ["1", "2", "3"]);
    assert_eq!(preview.rows, [["/a", "12", "900"], ["/b", "15", "1037"], ["/c", "240", "88"], ["/d", "9", "120"]]);
}

#[test]
fn the_series_of_a_histogram_add_up_and_a_later_scrape_replaces_an_earlier() {
    let once = fixture("prometheus.txt");
    let run = reading(&format!("{}{once}", once.replace("} 9", "} 8"))).unwrap();
    let histogram = run.histogram().unwrap();
    assert_eq!(histogram.buckets.iter().map(|bucket| bucket.count).collect::<Vec<_>>(), [44, 45, 10, 1]);
    assert_eq!((histogram.sum, histogram.failed), (Some(6250.0), Some(4)));
}

#[test]
fn one_of_several_histograms_is_chosen_by_name() {
    let text =
        format!("{}db_seconds_bucket{{le=\"1\"}} 7\ndb_seconds_bucket{{le=\"+Inf\"}} 7\n", fixture("prometheus.txt"));
    assert_eq!(reading(&text).unwrap_err().choices.unwrap(), ["db_seconds", "shop_request_duration_seconds"]);
    let options = ReadOptions { column: Some("db_seconds".into()), ..ReadOptions::default() };
    assert_eq!(read(text.as_bytes(), &options).unwrap().counts().total, Some(7));
}

#[test]
fn buckets_without_their_total_are_refused() {
    let refusal = reading("a_seconds_bucket{le=\"0.1\"} 4\na_seconds_bucket{le=\"0.5\"} 7").unwrap_err();
    assert_eq!(refusal.code, RefusalCode::IncompleteSummary);
}

#[test]
fn the_first_of_heys_bars_is_the_fastest_request() {
    let run = reading(&fixture("hey-bars.txt")).unwrap();
    let edges: Vec<_> =
        run.histogram().unwrap().buckets.iter().map(|it| (it.low, it.high.unwrap(), it.count)).collect();
    assert_eq!(edges, [(8.0, 8.0, 1), (8.0, 55.0, 90), (55.0, 102.0, 7), (102.0, 149.0, 2)]);
}

#[test]
fn a_bad_row_is_set_aside_with_its_count() {
    let options = ReadOptions { invalid: OnInvalid::Quarantine, ..ReadOptions::default() };
    let run = read(b"ms,count\n10,2\n1O,50\n20,x\n30,1", &options).unwrap();
    assert_eq!((successes(&run), run.counts().rejected), (vec![10.0, 10.0, 30.0], 2));
}

/// One byte at a time, no short cut has a whole line to take.
fn requests_bytewise(text: &str) -> Vec<Request> {
    let mut import = Import::new(ReadOptions::default());
    text.bytes().for_each(|byte| import.push(&[byte]).unwrap());
    import.finish().unwrap().requests().iter().collect()
}

#[test]
fn a_long_list_with_units_is_read_exactly() {
    let forms = [("21.5 ms", 21.5), ("0.034s", 34.0), ("480µs", 0.48), ("7 us", 0.007), ("900 ns", 0.0009), ("3", 3.0)];
    let (lines, values): (Vec<_>, Vec<_>) = forms.into_iter().cycle().take(12_000).unzip();
    let text = lines.join("\n");
    assert_eq!(successes(&reading(&text).unwrap()), values);
    assert_eq!(reading(&format!("{text}\n12 sheep\n")).unwrap_err().line, Some(12_001));
}

#[test]
fn a_long_table_is_read_alike_with_and_without_its_short_cut() {
    let rows = ["200,21.5", "503,5", " 200 , 34 ", "200,-", "timeout,", "200,1.5 s", "\"200\",8"];
    let row = |at: usize| format!("2031-03-25T13:05:{:02}Z,/item/{at},{}\n", at % 60, rows[at % rows.len()]);
    let text = format!("time,path,status,latency_ms\n{}Total,,,9\n", (0..3500).map(row).collect::<String>());
    let run = reading(&text).unwrap();
    let requests: Vec<_> = run.requests().iter().collect();
    assert_eq!(successes(&run), [21.5, 34.0, 1500.0, 8.0].repeat(500));
    assert_eq!(requests.iter().filter(|request| request.outcome == Outcome::Timeout).count(), 500);
    assert!(run.source().notes.contains(&Note::EmptyCells { count: 500 }));
    assert_eq!(requests, requests_bytewise(&text));
}
