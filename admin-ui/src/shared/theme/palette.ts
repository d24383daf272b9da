import type { Tone } from '@contract';

/** `text` on `tint` passes WCAG AA; `solid` is for dots and bars. */
export const TONE_COLORS: Record<Tone, { text: string; tint: string; solid: string }> = {
  neutral: { text: '#475467', tint: '#eceff3', solid: '#8793a4' },
  waiting: { text: '#8a4b00', tint: '#fdf1dc', solid: '#e0921a' },
  active: { text: '#1a56a5', tint: '#e6effb', solid: '#2f76d2' },
  success: { text: '#17663f', tint: '#e2f4ea', solid: '#2c9a62' },
  danger: { text: '#ab2319', tint: '#fdeae8', solid: '#d6453a' },
};

export const COLORS = {
  ink: '#1b2533',
  muted: '#586577',
  line: '#e1e6ed',
  canvas: '#f3f5f8',
  subtle: '#f8fafc',
  sidebar: '#17263a',
  sidebarText: '#c5d0df',
};
