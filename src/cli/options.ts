// What the options of several commands have in common.

import { InvalidArgumentError, Option } from 'commander';

/** The required `-o`, for a file whose name ends in one of some extensions. */
export function outputOption(description: string, ...extensions: string[]): Option {
  const parse = (path: string): string => {
    if (extensions.some((extension) => path.toLowerCase().endsWith(extension))) return path;
    throw new InvalidArgumentError(`The name must end in ${extensions.join(' or ')}.`);
  };
  return new Option('-o, --output <file>', description).argParser(parse).makeOptionMandatory();
}
