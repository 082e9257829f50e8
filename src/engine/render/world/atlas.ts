// A level's textures in the heap. Each image goes there once, and stays if the next level has it too.

import type { Level } from '../../level/level.ts';
import type { Image, Texture } from '../../level/texture.ts';
import { FLOAT_ZERO } from '../../math/scalar.ts';
import { checkTexture } from '../checks.ts';
import type { Heap } from '../heap.ts';
import { createPicture, type Mip, type Picture, retirePicture, wordsFor } from './mipmaps.ts';

/** A texture as a wall, floor or sky shows it just now. */
export class Material {
  mips: readonly Mip[] = [];
  translucent = false;
  fullbright = false;
  /** Repeats in a cell, across and down, and texels in a square cell. */
  uScale = FLOAT_ZERO;
  vScale = FLOAT_ZERO;
  density = FLOAT_ZERO;

  show(texture: Texture, picture: Picture): void {
    this.mips = picture.mips;
    this.translucent = picture.translucent;
    this.fullbright = texture.fullbright;
    this.uScale = 1 / texture.width;
    this.vScale = 1 / texture.height;
    const across = picture.mips[0].width * this.uScale;
    const down = picture.mips[0].height * this.vScale;
    // Where texels are far from square, the denser direction would flicker, so it counts for more.
    this.density = Math.max(across * down, Math.max(across, down) ** 2 / 2);
  }
}

interface Entry {
  readonly name: string;
  readonly masked: boolean;
  readonly material: Material;
  texture: Texture;
  /** Whether a surface shows its material. A sprite picks its own image. */
  onSurface: boolean;
}

export class Atlas {
  /** The clock of animated textures. */
  seconds = FLOAT_ZERO;
  /** In each pair, the first map is for opaque pictures and the second for masked ones. */
  private readonly pictures: Map<Image, Picture>[];
  private readonly entries = [new Map<string, Entry>(), new Map<string, Entry>()];
  private animated: Entry[] = [];
  /** The entries that were asked for before `loadPictures`. Later ones are loaded at once. */
  private waiting: Entry[] | null = [];
  /** The textures that have been asked for. */
  private readonly used = new Map<string, Texture>();
  /** The live images that have been brought up to date in this frame. */
  private readonly updated = new Set<Image>();
  private readonly heap: Heap;
  private readonly level: Level;
  private readonly mipmaps: boolean;

  /** It shares the pictures of a `previous` one, until either is disposed. */
  constructor(heap: Heap, level: Level, mipmaps: boolean, previous?: Atlas) {
    this.pictures = previous?.pictures ?? [new Map(), new Map()];
    this.level = level;
    this.heap = heap;
    this.mipmaps = mipmaps;
  }

  /** Loads textures that were replaced, and frees the images that are no longer any texture's. */
  refresh(): void {
    const stale = [...this.used].filter(
      ([name, texture]) => this.level.textures.get(name) !== texture,
    );
    for (const [name] of stale) this.used.delete(name);
    const entries = this.entries.flatMap((byName) => [...byName.values()]);
    for (const entry of entries) {
      if (this.used.has(entry.name)) continue;
      // A surface keeps a texture that has left the level, since no cell need show it any more.
      if (this.level.textures.has(entry.name)) entry.texture = this.texture(entry.name);
      else this.used.set(entry.name, entry.texture);
      this.load(entry);
    }
    this.animated = entries.filter(isAnimated);
    if (stale.length > 0) this.sweep();
  }

  texture(name: string): Texture {
    const known = this.used.get(name);
    if (known) return known;
    const texture = textureOf(this.level, name);
    checkTexture(name, texture);
    this.used.set(name, texture);
    return texture;
  }

  material(name: string, masked = false): Material {
    const entry = this.entry(name, masked);
    if (!entry.onSurface) {
      entry.onSurface = true;
      if (isAnimated(entry)) this.animated.push(entry);
    }
    return entry.material;
  }

