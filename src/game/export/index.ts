export { levelLink } from './link.ts';
export { exportPage } from './page.ts';
