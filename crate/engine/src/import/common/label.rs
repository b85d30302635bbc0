//! What is kept of the name of a request.

use std::borrow::Cow;

use crate::run::{LabelId, Labels};

/// A label as it is kept: a URL or path in it loses its credentials, query and fragment.
pub fn url_label(label: &[u8]) -> Cow<'_, [u8]> {
    let Some(slash) = label.iter().position(|&byte| byte == b'/') else { return label.into() };
    // In "Search / step #2" nothing is a URL.
    let is_query = |at: usize| matches!(label[at], b'?' | b'#' | b';') && label[at - 1] != b' ';
    let has_host = label[slash..].starts_with(b"//");
    let host = slash + 2;
    let path = if has_host { (host..label.len()).find(|&at| b"/?#".contains(&label[at])) } else { None };
    let user_end = (host..path.unwrap_or(label.len())).rfind(|&at| has_host && label[at] == b'@');
    let end = (user_end.unwrap_or(slash) + 1..label.len()).find(|&at| is_query(at)).unwrap_or(label.len());
    match user_end {
        Some(at) => [&label[..host], &label[at + 1..end]].concat().into(),
        None => label[..end].into(),
    }
}

/// The id of the [`url_label`] of `label`.
#[inline(always)]
pub fn label_id(labels: &mut Labels, label: &[u8]) -> LabelId {
    match labels.find(label) {
        Some(id) => id,
        None => labels.id_of(&url_label(label.trim_ascii())),
    }
}

/// A longer URL with no path yet may have been cut inside its credentials.
const LONGEST_ORIGIN: usize = 128;

/// `GET /cart`. A `data:` URL is a body, so only its scheme is kept.
pub fn endpoint(method: &[u8], url: &[u8]) -> Vec<u8> {
    let is_cut_early = url.len() > LONGEST_ORIGIN && url.iter().filter(|&&byte| byte == b'/').count() < 3;
    let is_opaque = url.starts_with(b"data:") || is_cut_early;
    let url = if is_opaque { url.split_inclusive(|&byte| byte == b':').next().unwrap_or_default() } else { url };
    [method, b" ", url].concat().trim_ascii().into()
}
