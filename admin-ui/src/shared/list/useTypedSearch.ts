import { useContext, useEffect, useEffectEvent, useState } from 'react';
import { LatestFiltersContext } from './LatestFilters';

const PAUSE_MS = 300;

/**
 * The text of a search box. It searches after a pause in typing, but never for the pinyin of an
 * unfinished word, and follows `applied` when something else changes it, such as the back button.
 */
export function useTypedSearch(onSearch: (text: string) => void, applied = '') {
  const [text, setText] = useState(applied);
  const [sent, setSent] = useState(applied);
  const [lastApplied, setLastApplied] = useState(applied);
  const [composing, setComposing] = useState(false);

  /** Sets the text of the box without searching for it. */
  const show = (search: string) => {
    setText(search);
    setSent(search);
  };

  if (applied !== lastApplied) {
    setLastApplied(applied);
    if (applied !== sent) show(applied);
  }

  const search = useEffectEvent(() => {
    if (text.trim() === sent) return;
    setSent(text.trim());
    onSearch(text.trim());
  });

  useEffect(() => {
    if (composing) return;
    const timer = setTimeout(() => search(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, composing]);

  const searchBoxes = useContext(LatestFiltersContext)?.searchBoxes;
  useEffect(() => {
    const searchNow = () => search();
    searchBoxes?.add(searchNow);
    return () => void searchBoxes?.delete(searchNow);
  }, [searchBoxes]);

  const composition = {
    onCompositionStart: () => setComposing(true),
    onCompositionEnd: () => setComposing(false),
  };
  return { text, setText, show, composition };
}
