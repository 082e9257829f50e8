import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addBench } from './commands/bench.ts';
import { addCheck } from './commands/check.ts';
import { addExport } from './commands/export.ts';
import { addPlay } from './commands/play.ts';
import { addRender } from './commands/render.ts';
import { addReplay } from './commands/replay.ts';
import { causeOf, EXIT, Failure } from './failure.ts';
import { printable, printableLines } from './printable.ts';
import type { Surroundings } from './surroundings.ts';

const COMMANDS = [addRender, addCheck, addPlay, addExport, addReplay, addBench];

/** Runs `bandcast` with some arguments, and gives its exit code. It never throws. */
export async function run(args: readonly string[], around: Surroundings): Promise<number> {
  const program = new Command('bandcast')
    .description('Draw, check, play and export Bandcast levels.')
    .version(version)
    .showHelpAfterError('Add --help to see how to call it.')
    .configureOutput({
      writeOut: around.out,
      writeErr: around.err,
      outputError: (text, write) => write(printableLines(text)),
    })
    .exitOverride();
  for (const add of COMMANDS) add(program, around);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.wrongCall;
    const cause = causeOf(error);
    if (cause) around.err(`error: ${printable(cause)}\n`);
    return error instanceof Failure ? error.exitCode : EXIT.badInput;
  }
}
