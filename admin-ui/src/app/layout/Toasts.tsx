import { Alert, Portal, Snackbar } from '@mui/material';
import { useEffect } from 'react';
import { useNotificationContext, useTranslate } from 'react-admin';
import { useMatch } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';

const TOAST_MS = 3000;
const ORDER_LIST_TOAST_MS = 5000;

/** Shows what `useNotify` is given. The newest replaces the last, so fast work builds no backlog. */
export function Toasts() {
  const { notifications, setNotifications } = useNotificationContext();
  const translate = useTranslate();
  const usualMs = useMatch(PATHS.orders) ? ORDER_LIST_TOAST_MS : TOAST_MS;
  const toast = notifications.at(-1);
  const shownMs = toast?.notificationOptions?.autoHideDuration ?? usualMs;
  useEffect(() => {
    if (!toast) return undefined;
    // A newer toast may have arrived that is not drawn yet, and it must not be hidden.
    const hide = () => setNotifications((all) => all.slice(all.indexOf(toast) + 1));
    const timer = setTimeout(hide, shownMs);
    return () => clearTimeout(timer);
  }, [toast, shownMs, setNotifications]);
  if (!toast) return null;

  const { message, type, notificationOptions: options } = toast;
  // The toast is drawn in a portal, since an open dialog hides the rest of the page from screen
  // readers.
  return (
    <Portal key={notifications.length}>
      <Snackbar
        open
        anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
        sx={{ pointerEvents: 'none', displayPrint: 'none' }}
      >
        <Alert severity={type} variant="filled" sx={{ boxShadow: 4, whiteSpace: 'pre-line' }}>
          {typeof message === 'string'
            ? translate(message, { _: message, ...options?.messageArgs })
            : message}
        </Alert>
      </Snackbar>
    </Portal>
  );
}
