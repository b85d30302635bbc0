import { readFileSync } from 'node:fs';
import { headTags, type PageNeeds, type PartMap } from '../../src/loading/part-map.ts';

const map = JSON.parse(readFileSync('www/generated/site-map.json', 'utf8')) as PartMap;

/** In the HTML, since a browser sets up a whole document for each SVG image. */
export const LOGO = readFileSync('www/src/site/icon.svg', 'utf8').trim().replace('<svg', '<svg aria-hidden="true"');

/** What opens the head of every page of the site. */
export const siteHead = (needs: PageNeeds): string => `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${headTags(map, needs)}
<link rel="icon" href="${needs.base}icon.svg">`;
