//! What holds for every file in `tests/fixtures/formats`, however it is damaged or cut into chunks.

use std::sync::LazyLock;

use latency_engine::import::{Import, OnInvalid, ReadOptions, read, read_short_in_chunks};
use latency_engine::refusal::Refusal;
use latency_engine::run::{Request, Run, Source, Summary};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

/// Through an `Import`, chunks reach a reader as they were cut only after the head of the input, which is this long.
const HEAD_BYTES: usize = 64 * 1024;
const PIECES: &[&str] = &[
    "",
    "\n",
    "\r",
    "\"",
    ",",
    ";",
    "\t",
    " ",
    ".",
    ":",
    "=",
    "-",
    "e",
    "0",
    "99999999999",
    "<",
    ">",
    "{",
    "]",
    "/",
    "٣",
    "\u{feff}",
];

static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/formats")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    paths.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect()
});

type Reading = Result<(Vec<Request>, Vec<String>, Option<Summary>, Source), Refusal>;

/// Reads an input in chunks of a size.
type InChunks = fn(&[u8], &ReadOptions, usize) -> Result<Run, Refusal>;

fn reading(run: Result<Run, Refusal>) -> Reading {
    let run = run?;
    let requests = run.requests();
    Ok((requests.iter().collect(), requests.labels.names().to_vec(), run.summary().cloned(), run.source().clone()))
}

fn import_in_chunks(bytes: &[u8], options: &ReadOptions, size: usize) -> Result<Run, Refusal> {
    let mut import = Import::new(options.clone());
    bytes.chunks(size).try_for_each(|chunk| import.push(chunk))?;
    import.finish()
}

/// Damages each file `cases` times, after the part that `lengthen` puts before it.
fn check(cases: u32, lengthen: fn(&[u8]) -> Vec<u8>, in_chunks: InChunks) {
    assert!(!FILES.is_empty());
    for (name, file) in FILES.iter() {
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(95),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let edits = vec((any::<Index>(), 0..4_usize, select(PIECES), any::<Option<u8>>()), 0..4);
        let line_end = select(vec![&b"\n"[..], b"\r\n"]);
        let size = prop_oneof![1..8_usize, 8..300_usize];
        let invalid = select(&[OnInvalid::Refuse, OnInvalid::Quarantine][..]);
        let damage = (line_end, edits, any::<Option<Index>>(), size, invalid);
        let outcome = TestRunner::new(config).run(&damage, |(line_end, edits, cut, size, invalid)| {
            let mut bytes = file.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(line_end);
            for (place, length, piece, byte) in edits {
                let start = place.index(bytes.len() + 1);
                let stray = byte.filter(|_| piece.is_empty());
                bytes.splice(start..bytes.len().min(start + length), piece.bytes().chain(stray));
            }
            bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len() + 1)));
            let bytes = [lengthen(file), bytes].concat();
            let options = ReadOptions { invalid, ..ReadOptions::default() };
            prop_assert_eq!(reading(in_chunks(&bytes, &options, size)), reading(read(&bytes, &options)));
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{name}: {failure}"));
    }
}

#[test]
fn a_damaged_file_gives_the_same_run_or_refusal_in_any_chunks() {
    check(64, |_| Vec::new(), read_short_in_chunks);
}

#[test]
fn past_the_head_any_chunks_give_the_same_run() {
    check(3, |file| file.repeat(HEAD_BYTES / file.len() + 2), import_in_chunks);
}
