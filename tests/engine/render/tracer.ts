// A slow, obvious ray tracer: one ray a pixel, tried against every face of every cell. It shares no
// code with the renderer, and draws what that does with lighting off.

const fraction = (value) => value - Math.floor(value);
const SIDES = [
  { name: 'north', dx: 0, dy: -1 },
  { name: 'south', dx: 0, dy: 1 },
  { name: 'east', dx: 1, dy: 0 },
  { name: 'west', dx: -1, dy: 0 },
];

export function trace(level, camera, scene, width, height) {
  const focal = width / 2 / Math.tan(camera.fov / 2);
  const ahead = { x: Math.cos(camera.angle), y: Math.sin(camera.angle) };
  const faces = [
    ...facesOf(level, scene),
    ...scene.sprites.map((sprite) => billboard(level, scene, camera, sprite)),
  ];
  const pixels = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const right = (column + 0.5 - width / 2) / focal;
      const up = (height / 2 - row - 0.5) / focal + Math.tan(camera.pitch);
      const ray = { x: ahead.x - ahead.y * right, y: ahead.y + ahead.x * right, z: up };
      const hits = [];
      for (const face of faces) {
        const hit = face(camera, ray);
        if (hit?.depth > 0) hits.push(hit);
      }
      let color = [];
      for (const { texel, alpha = 1, additive } of hits.sort((a, b) => b.depth - a.depth)) {
        const [...over] = texel ?? skyAlong(level, ray);
        const mix = (under, top) =>
          additive ? Math.min(255, under + top * alpha) : under + (top - under) * alpha;
        color = [0, 1, 2].map((byte) => mix(color[byte] ?? 0, over[byte]));
      }
      pixels.set([...color, 255], 4 * (row * width + column));
    }
  }
  return pixels;
}

function imageAt({ images, facings, fps }, seconds, frame = Math.floor(seconds * fps), facing = 0) {
  return images[(frame * facings + (facing % facings)) % images.length];
}

function texelOf({ width, height, pixels }, u, v) {
  const at = Math.floor(fraction(v) * height) * width + Math.floor(fraction(u) * width);
  return pixels.subarray(4 * at, 4 * at + 4);
}

function skyAlong(level, { x, y, z }) {
  const v = Math.min(0.99999, Math.max(0, 1 - z / Math.hypot(x, y) / 1.2));
  const [image] = level.textures.get(level.sky).images;
  const repeats = Math.max(1, Math.round((2 * Math.PI * image.height) / (1.2 * image.width)));
  return texelOf(image, (repeats * Math.atan2(y, x)) / (2 * Math.PI), v);
}

