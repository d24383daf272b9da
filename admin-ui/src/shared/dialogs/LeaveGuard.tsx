import { useEffect, useEffectEvent, useRef } from 'react';
import { NavigationType, useBlocker } from 'react-router-dom';
import { askToDrop, hasUnsavedEdits } from '@/shared/prompts/unsavedEdits';

/** Holds a closing function for each open dialog, with the topmost last. */
const closers: (() => void)[] = [];

/** On a phone a dialog looks like a page, so Back closes it rather than leave the page below. */
export function useCloseOnBack(close: () => void): void {
  const latest = useEffectEvent(close);
  useEffect(() => {
    const closer = () => latest();
    closers.push(closer);
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}

function askBeforeUnload(event: BeforeUnloadEvent) {
  if (!hasUnsavedEdits()) return;
  event.preventDefault();
  // Chrome before 119 asks only when this is set.
  event.returnValue = true;
}

/** The router allows one blocker, so this one serves every dialog and form. */
export function LeaveGuard() {
  const isLeaving = useRef(false);
  const blocker = useBlocker(({ historyAction, currentLocation, nextLocation }) => {
    const closeTopmost = historyAction === NavigationType.Pop ? closers.at(-1) : undefined;
    closeTopmost?.();
    isLeaving.current = !closeTopmost && currentLocation.pathname !== nextLocation.pathname;
    return isLeaving.current ? hasUnsavedEdits() : closeTopmost !== undefined;
  });

  useEffect(() => {
    if (blocker.state !== 'blocked') return undefined;
    if (!isLeaving.current) return blocker.reset();
    let isCurrent = true;
    void askToDrop().then((agreed) => isCurrent && (agreed ? blocker.proceed() : blocker.reset()));
    return () => void (isCurrent = false);
  }, [blocker]);

  useEffect(() => {
    window.addEventListener('beforeunload', askBeforeUnload);
    return () => window.removeEventListener('beforeunload', askBeforeUnload);
  }, []);
  return null;
}
