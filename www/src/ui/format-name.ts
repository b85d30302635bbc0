import type { Format } from '../engine/private.ts';
import type { Locale } from '../i18n/locale.ts';

type ToolFormat = Exclude<Format, keyof Locale['words']['files']['formatNames']>;

/** Names that are the same in every language. */
const TOOLS: Record<ToolFormat, string> = {
  json: 'JSON',
  'k6-csv': 'k6 CSV',
  'k6-json': 'k6 JSON',
  'jmeter-csv': 'JMeter CSV',
  'jmeter-xml': 'JMeter XML',
  gatling: 'Gatling',
  'hey-csv': 'hey CSV',
  'ab-tsv': 'ab -g',
  vegeta: 'vegeta',
  'vegeta-csv': 'vegeta CSV',
  curl: 'curl -w',
  ping: 'ping',
  har: 'HAR',
  'k6-summary': 'k6',
  'hey-summary': 'hey',
  'ab-summary': 'ab',
  'wrk-summary': 'wrk',
  'locust-summary': 'Locust',
  'jmeter-summary': 'JMeter',
  'vegeta-summary': 'vegeta',
  'hdr-summary': 'HdrHistogram',
  prometheus: 'Prometheus',
  'hey-bars': 'hey',
};

export const isToolFormat = (format: Format): format is ToolFormat => format in TOOLS;

export function formatName(format: Format, { words: { files }, ltr }: Locale): string {
  if (!isToolFormat(format)) return files.formatNames[format];
  const tool = ltr(TOOLS[format]);
  if (format === 'prometheus' || format === 'hey-bars') return files.histogramOf(tool);
  return format.endsWith('-summary') ? files.summaryOf(tool) : tool;
}
