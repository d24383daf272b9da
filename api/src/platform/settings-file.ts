import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { OperatorError } from './operator-error';
import { SETTING_NAMES } from './settings';

const DEFAULT_FILE = 'doorflow.env';
const PATHS = ['DOORFLOW_DATA_DIR', 'DOORFLOW_BACKUP_DIR', 'DOORFLOW_DATABASE_CA'];

// Neither dotenv's parser nor util.parseEnv will do: they read "D:\new" as two lines, cut a
// password at #, and pass over a mistyped line in silence.
const SETTING_LINE = /^(?:export\s+)?(\w+)\s*=(?:\s*(["'])(.*?)\2|(.*?))(?:\s+#.*)?$/;

function textOf(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new OperatorError(
      `Cannot read the settings in ${path} (${String(error)}). It must be a file saved as UTF-8.`,
    );
  }
}

function settingsIn(path: string): Record<string, string> {
  // Paths are found from the file, so that a service and a shell anywhere mean the same ones.
  const settings: Record<string, string> = { DOORFLOW_DATA_DIR: resolve(dirname(path), 'data') };
  for (const [index, line] of textOf(path).split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name, , quoted, bare] = SETTING_LINE.exec(line.trim()) ?? [];
    const place = `Line ${index + 1} of ${path}`;
    if (!name) throw new OperatorError(`${place} must read NAME=value, or begin with #.`);
    if (!SETTING_NAMES.includes(name)) throw new OperatorError(`${place}: ${name} is no setting.`);
    const value = (quoted ?? bare ?? '').trim();
    if (value) settings[name] = PATHS.includes(name) ? resolve(dirname(path), value) : value;
  }
  return settings;
}

/** Fills in what the environment leaves unset, and notes the file in it as DOORFLOW_SETTINGS. */
export function loadSettingsFile(environment: NodeJS.ProcessEnv, option?: string): void {
  const named = option ?? environment.DOORFLOW_SETTINGS?.trim();
  if (named === 'none' || named === 'inherited' || (!named && !existsSync(DEFAULT_FILE))) {
    environment.DOORFLOW_SETTINGS = named || 'none';
    return;
  }
  const path = resolve(named || DEFAULT_FILE);
  for (const [name, value] of Object.entries(settingsIn(path))) {
    if (!environment[name]?.trim()) environment[name] = value;
  }
  environment.DOORFLOW_SETTINGS = path;
}
