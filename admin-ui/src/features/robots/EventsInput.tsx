import {
  Box,
  Checkbox,
  Chip,
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
  Stack,
} from '@mui/material';
import { useController } from 'react-hook-form';
import { robotEventLabel } from '@contract';
import type { EventType } from '@contract';
import { EVENT_GROUPS, EVENT_PRESETS, presetOf } from './event-choices';

const WHAT_A_GROUP_SEES =
  '群里所有人都能看到订单号、项目名称、数量、操作人、审核意见和提醒同事的留言。暂停的原因不会发到群里。';

const grid = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(130px, 1fr))',
  px: 1.5,
  py: 0.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '& .MuiFormControlLabel-root': { mr: 0 },
  '& .MuiCheckbox-root': { height: 32 },
};

/** The events that a robot announces, chosen by preset, by group or one by one. */
export function EventsInput() {
  const { field, fieldState } = useController<{ events: EventType[] }, 'events'>({
    name: 'events',
  });
  const { value: events, onChange } = field;
  const chosenPreset = presetOf(events);

  const box = (types: EventType[], name?: string) => {
    const ticked = types.filter((type) => events.includes(type)).length;
    const others = events.filter((type) => !types.includes(type));
    return (
      <Checkbox
        size="small"
        checked={ticked === types.length}
        indeterminate={ticked > 0 && ticked < types.length}
        slotProps={{ input: { 'aria-label': name } }}
        onChange={(_, checked) => onChange(checked ? [...others, ...types] : others)}
      />
    );
  };

  return (
    <FormControl component="fieldset" error={fieldState.invalid} margin="none">
      <FormLabel component="legend" sx={{ fontSize: 13 }}>
        要通知的事件
      </FormLabel>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, my: 1 }}>
        {Object.entries(EVENT_PRESETS).map(([name, preset]) => (
          <Chip
            key={name}
            label={name}
            aria-pressed={name === chosenPreset}
            color={name === chosenPreset ? 'primary' : 'default'}
            variant={name === chosenPreset ? 'filled' : 'outlined'}
            onClick={() => onChange(preset)}
          />
        ))}
      </Stack>
      <FormHelperText sx={{ mx: 0, mt: 0, mb: 1 }}>
        {fieldState.error?.message ?? WHAT_A_GROUP_SEES}
      </FormHelperText>
      <Box sx={{ border: 1, borderColor: 'divider', borderRadius: 1 }}>
        {Object.entries(EVENT_GROUPS).map(([name, types]) => (
          <Box key={name} role="group" aria-label={name} sx={grid}>
            <FormControlLabel
              label={<strong>{name}</strong>}
              control={box(types, `全选${name}`)}
              sx={{ gridColumn: '1 / -1' }}
            />
            {types.map((type) => (
              <FormControlLabel key={type} label={robotEventLabel(type)} control={box([type])} />
            ))}
          </Box>
        ))}
      </Box>
    </FormControl>
  );
}
