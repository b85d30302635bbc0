/** The bundler inlines these files as base64. */
declare module '*.gz' {
  const base64: string;
  export default base64;
}

/** ...these as they are... */
declare module '*.txt' {
  const text: string;
  export default text;
}

/** ...and these as minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}
