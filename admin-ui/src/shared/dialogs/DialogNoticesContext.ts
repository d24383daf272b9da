import { createContext } from 'react';
import type { ReactNode } from 'react';

/** Notices that every dialog shows under its title, since it covers those of the page. */
export const DialogNoticesContext = createContext<ReactNode>(null);
