//! The bars of hey's `Response time histogram`, without the rest of its summary. Each names its upper edge.

use crate::import::ReadOptions;
use crate::import::common::counted::buckets::Lone;
use crate::import::common::counted::class::Class;
use crate::import::common::counted::count_in;
use crate::import::common::counted::gather::Gather;
use crate::import::common::lines::{LineReader, Lines};
use crate::import::common::reader::{Head, Recognised};
use crate::note::MarkRole;
use crate::refusal::Refusal;
use crate::run::{Format, Outcome, Run};
use crate::text::cell::{Cell, CellReader};
use crate::text::numeral::Scale;
use crate::unit::Unit;

struct Bars(Gather);

pub fn recognise(head: &Head, options: &ReadOptions) -> Recognised {
    let bars = head.lines.iter().filter(|line| bar(line).is_some()).count();
    let has_figures = |line: &&str| bar(line).is_none() && line.contains(|each: char| each.is_ascii_digit());
    if bars < 2 || head.lines.iter().skip_while(|line| is_title(line)).any(has_figures) {
        return Ok(None);
    }
    let mut gather = Gather::new(&ReadOptions { mark: options.mark.or(Some(MarkRole::Decimal)), ..options.clone() });
    gather.values.source.format = Format::HeyBars;
    // ghz draws the same bars in ms, with another block.
    gather.values.restate(head.text.contains('■').then_some(Scale::of(Unit::S)));
    gather.values.assume(Unit::S);
    gather.lone = Lone::UpperEdge;
    Ok(Some(Box::new(Lines::new(Bars(gather)))))
}

/// A prompt or a caption, and not a line of the summary such as `Slowest: 0.2 secs`.
fn is_title(line: &str) -> bool {
    bar(line).is_none()
        && !line.split_once(':').is_some_and(|(_, rest)| rest.trim().starts_with(|c: char| c.is_ascii_digit()))
}

/// The edge and the count of `0.036 [171] |■■■`.
fn bar(line: &str) -> Option<(&str, u64)> {
    let (edge, rest) = line.split_once('[')?;
    let (count, drawing) = rest.split_once(']')?;
    let is_drawing = drawing.trim().is_empty() || drawing.trim().starts_with('|');
    let is_edge = || matches!(CellReader::default().read(edge), Cell::Number(_));
    (is_drawing && is_edge()).then(|| Some((edge.trim(), count_in(count)?)))?
}

impl LineReader for Bars {
    fn line(&mut self, line: &[u8], number: u32) -> Result<(), Refusal> {
        let line = &*String::from_utf8_lossy(line);
        match bar(line) {
            // The first bar holds only the fastest request.
            Some((edge, count)) if self.0.total() == 0 && count == 1 => {
                self.0.add_class(Class::Between(edge, edge), count, number)
            }
            Some((edge, count)) => self.0.add(edge, count, Outcome::Ok, number),
            None => {
                self.0.values.skip_title(number, line);
                Ok(())
            }
        }
    }

    fn finish(self) -> Result<Run, Refusal> {
        self.0.finish()
    }
}
