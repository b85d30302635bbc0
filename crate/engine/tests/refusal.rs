use latency_engine::refusal::{Refusal, RefusalCode};

#[test]
fn a_refusal_shows_its_code_and_whatever_place_it_has() {
    let refusal = Refusal::from(RefusalCode::NotANumber);
    assert_eq!(refusal.to_string(), "not-a-number");
    assert_eq!(refusal.clone().quoting("abc").to_string(), "not-a-number: abc");
    assert_eq!(refusal.at_line(3).quoting("").to_string(), "not-a-number at line 3");
}
