// The textbook raycaster, written as tightly as plain TypeScript allows: one thread, typed arrays,
// no allocation per pixel. Floor and ceiling rows first, wall stripes over them, then sprites from
// far to near against a depth per column.
//
// It is the baseline of every speed ratio and, with lighting off, the reference picture for the
// engine's conventions. Its loops are frozen.

interface Picture {
  width: number;
  height: number;
  pixels: Uint8Array;
}

interface Texture {
  width: number;
  height: number;
  /** RGBA bytes, row by row. */
  texels: Int32Array;
}

interface Camera {
  x: number;
  y: number;
  angle: number;
  fov: number;
}

export interface TextbookScene {
  columns: number;
  /** One byte a cell, row by row. */
  solid: Uint8Array;
  sprites: { x: number; y: number }[];
  /** By key: NO SO WE EA S, and FT CT (powers of two). */
  textures: Record<string, Texture>;
}

interface Frame {
  width: number;
  height: number;
  lighting: boolean;
  pixels: Int32Array;
  depths: Float64Array;
}

interface View {
  x: number;
  y: number;
  focal: number;
  dirX: number;
  dirY: number;
}

const FULL_LIGHT = 256;
const NEAREST_SPRITE = 0.1;

/** Reads a tidy .cub scene such as classic/classic.cub. Not a general parser. */
export function readScene(text: string, image: (path: string) => Picture): TextbookScene {
  const [header, map] = text.trimEnd().split('\n\n');
  const textures: Record<string, Texture> = {};
  for (const line of header.split('\n')) {
    const [key, path] = line.split(' ');
    const { width, height, pixels } = image(path);
    textures[key] = { width, height, texels: new Int32Array(Uint8Array.from(pixels).buffer) };
  }
  const rows = map.split('\n');
  const columns = rows[0].length;
  const cells = [...rows.join('')];
  const centre = (i: number) => ({ x: (i % columns) + 0.5, y: Math.floor(i / columns) + 0.5 });
  return {
    columns,
    solid: Uint8Array.from(cells, (cell) => (cell === '1' ? 1 : 0)),
    sprites: cells.flatMap((cell, i) => (cell === '2' ? [centre(i)] : [])),
    textures,
  };
}

/** Gives a function that draws one frame. Its RGBA bytes last until the next. */
export function createTextbook(
  scene: TextbookScene,
  { width, height, lighting = true }: { width: number; height: number; lighting?: boolean },
): (camera: Camera) => Uint8Array {
  const frame = {
    width,
    height,
    lighting,
    pixels: new Int32Array(width * height),
    depths: new Float64Array(width),
  };
  const bytes = new Uint8Array(frame.pixels.buffer);
  return ({ x, y, angle, fov }) => {
    const focal = width / 2 / Math.tan(fov / 2);
    const view = { x, y, focal, dirX: Math.cos(angle), dirY: Math.sin(angle) };
    drawFlats(frame, view, scene);
    drawWalls(frame, view, scene);
    drawSprites(frame, view, scene);
    return bytes;
  };
}

function lightAt(frame: Frame, depth: number, facing = 1): number {
  if (!frame.lighting) return FULL_LIGHT;
  return (FULL_LIGHT * facing * Math.max(0.25, 1 - depth / 20)) | 0;
}

function shade(texel: number, light: number): number {
  const redBlue = (Math.imul(texel & 0xff00ff, light) >>> 8) & 0xff00ff;
  const green = (Math.imul(texel & 0xff00, light) >>> 8) & 0xff00;
  return redBlue | green | 0xff000000;
}

function drawFlats(frame: Frame, view: View, { textures }: TextbookScene): void {
  const { width, height, pixels } = frame;
  const leftmost = (0.5 - width / 2) / view.focal;
  for (let row = 0; row < height; row++) {
    const below = row + 0.5 - height / 2;
    if (below === 0) continue;
    const { width: across, height: down, texels } = below > 0 ? textures.FT : textures.CT;
    const depth = (0.5 * view.focal) / Math.abs(below);
    const light = lightAt(frame, depth);
    const stepU = (-view.dirY * depth * across) / view.focal;
    const stepV = (view.dirX * depth * down) / view.focal;
    let u = (view.x + depth * (view.dirX - view.dirY * leftmost)) * across;
    let v = (view.y + depth * (view.dirY + view.dirX * leftmost)) * down;
    for (let at = row * width, end = at + width; at < end; at++) {
      pixels[at] = shade(texels[Math.imul(v & (down - 1), across) + (u & (across - 1))], light);
      u += stepU;
      v += stepV;
    }
  }
}

