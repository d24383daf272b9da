import { InputAdornment } from '@mui/material';
import type { TextInputProps } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatYuan, readAmount, yuanOf } from '@contract';
import { LineInput } from '@/shared/form/inputs';
import { capitalYuan } from '@/shared/text/capitalYuan';

const IN_YUAN = { input: { endAdornment: <InputAdornment position="end">元</InputAdornment> } };

function readBack(typed: string): string {
  if (!typed.trim()) return '可以写 12000.50 或 1.2万';
  const { fen, problem } = readAmount(typed);
  return problem ?? `${formatYuan(yuanOf(fen))}（${capitalYuan(yuanOf(fen))}）`;
}

/** An input for an amount, which shows underneath how the text was understood. */
export function MoneyInput(props: TextInputProps) {
  const typed = useWatch<Record<string, string | null>>({ name: props.source });
  return <LineInput helperText={readBack(typed ?? '')} slotProps={IN_YUAN} {...props} />;
}
