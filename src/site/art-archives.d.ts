declare module 'virtual:art-archives' {
  /** The archives that scripts/art-plugin.ts wrote, each with the names of its textures. */
  const archives: readonly { address: string; names: readonly string[] }[];
  export default archives;
}
