declare module 'virtual:art-archives' {
  /** The address of each archive that scripts/art-plugin.ts wrote, by the use of its textures. */
  const addresses: Partial<Record<string, string>>;
  export default addresses;
}
