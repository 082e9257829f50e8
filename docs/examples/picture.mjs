// A picture rendered in Node: npm install fast-png, then node picture.mjs
import { writeFile } from 'node:fs/promises';
import { createLight, createRenderer, parseLevel } from 'bandcast';
import { encode } from 'fast-png';

const level = await parseLevel(`
2222222
2..b..2
2E..i.D
2...h.2
2222222`);
for (const thing of level.things) thing.angle = Math.PI;
level.ambient = 0x707090;
level.lights.push(createLight({ x: 3.5, y: 2.5, color: 0xffc890 }));

const renderer = await createRenderer({ width: 960, height: 540 });
await renderer.setLevel(level);
const { width, height, pixels } = await renderer.render({ ...level.start, fov: 1.3 });
await writeFile('picture.png', encode({ width, height, data: pixels }));
await renderer.dispose();
