import { crc32, deflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { describe, expect, test, vi } from 'vitest';
import { nextTask } from '../../../src/engine/level/next-task.ts';
import { decodeImage, writeZip } from '../../../src/formats/index.ts';
import { bytesOf, comparable, jsonLevel, open, pngOf, redsOf } from '../fixtures.ts';

vi.mock('../../../src/engine/level/next-task.ts', { spy: true });

const range = (count) => [...Array(count).keys()];
const be32 = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
const le32 = (number) => be32(number).reverse();
const hexOf = async (file) =>
  Buffer.from((await decodeImage(bytesOf(file))).pixels)
    .toString('hex')
    .match(/.{8}/g);

function chunk(type, data) {
  const body = Buffer.from([...bytesOf(type), ...data]);
  return [...be32(data.length), ...body, ...be32(crc32(body))];
}

function pngFile({ width, height, depth = 8, type = 0, interlaced = 0, data = [], chunks = [] }) {
  const packed = deflateSync(Uint8Array.from(data));
  return Uint8Array.from([
    ...[0x89, ...bytesOf('PNG\r\n\x1a\n')],
    ...chunk('IHDR', [...be32(width), ...be32(height), depth, type, 0, 0, interlaced]),
    ...chunks,
    ...chunk('IDAT', packed.subarray(0, 5)),
    ...chunk('IDAT', packed.subarray(5)),
    ...chunk('IEND', []),
  ]);
}

/** The pass that each pixel of an 8×8 block is in, as the PNG specification draws it. */
const ADAM7 = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

/** Rows of pixels as filtered scanlines, with each filter in turn. */
function scanlines(rows, depth, interlaced) {
  const passes = interlaced
    ? [...'1234567'].map((pass) =>
        rows.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass)),
      )
    : [rows];
  const step = Math.ceil((depth * rows[0][0].length) / 8);
  const pack = (row) =>
    row
      .flat()
      .map((sample) => sample.toString(2).padStart(depth, '0'))
      .join('')
      .match(/.{1,8}/g)
      .map((bits) => Number.parseInt(bits.padEnd(8, '0'), 2));
  return passes.flatMap((pass) =>
    pass
      .filter((row) => row.length > 0)
      .map(pack)
      .flatMap((line, y, lines) => [
        y % 5,
        ...line.map((byte, at) => {
          const [left, up, corner] = [
            line[at - step] ?? 0,
            lines[y - 1]?.[at] ?? 0,
            lines[y - 1]?.[at - step] ?? 0,
          ];
          const off = (value) => Math.abs(left + up - corner - value);
          const [paeth] = [left, up, corner].sort((a, b) => off(a) - off(b));
          return byte - [0, left, up, (left + up) >> 1, paeth][y % 5];
        }),
      ]),
  );
}

describe('PNG', () => {
  const kinds = [
    [0, 1, [1, 2, 4, 8, 16]],
    [2, 3, [8, 16]],
    [3, 1, [1, 2, 4, 8]],
    [4, 2, [8, 16]],
    [6, 4, [8, 16]],
  ].flatMap(([type, channels, depths]) =>
    depths.flatMap((depth) => [0, 1].map((interlaced) => ({ type, channels, depth, interlaced }))),
  );

  test.each(kinds)('colour type $type, $depth bits, interlace $interlaced', async (kind) => {
    const { type, channels, depth, interlaced } = kind;
    for (const [width, height] of [
      [13, 11],
      [1, 1],
      [3, 2],
    ]) {
      const rows = range(height).map((y) =>
        range(width).map((x) =>
          range(channels).map((c) => (x * 7919 + y * y * 104729 + c * 3571 + 1) % 2 ** depth),
        ),
      );
      const palette = range(256).map((index) => [index, 255 - index, 7]);
      const key = rows[0][0];
      const chunks = {
        3: [...chunk('PLTE', palette.slice(0, 2 ** depth).flat()), ...chunk('tRNS', [128])],
        [type < 3 && type]: chunk(
          'tRNS',
          key.flatMap((sample) => [sample >> 8, sample & 255]),
        ),
      }[type];
      const expected = rows.flat().flatMap((samples) => {
        if (type === 3) return [...palette[samples[0]], samples[0] === 0 ? 128 : 255];
        const [a, b, c, d] = samples.map((sample) => Math.round((sample * 255) / (2 ** depth - 1)));
        const alpha = `${samples}` === `${key}` ? 0 : 255;
        return { 0: [a, a, a, alpha], 2: [a, b, c, alpha], 4: [a, a, a, b], 6: [a, b, c, d] }[type];
      });
      const image = await decodeImage(
        pngFile({ ...kind, width, height, chunks, data: scanlines(rows, depth, interlaced) }),
      );
      expect(image).toEqual({ width, height, pixels: Uint8Array.from(expected) });
    }
  });

  test('a changed byte is found out', async () => {
    const file = pngOf([1, 2, 3]);
    file[45] ^= 1;
    await expect(decodeImage(file)).rejects.toThrow(/damaged/);
  });
});

