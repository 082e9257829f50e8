// A process may be limited in its address space, as by `ulimit -v`. If a new thread then finds too
// little of it, V8 aborts the whole process, so the room has to be known beforehand.

import { existsSync, readFileSync } from 'node:fs';

const LIMITS = '/proc/self/limits';
const STATUS = '/proc/self/status';

/** The bytes of address space that this process can still reserve. Only Linux enforces a limit. */
export function freeAddressSpace(): number {
  if (!existsSync(LIMITS)) return Infinity;
  const limit = /^Max address space\s+(\d+)/m.exec(readFileSync(LIMITS, 'utf8'));
  const used = /^VmSize:\s+(\d+) kB/m.exec(readFileSync(STATUS, 'utf8'));
  return limit && used ? Number(limit[1]) - 1024 * Number(used[1]) : Infinity;
}
