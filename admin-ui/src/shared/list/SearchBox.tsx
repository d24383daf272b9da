import Search from '@mui/icons-material/Search';
import { InputAdornment, TextField } from '@mui/material';
import { LIMITS } from '@contract';
import { useTypedSearch } from './useTypedSearch';

interface Props {
  label: string;
  /** The search in force, when something besides this box can change it. */
  applied?: string;
  onSearch: (text: string) => void;
}

export function SearchBox({ label, applied, onSearch }: Props) {
  const { text, setText, composition } = useTypedSearch(onSearch, applied);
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