describe('XPM', () => {
  const xpm = (...strings) =>
    `/* XPM */\r\nstatic char *a[] = {\r\n/* "columns" */\r\n"${strings.join('",\r\n"')}"};`;

  test.each([
    ['c #f80', 'ff8800ff'],
    ['c #FF8001', 'ff8001ff'],
    ['c #ffff80800101', 'ff8001ff'],
    ['c #00FF8001', 'ff8001ff'],
    ['c None', '00000000'],
    ['c #None', '00000000'],
    ['c green', '00ff00ff'],
    ['c Gray', 'bebebeff'],
    ['c gray50', '7f7f7fff'],
    ['c grey90', 'e5e5e5ff'],
    ['c gray70', 'b3b3b3ff'],
    ['c SteelBlue3', '4f94cdff'],
    ['\tc dark slate grey m black', '2f4f4fff'],
    ['s c m white c red', 'ff0000ff'],
    ['m white g gray0', '000000ff'],
  ])('%j is %s', async (definition, color) => {
    expect(await hexOf(xpm('1 1 1 1', `c ${definition}`, 'c'))).toEqual([color]);
  });

  test('a pixel has up to three characters, among them those that start comments', async () => {
    expect(
      await hexOf(xpm('3 1 3 3 0 0', '/*  c red', '//\\ c blue', '    c None', '//\\/*    ')),
    ).toEqual(['0000ffff', 'ff0000ff', '00000000']);
  });

  test.each([
    [xpm('2 1 1 1', 'a c red', 'a'), /row 1 has fewer than 2 pixels/],
    [xpm('2 1 1 1', 'a c red', 'ab'), /pixel 2 of row 1/],
    [xpm('1 1 1 1', 'a c reddish', 'a'), /"c reddish" is not a known colour/],
    [xpm('1 2 1 1', 'a c red', 'a'), /cut short/],
    [xpm('1 1', 'a c red', 'a'), /first string/],
  ])('a fault is named: $1', async (file, message) => {
    await expect(decodeImage(bytesOf(file))).rejects.toThrow(message);
  });
});

function bmpFile({ width = 2, height = 2, bits, compression = 0, header = 40, extra = [], data }) {
  const start = 54 + extra.length;
  const info = [header, width, height, 1 + (bits << 16), compression, 0, 0, 0, 0, 0];
  return Uint8Array.from([
    0x42,
    0x4d,
    ...[start + data.length, 0, start, ...info].flatMap(le32),
    ...extra,
    ...data,
  ]);
}

describe('BMP', () => {
  const [RED, BLUE] = ['ff0000ff', '0000ffff'];
  const palette = [0xff0000, 0xff].flatMap(le32);

  test.each([
    ['1 bit', { bits: 1, extra: palette, data: [0xc0, 0, 0, 0, 0x40, 0, 0, 0] }],
    ['4 bits', { bits: 4, extra: palette, data: [0x11, 0, 0, 0, 0x01, 0, 0, 0] }],
    ['8 bits, top down', { bits: 8, height: -2, extra: palette, data: [0, 1, 0, 0, 1, 1, 0, 0] }],
    [
      'runs of 8 bits',
      { bits: 8, compression: 1, extra: palette, data: [2, 1, 0, 0, 0, 3, 0, 1, 1, 0, 0, 1] },
    ],
    [
      'runs of 4 bits',
      { bits: 4, compression: 2, extra: palette, data: [2, 0x11, 0, 0, 2, 0x01, 0, 1] },
    ],
    ['16 bits', { bits: 16, data: [31, 0, 31, 0, 0, 0x7c, 31, 0] }],
    [
      '16 bits with masks',
      {
        bits: 16,
        compression: 3,
        extra: [0xf800, 0x7e0, 31].flatMap(le32),
        data: [31, 0, 31, 0, 0, 0xf8, 31, 0],
      },
    ],
    ['24 bits', { bits: 24, data: [255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0] }],
    ['32 bits with an unused byte', { bits: 32, data: [0xff, 0xff, 0xff0000, 0xff].flatMap(le32) }],
    [
      '32 bits with an empty alpha',
      {
        bits: 32,
        compression: 3,
        header: 56,
        extra: [0xff0000, 0xff00, 0xff, 0xff000000].flatMap(le32),
        data: [0xff, 0xff, 0xff0000, 0xff].flatMap(le32),
      },
    ],
  ])('%s', async (_, fields) => {
    expect(await hexOf(bmpFile(fields))).toEqual([RED, BLUE, BLUE, BLUE]);
  });

  test('alpha is kept', async () => {
    const extra = [0xff000000, 0xff0000, 0xff00, 0xff].flatMap(le32);
    expect(
      await hexOf(
        bmpFile({
          width: 1,
          height: 1,
          bits: 32,
          compression: 3,
          header: 56,
          extra,
          data: le32(0xfe020380),
        }),
      ),
    ).toEqual(['fe020380']);
  });
});

