import { Alert } from '@mui/material';
import {
  cloneElement,
  Component,
  createContext,
  isValidElement,
  useCallback,
  useContext,
  useRef,
  useState,
} from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { OpenQuestion } from '@/shared/prompts/questions';
import { DialogBody, DialogFrame } from './DialogFrame';
import { LeaveGuard } from './LeaveGuard';
import { CloseContext } from './useClose';

type OpenDialog = (dialog: ReactNode) => void;

const OpenDialogContext = createContext<OpenDialog>(() => undefined);
const RenewPropsContext = createContext<(props: object) => void>(() => undefined);

/**
 * Opens a dialog above the page. It keeps the props that it was opened with, and stays open when
 * polling changes or removes the row that it came from.
 */
export const useOpenDialog = () => useContext(OpenDialogContext);

/**
 * Replaces props of the enclosing dialog with newer values. Props that it was not opened with are
 * ignored.
 */
export const useRenewDialogProps = () => useContext(RenewPropsContext);

/** A dialog that crashes fails alone, and the forms below it stay. */
class DialogErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <DialogFrame title="无法打开" width="xs">
        <DialogBody>
          <Alert severity="error">这个窗口出错了。请提交已填写的内容后，刷新页面再试。</Alert>
        </DialogBody>
      </DialogFrame>
    );
  }
}

/** Keeps a dialog's props as they were at first, until the dialog itself renews them. */
export function KeptDialog({ children }: { children: ReactNode }) {
  const [element, setElement] = useState(children);
  const renew = (props: object) => {
    if (!isValidElement<object>(element)) return;
    const known = Object.entries(props).filter(([name, value]) => value && name in element.props);
    setElement(cloneElement(element, Object.fromEntries(known)));
  };
  return <RenewPropsContext value={renew}>{element}</RenewPropsContext>;
}

export function DialogHost({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const [dialogs, setDialogs] = useState<{ id: number; dialog: ReactNode; close: () => void }[]>(
    [],
  );
  const [openedOn, setOpenedOn] = useState(pathname);
  const lastId = useRef(0);

  if (openedOn !== pathname) {
    setOpenedOn(pathname);
    setDialogs([]);
  }

  const open = useCallback<OpenDialog>((dialog) => {
    const id = ++lastId.current;
    const close = () => setDialogs((all) => all.filter((other) => other.id !== id));
    setDialogs((all) => [...all, { id, dialog, close }]);
  }, []);

  return (
    <OpenDialogContext value={open}>
      {children}
      {dialogs.map(({ id, dialog, close }) => (
        <CloseContext key={id} value={close}>
          <DialogErrorBoundary>
            <KeptDialog>{dialog}</KeptDialog>
          </DialogErrorBoundary>
        </CloseContext>
      ))}
      <LeaveGuard />
      <OpenQuestion />
    </OpenDialogContext>
  );
}
