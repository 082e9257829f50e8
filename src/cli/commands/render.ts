import { type Command, InvalidArgumentError, Option } from 'commander';
import { encode } from 'fast-png';
import { createRenderer } from '../../engine/create-renderer.ts';
import { isClosed, tileAt } from '../../engine/level/cells.ts';
import type { Level, Pose } from '../../engine/level/level.ts';
import { toRadians } from '../../engine/math/scalar.ts';
import type { Backend } from '../../engine/render/renderer.ts';
import { Disk } from '../disk.ts';
import { blameOptions } from '../failure.ts';
import { LEVEL_HELP, requireLevels } from '../levels.ts';
import { outputOption, parseWhole, type Size, sizeOption } from '../options.ts';
import { printable } from '../printable.ts';
import type { Surroundings } from '../surroundings.ts';

/** Radians: about 77°. */
const FOV = 1.35;

interface RenderOptions {
  output: string;
  size: Size;
  at?: Pose;
  backend: Backend | 'auto';
  workers: number;
}

/** Adds `bandcast render`. */
export function addRender(program: Command, around: Surroundings): void {
  program
    .command('render')
    .description('draw one frame of a level as a PNG')
    .argument('<level>', LEVEL_HELP)
    .addOption(outputOption('the .png to write', '.png'))
    .addOption(sizeOption(1280, 720))
    .option('--at <x,y,degrees>', 'the camera; 0° is east, 90° south (default: the start)', parseAt)
    .addOption(
      new Option('--backend <name>', 'the kernels that draw')
        .choices(['auto', 'wasm', 'ts'])
        .default('auto'),
    )
    .option('--workers <count>', 'threads that draw; with 0 the main one does', parseWhole(0), 0)
    .action((file: string, options: RenderOptions) => render(file, options, around));
}

async function render(file: string, options: RenderOptions, around: Surroundings): Promise<void> {
  const { output, size, at } = options;
  const disk = new Disk(around.folder);
  const [level, ...others] = await requireLevels([file], disk, around);
  if (others.length > 0) {
    around.err(`warning: The file holds ${others.length + 1} levels, and the first is drawn.\n`);
  }
  const { x, y } = at ?? level.start;
  if (isClosed(tileAt(level, x, y))) {
    const where = `in a wall or outside the ${level.width}×${level.height} map`;
    around.err(`warning: The camera at ${x},${y} is ${where}. Move it with --at.\n`);
  }
  await disk.write(output, () => draw(level, options));
  around.out(`Wrote ${printable(output)}: ${size.width}×${size.height} pixels.\n`);
}

async function draw(level: Level, options: RenderOptions): Promise<Uint8Array> {
  const { size, at, backend, workers } = options;
  const renderer = await createRenderer({ ...size, backend, workers }).catch(blameOptions);
  try {
    await renderer.setLevel(level);
    const { pixels } = await renderer.render({ ...(at ?? level.start), fov: FOV });
    return encode({ ...size, data: pixels });
  } finally {
    await renderer.dispose();
  }
}

function parseAt(text: string): Pose {
  const numbers = text.split(',').map((part) => (part.trim() ? Number(part) : Number.NaN));
  if (numbers.length !== 3 || !numbers.every(Number.isFinite)) {
    throw new InvalidArgumentError('Give three numbers, as in 3.5,2.5,90.');
  }
  const [x, y, degrees] = numbers;
  return { x, y, angle: toRadians(degrees % 360) };
}
