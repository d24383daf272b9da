import {
  Alert,
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Radio,
  RadioGroup,
  Stack,
  Typography,
} from '@mui/material';
import { useMemo, useState } from 'react';
import { countDoors, describeSchedule } from '@contract';
import type { DoorLine, ProductType } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { NoticeList } from '@/shared/ui/NoticeList';
import { listed, quoted } from '@/spreadsheets/table/wording';
import { likeliestTable } from '@/spreadsheets/schedule/guess-layout';
import type { DoorTable } from '@/spreadsheets/schedule/layout';
import { readSchedule } from '@/spreadsheets/schedule/read-schedule';
import type { CellProblem, ScheduleReading } from '@/spreadsheets/schedule/read-schedule';
import { PagedItems } from '../PagedItems';
import { ColumnMatch } from './ColumnMatch';
import { withPart } from './draft';
import { LayoutChoices } from './LayoutChoices';
import { StepFooter } from './StepFooter';

export interface TakenTable extends Pick<ScheduleReading, 'lines' | 'fields' | 'amounts'> {
  /** The parts of any line that does not name its own. */
  parts: string[];
  /** The table is added to the existing lines, and does not replace them. */
  isAddition: boolean;
}

interface Props {
  name: string;
  tables: [DoorTable, ...DoorTable[]];
  types: ProductType[];
  parts: string[];
  hasRows: boolean;
  onTake: (taken: TakenTable) => void;
  onBack: () => void;
}

const Problems = (props: { problems: CellProblem[]; onSkip: (row: number) => void }) => (
  <>
    <Alert severity="error">
      有 {props.problems.length} 处问题。请在表格中改正后重新读取，或跳过这些行，稍后手工补上。
    </Alert>
    <PagedItems label="问题" items={props.problems.map((problem, id) => ({ ...problem, id }))}>
      {({ row, column, text, message }) => (
        <>
          <Box sx={{ flex: 1 }}>
            <strong>
              第 {row} 行 {column} 列
            </strong>
            {text && quoted([text])}：{message}
          </Box>
          <Button size="small" onClick={() => props.onSkip(row)}>
            跳过该行
          </Button>
        </>
      )}
    </PagedItems>
  </>
);

/** Reads `40 行，600 樘：1号楼 200 樘、2号楼 400 樘`. */
function summaryOf(lines: DoorLine[]): string {
  const buildings = [...new Set(lines.map(({ building }) => building))].filter(Boolean);
  const counts = buildings.slice(0, 11).map((name) => {
    const own = lines.filter(({ building }) => building === name);
    return `${name} ${withUnit(countDoors(own))}`;
  });
  return [`读到 ${describeSchedule(lines)}`, listed(counts)].filter(Boolean).join('：');
}

export function ColumnsStep({ name, tables, types, hasRows, onTake, onBack, ...given }: Props) {
  const [{ table, layout }, setMatch] = useState(() => likeliestTable(tables));
  const [parts, setParts] = useState(given.parts);
  const [purpose, setPurpose] = useState('revision');
  const [checkedDoubts, setCheckedDoubts] = useState('');
  const reading = useMemo(() => readSchedule(table, layout, types), [table, layout, types]);
  const { lines, fields, tableProblems, problems, notices, doubts, unlikeDoors, amounts } = reading;
  const skip = (skipped: number[]) => setMatch({ table, layout: { ...layout, skipped } });

  const needsParts = lines.some((line) => line.product_type_names.length === 0);
  const areDoubtsChecked = doubts.join() === checkedDoubts || doubts.length === 0;
  const obstacle = [
    tableProblems.length + problems.length > 0 && '请先处理上面的问题',
    needsParts && parts.length === 0 && '请至少选择一个部件',
    !areDoubtsChecked && '请先核对上面列出的内容',
  ].find(Boolean);
  const others = tables.filter((other) => other !== table).map(({ sheet }) => sheet.name);

  return (
    <>
      <DialogBody>
        <Typography>请核对{quoted([name])}每一列的含义，认错的可以改。</Typography>
        <LayoutChoices
          {...{ tables, table, layout, reading }}
          onChange={(table, layout) => setMatch({ table, layout })}
        />
        <ColumnMatch
          table={table}
          layout={layout}
          onChange={(uses) => setMatch({ table, layout: { ...layout, uses } })}
        />
        <NoticeList severity="error" title="还不能读入" items={tableProblems} />
        {problems.length > 0 && (
          <Problems problems={problems} onSkip={(row) => skip([...layout.skipped, row])} />
        )}
        {layout.skipped.length > 0 && (
          <Alert
            severity="warning"
            action={
              <Button color="inherit" size="small" onClick={() => skip([])}>
                恢复
              </Button>
            }
          >
            已跳过第 {listed(layout.skipped)} 行
          </Alert>
        )}
        <NoticeList severity="warning" title="请核对" items={doubts} />
        {unlikeDoors.length > 0 && (
          <Button
            variant="outlined"
            sx={{ alignSelf: 'flex-start' }}
            onClick={() => skip([...layout.skipped, ...unlikeDoors])}
          >
            跳过像是配件或费用的 {unlikeDoors.length} 行
          </Button>
        )}
        {doubts.length > 0 && (
          <FormControlLabel
            label="我已核对，照表中的内容读入"
            checked={areDoubtsChecked}
            onChange={(_, checked) => setCheckedDoubts(checked ? doubts.join() : '')}
            control={<Checkbox />}
          />
        )}
        {needsParts && (
          <Stack
            role="group"
            aria-label="部件"
            direction="row"
            sx={{ alignItems: 'center', flexWrap: 'wrap' }}
          >
            <Typography sx={{ mr: 2 }}>{hasRows ? '新增的门' : '每樘门'}需要</Typography>
            {types.map((type) => (
              <FormControlLabel
                key={type.id}
                label={type.display_name}
                checked={parts.includes(type.name)}
                onChange={(_, on) => setParts(withPart(parts, type.name, on, types))}
                control={<Checkbox />}
              />
            ))}
          </Stack>
        )}
        {hasRows && (
          <RadioGroup
            aria-label="这张表是"
            value={purpose}
            onChange={(_, value) => setPurpose(value)}
          >
            <FormControlLabel
              value="revision"
              label="这是修订后的整张表：与现有明细比较"
              control={<Radio />}
            />
            <FormControlLabel
              value="addition"
              label="这是追加的门：加在现有明细后面"
              control={<Radio />}
            />
          </RadioGroup>
        )}
        <Typography variant="body2" color="textSecondary">
          {[...notices, ...(others.length > 0 ? [`工作表${quoted(others)}不读入`] : [])].join('；')}
        </Typography>
      </DialogBody>
      <StepFooter
        status={obstacle ?? summaryOf(lines)}
        disabled={Boolean(obstacle)}
        onBack={onBack}
        onClick={() =>
          onTake({ lines, fields, amounts, parts, isAddition: !hasRows || purpose === 'addition' })
        }
      >
        读入
      </StepFooter>
    </>
  );
}
