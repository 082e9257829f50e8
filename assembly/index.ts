// The SIMD kernels. Each has a twin of the same name in src/engine/render/kernels that gives the
// same bytes. They use no heap and no data segment, since every worker's instance shares one memory.

export { setUpSlabs } from './faces';
export { drawFlats } from './flats';
export { drawSprites, drawWalls } from './slabs';
