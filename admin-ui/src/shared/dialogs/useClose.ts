import { createContext, useContext } from 'react';

/** `DialogHost` provides it. A dialog that a page draws itself is wrapped in it. */
export const CloseContext = createContext<() => void>(() => undefined);

/** Closes the dialog around the caller, without asking. */
export const useClose = () => useContext(CloseContext);
