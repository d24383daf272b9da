import { Alert, Box, Button, Link, Stack, TextField, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import type { ComponentProps } from 'react';
import {
  checkInput,
  describeQuantities,
  describeSchedule,
  doorMatches,
  itemsFromDoors,
  scheduleField,
} from '@contract';
import type { Door } from '@contract';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { NoticeList } from '@/shared/ui/NoticeList';
import { typeLabels } from '../typeLabels';
import { holdsTable, pasteOf } from './clipboard';
import type { Paste } from './clipboard';
import { DoorGrid } from './DoorGrid';
import type { GridPlace } from './DoorGrid';
import { blankRow, draftOf, lineOf, linesOf, rowProblems, stockObstacles } from './draft';
import { columnOf } from './gridLayout';
import { RemovedLines } from './RemovedLines';
import { StepFooter } from './StepFooter';

const PROBLEMS_SHOWN = 5;
const KEYS =
  '方向键、Tab 和回车移动，在最后一行回车加一行。Ctrl+D 照抄上一格，Ctrl+回车插入一行，Ctrl+Delete 删除一行。';

interface Props extends Pick<
  ComponentProps<typeof DoorGrid>,
  'rows' | 'types' | 'onEdit' | 'onReplace'
> {
  stored: Door[];
  onUndo: (() => void) | undefined;
  onSource: () => void;
  onPaste: (paste: Paste) => void;
  onDone: () => void;
}

export function GridStep({ stored, onUndo, onSource, onPaste, onDone, ...grid }: Props) {
  const { rows, types, onReplace } = grid;
  const [target, setTarget] = useState<GridPlace | undefined>({ index: 0, column: 0 });
  const [hasTried, setHasTried] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { lines, obstacles, totals } = useMemo(() => {
    const labelOf = typeLabels(types);
    const lines = linesOf(rows);
    const totals = itemsFromDoors(lines).map(({ product_type_name, quantity }) => ({
      label: labelOf(product_type_name),
      quantity,
    }));
    return { lines, totals, obstacles: stockObstacles(stored, lines, labelOf) };
  }, [rows, stored, types]);
  const problems = hasTried ? rowProblems(rows) : [];
  const removed = obstacles.flatMap(({ door, isRemoved }) => (isRemoved ? door : []));
  const goTo = (index: number, field: string) => setTarget({ index, column: columnOf(field) });

  function finish() {
    const [first] = rowProblems(rows);
    setHasTried(true);
    if (first) return goTo(first.index, first.field);
    const [problem] = Object.values(checkInput(scheduleField, lines).errors ?? {});
    setRefusal(lines.length > 0 ? problem : '请至少填写一行');
    if (lines.length > 0 && !problem && obstacles.length === 0) onDone();
  }

  function findNext(search: string) {
    const found = rows.flatMap((row, index) => (doorMatches(lineOf(row), search) ? [index] : []));
    const next = found.find((index) => index > (target?.index ?? -1)) ?? found[0];
    setRefusal(next === undefined ? `没有找到“${search}”` : undefined);
    if (next !== undefined) goTo(next, 'mark');
  }

  function addRow() {
    const last = rows.at(-1);
    onReplace([...rows, blankRow(last?.product_type_names ?? [], last?.building)]);
    goTo(rows.length, 'mark');
  }

  return (
    <>
      <DialogBody>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
          <Button variant="outlined" onClick={onSource}>
            粘贴或读取表格
          </Button>
          <Button onClick={addRow}>添加一行</Button>
          <Button disabled={!onUndo} onClick={onUndo}>
            撤销
          </Button>
          <TextField
            placeholder="查找，回车到下一处"
            sx={{ flex: '0 1 220px', ml: { sm: 'auto' } }}
            slotProps={{ htmlInput: { 'aria-label': '查找' } }}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              findNext((event.target as HTMLInputElement).value);
            }}
          />
        </Stack>
        <Box
          onPaste={(event) => {
            const paste = pasteOf(event.clipboardData);
            if (!holdsTable(paste)) return;
            event.preventDefault();
            onPaste(paste);
          }}
        >
          <DoorGrid {...grid} marksBlanks={hasTried} target={target} onTarget={setTarget} />
          <Typography
            variant="caption"
            color="textSecondary"
            sx={{ display: { xs: 'none', sm: 'block' }, mt: 0.5 }}
          >
            {KEYS}
          </Typography>
        </Box>
      </DialogBody>
      <Box sx={{ flex: 'none', maxHeight: '25vh', overflowY: 'auto' }}>
        {refusal && (
          <Alert severity="error" onClose={() => setRefusal(undefined)}>
            {refusal}
          </Alert>
        )}
        <NoticeList
          severity="error"
          title={`有 ${problems.length} 处需要改正`}
          items={problems.slice(0, PROBLEMS_SHOWN).map(({ index, field, message }) => (
            <Link component="button" color="inherit" onClick={() => goTo(index, field)}>
              第 {index + 1} 行：{message}
            </Link>
          ))}
        />
        <NoticeList
          severity="error"
          title={`有 ${obstacles.length} 行与已入库的数量冲突，多做的门请先报废或红冲`}
          items={obstacles.slice(0, PROBLEMS_SHOWN).map(({ message }) => message)}
        />
        {removed.length > 0 && (
          <RemovedLines doors={removed} labelOf={typeLabels(types)} {...{ rows, onReplace }} />
        )}
      </Box>
      <StepFooter
        status={
          <>
            <strong>{describeSchedule(lines)}</strong>{' '}
            {lines.length > 0 && describeQuantities(totals)}
            {removed.length > 0 && (
              <Button onClick={() => onReplace([...rows, ...removed.map(draftOf)])}>
                放回不能删除的 {removed.length} 行
              </Button>
            )}
          </>
        }
        onClick={finish}
      >
        确定
      </StepFooter>
    </>
  );
}
