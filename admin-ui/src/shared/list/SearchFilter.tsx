import Search from '@mui/icons-material/Search';
import { InputAdornment, TextField } from '@mui/material';
import { LIMITS } from '@contract';
import { useListFilter } from './useListFilter';
import { useTypedSearch } from './useTypedSearch';

/** The list's filter `q`. */
export function SearchFilter({ label }: { label: string }) {
  const { given, change } = useListFilter();
  const applied = typeof given.q === 'string' ? given.q : '';
  const { text, setText, composition } = useTypedSearch((q) => change({ q }), applied);
  return (
    <TextField
      type="search"
      placeholder={label}
      value={text}
      onChange={(event) => setText(event.target.value)}
      {...composition}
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
