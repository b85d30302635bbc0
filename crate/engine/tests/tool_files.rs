//! Each load tool's file of requests, as the tool wrote it and as people save it again.

use latency_engine::import::timestamp::Clock;
use latency_engine::import::{ReadOptions, read};
use latency_engine::note::{Joined, Note, TimeFault};
use latency_engine::refusal::RefusalCode;
use latency_engine::run::{Format, Outcome, Run};

/// 2024-03-25T14:05:09Z, when the fixtures start.
const START: f64 = 1_711_375_509_000.0;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn run(text: &str) -> Run {
    read(text.as_bytes(), &ReadOptions::default()).unwrap_or_else(|refusal| panic!("{refusal:?} for {text}"))
}

fn refusal(text: &str) -> (RefusalCode, Option<u32>) {
    read(text.as_bytes(), &ReadOptions::default())
        .map(|_| ())
        .map_err(|refusal| (refusal.code, refusal.line))
        .unwrap_err()
}

/// Each duration, with `!` after a failure and `?` after a timeout.
fn requests(run: &Run) -> Vec<String> {
    let marks = |outcome| ["", "!", "?"][outcome as usize];
    let ms = |ms: Option<f64>| ms.map(|ms| ms.to_string()).unwrap_or_default();
    run.requests().iter().map(|each| ms(each.duration.map(|ms| ms.get())) + marks(each.outcome)).collect()
}

#[rustfmt::skip]
const FILES: &[(&str, Format, &str, &str, Option<f64>)] = &[
    ("jmeter.csv", Format::JmeterCsv, "120 1340 35! 3001? 900! 87", "home https://shop.test/cart pay", Some(START)),
    ("jmeter-spanish-sheet.csv", Format::JmeterCsv, "120 1340 35!", "inicio carrito pago", Some(START)),
    ("jmeter-arabic-sheet.csv", Format::JmeterCsv, "120 1340 35!", "الرئيسية السلة الدفع", Some(START)),
    ("jmeter-sub-results.csv", Format::JmeterCsv, "120 85 210 100!", "Login Cart Buy-0 Buy-1", Some(START)),
    ("jmeter-table.tsv", Format::JmeterTable, "120 35! 1340", "home pay", Some(50_709_250.0)),
    ("vegeta.csv", Format::VegetaCsv, "120.5 2.5! 2001? 48.25", "GET http://shop.test/item/{id} POST http://shop.test/pay", Some(START)),
    ("k6.csv", Format::K6Csv, "120.512345 0.75! 2000.25? 48.25", "GET home GET pay GET http://shop.test/cart", Some(START)),
    ("hey.csv", Format::HeyCsv, "12.1 0.9! 1250", "", Some(1.0)),
    ("ab.tsv", Format::AbTsv, "9 31 1250", "", Some(START)),
    ("gatling-3.log", Format::Gatling, "120 35! 3001?", "home pay", Some(START)),
    ("gatling-2.log", Format::Gatling, "120 35!", "home pay", Some(START)),
    ("curl-phases.txt", Format::Curl, "120.5 2.5! 2001? 48.25", "", None),
    ("curl-blocks.txt", Format::Curl, "120.5 2.5!", "", None),
    ("curl-totals.txt", Format::Curl, "120.5 2.5! 2001? 48.25", "", None),
    ("ping-linux.txt", Format::Ping, "12.4 ! 250 ?", "", None),
    ("ping-macos.txt", Format::Ping, "12.412 ? 14.25", "", None),
    ("ping-windows-spanish.txt", Format::Ping, "14 ? ! 1", "", None),
    ("table-with-endpoints.csv", Format::Table, "120 ! 48.25", "/cart /pay", Some(START)),
];

#[test]
fn each_file_gives_its_requests_labels_and_start() {
    for &(name, format, expected, labels, start) in FILES {
        let run = run(&fixture(name));
        assert_eq!((run.source().format, requests(&run).join(" ")), (format, expected.into()), "{name}");
        assert_eq!(run.requests().labels.names().join(" "), labels, "{name}");
        assert_eq!(run.span().map(|span| span.start), start, "{name}");
    }
}

