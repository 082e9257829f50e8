// The types of what scripts/jpeg-plugin.ts loads.

declare module 'virtual:jpeg-decoder' {
  export const decode: typeof import('jpeg-js').decode;
}