/** Each face is a function from a ray to where it is hit. A hit with no texel shows the sky. */
function* facesOf(level, scene) {
  const sample = (name, across, down) => {
    const texture = level.textures.get(name);
    return texelOf(imageAt(texture, scene.seconds), across / texture.width, down / texture.height);
  };
  const at = (list, x, y) => list.find((cell) => cell.x === x && cell.y === y);
  const cellAt = (x, y) => {
    if (x < 0 || y < 0 || x >= level.width || y >= level.height) return undefined;
    const tile = level.tiles[level.cells[y * level.width + x]];
    const floor = at(scene.lifts, x, y)?.floor ?? tile.floor;
    return { ...tile, floor, solid: tile.solid || (tile.push && !at(scene.pushWalls, x, y)) };
  };

  /** An upright face one cell wide, whose middle is at x, y and which points along `side`. */
  const upright = (x, y, side, look) => (eye, ray) => {
    const toward = ray.x * side.dx + ray.y * side.dy;
    if (toward >= 0) return undefined;
    const depth = ((x - eye.x) * side.dx + (y - eye.y) * side.dy) / toward;
    const fromLeft =
      0.5 + (eye.x + depth * ray.x - x) * side.dy - (eye.y + depth * ray.y - y) * side.dx;
    if (fromLeft < 0 || fromLeft > 1) return undefined;
    const alongWorld = fromLeft - 0.5 + x * side.dy - y * side.dx;
    const hit = look(
      eye.z + depth * ray.z,
      fromLeft,
      alongWorld,
      eye.x + depth * ray.x,
      eye.y + depth * ray.y,
    );
    return hit && { depth, ...hit };
  };
  const flat = (x, y, z, name) => (eye, ray) => {
    const depth = (z - eye.z) / ray.z;
    const [px, py] = [eye.x + depth * ray.x, eye.y + depth * ray.y];
    return Math.floor(px) === x && Math.floor(py) === y
      ? { depth, texel: sample(name, px, py) }
      : undefined;
  };
  /** A wall that closes `cell`: sky shows above its ceiling. */
  const closing = (cell, z, texel) => (z > cell.ceiling ? {} : { texel: texel() });

  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const cell = cellAt(x, y);
      if (cell.solid) continue;
      yield flat(x, y, cell.floor, cell.floorTexture);
      if (!cell.sky) yield flat(x, y, cell.ceiling, cell.ceilingTexture);

      for (const side of SIDES) {
        const [nx, ny] = [x - side.dx, y - side.dy];
        const next = cellAt(nx, ny);
        const jamb = cell.door?.axis === (side.dx ? 'x' : 'y') ? cell.door.jamb : undefined;
        const own = at(scene.switches, nx, ny)
          ? next.switch.texture
          : (next ?? cell).walls[side.name];
        yield upright(x + 0.5 - side.dx / 2, y + 0.5 - side.dy / 2, side, (z, _, along) => {
          if (!next || next.solid) return closing(cell, z, () => sample(jamb ?? own, along, -z));
          if (z < next.floor)
            return { texel: sample(jamb ?? own, along, (next.lift ? next.floor : 0) - z) };
          if (next.sky || z < next.ceiling) return undefined;
          return closing(cell, z, () => sample(next.upper ?? own, along, -z));
        });

        const panel = cell.door ?? cell.pane;
        if (panel?.axis !== (side.dx ? 'y' : 'x')) continue;
        const open = at(scene.doors, x, y)?.open ?? 0;
        const slidesRight = side.dy - side.dx > 0;
        yield upright(x + 0.5, y + 0.5, side, (z, fromLeft) => {
          const along = slidesRight ? fromLeft - open : fromLeft + open;
          if (along < 0 || along > 1) return undefined;
          const texel = sample(panel.texture, along, cell.floor - z);
          if (cell.door) return closing(cell, z, () => texel);
          return z < cell.ceiling ? { texel, alpha: texel[3] / 255 } : undefined;
        });
      }
    }
  }

  for (const wall of scene.pushWalls) {
    const [x, y] = [wall.x + wall.offsetX + 0.5, wall.y + wall.offsetY + 0.5];
    const sliding = !Number.isInteger(wall.offsetX + wall.offsetY);
    for (const side of SIDES) {
      yield upright(x + side.dx / 2, y + side.dy / 2, side, (z, fromLeft, along, px, py) => {
        const before = cellAt(Math.floor(px + side.dx / 1e6), Math.floor(py + side.dy / 1e6));
        const inside = cellAt(Math.floor(px - side.dx / 1e6), Math.floor(py - side.dy / 1e6));
        const name = cellAt(wall.x, wall.y).walls[side.name];
        return (
          before &&
          closing(sliding ? inside : before, z, () => sample(name, sliding ? fromLeft : along, -z))
        );
      });
    }
  }
}

function billboard(level, scene, camera, sprite) {
  const texture = level.textures.get(sprite.texture);
  const [dx, dy] = [sprite.x - camera.x, sprite.y - camera.y];
  const facing =
    Math.round(8 * fraction((sprite.angle - Math.atan2(-dy, -dx)) / (2 * Math.PI))) % 8;
  const image = imageAt(texture, scene.seconds, sprite.frame, facing);
  const [x, y] = [Math.floor(sprite.x), Math.floor(sprite.y)];
  const tile = level.tiles[level.cells[y * level.width + x]];
  const lift = scene.lifts.find((cell) => cell.x === x && cell.y === y);
  const bottom = sprite.z ?? lift?.floor ?? (tile.solid ? 0 : tile.floor);
  const tall = texture.height * sprite.scale;
  const wide = (tall * image.width) / image.height;
  const [cos, sin] = [Math.cos(camera.angle), Math.sin(camera.angle)];
  const depth = dx * cos + dy * sin;
  return (eye, ray) => {
    const u = 0.5 + ((depth * ray.y - dy) * cos - (depth * ray.x - dx) * sin) / wide;
    const v = 1 - (eye.z + depth * ray.z - bottom) / tall;
    if (depth < 0.1 || u < 0 || u >= 1 || v < 0 || v >= 1) return undefined;
    const [red, green, blue, alpha] = texelOf(image, u, v);
    const tint = sprite.tint ?? 0xffffff;
    const texel = [
      (red * (tint >> 16)) / 255,
      (green * ((tint >> 8) & 255)) / 255,
      (blue * (tint & 255)) / 255,
    ];
    return {
      depth,
      texel,
      alpha: (alpha / 255) * sprite.opacity,
      additive: sprite.blend === 'additive',
    };
  };
}
