import { pathToFileURL } from 'node:url';
import { DOORFLOW, setUp } from './set-up.mjs';

setUp();
// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(DOORFLOW));