#[test]
fn notes_say_what_a_format_cannot_tell() {
    let notes = [
        ("jmeter.csv", Note::TransactionsSkipped { count: 1 }),
        ("hey.csv", Note::TimeoutsUnlisted),
        ("ab.tsv", Note::OutcomesUnknown),
        ("ping-windows-spanish.txt", Note::UnderOneMs { count: 1 }),
    ];
    for (name, note) in notes {
        assert_eq!(run(&fixture(name)).source().notes, [note], "{name}");
    }
}

#[test]
fn saving_again_changes_nothing() {
    for &(name, _, expected, ..) in FILES {
        let text = fixture(name);
        for saved in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\n\n"),
            format!("Load test\n\n{text}"),
            text.trim_end().into(),
        ] {
            assert_eq!(requests(&run(&saved)).join(" "), expected, "{saved}");
        }
    }
    for name in ["jmeter.csv", "jmeter-sub-results.csv", "jmeter-table.tsv", "k6.csv", "hey.csv", "ab.tsv"] {
        let (text, clean) = (fixture(name), requests(&run(&fixture(name))));
        let semicolons = text.replace([',', '\t'], ";").replace('.', ",");
        for saved in [text.split_once('\n').unwrap().1, &text.to_uppercase(), &semicolons] {
            assert_eq!(requests(&run(saved)), clean, "{saved}");
        }
        // Enough runs to pass the head, and to be skimmed.
        assert_eq!(requests(&run(&format!("\u{feff}{text}").repeat(400))), vec![clean; 400].concat(), "{name}");
    }
}

#[test]
fn a_hamza_written_apart_changes_nothing() {
    let text = fixture("jmeter-arabic-sheet.csv");
    for failure in ["خطا\u{654}", "خاطئ", "خاطي\u{654}"] {
        assert_eq!(requests(&run(&text.replace("خطأ", failure))).join(" "), "120 1340 35!", "{failure}");
    }
}

#[test]
fn a_footer_of_totals_is_no_request() {
    let rows = fixture("ab.tsv").repeat(600);
    let run = run(&format!("{rows}Total\t5134126530\t4\t1286\t1290\t1275\n{}", "\n".repeat(99)));
    assert_eq!(run.requests().len(), 1800);
}

#[test]
fn colours_and_no_break_spaces_change_nothing() {
    for name in ["gatling-3.log", "curl-totals.txt", "curl-phases.txt", "ping-linux.txt"] {
        let copied = fixture(name).replace(' ', "\u{a0}").replace('\n', "\x1b[0m\n\x1b[32m");
        assert_eq!(requests(&run(&copied)), requests(&run(&fixture(name))), "{name}");
    }
}

#[test]
fn a_late_curl_error_still_marks_its_request() {
    let run = run(&("0.010000\n".repeat(1000) + &fixture("curl-totals.txt")));
    assert_eq!(requests(&run)[999..].join(" "), "10 120.5 2.5! 2001? 48.25");
}

#[test]
fn an_appended_run_may_have_other_columns() {
    let both = fixture("jmeter.csv") + &fixture("jmeter-spanish-sheet.csv");
    assert_eq!(requests(&run(&both)).join(" "), "120 1340 35! 3001? 900! 87 120 1340 35!");
}

#[test]
fn a_cut_never_gives_a_shorter_number_or_a_success() {
    for name in [
        "jmeter.csv",
        "jmeter-table.tsv",
        "vegeta.csv",
        "k6.csv",
        "hey.csv",
        "ab.tsv",
        "gatling-3.log",
        "curl-phases.txt",
        "curl-totals.txt",
        "ping-macos.txt",
    ] {
        let (text, whole) = (fixture(name), requests(&run(&fixture(name))));
        for end in text.match_indices('\n').nth(1).unwrap().0..text.len() {
            let Ok(cut) = read(&text.as_bytes()[..end], &ReadOptions::default()) else { continue };
            for (read, true_one) in requests(&cut).iter().zip(&whole) {
                // The words that make a failure a timeout may be what was cut.
                let is_untimed = read.len() == 1;
                assert!(
                    read == true_one || *read == true_one.replace('?', "!") || is_untimed,
                    "{read} in {}",
                    &text[..end]
                );
            }
        }
    }
}

