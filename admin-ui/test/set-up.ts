import '@testing-library/jest-dom';
import { TextEncoder } from 'node:util';
import { configure } from '@testing-library/react';

// What jsdom lacks.
Object.assign(globalThis, { TextEncoder });
window.matchMedia = () =>
  Object.assign(new EventTarget(), { matches: false, addListener() {}, removeListener() {} });
Element.prototype.scrollIntoView = () => undefined;

// There is no server to ask before a part is loaded.
jest.mock('@/shared/api/reachServer', () => ({ reachServer: async () => undefined }));

// As patient as the browser tests, for a busy machine. jsdom is slow to work out what is hidden.
configure({ asyncUtilTimeout: 30_000, defaultHidden: true });