  /** Asks for the things' textures and all that no surface shows, so that no frame has to wait for one. */
  addSprites(): void {
    const things = new Set(this.level.things.map(({ texture }) => texture));
    for (const name of this.level.textures.keys()) {
      if (things.has(name) || !this.used.has(name)) this.entry(name, true);
    }
  }

  /** Loads all that has been asked for, an image a step, and yields the share that is done. It leaves `spare` words free in the heap. */
  *loadPictures(spare: number): Generator<number> {
    const entries = this.waiting ?? [];
    const images = new Set(
      entries.flatMap(({ texture, masked }) =>
        texture.images.filter((image) => !this.pictures[Number(masked)].has(image)),
      ),
    );
    this.waiting = null;
    const words = [...images].reduce((sum, image) => sum + wordsFor(image, this.mipmaps), spare);
    for (const _ of this.heap.reserveInSteps(words)) yield 0;
    for (const [index, entry] of entries.entries()) {
      for (const image of entry.texture.images) {
        yield index / entries.length;
        this.picture(image, entry.masked);
      }
      this.load(entry);
    }
  }

  picture(image: Image, masked: boolean): Picture {
    const pictures = this.pictures[masked ? 1 : 0];
    let picture = pictures.get(image);
    if (image.update && !this.updated.has(image)) {
      this.updated.add(image);
      image.update();
    }
    if (!picture || picture.revision !== image.revision) {
      const old = picture;
      picture = createPicture(this.heap, image, masked, this.mipmaps);
      pictures.set(image, picture);
      if (old) retirePicture(this.heap, old);
    }
    return picture;
  }

  /** Starts a frame: sets every animated or live material to what it shows at `seconds`. */
  animate(): void {
    if (this.updated.size > 0) this.updated.clear();
    for (let index = 0; index < this.animated.length; index++) {
      const { texture, masked, material } = this.animated[index];
      material.show(texture, this.picture(imageOf(texture, this.frameOf(texture), 0), masked));
    }
  }

  /** The frame that a texture has reached by playing at its own rate. */
  frameOf(texture: Texture): number {
    return Math.floor(this.seconds * texture.fps) | 0;
  }

  /** Frees all pictures but those that the `survivor` has. */
  dispose(survivor: Atlas = this): void {
    this.used.clear();
    survivor.sweep();
  }

  private entry(name: string, masked: boolean): Entry {
    const entries = this.entries[Number(masked)];
    let entry = entries.get(name);
    if (!entry) {
      const texture = this.texture(name);
      entry = { name, masked, material: new Material(), texture, onSurface: false };
      if (this.waiting) this.waiting.push(entry);
      else this.load(entry);
      entries.set(name, entry);
    }
    return entry;
  }

  private load({ texture, masked, material }: Entry): void {
    for (const image of texture.images) this.picture(image, masked);
    material.show(texture, this.picture(texture.images[0], masked));
  }

  private sweep(): void {
    const kept = new Set([...this.used.values()].flatMap(({ images }) => images));
    for (const pictures of this.pictures) {
      for (const [image, picture] of pictures) {
        if (kept.has(image)) continue;
        retirePicture(this.heap, picture);
        pictures.delete(image);
      }
    }
  }
}

function isAnimated({ onSurface, texture: { images, facings } }: Entry): boolean {
  return onSurface && (images.length > facings || images[0].revision !== undefined);
}

/** The image of a frame, which wraps round, from one of eight sides. */
export function imageOf({ images, facings }: Texture, frame: number, facing: number): Image {
  const frames = (images.length / facings) | 0;
  return images[(((frame % frames) + frames) % frames) * facings + (facing % facings)];
}

/** A level's texture of some name, which it must have. */
export function textureOf({ textures }: Level, name: string): Texture {
  const texture = textures.get(name);
  if (texture) return texture;
  throw new Error(
    `The level has no texture named "${name}". Put it in level.textures, or call completeTextures.`,
  );
}
