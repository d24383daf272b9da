import { Checkbox, FormControlLabel, Stack } from '@mui/material';
import { useRef, useState } from 'react';
import type { KeyboardEvent } from 'react';
import { useWatch } from 'react-hook-form';
import { describeLabelCount } from '@contract';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { readRanges } from './load';
import type { LoadValues } from './load';
import { useScanner } from './useScanner';

/** A scanner ends each code with Enter, which must never send the form. */
function keepFormOpen(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export default function LoadInputs() {
  const typed = useWatch<LoadValues, 'ranges'>({ name: 'ranges' });
  const [scansEnds, setScansEnds] = useState(false);
  const codes = useRef<HTMLDivElement>(null);
  const scanner = useScanner(scansEnds);
  // A range whose last code is still being typed has no size yet.
  const ranges = readRanges({ ranges: typed, model: '' }).ranges.filter(
    ({ first, last }) => first.length === last.length && first <= last,
  );

  /** The next scan must land in the codes, and not on the checkbox. */
  function chooseScanning(_: unknown, isOn: boolean) {
    setScansEnds(isOn);
    codes.current?.querySelector('textarea')?.focus();
  }

  return (
    <Stack spacing={2} onKeyDown={keepFormOpen}>
      <LineInput source="vehicle" label="车辆" placeholder="车牌、司机、电话" />
      <div ref={codes} {...scanner}>
        <NotesInput
          source="ranges"
          label="身份标志号"
          minRows={3}
          placeholder="XF000101 ~ XF000150 型号"
          helperText={
            ranges.length > 0
              ? `已填 ${ranges.length} 段，${describeLabelCount(ranges)}`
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
