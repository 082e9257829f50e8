/** The text of each code block in a page of the manual whose language matches a pattern. */
export function samplesIn(page, language) {
  const block = new RegExp(`^\`{3}(?:${language})\n(.*?)^\`{3}`, 'gms');
  return [...page.matchAll(block)].map(([, text]) => text);
}