function drawWalls(frame: Frame, view: View, { columns, solid, textures }: TextbookScene): void {
  const { width, height, pixels, depths } = frame;
  for (let column = 0; column < width; column++) {
    const offset = (column + 0.5 - width / 2) / view.focal;
    const rayX = view.dirX - view.dirY * offset;
    const rayY = view.dirY + view.dirX * offset;
    const strideX = Math.abs(1 / rayX);
    const strideY = Math.abs(1 / rayY);
    let cellX = Math.floor(view.x);
    let cellY = Math.floor(view.y);
    let nextX = (rayX < 0 ? view.x - cellX : cellX + 1 - view.x) * strideX;
    let nextY = (rayY < 0 ? view.y - cellY : cellY + 1 - view.y) * strideY;
    let depth: number;
    let crossedX: boolean;
    do {
      crossedX = nextX < nextY;
      if (crossedX) {
        depth = nextX;
        nextX += strideX;
        cellX += rayX < 0 ? -1 : 1;
      } else {
        depth = nextY;
        nextY += strideY;
        cellY += rayY < 0 ? -1 : 1;
      }
    } while (solid[cellY * columns + cellX] === 0);
    depths[column] = depth;

    // A ray that travels east meets a face that points west.
    const face = crossedX ? (rayX < 0 ? 'EA' : 'WE') : rayY < 0 ? 'SO' : 'NO';
    const { width: across, height: down, texels } = textures[face];
    const along = crossedX ? view.y + depth * rayY - cellY : view.x + depth * rayX - cellX;
    const fromLeft = face === 'WE' || face === 'SO' ? along : 1 - along;
    const u = Math.max(0, Math.min(across - 1, (fromLeft * across) | 0));
    const light = lightAt(frame, depth, crossedX ? 1 : 0.75);

    const size = view.focal / depth;
    const top = (height - size) / 2;
    const step = down / size;
    const first = firstPixel(top, height);
    const end = firstPixel(top + size, height) * width;
    let v = (first + 0.5 - top) * step;
    for (let at = first * width + column; at < end; at += width) {
      pixels[at] = shade(texels[Math.imul(v, across) + u], light);
      v += step;
    }
  }
}

function drawSprites(frame: Frame, view: View, { sprites, textures }: TextbookScene): void {
  const { width, height, pixels, depths } = frame;
  const { width: across, height: down, texels } = textures.S;
  const farToNear = sprites
    .map(({ x, y }) => ({
      depth: (x - view.x) * view.dirX + (y - view.y) * view.dirY,
      side: (y - view.y) * view.dirX - (x - view.x) * view.dirY,
    }))
    .filter(({ depth }) => depth >= NEAREST_SPRITE)
    .sort((a, b) => b.depth - a.depth);

  for (const { depth, side } of farToNear) {
    const size = view.focal / depth;
    const step = down / size;
    const top = (height - size) / 2;
    const left = width / 2 + side * size - across / step / 2;
    const light = lightAt(frame, depth);
    const first = firstPixel(top, height);
    const end = firstPixel(top + size, height) * width;
    const pastRight = firstPixel(left + across / step, width);
    for (let column = firstPixel(left, width); column < pastRight; column++) {
      if (depth >= depths[column]) continue;
      const u = ((column + 0.5 - left) * step) | 0;
      let v = (first + 0.5 - top) * step;
      for (let at = first * width + column; at < end; at += width) {
        const texel = texels[Math.imul(v, across) + u];
        if (texel >>> 24 !== 0) pixels[at] = shade(texel, light);
        v += step;
      }
    }
  }
}

/** The first pixel whose centre lies at or past `edge`, kept on the screen. */
function firstPixel(edge: number, count: number): number {
  return Math.max(0, Math.min(count, Math.ceil(edge - 0.5))) | 0;
}
