export { kindOfRunFile, RunFileError } from './kinds.ts';
export {
  playReplay,
  type Replay,
  readReplay,
  startReplay,
  stepReplay,
  writeReplay,
} from './replay.ts';
export { readSave, writeSave } from './save.ts';
