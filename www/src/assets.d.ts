/** The bundler inlines these files as base64. */
declare module '*.wasm' {
  const base64: string;
  export default base64;
}

/** ...and these as minified text. */
declare module '*.css' {
  const text: string;
  export default text;
}
