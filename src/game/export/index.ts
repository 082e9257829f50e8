export { levelLink } from '../../formats/link/link.ts';
export { exportPage } from './page.ts';
