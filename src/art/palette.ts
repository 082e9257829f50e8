// The colours that the built-in pictures share. They are mid-bright, since light multiplies them.

export const SOOT = 0x16121a;
export const IRON = 0x4c4e58;
export const STEEL = 0x87909a;
export const RUST = 0x8a4a26;
export const BRASS = 0xb08a3e;
export const GOLD = 0xe0ac3c;
export const BONE = 0xd2c29a;
export const BLOOD = 0x8c1418;
export const CRIMSON = 0x9a2228;
export const LIMESTONE = 0x9a9284;
export const MOSS = 0x55702e;
export const CAUTION = 0xd8a824;
export const GO = 0x58f070;
export const STOP = 0xff3c28;

export const KEYS = { red: 0xe0302a, blue: 0x3474f0, yellow: 0xf4c828 } as const;

export const OAK = [0x4a2e1c, 0x74492a, 0x96663a, 0xb0824e] as const;
export const LEAVES = [0x263e1e, 0x40602a, 0x648236, 0x96a44c] as const;
export const FIRE = [0x300806, 0x8c1408, 0xe04a0c, 0xff9420, 0xffd858, 0xfffadc] as const;
export const WATER = [0x143048, 0x1e506c, 0x327a8e, 0x62aeb4, 0xd0f0ec] as const;
export const SLIME = [0x14280c, 0x2c5c10, 0x54a018, 0x9cdc34, 0xe8ff9c] as const;
