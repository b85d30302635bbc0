//! The words that the readers know, in Spanish, Arabic and English. Each list is spelled as [`Key`] spells.

use super::glyphs::is_ignorable;
use super::numeral::Scale;
use crate::refusal::RefusalCode;
use crate::unit::Unit;

const SCALES: [(Scale, &str); 6] = [
    (
        Scale::of(Unit::Ms),
        "ms msec msecs mseg msegs mili milis millis millisec millisecs millisecond milliseconds milisegundo \
         milisegundos ملليثانيه مليثانيه ميليثانيه ميلليثانيه ملليثوان مليثوان ملليثواني مليثواني مللي ملي مث ملث",
    ),
    (Scale::of(Unit::S), "s sec secs second seconds seg segs sg segundo segundos ث ثانيه ثوان ثواني"),
    (
        Scale::of(Unit::Us),
        "us usec usecs useg micros microsecond microseconds microsegundo microsegundos ميكروثانيه مايكروثانيه \
         ميكروثوان ميكروثواني",
    ),
    (
        Scale::of(Unit::Ns),
        "ns nsec nsecs nseg nanos nanosecond nanoseconds nanosegundo nanosegundos نانوثانيه نانوثوان نانوثواني",
    ),
    (Scale::MINUTE, "min mins minute minutes minuto minutos دقيقه دقايق"),
    (Scale::HOUR, "h hr hrs hours horas ساعه ساعات"),
];

pub const TIMEOUT: &str = "timeout timeouts timedout etimedout requesttimedout requesttimeout connectiontimedout \
    tiempoagotado tiempodeesperaagotado tiempodeesperaexcedido tiempoexcedido seagotoeltiempo agotado expirado \
    مهله انتهتالمهله انتهاءالمهله انتهاءمهله تجاوزالمهله نفادالمهله انقضتالمهله";
const NOT_FINITE: &str = "nan inf infinity infinito ∞ npnan npinf";
const MISSING: &str = "na n/a nd n/d null none nil undefined error err fail failed fallo خطا فشل";
pub const CONJUNCTION: &str = "and y e & و";
/// What programming languages put after a number to give its type.
pub const TYPE_SUFFIX: &str = "l f d u ul ll n f32 f64 i32 i64 u16 u32 u64 usize";
pub const SUCCESS: &str = "true verdadero yes si ok success pass passed exito نعم نجاح ناجح صحيح";
pub const FAILURE: &str = "false falso no ko error err fail failed failure fallo fallido fallida لا خطا فشل فاشل";

pub const LATENCY: &str = "latency latencies latencia latencias elapsed duration durations duracion duraciones rtt \
    delay demora retardo lat dur took كمون تاخير مده";
pub const TIME: &str = "time times timing timings tiempo tiempos زمن ازمنه وقت";
pub const UNIT: &str = "unit units timeunit unidad وحده";
pub const RESPONSE: &str = "response respuesta resp استجابه";
pub const STATUS: &str = "status statuscode estado code codigo result resultado outcome حاله رمز نتيجه";
pub const SUCCEEDED: &str = "success successful ok passed exito exitoso exitosa نجاح ناجح";
pub const MOMENT: &str = "timestamp ts epoch unix date datetime fecha hora start started inicio تاريخ طابع بدايه";
/// What heads a column of endpoints, the surest first.
pub const ENDPOINT: [&str; 2] = ["endpoint label etiqueta route ruta مسار", "url uri path رابط"];
/// What is counted, measured or named beside a duration.
pub const OTHER_QUANTITY: &str = "id ids idx index indice seq ttl bytes size tamano kb port timestamp ts epoch date fecha \
    hora start end inicio fin year users usuarios vus threads hilos version shape dtype name rps حجم تاريخ معرف مستخدمين";
/// What heads a column of row numbers.
pub const ORDINAL: &str = "n no nº num nro numero request peticion solicitud sample muestra attempt intento run \
    iteration iteracion row fila رقم طلب محاوله";
pub const SUMMARY: &str = "total totals totales subtotal sum suma mean average avg promedio prom media median mediana \
    min minimum minimo max maximum maximo std stdev stddev desviacion count cuenta recuento length n rows row filas \
    fila percentile percentil p مجموع اجمالي متوسط وسيط معدل عدد ادني اقصي";

/// What a rate counts, and the words that lead from it to the second.
const COUNTED: &str = "r req reqs request requests successes pet peticion peticiones solicitud solicitudes exitos \
    طلب طلبا طلبات";