#[test]
fn a_cut_is_named_with_its_line() {
    let cut = fixture("hey.csv") + "0.01";
    assert!(run(&cut).source().notes.contains(&Note::CutShort { line: 5 }));
    assert_eq!(refusal(&format!("{cut}\n{}", fixture("hey.csv"))), (RefusalCode::IncompleteRecord, Some(5)));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    assert_eq!(refusal("\0\0\0\0\u{6}3.14.0\0\0").0, RefusalCode::GatlingBinary);
    assert_eq!(
        refusal(&fixture("gatling-3.log").replace("1711375509120", "1,7E+12")),
        (RefusalCode::RoundedTimes, Some(3))
    );
    assert_eq!(refusal(&fixture("jmeter.csv").replace("true", "perhaps")), (RefusalCode::UnclearOutcome, Some(2)));
    assert_eq!(refusal(&fixture("k6.csv").replace("120.512345", "120.512.345")), (RefusalCode::MixedNotation, Some(3)));
}

#[test]
fn every_spelling_of_a_time_gives_the_same_moment() {
    let spellings = "1711375509|1711375509000|1711375509000000|1711375509000000000|1.711.375.509.000|1.711375509E+12|\
        2024-03-25T14:05:09Z|2024-03-25T08:35:09.000-05:30|2024-03-25 17:05:09 +0300|2024/03/25 14:05:09,000|\
        25/03/2024 2:05:09 p. m.|3/25/24 2:05:09 PM|25.03.2024 14:05:09|Mon Mar 25 14:05:09 2024|25-mar-2024 14:05:09|\
        ٢٥ مارس ٢٠٢٤ ٢:٠٥:٠٩ م";
    for text in spellings.split('|') {
        assert_eq!(Clock::default().read(text.as_bytes(), 1), Some(START), "{text}");
    }
}

fn at_times(first: &str, second: &str) -> Run {
    run(&format!("timeStamp;elapsed;label;success\n{first};10;a;true\n{second};20;a;false\n"))
}

#[test]
fn a_later_date_settles_day_and_month() {
    let run = at_times("03/12/2024 23:59:59", "03/13/2024 00:00:01");
    assert_eq!(run.span().unwrap().window().unwrap().start, "2024-03-12T23:59:59.000Z");
    assert_eq!(run.source().notes, []);
}

#[test]
fn unclear_times_are_named_and_leave_the_durations() {
    let cases = [
        ("03/04/2024 23:59:59", "03/05/2024 00:00:01", TimeFault::DayOrMonth, Some(2020.0)),
        ("1,7E+12", "1,7E+12", TimeFault::Rounded, None),
        ("25/03/2024 14:05", "25/03/2024 14:05", TimeFault::Rounded, None),
        ("31/02/2024 14:05:09", "25/03/2024 14:05:09", TimeFault::Unreadable, None),
    ];
    for (first, second, cause, end) in cases {
        let run = at_times(first, second);
        assert_eq!(run.source().notes, [Note::UnclearTimes { line: 2, text: first.into(), cause }]);
        assert_eq!(run.span().map(|span| span.end), end);
        assert_eq!((requests(&run).join(" "), run.requests().get(1).outcome), ("10 20!".into(), Outcome::Failed));
    }
}

#[test]
fn k6_stamps_the_end_of_a_request() {
    for (row, start) in [
        ("1711375509;2000.25", START - 2000.0),
        ("1711375509;2000,25", START - 2000.0),
        ("1711375509;120.5", START),
        ("1711375509250;120.5", START + 129.5),
    ] {
        let run = run(&format!("metric_name;timestamp;metric_value\nhttp_req_duration;{row}\n"));
        assert_eq!(run.span().map(|span| span.start), Some(start), "{row}");
    }
}

