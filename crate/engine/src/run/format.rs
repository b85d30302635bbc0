use borsh::{BorshDeserialize, BorshSerialize};
use serde::Serialize;

use crate::stats::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    List,
    Table,
    Json,
    Values,
    Merged,
    Simulated,
    K6Csv,
    K6Json,
    JmeterCsv,
    JmeterXml,
    Gatling,
    HeyCsv,
    AbTsv,
    Vegeta,
    Curl,
    Ping,
    Har,
    K6Summary,
    HeySummary,
    AbSummary,
    WrkSummary,
    LocustSummary,
    /// A report that Latency Lab exported.
    Report,
    /// Requests that Latency Lab sent itself.
    Measured,
}

impl Format {
    /// The rules by which the tool that wrote this format reports it, always over all requests.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::K6Csv | Self::K6Json | Self::K6Summary => &[Rule::Inclusive],
            Self::JmeterCsv | Self::JmeterXml => &[Rule::JmeterAggregate, Rule::JmeterDashboard],
            Self::HeyCsv | Self::HeySummary => &[Rule::Hey],
            Self::AbTsv | Self::AbSummary => &[Rule::Ab],
            Self::LocustSummary => &[Rule::Locust],
            _ => &[],
        }
    }
}
