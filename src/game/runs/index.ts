export { kindOfRunFile, RunFileError } from './kinds.ts';
export {
  playReplay,
  playReplayWith,
  type Replay,
  readReplay,
  startReplay,
  stepReplay,
  writeReplay,
} from './replay.ts';
export {
  joinSave,
  readSave,
  type SaveParts,
  splitSave,
  writeSave,
  writeSaveParts,
} from './save.ts';
