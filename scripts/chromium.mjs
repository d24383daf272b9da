import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell first: it opens a page for a fraction of the work.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];

/** The browser that CHROMIUM_PATH names, or the first one on PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || onPath.find(existsSync);
}
