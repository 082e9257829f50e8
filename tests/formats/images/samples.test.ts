import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeImage, decodeTexture, writeLevel, writeZip } from '../../../src/formats/index.ts';
import { comparable, jsonLevel, open } from '../fixtures.ts';
import { DOTS, FADE, LOSSY_DIGEST, sample, WEAVE } from './samples.ts';

const scene = (path) =>
  `NO ${path}\nSO ${path}\nWE ${path}\nEA ${path}\nF ${path}\nC 0,0,0\n111\n1N1\n111`;
const openWith = (name, bytes = sample(name)) => open({ 'a.cub': scene(name), [name]: bytes });
const visible = ({ pixels }) => pixels.map((value, at) => (pixels[at | 3] ? value : 0));

test('a GIF and a lossless WebP have the pixels that they were made from', async () => {
  expect(await decodeImage(sample('weave.gif'))).toEqual(WEAVE);
  expect(await decodeImage(sample('fade-lossless.webp'))).toEqual(FADE);
});

test("a lossy WebP with alpha has the pixels of the format's own decoder", async () => {
  const { pixels } = await decodeImage(sample('fade-lossy.webp'));
  expect(createHash('sha1').update(pixels).digest('hex')).toBe(LOSSY_DIGEST);
});

test('a BMP of 32 bits keeps the alpha that its header does not declare', async () => {
  const { pixels } = await decodeImage(sample('alpha.bmp'));
  expect([...pixels]).toEqual([255, 255, 255, 0, 255, 0, 0, 255]);
});

test('a JPEG with no Huffman tables has the standard ones', async () => {
  const whole = Buffer.from(sample('ramp.jpg'));
  const [tables, scan] = [0xc4, 0xda].map((marker) => whole.indexOf(Uint8Array.of(0xff, marker)));
  const bare = Buffer.concat([whole.subarray(0, tables), whole.subarray(scan)]);
  expect(await decodeImage(bare)).toEqual(await decodeImage(whole));
});

test('a progressive JPEG with restart intervals has the pixels of a plain one', async () => {
  const plain = await decodeImage(sample('ramp.jpg'));
  expect(await decodeImage(sample('ramp-restarts.jpg'))).toEqual(plain);
});

test('a JSON level plays an animated file, at its own speed or at the declared one', async () => {
  const textures = { own: 'dot.gif', slow: { image: 'dot.gif', fps: 8 } };
  const level = await open({ 'a.json': jsonLevel({ textures }), 'dot.gif': sample('dot.gif') });
  expect(level.textures.get('own')).toMatchObject({ images: { length: 4 }, fps: 10 });
  expect(level.textures.get('slow')).toMatchObject({ images: { length: 4 }, fps: 8 });
  expect(JSON.parse(writeLevel(level)).textures).toEqual(textures);
  expect(Object.keys(unzipSync(await writeZip(level)))).toEqual(['a.json', 'art/dot.gif']);
});

test.each(['dot.gif', 'dot.webp'])('%s plays each frame for its own time', async (name) => {
  const { images, fps } = (await openWith(name)).textures.get('north');
  expect(images.map(visible)).toEqual([0, 1, 2, 2].map((frame) => DOTS[frame].pixels));
  expect(fps).toBe(10);
  expect(await decodeTexture(sample(name))).toMatchObject({ images, fps });
  expect(await decodeImage(sample(name))).toEqual(images[0]);
});

test.each(['weave.gif', 'dot.gif', 'dot.webp', 'fade-lossless.webp', 'fade-lossy.webp'])(
  'a zip keeps the pixels of %s, and not its metadata',
  async (name) => {
    const level = await openWith(name);
    const zip = await writeZip([level]);
    expect(comparable(await open({ 'a.zip': zip }))).toEqual(comparable(level));
    expect(Buffer.from(zip).includes('my address')).toBe(false);
  },
);

test.each(['a.jfif', 'a.gif', 'a.webp'])(
  'a scene takes %s for a path, not a colour',
  async (name) => {
    const level = await openWith(name, sample('ramp.jpg'));
    expect([level.textures.get('floor').images[0].width, level.warnings]).toEqual([40, []]);
  },
);

test.each(['dot.gif', 'dot.webp', 'fade-lossy.webp'])(
  '%s, with any byte changed or cut off, is decoded or refused',
  async (name) => {
    const file = sample(name);
    for (const at of file.keys()) {
      for (const damaged of [file.with(at, file[at] ^ 0x95), file.subarray(0, at)]) {
        const outcome = await decodeImage(damaged).then(
          ({ width, height, pixels }) => pixels.length === width * height * 4 && 'whole',
          ({ code }) => code,
        );
        expect(['whole', 'bad-image', 'too-large']).toContain(outcome);
      }
    }
  },
);

test('a still GIF or WebP that is cut short is refused, never shown in part', async () => {
  for (const name of ['weave.gif', 'fade-lossy.webp']) {
    await expect(decodeImage(sample(name).subarray(0, -20))).rejects.toThrow(/cut short/);
  }
});

test('a GIF or WebP past the limit is refused from its header', async () => {
  const [gif, webp] = [sample('dot.gif'), sample('dot.webp')];
  gif.set([0x01, 0x10], 6);
  webp.set([0x00, 0x10], 24);
  for (const file of [gif, webp]) {
    await expect(decodeImage(file)).rejects.toThrow('4097×4 pixels, and the limit is 4096×4096');
  }
});
