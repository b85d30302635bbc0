// A SCORM 1.2 package: its manifest and its zip.
import { strToU8, zipSync } from 'fflate/browser';
import type { Language } from '../../i18n/languages.ts';
import { filesInLanguage, PARTS_FOLDER, type PartMap } from '../../loading/part-map.ts';
import { escapeHtml } from '../markup.ts';

export interface Sco {
  /** Its page is `<id>.html`. An LMS files marks under the id, so it outlives a new upload. */
  id: string;
  title: string;
}

export type Files = Record<string, string | Uint8Array>;

/** The build that packages hold, apart from the engine's bytes. */
export interface PackageBuild {
  map: PartMap;
  /** By file name. */
  texts: Record<string, string>;
}

/** What the schema allows a title. */
export const LONGEST_TITLE = 200;
const NOT_IN_XML = /[\p{Control}\p{Surrogate}\ufffe\uffff]/gu;

const titleOf = (text: string) =>
  `<title>${escapeHtml([...text.replace(NOT_IN_XML, ' ')].slice(0, LONGEST_TITLE).join(''))}</title>`;

/** It sets no mastery score, with which an LMS would fail a learner who has only paused. */
function manifest(course: Sco, scos: Sco[], assets: string[]): string {
  const item = ({ id, title }: Sco) =>
    `<item identifier="item-${id}" identifierref="sco-${id}">${titleOf(title)}</item>`;
  const resource = ({ id }: Sco) =>
    `<resource identifier="sco-${id}" type="webcontent" adlcp:scormtype="sco" href="${id}.html">
      <file href="${id}.html"/>
      <dependency identifierref="assets"/>
    </resource>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${course.id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      ${[titleOf(course.title), ...scos.map(item)].join('\n      ')}
    </organization>
  </organizations>
  <resources>
    ${scos.map(resource).join('\n    ')}
    <resource identifier="assets" type="webcontent" adlcp:scormtype="asset">
      ${assets.map((name) => `<file href="${name}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}

export function packageFiles(
  { course, scos, language }: { course: Sco; scos: (Sco & { html: string })[]; language: Language },
  { map, texts }: PackageBuild,
  engine: Uint8Array,
): Files {
  const assets: Files = {};
  for (const name of filesInLanguage(map, language)) assets[`${PARTS_FOLDER}/${name}`] = texts[name] ?? engine;
  return {
    'imsmanifest.xml': manifest(course, scos, Object.keys(assets)),
    ...Object.fromEntries(scos.map(({ id, html }) => [`${id}.html`, html])),
    ...assets,
  };
}

/** Fixed, so that the same files give the same bytes. */
export const ZIP_DATE = new Date(2020, 0, 1);

export function zipped(files: Files) {
  const bytesOf = (content: Files[string]) => (typeof content === 'string' ? strToU8(content) : content);
  const entries = Object.entries(files).map(([name, content]) => [name, bytesOf(content)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: ZIP_DATE });
}
