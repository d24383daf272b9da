import { Button, Stack, TextField, Typography } from '@mui/material';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { FileButton } from '@/shared/form/FileButton';
import { pastedText, pasteOf } from './clipboard';
import type { Source } from './readTables';
import { StepFooter } from './StepFooter';

interface Props {
  files: Source[];
  hasRows: boolean;
  onRead: (source: Source) => void;
  onGrid: () => void;
}

const CHOOSER = { 'aria-label': '门窗表文件', accept: '.xlsx,.xls,.csv,.txt' };
const SPREADSHEET = /\.(xlsx?|csv)$/i;

export function SourceStep({ files, hasRows, onRead, onGrid }: Props) {
  return (
    <>
      <DialogBody>
        <TextField
          autoFocus
          multiline
          rows={5}
          label="粘贴表格"
          placeholder="在 Excel 或 WPS 中选中门窗表（连同表头），复制，再在这里按 Ctrl+V"
          helperText="至少要有樘数，以及门编号或尺寸。标题、合并的楼栋、合计行都可以一起复制。"
          value=""
          onPaste={(event) => {
            event.preventDefault();
            onRead(pasteOf(event.clipboardData));
          }}
          // A phone's keyboard inserts its clipboard as typed text.
          onChange={({ target: { value } }) => {
            if (value.includes('\n')) onRead(pastedText(value));
          }}
          slotProps={{ inputLabel: { shrink: true } }}
        />
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
          <Typography color="textSecondary">或者</Typography>
          {files
            .filter(({ name }) => SPREADSHEET.test(name))
            .map((file, index) => (
              <Button
                key={index}
                variant="outlined"
                sx={{ whiteSpace: 'normal', maxWidth: '100%' }}
                onClick={() => onRead(file)}
              >
                读取“{file.name}”
              </Button>
            ))}
          <FileButton input={CHOOSER} onFiles={onRead}>
            选择表格文件
          </FileButton>
        </Stack>
      </DialogBody>
      <StepFooter variant="text" onClick={onGrid}>
        {hasRows ? '返回明细' : '手工录入'}
      </StepFooter>
    </>
  );
}
