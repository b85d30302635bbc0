//! What a heading says about its column, beyond whether it names a duration.

use super::json::statistics::is_statistic;
use crate::text::bytes::starts_with;
use crate::text::float;
use crate::text::names::Name;
use crate::text::numeral::Scale;
use crate::text::words::{self, Key};
use crate::unit::Unit;

const FREQUENCY: &str = "frequency frequencies freq frecuencia frecuencias frec fi ni fa f تكرار تكرارات ك";
const COUNT: &str = "count counts cnt requests reqs hits occurrences observations samples calls number num n nº no \
    cantidad cuenta conteo recuento numero nro peticiones solicitudes muestras veces casos عدد طلبات مرات";
pub const VAGUE_COUNTS: &str = "n no nº num nro number numero cantidad";
/// What stands beside those words and changes nothing.
const FILLER: &str = "of de del the la las absolute absoluta absolutas abs simple observed observada request doc total \
    bucket مطلق";
/// What school books count, each of which took some time.
const SUBJECTS: &str = "students people customers alumnos estudiantes personas clientes طلاب تلاميذ اشخاص عملاء";
const RUNNING: &str = "cumulative cum cumul running acumulada acumulado acumuladas acum متجمع تراكمي صاعد نازل هابط descending descendente ascending ascendente";
const SHARE: &str = "relative relativa relativas rel percent percentage pct porcentaje porcentual share proportion \
    proporcion fraction probability probabilidad density densidad cdf ecdf pdf pmf hi fr نسبي نسبه مئويه ميويه احتمال";
/// The names that nginx gives to times, which are in seconds.
const NGINX_TIMES: &str =
    "requesttime reqtime rt upstreamresponsetime urt uct uht upstreamconnecttime upstreamheadertime";
/// What marks a duration as only a part of a request.
const PARTS: &str = "upstream urt uct uht connect connection dns tls ssl queue queued db database sql views header \
    origin first ttfb wait waiting idle overhead cpu gc";

/// What a column of counted data holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tally {
    /// A school's word for a count, which means nothing else.
    Frequency,
    /// Also heads the number of requests behind a mean.
    Count,
    Running,
    Share,
}

impl Tally {
    pub fn of(heading: &str) -> Option<Self> {
        let name = Name::of(heading);
        let is_only = |lists: &[&str]| name.all(|key| lists.iter().any(|list| key.is_in(list)));
        // School books write a running total with a capital.
        let symbol: String = heading.chars().filter(|&each| !matches!(each, '_' | ' ' | '{' | '}' | '$')).collect();
        let is_symbol = |symbols: &str| symbols.split(' ').any(|each| each == symbol.replace('ᵢ', "i"));
        let is_share = name.has(SHARE) || heading.contains(['%', '٪']);
        // A pivot table heads its counts with the name of what it counted.
        let is_pivot =
            ["count of ", "cuenta de ", "recuento de "].iter().any(|start| starts_with(heading.as_bytes(), start));
        let is_abbreviated = |letters| heading.contains('.') && Key::of(heading).is_in(letters);
        if is_pivot || is_abbreviated("fa fabs") {
            Some(Self::Frequency)
        } else if is_abbreviated("fr fra frel") || (is_share && is_only(&[SHARE, RUNNING, FREQUENCY, COUNT, FILLER])) {
            Some(Self::Share)
        } else if is_symbol("Fi Ni CF cf")
            || is_abbreviated("faa fac")
            || (name.has(RUNNING) && is_only(&[RUNNING, FREQUENCY, COUNT, FILLER]))
        {
            Some(Self::Running)
        } else if name.has(FREQUENCY) && is_only(&[FREQUENCY, COUNT, FILLER, "i"]) {
            Some(Self::Frequency)
        } else {
            // "Request no" heads row numbers.
            let is_ordinal = name.has("request") && !name.has("count counts");
            // "Number of errors" counts something else.
            let counts_subjects = name.has("number numero nº cantidad عدد") && is_only(&[COUNT, FILLER, SUBJECTS]);
            let is_count =
                (name.has(COUNT) && is_only(&[COUNT, FILLER]) && !is_ordinal) || counts_subjects && !is_ordinal;
            is_count.then_some(Self::Count)
        }
    }
}

/// Whether each value under it is a percentile, a mean or an extreme of many requests.
pub fn is_summarised(heading: &str) -> bool {
    let name = Name::of(heading);
    let is_mean = name.has("media medio") && name.is_summary() || name.has("medio") && name.has(words::TIME);
    let is_statistic = is_statistic(heading) && Tally::of(heading).is_none() && name.scale() != Some(Scale::MINUTE);
    is_mean || is_statistic || name.has("ميين ميوي")
}

/// Whether it names one phase of a request, and so gives way to a field for the whole.
pub fn is_partial(heading: &str) -> bool {
    Name::of(heading).has(PARTS)
}

pub fn is_nginx_time(heading: &str) -> bool {
    Key::of(heading).is_in(NGINX_TIMES)
}

/// Seconds, where nginx's name stands over values as nginx writes them. Other programs use the names for ms.
pub fn conventional_scale(heading: &str, samples: &[&str]) -> Option<Scale> {
    let numbers = || samples.iter().filter(|text| float(text).is_some());
    let decimals = |text: &str| text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let small = numbers().filter(|text| text.starts_with("0.")).count();
    // A program that passed them on has dropped their last zeros.
    let is_written = numbers().all(|text| decimals(text) == 3)
        || (numbers().all(|text| decimals(text) <= 3) && 2 * small > numbers().count());
    (is_nginx_time(heading) && numbers().count() > 0 && is_written).then_some(Scale::of(Unit::S))
}
