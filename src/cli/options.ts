// What the options of several commands have in common.

import { InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../engine/level/limits.ts';

/** A frame's size in pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The required `-o`, for a file whose name ends in one of some extensions. */
export function outputOption(description: string, ...extensions: string[]): Option {
  const parse = (path: string): string => {
    if (extensions.some((extension) => path.toLowerCase().endsWith(extension))) return path;
    throw new InvalidArgumentError(`The name must end in ${extensions.join(' or ')}.`);
  };
  return new Option('-o, --output <file>', description).argParser(parse).makeOptionMandatory();
}

/** `--size`, with its default. */
export function sizeOption(width: number, height: number): Option {
  return new Option('--size <WxH>', 'the width and height in pixels')
    .argParser(parseSize)
    .default({ width, height }, `${width}x${height}`);
}

/** A parser of whole numbers from `least` up. */
export function parseWhole(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

function parseSize(text: string): Size {
  const [width, height] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!width || !height) throw new InvalidArgumentError('Give two whole numbers, as in 1280x720.');
  if (width > LIMITS.frameWidth || height > LIMITS.frameHeight) {
    throw new InvalidArgumentError(`The limit is ${LIMITS.frameWidth}x${LIMITS.frameHeight}.`);
  }
  return { width, height };
}
