declare module "*?bundle" {
  /** A script or a style sheet with its imports, as one text. */
  const source: string;
  export default source;
}
