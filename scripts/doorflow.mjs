import { pathToFileURL } from 'node:url';
import { DOORFLOW, setUp } from './set-up.mjs';

setUp();
// In this process, so that a signal sent to it reaches the command.
await import(pathToFileURL(DOORFLOW));
