// Writes public/level.schema.json from the definition that validates level files.

import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { LEVEL_SCHEMA } from '../src/formats/json/schema.ts';

const schema = JSON.stringify(toJsonSchema(LEVEL_SCHEMA), null, 2);
writeFileSync(new URL('../public/level.schema.json', import.meta.url), `${schema}\n`);
