// The playground's parts for a histogram, downloaded when one is first read.
export { histogramChart } from '../../../ui/histogram/chart.ts';
export { estimatesNotice, headline, inWords } from './figures.ts';
export { showTheWork } from './work.ts';
