// Opens an exported page as the zip of levels that it holds. Its script is never run.

import type { Archive } from '../shared/files/archive.ts';
import { bytesOfBase64, decodeText } from '../shared/files/encoding.ts';
import type { FoundFile } from '../shared/files/source.ts';
import { Refusal, type Spend } from '../shared/reading/refusal.ts';
import { openZip } from '../zip/read.ts';
import { LEVELS_TAG } from './tag.ts';

/** The opener of `.html` pages. */
export function openPage({ path, bytes }: FoundFile, spend: Spend): Archive {
  const text = decodeText(bytes);
  const tag = LEVELS_TAG.exec(text);
  if (!tag) {
    const message = 'This page holds no level. Only a page that Bandcast exported can be opened.';
    throw new Refusal('no-level', message);
  }
  const start = tag.index + tag[0].length;
  const zip = bytesOfBase64(text.slice(start, text.indexOf('<', start))) ?? new Uint8Array();
  try {
    return openZip({ path, bytes: zip }, spend);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'bad-zip')) throw error;
    const message = 'The levels in this page are damaged or cut short. Copy or export it again.';
    throw new Refusal('bad-zip', message);
  }
}
