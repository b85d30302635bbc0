// Holds the styles to the oldest browsers that work, which package.json lists.

/** A browser that ignores these loses a nicety, or has a fallback beside them. */
const OPTIONAL = [
  '-webkit-tap-highlight-color',
  'contain-intrinsic-inline-size',
  'field-sizing',
  'forced-color-adjust',
  'resize',
];

const allow = { features: OPTIONAL.map((name) => `properties.${name}`), partialImplementation: true, prefix: true };

export default { plugins: ['stylelint-browser-compat'], rules: { 'plugin/browser-compat': [true, { allow }] } };
