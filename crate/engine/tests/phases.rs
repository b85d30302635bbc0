use latency_engine::exercise::{Fact, Variant};
use latency_engine::import::curl_times;
use latency_engine::phases::{Phases, TimingMarks, Waterfall};
use latency_engine::refusal::RefusalCode;

const EXAMPLE: Phases = Phases { dns: 12.0, tcp: 18.0, tls: 31.0, waiting: 183.0, download: 45.0 };

const MARKS: TimingMarks = TimingMarks {
    domain_lookup_start: 1000.1,
    domain_lookup_end: 1012.1,
    connect_start: 1015.1,
    secure_connection_start: 1033.1,
    connect_end: 1064.1,
    request_start: 1070.1,
    response_start: 1253.1,
    response_end: 1298.1,
};

fn read(line: &str) -> Result<Phases, RefusalCode> {
    Phases::from_times(curl_times(line).map_err(|refusal| refusal.code)?)
}

#[test]
fn every_spelling_gives_the_same_phases() {
    for line in [
        "0.012, 0.030, 0.061, 0.244, 0.289",
        "0.012,0.030,0.061,0.244,0.289",
        "0,012 0,030 0,061 0,244 0,289",
        "0,012000;0,030000;0,061000;0,244000;0,289000\n",
        "0.012\n0.030\n0.061\n0.244\n0.289",
        "٠٫٠١٢ ٠٫٠٣٠ ٠٫٠٦١ ٠٫٢٤٤ ٠٫٢٨٩",
        "12ms 30ms 61ms 244ms 289ms",
        "dns=0.012 tcp=0.030 tls=0.061 ttfb=0.244 total=0.289",
        "total=0,289 ttfb=0,244 code=200 dns=0,012 tcp=0,030 tls=0,061",
        "dns_ms=12 tcp_ms=30 tls_ms=61 ttfb_ms=244 total_ms=289",
        "time_namelookup: 0.012s\r\ntime_connect: 0.030s\r\ntime_appconnect: 0.061s\r\ntime_pretransfer: 0.062s\r\n\
         time_redirect: 0.000s\r\ntime_starttransfer: 0.244s\r\n-----\r\ntime_total: 0.289s",
    ] {
        assert_eq!(read(line), Ok(EXAMPLE), "{line}");
    }
}

#[test]
fn a_browsers_marks_give_the_phases_without_its_waits() {
    let from = |secure_connection_start| Phases::from_marks(TimingMarks { secure_connection_start, ..MARKS });
    assert_eq!(from(1033.1), EXAMPLE);
    assert_eq!(from(0.0), Phases { tcp: 49.0, tls: 0.0, ..EXAMPLE });
    for secure_connection_start in [0.0, 400.0, 1000.1] {
        let reused = Phases::from_marks(TimingMarks {
            domain_lookup_end: 1000.1,
            connect_start: 1000.1,
            secure_connection_start,
            connect_end: 1000.1,
            ..MARKS
        });
        assert_eq!(reused.times(), [0.0, 0.0, 0.0, 183.0, 228.0]);
    }
}

#[test]
fn a_curl_report_reads_back_with_the_same_set_up() {
    let report = Phases { dns: 12.04, tcp: 18.04, ..EXAMPLE }.curl_report().unwrap();
    assert_eq!(report.line, "dns=0.0120 tcp=0.0301 tls=0.0611 ttfb=0.2441 total=0.2891");
    assert_eq!(report.set_up, read(&report.line).unwrap().set_up());
    assert!((report.set_up - 61.1).abs() < 1e-9);
}

#[test]
fn impossible_phases_have_no_curl_report() {
    let instant = Phases { dns: 0.0, tcp: 0.0, tls: 0.0, waiting: 0.0, download: 1.0 };
    for phases in [instant, Phases { dns: -1.0, ..EXAMPLE }, Phases { download: -1.0, ..EXAMPLE }] {
        assert_eq!(phases.curl_report(), None, "{phases:?}");
    }
}

#[test]
fn a_skipped_step_takes_no_time() {
    let plain = Phases { tls: 0.0, waiting: 214.0, ..EXAMPLE };
    assert_eq!(read("0,012 0,030 0 0,244 0,289"), Ok(plain));
    assert_eq!(plain.times(), [12.0, 30.0, 0.0, 244.0, 289.0]);
    assert_eq!(Waterfall::of(plain, Some(80.0), false).floor, 160.0);
    let reused = read("0.000020 0.000000 0.000000 0.183020 0.228020").unwrap();
    assert_eq!(reused, Phases { dns: 0.02, tcp: 0.0, tls: 0.0, ..EXAMPLE });
    assert!(!Waterfall::of(reused, Some(80.0), true).is_modelled);
}

#[test]
fn what_is_not_one_answered_request_is_refused() {
    let line = "dns=0.012 tcp=0.030 tls=0.061 ttfb=0.244 total=0.289\n";
    for (text, code) in [
        ("0.012 0.018 0.031 0.183 0.045", RefusalCode::TimesOutOfOrder),
        ("0.012 0.030 0.061 0.244 0", RefusalCode::TimesOutOfOrder),
        ("0.012 0.030 0 0 2.001", RefusalCode::NoResponse),
        (&["curl: (28) Operation timed out\n", line].concat(), RefusalCode::NoResponse),
        ("0.012 0.030 0.244 0.289", RefusalCode::NotFiveTimes),
        ("hello", RefusalCode::NotFiveTimes),
        ("dns=0.012 tcp=0.030 ttfb=0.244 total=0.289", RefusalCode::NotFiveTimes),
        (&line.repeat(2), RefusalCode::NotFiveTimes),
    ] {
        assert_eq!(read(text), Err(code), "{text}");
    }
}

#[test]
fn the_model_moves_only_the_round_trips() {
    let measured = Waterfall::of(EXAMPLE, None, false);
    assert_eq!([measured.set_up, measured.first_byte, measured.without_set_up], [61.0, 244.0, 228.0]);
    assert!(!measured.is_modelled && !Waterfall::of(EXAMPLE, Some(18.0), false).is_modelled);
    let far = Waterfall::of(EXAMPLE, Some(80.0), false);
    assert_eq!(far.phases, Phases { tcp: 80.0, tls: 93.0, waiting: 245.0, ..EXAMPLE });
    assert_eq!((far.floor, far.is_modelled), (240.0, true));
    let reused = Waterfall::of(EXAMPLE, Some(80.0), true);
    assert_eq!((reused.floor, reused.total), (80.0, 290.0));
}

#[test]
fn seed_0_of_each_exercise_is_the_lessons_request() {
    let right = |kind| Variant::draw(kind, 0).unwrap().answers.into_iter().map(|each| each.right).collect::<Vec<_>>();
    assert_eq!(right("curl-phases"), [183.0, 45.0].map(Fact::Number));
    assert_eq!(right("what-each-tool-reports"), [228.0, 244.0, 289.0].map(Fact::Number));
    assert_eq!(right("round-trip-floor"), [240.0, 80.0].map(Fact::Number));
}
