import { useNotify } from 'react-admin';
import { downloadAdvice } from './browser';

const ADVICE_MS = 12_000;

/** Says that a file was handed to the browser, and what to press if the browser may hold it back. */
export function useNotifySaved() {
  const notify = useNotify();
  return (message: string) => {
    const advice = downloadAdvice();
    if (advice) notify(`${message}\n${advice}`, { type: 'info', autoHideDuration: ADVICE_MS });
    else notify(message, { type: 'success' });
  };
}
