import type { Tool } from './tool.ts';

/** It edits nothing: the map view moves itself while this tool is chosen. */
export const pan: Tool = {
  name: 'Pan',
  key: 'M',
  hint: 'Drag to move the map. The middle button, or Space, does it with any tool; the wheel zooms.',
  keepsSelection: true,
};
