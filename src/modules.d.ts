// The import suffixes that the plugins in scripts/ provide.

declare module '*?base64' {
  const base64: string;
  export default base64;
}

declare module '*?script' {
  const source: string;
  export default source;
}

declare module '*?node-script' {
  const source: string;
  export default source;
}
