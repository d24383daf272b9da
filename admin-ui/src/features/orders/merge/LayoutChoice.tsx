import { Checkbox, FormControlLabel } from '@mui/material';
import type { MergeLayout } from '@/spreadsheets/write/merged-workbook';

interface Props {
  layout: MergeLayout;
  onChange: (layout: MergeLayout) => void;
}

export const LayoutChoice = ({ layout, onChange }: Props) => (
  <FormControlLabel
    label="每个订单单独一个工作表（保留各自的列宽）"
    control={
      <Checkbox
        checked={layout === 'sheetPerOrder'}
        onChange={(_, isApart) => onChange(isApart ? 'sheetPerOrder' : 'oneSheet')}
      />
    }
  />
);
