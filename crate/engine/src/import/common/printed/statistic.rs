//! What summaries call their figures, in Spanish, Arabic and English. Each list is spelled as [`Key`] spells.

use crate::text::words::{self, Key};

#[derive(Clone, Copy, PartialEq)]
pub enum Statistic {
    /// A percentile, from 0 to 100.
    Level(f64),
    Min,
    Max,
    Mean,
    /// A deviation, a range or a mode, for which a summary has no place.
    Spread,
    Count,
    Failures,
    Timeouts,
}

const NAMES: [(Statistic, &str); 8] = [
    (Statistic::Level(50.0), "median med me mediana وسيط"),
    (Statistic::Min, "min minimum minimo minima fastest shortest ادني اصغر دنيا"),
    (Statistic::Max, "max maximum maximo maxima slowest longest اقصي اكبر قصوي"),
    (Statistic::Mean, "mean average avg promedio prom media متوسط"),
    (
        Statistic::Spread,
        "std stdev stddev sd mdev deviation variance iqr desviacion desv varianza moda rango انحراف تباين منوال مدي",
    ),
    (
        Statistic::Count,
        "count n number requests reqs samples cantidad numero recuento peticiones solicitudes muestras \
        mediciones عدد طلبات قياسات",
    ),
    (Statistic::Failures, "errors error failures failed fails ko errores fallos fallidas اخطاء فاشله"),
    (Statistic::Timeouts, "timeouts"),
];

pub const PERCENTILE: &str = "percentile percentiles percentil centil quantile quantiles cuantil pct pctl ile ميين مييني \
    ميينات";
pub const QUARTILE: &str = "quartile qu cuartil ربيع";
const ORDINALS: [&str; 3] = [
    "1 1st first lower primer primero inferior اول ادني",
    "2 2nd second segundo ثاني",
    "3 3rd third upper tercer tercero superior ثالث اعلي",
];

/// Words that link a name to its figure, or belong to the name, and say nothing more.
const LINKS: &str = "the a of is was are were in at under within below line value total standard dev and about \
    el la las los un de del es fue son en con y linea valor estandar tipica aritmetica هو هي في من و يساوي كان قيمه حد \
    حسابي معياري اجمالي";

impl Statistic {
    pub fn named(key: &Key) -> Option<Self> {
        NAMES.iter().find(|(_, names)| key.is_in(names)).map(|&(statistic, _)| statistic)
    }

    /// The quartile that `ordinal` picks.
    pub fn quartile(ordinal: &str) -> Option<Self> {
        let key = Key::of(&ordinal.replace('١', "1").replace('٢', "2").replace('٣', "3"));
        ORDINALS.iter().position(|names| key.is_in(names)).map(|index| Self::Level(25.0 * (index + 1) as f64))
    }

    /// Whether its figure is in the unit of the data, as a count is not.
    pub fn is_measure(self) -> bool {
        !matches!(self, Self::Count | Self::Failures | Self::Timeouts)
    }
}

pub fn is_link(key: &Key) -> bool {
    [LINKS, words::LATENCY, words::TIME, words::RESPONSE].iter().any(|list| key.is_in(list))
}
