//! What is kept of the name of a request.

use std::borrow::Cow;

use super::path_ids::{is_mail_address, without_ids};
use crate::run::{LabelId, Labels, visible};

/// A label as it is kept: a URL or path in it loses its credentials, query and fragment, and its ids become `{id}`.
pub fn url_label(label: &[u8]) -> Cow<'_, [u8]> {
    let mut label = visible(label);
    // `search?q=…` needs no slash to have a query.
    if let Some(mark) = memchr::memchr(b'?', &label).filter(|&mark| label[mark..].contains(&b'=')) {
        label.to_mut().truncate(mark);
    }
    let Some(slash) = memchr::memchr(b'/', &label) else {
        return if is_mail_address(&label) { b"{id}".into() } else { label };
    };
    if let Some(user) = credentials(&label, slash) {
        label.to_mut().drain(user);
    }
    let end = query_start(&label, memchr::memchr(b'/', &label).unwrap_or(0));
    match (without_ids(&label[..end]), label) {
        (Some(grouped), _) => grouped.into(),
        (None, Cow::Borrowed(label)) => label[..end].into(),
        (None, Cow::Owned(label)) => label[..end].to_vec().into(),
    }
}

fn credentials(label: &[u8], slash: usize) -> Option<std::ops::Range<usize>> {
    let Some(after_scheme) = label[slash..].strip_prefix(b"//") else {
        let start = memchr::memrchr(b' ', &label[..slash]).map_or(0, |space| space + 1);
        return Some(start..start + memchr::memrchr(b'@', &label[start..slash]).filter(|&at| at > 0)? + 1);
    };
    let host = &after_scheme[..memchr::memchr3(b'/', b'?', b'#', after_scheme).unwrap_or(after_scheme.len())];
    Some(slash + 2..slash + 3 + host.iter().rposition(|&byte| byte == b'@')?)
}

fn query_start(label: &[u8], slash: usize) -> usize {
    let mut at = slash + 1;
    // In "Search / step #2" nothing is a URL.
    while at < label.len() && !(matches!(label[at], b'?' | b'#' | b';') && label[at - 1] != b' ') {
        at += 1;
    }
    at
}

/// The id of the [`url_label`] of `label`.
#[inline(always)]
pub fn label_id(labels: &mut Labels, label: &[u8]) -> LabelId {
    match labels.find(label) {
        Some(id) => id,
        None => new_spelling(labels, label),
    }
}

fn new_spelling(labels: &mut Labels, label: &[u8]) -> LabelId {
    let id = labels.id_of(&url_label(label.trim_ascii()));
    labels.alias(label, id);
    id
}

/// A longer URL with no path yet may have been cut inside its credentials.
const LONGEST_ORIGIN: usize = 128;

/// `GET /cart`, also where the name begins with its method already. A `data:` URL is a body, so only its scheme is kept.
pub fn endpoint(method: &[u8], url: &[u8]) -> Vec<u8> {
    let is_cut_early = url.len() > LONGEST_ORIGIN && url.iter().filter(|&&byte| byte == b'/').count() < 3;
    let is_opaque = url.starts_with(b"data:") || is_cut_early;
    let url = if is_opaque { url.split_inclusive(|&byte| byte == b':').next().unwrap_or_default() } else { url };
    let (method, url) = (method.trim_ascii(), url.trim_ascii());
    let mut label = Vec::with_capacity(method.len() + 1 + url.len());
    if !method.is_empty() && !matches!(url.strip_prefix(method), Some([b' ' | b'_' | b':', ..])) {
        label.extend_from_slice(method);
        label.extend((!url.is_empty()).then_some(b' '));
    }
    label.extend_from_slice(url);
    label
}
