// npm runs this for `npm pack` and for an install from a git URL, and both need the build. It also
// runs it after every install in this folder, where the build is left to whatever comes next.
import { realpathSync } from 'node:fs';
import { ROOT, build } from './set-up.mjs';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const isOwnInstall = command !== 'pack' && realpathSync(startedIn) === realpathSync(ROOT);
if (!isOwnInstall) build();
