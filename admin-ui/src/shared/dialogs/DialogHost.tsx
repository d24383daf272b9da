import { useIsMutating } from '@tanstack/react-query';
import {
  createContext,
  Suspense,
  useCallback,
  useContext,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { ReactNode } from 'react';
import { NavigationType, useBlocker, useLocation } from 'react-router-dom';

type OpenDialog = (render: (close: () => void) => ReactNode) => void;

const OpenDialogContext = createContext<OpenDialog>(() => undefined);

/**
 * Opens a dialog above the page. It keeps the props that it was opened with, and stays open when
 * polling changes or removes the row that it came from.
 */
export const useOpenDialog = () => useContext(OpenDialogContext);

/** On a phone a dialog looks like a page, so Back closes it rather than leave the page below. */
function CloseOnBack({ onBack }: { onBack: () => void }) {
  const busy = useIsMutating() > 0;
  const blocker = useBlocker(({ historyAction }) => {
    if (historyAction !== NavigationType.Pop) return false;
    if (!busy) onBack();
    return true;
  });
  useEffect(() => blocker.reset?.(), [blocker]);
  return null;
}

export function DialogHost({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const [dialogs, setDialogs] = useState<{ id: number; element: ReactNode }[]>([]);
  const [openedOn, setOpenedOn] = useState(pathname);
  const lastId = useRef(0);

  if (openedOn !== pathname) {
    setOpenedOn(pathname);
    setDialogs([]);
  }

  const open = useCallback<OpenDialog>((render) => {
    const id = ++lastId.current;
    const element = render(() => setDialogs((all) => all.filter((dialog) => dialog.id !== id)));
    setDialogs((all) => [...all, { id, element }]);
  }, []);

  return (
    <OpenDialogContext value={open}>
      {children}
      {dialogs.map(({ id, element }) => (
        <Suspense key={id}>{element}</Suspense>
      ))}
      {dialogs.length > 0 && <CloseOnBack onBack={() => setDialogs((all) => all.slice(0, -1))} />}
    </OpenDialogContext>
  );
}
