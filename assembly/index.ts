export { STRIP_WIDTH } from '../src/engine/render/layout';
