// What a form needs to know of a field, read from the schema that validates it.

import * as v from 'valibot';
import { clamp } from '../../../engine/index.ts';
import { HUGE } from '../../../formats/json/values.ts';
import type { FieldFacts } from '../../../game/rules/schema.ts';
import type { Project } from '../../document/project.ts';
import { rowNames } from '../rows/tables.ts';

/** A schema, with the parts that its kinds have. */
export type Schema = v.GenericSchema & {
  wrapped?: Schema;
  entries?: Readonly<Record<string, Schema>>;
  item?: Schema;
  value?: Schema;
  options?: readonly unknown[];
  pipe?: readonly { type: string; requirement?: unknown }[];
};

/** A field, as its schema describes it. */
export interface Shape extends FieldFacts {
  /** Without the wrapping that lets it be left out. */
  schema: Schema;
  isOptional: boolean;
  isWhole: boolean;
  hint: string | undefined;
  min: number;
  max: number;
}

/** Words for the fields whose names are short for something. */
const LABELS: Readonly<Record<string, string>> = {
  texture: 'Picture',
  fullbright: 'Unshaded',
  color: 'Colour',
  do: 'Does',
  if: 'Only if',
  when: 'Ways out',
  next: 'Next state',
  ticks: 'Time',
  burstTicks: 'Burst gap',
  on: 'Lit',
  z: 'Off floor',
  drop: 'Drops',
};

/** The first values of numbers that must be given, by the field's name or else its unit. */
const FIRST: Readonly<Record<string, number>> = {
  damage: 10,
  radius: 3,
  most: 3,
  ticks: 30,
  share: 0.5,
  color: 0xffd9a0,
};

/** Reads a field's schema. */
export function shapeOf(given: Schema): Shape {
  const schema = given.wrapped ?? given;
  const bound = (type: string, of: Schema = schema): number | undefined => {
    const steps = of.pipe ?? [];
    const own = steps.find((step) => step.type === type)?.requirement as number | undefined;
    return own ?? (steps[0] && bound(type, steps[0] as Schema));
  };
  const above = bound('gt_value');
  const min = above === undefined ? Math.max(bound('min_value') ?? -HUGE, -HUGE) : above + 0.01;
  const facts = v.getMetadata(schema) as FieldFacts;
  const isWhole = facts.unit === 'count' || facts.unit === 'ticks';
  return {
    ...facts,
    schema,
    isWhole,
    isOptional: given.wrapped !== undefined && given.type !== 'nullable',
    hint: v.getDescription(schema),
    min: isWhole ? Math.ceil(min) : min,
    max: Math.min(bound('max_value') ?? HUGE, HUGE),
  };
}

/** A field's name in words: `standOff` is "Stand off". */
export function labelOf(name: string): string {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return LABELS[name] ?? words[0].toUpperCase() + words.slice(1);
}

/** A valid value for a field that has just been added. */
export function firstValue(given: Schema, name: string, project: Project): unknown {
  const { schema, refers, unit, min, max } = shapeOf(given);
  if (schema.item) return [];
  if (schema.entries) {
    const needed = Object.entries(schema.entries).filter(([, each]) => !shapeOf(each).isOptional);
    return Object.fromEntries(needed.map(([key, each]) => [key, firstValue(each, key, project)]));
  }
  if (refers === 'state') return 'chase';
  if (refers && refers !== 'sound' && refers !== 'texture') return rowNames(project, refers)[0];
  if (schema.type === 'string') return '';
  return unit === 'color' ? FIRST.color : clamp(FIRST[name] ?? FIRST[unit ?? ''] ?? 1, min, max);
}
