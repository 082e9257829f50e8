export { findProblems } from '../../engine/index.ts';
