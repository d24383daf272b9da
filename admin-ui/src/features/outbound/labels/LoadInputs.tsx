import { Checkbox, FormControlLabel, Stack } from '@mui/material';
import { useRef, useState } from 'react';
import type { KeyboardEvent } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isLabelCode, storedCode } from '@contract';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { readRanges } from './load';
import type { LoadValues } from './load';

export default function LoadInputs() {
  const { setValue } = useFormContext<LoadValues>();
  const typed = useWatch<LoadValues, 'ranges'>({ name: 'ranges' });
  const [scansEnds, setScansEnds] = useState(false);
  const codes = useRef<HTMLDivElement>(null);
  const { ranges } = readRanges({ ranges: typed, model: '' });

  /** The next scan must land in the codes, and not on the checkbox. */
  function chooseScanning(_: unknown, isOn: boolean) {
    setScansEnds(isOn);
    codes.current?.querySelector('textarea')?.focus();
  }

  /** A scanner ends each code with Enter, which must never send the form. */
  function onKeyDown(event: KeyboardEvent) {
    const { target } = event;
    if (event.key !== 'Enter') return;
    if (!(target instanceof HTMLTextAreaElement)) return event.preventDefault();
    const { value, selectionStart } = target;
    const isFirstCode = isLabelCode(storedCode(value.slice(value.lastIndexOf('\n') + 1)));
    if (!scansEnds || !isFirstCode || selectionStart < value.length) return;
    event.preventDefault();
    setValue('ranges', `${value} ~ `, { shouldDirty: true });
  }

  return (
    <Stack spacing={2} onKeyDown={onKeyDown}>
      <LineInput source="vehicle" label="车辆" placeholder="车牌、司机、电话" />
      <div ref={codes}>
        <NotesInput
          source="ranges"
          label="身份标志号"
          minRows={3}
          placeholder="XF000101 ~ XF000150 型号"
          helperText={
            ranges.length > 0
              ? `已填 ${ranges.length} 段`
              : '每行一个标志号，或“起始号 ~ 结束号 型号”。可以扫码，或从 Excel 粘贴'
          }
        />
        <FormControlLabel
          label="连号只扫首尾两张"
          control={<Checkbox checked={scansEnds} onChange={chooseScanning} />}
        />
      </div>
      <LineInput source="model" label="型号" helperText="用于上面没有写型号的行" />
    </Stack>
  );
}
