import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) ? folder : rootAbove(dirname(folder));

/** The root is searched for, because tests run the source and everything else runs the build. */
export const PACKAGE_ROOT = rootAbove(__dirname);

const manifest = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as {
  version: string;
  bin: { doorflow: string };
};

export const VERSION = manifest.version;

/** The built `doorflow` command. */
export const COMMAND_PATH = join(PACKAGE_ROOT, manifest.bin.doorflow);