/** Three by two blocks of grey, from 0 to 250, with an orientation and a note beside it. */
function jpegFile(orientation = 1) {
  const data = range(24 * 16).flatMap((at) =>
    Array(4).fill((Math.floor((at % 24) / 8) + 3 * Math.floor(at / 24 / 8)) * 50),
  );
  const plain = jpeg.encode({ width: 24, height: 16, data }, 100).data;
  const exif = [
    ...bytesOf('Exif\0\0II*\0'),
    ...le32(8),
    1,
    0,
    0x12,
    1,
    3,
    0,
    ...le32(1),
    ...le32(orientation),
    ...le32(0),
    ...bytesOf('my address'),
  ];
  return Uint8Array.from([
    0xff,
    0xd8,
    0xff,
    0xe1,
    0,
    exif.length + 2,
    ...exif,
    ...plain.subarray(2),
  ]);
}

test.each([
  [1, '012 345'],
  [2, '210 543'],
  [3, '543 210'],
  [4, '345 012'],
  [5, '03 14 25'],
  [6, '30 41 52'],
  [7, '52 41 30'],
  [8, '25 14 03'],
])('a JPEG with orientation %i stands upright', async (orientation, blocks) => {
  const image = await decodeImage(jpegFile(orientation));
  const reds = redsOf(image);
  const rows = range(image.height / 8).map((y) =>
    range(image.width / 8)
      .map((x) => Math.round(reds[(y * 8 + 4) * image.width + x * 8 + 4] / 50))
      .join(''),
  );
  expect(rows.join(' ')).toBe(blocks);
});

test("a zip keeps an image's pixels and not the notes in its file", async () => {
  const noted = pngFile({
    width: 2,
    height: 1,
    data: [0, 9, 8],
    chunks: chunk('tEXt', bytesOf('Author\0my address')),
  });
  const level = await open({
    'a.json': jsonLevel({ textures: { j: 'j.jpg', p: 'p.png' } }),
    'j.jpg': jpegFile(6),
    'p.png': noted,
  });
  const zip = await writeZip([level]);
  expect([Buffer.from(zip).includes('art/j.jpg'), Buffer.from(zip).includes('my address')]).toEqual(
    [true, false],
  );
  expect(comparable(await open({ 'a.zip': zip }))).toEqual(comparable(level));
});

test('an image past the limit is refused from its header', async () => {
  const wide = jpegFile();
  wide.set([0x10, 0x01], Buffer.from(wide).indexOf(Uint8Array.of(0xff, 0xc0)) + 7);
  const files = [
    pngFile({ width: 4097, height: 16 }),
    bmpFile({ width: 4097, height: 16, bits: 24, data: [] }),
    bytesOf('/* XPM */ "4097 16 1 1"'),
    wide,
  ];
  for (const file of files)
    await expect(decodeImage(file)).rejects.toThrow('4097×16 pixels, and the limit is 4096×4096');
});

test('an image that is cut short anywhere in its pixels is refused, never shown in part', async () => {
  const png = pngOf([1, 2, 3, 4], 2);
  for (const file of [png.subarray(0, -12), jpegFile(), bmpFile({ bits: 32, data: range(16) })]) {
    for (let length = 0; length < file.length; length++) {
      await expect(decodeImage(file.subarray(0, length))).rejects.toMatchObject({
        code: 'bad-image',
      });
    }
  }
});

test('a PNG is decoded in a task of its own, and a large one in several', async () => {
  const tasksOf = async (width, height) => {
    const data = new Uint8Array((width + 1) * height);
    vi.mocked(nextTask).mockClear();
    await decodeImage(pngFile({ width, height, data }));
    return vi.mocked(nextTask).mock.calls.length;
  };
  expect(await tasksOf(1, 1)).toBe(1);
  expect(await tasksOf(2048, 1024)).toBeGreaterThan(3);
});
