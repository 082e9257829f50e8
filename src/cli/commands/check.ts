import type { Command } from 'commander';
import type { Diagnostic } from '../../engine/level/diagnostics.ts';
import type { Level } from '../../engine/level/level.ts';
import { diagnoseCell } from '../../formats/index.ts';
import { findNameFaults } from '../../formats/pack/names.ts';
import { diagnoseName } from '../../formats/read-level.ts';
import { createPack } from '../../game/rules/pack.ts';
import { findDesignProblems } from '../../game/rules/problems.ts';
import { Disk } from '../disk.ts';
import { EXIT, Failure } from '../failure.ts';
import { asTyped, describe, type Game, isLoneLevel, LEVEL_HELP, openLevels } from '../levels.ts';
import { packHintFor } from '../pack-hint.ts';
import { counted, printable, printableJson } from '../printable.ts';
import type { Surroundings } from '../surroundings.ts';

interface CheckOptions {
  json?: boolean;
  strict?: boolean;
}

/** One file's part of the result. */
interface FileResult {
  file: string;
  ok: boolean;
  levels: Pick<Level, 'name' | 'width' | 'height'>[];
  diagnostics: Diagnostic[];
}

/** Adds `bandcast check`. */
export function addCheck(program: Command, around: Surroundings): void {
  program
    .command('check')
    .description('list what is wrong with levels or packs, and whether they can be finished')
    .argument('<level...>', LEVEL_HELP)
    .option('--json', 'print the result as JSON')
    .option('--strict', 'fail on warnings too')
    .addHelpText('after', '\nExit code: 0 fine, 1 errors in a level, 2 a wrong call.')
    .action((files: string[], options: CheckOptions) => check(files, options, around));
}

async function check(files: string[], options: CheckOptions, around: Surroundings): Promise<void> {
  const disk = new Disk(around.folder);
  const results: FileResult[] = [];
  let exitCode = 0;
  for (const file of files) {
    const opened = await openLevels(file, disk);
    const problems = asTyped([...unknownRowsOf(opened), ...problemsOf(opened)], file, disk);
    const diagnostics = [...opened.diagnostics, ...problems];
    const ok = !diagnostics.some(({ severity }) => options.strict || severity === 'error');
    const levels = opened.levels.map(({ name, width, height }) => ({ name, width, height }));
    const result = { file, ok, levels, diagnostics };
    results.push(result);
    exitCode = Math.max(exitCode, opened.exitCode, ok ? 0 : EXIT.badInput);
    if (options.json) continue;
    const hint = isLoneLevel(opened) ? await packHintFor(file, diagnostics, disk) : '';
    around.out(diagnostics.map(describe).join('') + hint + summaryOf(result));
  }
  if (options.json) around.out(printableJson({ ok: exitCode === 0, files: results }));
  if (exitCode > 0) throw new Failure(exitCode);
}

/** A pack has told of its own. Other levels may be meant for a program's rows, so these only warn. */
function unknownRowsOf({ levels, pack }: Game): Diagnostic[] {
  const faults = pack ? [] : findNameFaults(createPack({ levels }));
  return faults
    .filter(({ code }) => code === 'unknown-row')
    .map((fault) => diagnoseName(levels[fault.level as number], { ...fault, severity: 'warning' }));
}

/** The faults in the design of some levels, each pointing at its cell or trigger in its level's file. */
function problemsOf({ levels, pack }: Game): Diagnostic[] {
  const problems = pack
    ? findDesignProblems(pack)
    : levels.flatMap((each, level) =>
        findDesignProblems(each).map((problem) => ({ ...problem, level })),
      );
  return problems.flatMap((problem) => {
    const level = levels[problem.level ?? 0];
    const { x, y, message } = problem;
    const diagnostic = diagnoseCell(level, { ...problem, message: `Cell ${x},${y}: ${message}` });
    return diagnostic ? Object.assign(diagnostic, { cell: { x, y } }) : [];
  });
}

function summaryOf({ file, ok, levels, diagnostics }: FileResult): string {
  const parts = [ok ? 'ok' : 'failed'];
  if (levels.length === 1) parts.push(`${levels[0].width}×${levels[0].height} cells`);
  if (levels.length > 1) parts.push(counted(levels.length, 'level'));
  for (const kind of ['error', 'warning']) {
    const { length } = diagnostics.filter(({ severity }) => severity === kind);
    if (length > 0) parts.push(counted(length, kind));
  }
  return `${printable(file)}: ${parts.join(', ')}\n`;
}