#[test]
fn k6_keeps_the_methods_of_one_url_apart() {
    let rows = [("GET", "/cart"), ("POST", "/cart"), ("POST", "POST /cart")];
    let csv = rows.map(|(method, name)| format!("http_req_duration,5,{method},{name}\n")).concat();
    let tags = rows.map(|(method, name)| format!(r#"{{"method":"{method}","name":"{name}"}}"#));
    let json = tags.map(|tags| format!(r#"{{"metric":"http_req_duration","data":{{"value":5,"tags":{tags}}}}}"#));
    for text in [format!("metric_name,metric_value,method,name\n{csv}"), json.join("\n")] {
        assert_eq!(run(&text).requests().labels.names(), ["GET /cart", "POST /cart"]);
    }
}

#[test]
fn vegeta_is_read_under_a_header_and_from_older_versions() {
    let header = "timestamp,code,latency,bytes_out,bytes_in,error,body,attack,seq,method,url,headers\n";
    assert_eq!(requests(&run(&(header.to_owned() + &fixture("vegeta.csv")))).join(" "), "120.5 2.5! 2001? 48.25");
    let old = "1711375509000000000,200,120500000,0,2,\n1711375509100000000,0,2500000,0,0,connection refused\n";
    assert_eq!(requests(&run(old)).join(" "), "120.5 2.5!");
}

#[test]
fn jmeters_table_is_read_in_spanish_and_without_its_icons() {
    let spanish = "Muestra #\tTiempo de comienzo\tNombre del hilo\tEtiqueta\tTiempo de Muestra (ms)\tEstado\tLatency\n\
        1\t14:05:09.250\tHilos 1-1\tinicio\t120\tÉxito\t100\n2\t14:05:10.100\tHilos 1-2\tpago\t35\tAlerta\t30\n";
    assert_eq!(requests(&run(spanish)).join(" "), "120 35!");
    let bare = run(&spanish.replace("Éxito", "").replace("Alerta", ""));
    assert_eq!((requests(&bare).join(" "), &bare.source().notes[..]), ("120 35".into(), &[Note::OutcomesUnknown][..]));
}

#[test]
fn joined_hey_files_ran_together_unless_told_otherwise() {
    let header = "response-time,status-code,offset\n";
    let rows: Vec<String> = (0..20).map(|row| format!("0.0500,200,{:.4}\n", f64::from(row) * 0.05)).collect();
    let one = header.to_owned() + &rows.concat();
    for text in [one.repeat(3), header.to_owned() + &rows.concat().repeat(3), one.repeat(3) + header] {
        for (joined, chosen, end) in [(None, Joined::Together, 1000.0), (Some(Joined::InTurn), Joined::InTurn, 3000.0)]
        {
            let run = read(text.as_bytes(), &ReadOptions { joined, ..ReadOptions::default() }).unwrap();
            assert_eq!(run.source().notes, [Note::TimeoutsUnlisted, Note::RunsJoined { count: 3, chosen }]);
            assert_eq!(run.span().map(|span| span.end), Some(end));
        }
    }
    let shuffled: String = (1..=20).map(|row| &*rows[row * 7 % 20]).collect();
    assert_eq!(run(&(header.to_owned() + &shuffled)).source().notes, [Note::TimeoutsUnlisted]);
}

#[test]
fn vegeta_keeps_its_durations_where_a_spreadsheet_spoiled_the_times() {
    for time in ["1.71138E+18", "\"1,71138E+18\"", "\"1,711,375,509,000,000,000\"", ""] {
        let text = fixture("vegeta.csv").replace("1711375509000000000", time);
        assert_eq!(requests(&run(&text)).join(" "), "120.5 2.5! 2001? 48.25", "{time}");
    }
    let grouped = fixture("vegeta.csv").replace("120500000", "\"120,500,000\"");
    assert_eq!(requests(&run(&grouped)).join(" "), "120.5 2.5! 2001? 48.25");
}

#[test]
fn vegetas_first_body_may_be_longer_than_the_head() {
    let text = fixture("vegeta.csv").replace("b2s=", &"QUJD".repeat(20_000));
    assert_eq!(requests(&run(&text)).join(" "), "120.5 2.5! 2001? 48.25");
}
