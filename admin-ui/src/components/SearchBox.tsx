import Search from '@mui/icons-material/Search';
import { InputAdornment, TextField } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { LIMITS } from '@contract';

const PAUSE_MS = 300;

interface Props {
  label: string;
  onSearch: (text: string) => void;
}

/** Searches after a pause in typing, but never for the pinyin of an unfinished word. */
export function SearchBox({ label, onSearch }: Props) {
  const [text, setText] = useState('');
  const [composing, setComposing] = useState(false);
  const search = useEffectEvent(onSearch);

  useEffect(() => {
    if (composing) return;
    const timer = setTimeout(() => search(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, composing]);

  return (
    <TextField
      type="search"
      placeholder={label}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !text) return;
        event.stopPropagation();
        setText('');
      }}
      slotProps={{
        htmlInput: { 'aria-label': label, maxLength: LIMITS.name },
        input: {
          startAdornment: (
            <InputAdornment position="start">
              <Search fontSize="small" />
            </InputAdornment>
          ),
        },
      }}
    />
  );
}
