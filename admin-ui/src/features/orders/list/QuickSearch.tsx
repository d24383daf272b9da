import Search from '@mui/icons-material/Search';
import { Autocomplete, Box, TextField } from '@mui/material';
import { LIMITS, SEARCH_TYPE_LABELS } from '@contract';
import type { Suggestion } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { useTypedSearch } from '@/shared/list/useTypedSearch';
import { Badge } from '@/shared/ui/badges';
import { useOrderFilter } from './useOrderFilter';
import { useSearchShortcuts } from './useSearchShortcuts';

const textOf = (option: Suggestion | string) =>
  typeof option === 'string' ? option : option.value;

export function QuickSearch() {
  const { filter, change } = useOrderFilter();
  const { q, search_type = 'all' } = filter;
  const { text, setText, show, composition } = useTypedSearch((q) => change({ q }), q);
  const suggestions = useVerbQuery('getSuggestions', { q, search_type }, { enabled: Boolean(q) });
  const inputRef = useSearchShortcuts(() => setText(''));

  const searchNow = (choice: Suggestion | string | null) => {
    const search = textOf(choice ?? '').trim();
    show(search);
    change({ q: search });
  };

  return (
    <Autocomplete
      freeSolo
      value={null}
      inputValue={text}
      onInputChange={(_, typed, reason) => ['input', 'clear'].includes(reason) && setText(typed)}
      onChange={(_, choice) => searchNow(choice)}
      options={(text && suggestions.data?.results) || []}
      filterOptions={(options) => options}
      getOptionLabel={textOf}
      renderOption={(props, { type, value }) => (
        <li {...props} key={`${type} ${value}`}>
          <Box sx={{ flex: 1, mr: 1 }}>{value}</Box>
          <Badge label={SEARCH_TYPE_LABELS[type]} tone="neutral" />
        </li>
      )}
      renderInput={({ slotProps, ...field }) => (
        <TextField
          {...field}
          {...composition}
          size="small"
          inputRef={inputRef}
          placeholder={
            search_type === 'all'
              ? '搜索订单号、项目、客户、下单人等'
              : `搜索${SEARCH_TYPE_LABELS[search_type]}`
          }
          slotProps={{
            htmlInput: { ...slotProps.htmlInput, 'aria-label': '搜索订单', maxLength: LIMITS.name },
            input: {
              ...slotProps.input,
              startAdornment: <Search fontSize="small" color="secondary" sx={{ ml: 0.5 }} />,
            },
          }}
        />
      )}
      sx={{ flex: '1 1 280px', mr: { xs: 0.5, sm: 0 }, '& input': { textOverflow: 'ellipsis' } }}
    />
  );
}
