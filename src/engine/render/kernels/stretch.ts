// Stretching a flat's samples over its pixels.
//
// Reads the shaded samples, and writes each from its first pixel to the next one's.

import {
  FLAT_PHASE,
  FLAT_PHASE_STEP,
  FLAT_PLACE,
  FLAT_PLACE_STEP,
  FLAT_SAMPLES,
  FLAT_SQUARE,
  FLAT_U_LAG,
  FLAT_V_LAG,
  LAG_BITS,
  PLACE_BITS,
} from '../layout.ts';

export function stretch(
  words: Int32Array,
  flat: number,
  sample: number,
  left: number,
  end: number,
): void {
  const mask = words[flat + FLAT_SQUARE] - 1;
  const phaseStep = words[flat + FLAT_PHASE_STEP];
  const placeStep = words[flat + FLAT_PLACE_STEP];
  const uLag = words[flat + FLAT_U_LAG];
  const vLag = words[flat + FLAT_V_LAG];
  const last = sample + words[flat + FLAT_SAMPLES] - 1;
  let phase = words[flat + FLAT_PHASE];
  let place = words[flat + FLAT_PLACE];
  for (let out = left; out < end; sample++) {
    phase = (phase + phaseStep) & mask;
    place = (place + placeStep) | 0;
    const lead = phase - phaseStep;
    const lag = Math.imul(lead, lead < 0 ? uLag : vLag) >> LAG_BITS;
    const next = sample < last ? Math.min(left + ((place + lag) >> PLACE_BITS), end) : end;
    const color = words[sample];
    for (; out < next; out = (out + 1) | 0) words[out] = color;
  }
}
