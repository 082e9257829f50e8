import { expose } from 'comlink';
import { checkLevel } from './check.ts';

expose(checkLevel);
