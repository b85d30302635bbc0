//! The first line of an HTTP request, as logs quote it.

use crate::text::bytes::starts_with;

pub fn is_method(word: &[u8]) -> bool {
    let methods: [&[u8]; 9] = [b"GET", b"POST", b"PUT", b"PATCH", b"DELETE", b"HEAD", b"OPTIONS", b"CONNECT", b"TRACE"];
    methods.iter().any(|method| method.eq_ignore_ascii_case(word))
}

/// `GET /cart` of `GET /cart HTTP/1.1`.
#[inline(always)]
pub fn request_line(text: &[u8]) -> Option<&[u8]> {
    if !text.last()?.is_ascii_digit() {
        return None;
    }
    let space = memchr::memrchr(b' ', text)?;
    starts_with(&text[space + 1..], "http/").then(|| &text[..space])
}
