// A project being edited: a pack, with the stamps that its maker keeps. It has one history.

import { type Signal, signal } from '@preact/signals';
import type { Level, Texture } from '../../engine/index.ts';
import { createPack, type Pack, type SoundFile } from '../../game/rules/pack.ts';
import type { Copy } from './clipboard.ts';
import { differs, LevelDocument, withEntry } from './document.ts';
import { History } from './history.ts';
import { compacted, sharePictures } from './pictures.ts';

/** The fields of a pack that are plain data, and are replaced whole. */
export type PackSettings = Omit<Pack, 'levels' | 'textures' | 'sounds'>;

/** All that a project holds. A stamp is a small level, named as the stamp is. */
export interface Contents extends Pack {
  stamps?: readonly Level[];
}

/** Its signals hold values that are never changed in place. Edit them by its methods, or by `history.setSignal`. */
export class Project {
  readonly history = new History();
  /** In the order of play. */
  readonly documents: Signal<readonly LevelDocument[]>;
  readonly settings: Signal<PackSettings>;
  /** The pictures that all levels share. `LevelDocument.setTexture` changes them. */
  readonly textures: Signal<ReadonlyMap<string, Texture>>;
  readonly sounds: Signal<ReadonlyMap<string, SoundFile>>;
  readonly stamps: Signal<readonly Level[]>;
  /** The editor's, which outlasts the project. It is not saved. */
  readonly clipboard: Signal<Copy | undefined>;

  /** The pictures of the levels become the project's. */
  constructor(contents: Level[] | Contents, clipboard = signal<Copy | undefined>()) {
    const whole: Contents = Array.isArray(contents) ? createPack({ levels: contents }) : contents;
    const { levels, textures, sounds, stamps = [], ...settings } = whole;
    this.textures = signal(sharePictures(levels, textures));
    this.documents = signal(levels.map((level) => new LevelDocument(level, this)));
    this.settings = signal(settings);
    this.sounds = signal(sounds);
    this.stamps = signal(stamps);
    this.clipboard = clipboard;
  }

  set(fields: Partial<PackSettings>): void {
    const old = this.settings.peek();
    if (differs(old, fields)) this.history.setSignal(this.settings, { ...old, ...fields });
  }

  /** Adds, replaces or removes a sound. */
  setSound(name: string, sound: SoundFile | undefined): void {
    this.history.setSignal(this.sounds, withEntry(this.sounds.peek(), name, sound));
  }

  /** All that it holds. The levels are the very ones that are being edited. */
  contents(): Contents {
    return {
      ...this.settings.value,
      levels: this.documents.value.map(({ level }) => level),
      textures: new Map(this.textures.value),
      sounds: new Map(this.sounds.value),
      stamps: this.stamps.value,
    };
  }

  /** A copy to play or export, which later edits leave alone. */
  toPack(): Pack {
    const { stamps, levels, ...rest } = this.contents();
    return { ...rest, levels: levels.map(compacted) };
  }
}
