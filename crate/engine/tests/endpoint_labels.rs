//! What becomes of the names of requests: ids are grouped, the busiest are kept, and nothing unseen stays in them.

use latency_engine::import::{ReadOptions, read};
use latency_engine::run::{MAX_LABELS, Population, Run};
use latency_engine::stats::Method;

fn jmeter(labels: &[String]) -> Run {
    let rows: String = labels.iter().map(|label| format!("5,\"{label}\",200,true\n")).collect();
    read(format!("elapsed,label,responseCode,success\n{rows}").as_bytes(), &ReadOptions::default()).unwrap()
}

fn json(labels: &[String]) -> Run {
    let lines: String = labels.iter().map(|label| format!("{{\"endpoint\":\"{label}\",\"latency_ms\":5}}\n")).collect();
    read(lines.as_bytes(), &ReadOptions::default()).unwrap()
}

fn kept(label: &str) -> String {
    jmeter(&[label.into()]).requests().labels.names().concat()
}

/// The requests of each named endpoint, busiest first.
fn totals(run: &Run) -> Vec<(String, usize)> {
    let endpoints = run.endpoints(Method::Inclusive, Population::All, usize::MAX).unwrap();
    endpoints.into_iter().filter_map(|endpoint| Some((endpoint.label?, endpoint.counts.total?))).collect()
}

fn rare(prefix: &str, count: usize) -> Vec<String> {
    (0..count).map(|number| format!("{prefix} {number}")).collect()
}

#[test]
fn ids_in_a_path_are_grouped() {
    for (label, grouped) in [
        ("/item/123", "/item/{id}"),
        ("GET /users/7/orders/42/?page=2", "GET /users/{id}/orders/{id}/"),
        ("https://ana:pw@10.0.0.1:8080/v2/item/9.json", "https://10.0.0.1:8080/v2/item/{id}.json"),
        ("users/123", "users/{id}"),
        ("API/users/123 (cold)", "API/users/{id} (cold)"),
        ("/order/3F2504E0-4F89-11D3-9A0C-0305E82C3301/pay", "/order/{id}/pay"),
        ("/commit/507f1f77bcf86cd799439011", "/commit/{id}"),
        ("/event/01ARZ3NDEKTSV4RRFFQ69G5FAV", "/event/{id}"),
        ("/invoice/INV-204817", "/invoice/{id}"),
        ("/report/2024-03-25", "/report/{id}"),
        ("/user/ana.gil@shop.test/cart", "/user/{id}/cart"),
        ("/item/123\u{200f}", "/item/{id}"),
    ] {
        assert_eq!(kept(label), grouped);
    }
}

#[test]
fn versions_words_and_a_testers_names_stay() {
    let labels = "/v2/cart|/oauth2/token|/api/1.0/s3|/sha256|/blog/top-10-tips-for-2024|/img/logo@2x.png|/feed/face|\
        http://127.0.0.1:8000/|http://1234/|Step 1|01_Login|Page 1/3|Step/2|Run of 25/03/2024|GET /cart HTTP/2|Search / step #2|\
        GET /item 3|/item/{id}|نیم\u{200c}فاصله";
    for label in labels.split('|') {
        assert_eq!(kept(label), label);
    }
}

#[test]
fn controls_are_taken_out() {
    assert_eq!(kept("\u{202e}pay\u{2066} now\u{200f}\u{61c}\u{1b}\u{85}"), "pay now");
    assert_eq!(kept("two\nlines"), "two lines");
    assert_eq!(kept("\u{202e}"), "");
    assert_eq!(totals(&json(&["pay".into(), r"\u202epay\u0007".into()])), [("pay".into(), 2)]);
}

#[test]
fn a_long_name_is_cut_between_letters() {
    assert_eq!(kept(&format!("a{}", "ب".repeat(400))), format!("a{}", "ب".repeat(149)));
}

#[test]
fn the_busiest_are_kept_with_all_their_requests_whenever_they_come() {
    // Its first request is long forgotten when it becomes busy.
    let mut labels = [rare("early", 1500), vec!["cart".into()], rare("later", 40_000)].concat();
    for number in 0..600 {
        labels.extend(["cart".into(), format!("busy {}", number % 20), format!("last {number}")]);
    }
    for run in [jmeter(&labels), json(&labels)] {
        let totals = totals(&run);
        assert_eq!((totals.len(), &totals[0]), (MAX_LABELS, &("cart".into(), 601)));
        assert!(totals[1..21].iter().all(|(label, total)| label.starts_with("busy") && *total == 30));
        for (request, label) in run.requests().iter().zip(&labels) {
            assert!(run.requests().labels.name(request.label).is_none_or(|name| name == label));
        }
    }
}

#[test]
fn merging_keeps_the_busiest_of_all_the_runs() {
    let busy = jmeter(&[vec!["cart".into(); 50], rare("b", 1200)].concat());
    let merged = Run::merge(&[&jmeter(&rare("a", 1000)), &busy, &busy]).unwrap();
    let totals = totals(&merged);
    assert_eq!((totals.len(), &totals[0], totals[999].1), (MAX_LABELS, &("cart".into(), 100), 2));
}
