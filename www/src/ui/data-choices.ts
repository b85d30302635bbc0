// What a widget about one list of latencies offers. The builder lists the same.
export { CHARTS, PRESETS, type OfferedChart } from '../../generated/constants.ts';