const PER: &str = "/ per a por cada في لكل كل ب";
const WHOLE_RATE: &str = "rps qps tps";
pub const PERCENT: &str = "percent pct porciento فيالميه فيالمايه بالميه بالمايه";

/// A word or phrase in lower case, without accents, spaces or joining punctuation.
pub struct Key {
    bytes: [u8; 48],
    length: usize,
}

impl Key {
    pub fn of(text: &str) -> Self {
        let mut key = Self { bytes: [0; 48], length: 0 };
        for character in text.chars().filter(|&character| !is_ignorable(character)) {
            let plain = match character {
                ' ' | '\u{a0}' | '.' | '-' | '_' => continue,
                'á' | 'Á' => 'a',
                'é' | 'É' => 'e',
                'í' | 'Í' => 'i',
                'ó' | 'Ó' => 'o',
                'ú' | 'Ú' | 'µ' | 'μ' | 'Μ' => 'u',
                'ñ' | 'Ñ' => 'n',
                'أ' | 'إ' | 'آ' => 'ا',
                'ة' => 'ه',
                'ى' | 'ی' | 'ئ' => 'ي',
                'ؤ' => 'و',
                _ => character.to_ascii_lowercase(),
            };
            if key.length + plain.len_utf8() > key.bytes.len() {
                return Self { length: 0, ..key };
            }
            key.length += plain.encode_utf8(&mut key.bytes[key.length..]).len();
        }
        key
    }

    /// An Arabic word is also found under its article, or under "in the".
    pub fn is_in(&self, list: &str) -> bool {
        let whole = &self.bytes[..self.length];
        let stem = || whole.strip_prefix("بال".as_bytes()).or(whole.strip_prefix("ال".as_bytes()));
        let is_arabic = whole.first().is_some_and(|first| !first.is_ascii());
        is_listed(whole, list.as_bytes()) || (is_arabic && stem().is_some_and(|stem| is_listed(stem, list.as_bytes())))
    }
}

/// Whether `text` says "a second" of requests, as `req/s`, `por segundo` and `طلب في الثانية` do.
pub fn is_per_second(text: &str) -> bool {
    let key = Key::of(text);
    let phrase = str::from_utf8(&key.bytes[..key.length]).unwrap_or_default();
    let is_second = |word| scale(word) == Some(Scale::of(Unit::S));
    let is_rate = |rest| PER.split(' ').filter_map(|per| str::strip_prefix(rest, per)).any(is_second);
    key.is_in(WHOLE_RATE)
        || is_rate(phrase)
        || COUNTED.split(' ').filter_map(|noun| phrase.strip_prefix(noun)).any(is_rate)
}

fn is_listed(word: &[u8], list: &[u8]) -> bool {
    let is_edge = |at: usize| list.get(at).is_none_or(|&byte| byte == b' ');
    let is_here = |at: usize| is_edge(at.wrapping_sub(1)) && is_edge(at + word.len()) && list[at..].starts_with(word);
    word.first().is_some_and(|&first| memchr::memchr_iter(first, list).any(is_here))
}

/// How a field or a cell says that it has no value.
pub fn is_missing(text: &str) -> bool {
    matches!(text, "-" | "–" | "—") || ["null", "undefined"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub fn scale(text: &str) -> Option<Scale> {
    let key = Key::of(text);
    SCALES.iter().find(|(_, names)| key.is_in(names)).map(|&(scale, _)| scale)
}

/// What is wrong with a word that stands for a value, such as `NaN`, `-5` or `1O5`. `None` for any other word.
pub fn fault(word: &str, folded: &[u8]) -> Option<RefusalCode> {
    let key = Key::of(word);
    let is_numeric = |text: &[u8]| text.iter().all(|glyph| matches!(glyph, b'0'..=b'9' | b'.' | b',' | b'o' | b'l'));
    match folded {
        _ if key.is_in(NOT_FINITE) => Some(RefusalCode::NotFinite),
        [b'-', b'0'..=b'9', ..] | [b'-', b'.', b'0'..=b'9', ..] => Some(RefusalCode::Negative),
        [b'0'..=b'9', ..] | [b'#', _, ..] | [b'<' | b'>' | b'~' | b'$' | b'+' | b'.', b'0'..=b'9', ..] => {
            Some(RefusalCode::NotANumber)
        }
        _ if key.is_in(MISSING) || (is_numeric(folded) && folded.iter().any(u8::is_ascii_digit)) => {
            Some(RefusalCode::NotANumber)
        }
        _ => None,
    }
}
