import { Alert, LinearProgress } from '@mui/material';
import { useState } from 'react';
import { compareSchedules, mayNeedRemake } from '@contract';
import type { Door, DoorLine, ProductType } from '@contract';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useUnsavedWork } from '@/shared/dialogs/unsavedWork';
import { useClose } from '@/shared/dialogs/useClose';
import { useJob } from '@/shared/sheets/useJob';
import { readSheetFile, SheetError } from '@/spreadsheets';
import { fetchFile } from '@/spreadsheets/fetch-file';
import { refuseUnreadMarks } from '@/spreadsheets/import/marked-cells';
import { REFUSALS } from '@/spreadsheets/refusals';
import { doorTableOf } from '@/spreadsheets/schedule/layout';
import type { DoorTable } from '@/spreadsheets/schedule/layout';
import { withParts } from '@/spreadsheets/schedule/revision';
import type { Revision } from '@/spreadsheets/schedule/revision';
import { typeLabels } from '../typeLabels';
import { ColumnsStep } from './ColumnsStep';
import type { TakenTable } from './ColumnsStep';
import { blankRow, draftOf, isUnused, linesOf } from './draft';
import { GridStep } from './GridStep';
import { RemakeStep } from './RemakeStep';
import { RevisionStep } from './RevisionStep';
import { SourceStep } from './SourceStep';
import type { Source } from './SourceStep';
import { useDraft } from './useDraft';

interface Props {
  /** What the form holds now. */
  lines: DoorLine[];
  /** What the order has, with its stock. */
  stored: Door[];
  types: ProductType[];
  /** The parts that a new line starts with. */
  parts: string[];
  /** The form's files, which may hold the table. */
  files: Source[];
  onDone: (lines: DoorLine[]) => void;
}

type Step =
  | { name: 'source' | 'grid' | 'remake' }
  | { name: 'columns'; source: string; tables: [DoorTable, ...DoorTable[]] }
  | { name: 'revision'; revision: Revision; parts: string[] };

const NO_ANSWER = { remake: undefined, spared_parts: undefined };

async function readTables(source: Source, signal: AbortSignal) {
  const file =
    source instanceof File
      ? source
      : new File([(await fetchFile(source.url, signal)) as BlobPart], source.name);
  const sheets = await readSheetFile(file, signal);
  sheets.forEach(refuseUnreadMarks);
  const [first, ...others] = sheets.map(doorTableOf);
  if (!first) throw new SheetError(REFUSALS.empty);
  return [first, ...others] satisfies [DoorTable, ...DoorTable[]];
}

function Editor({ stored, types, parts, files, onDone, ...given }: Props) {
  const { rows, edit, replace, undo } = useDraft(() =>
    given.lines.length > 0 ? given.lines.map(draftOf) : [blankRow(parts)],
  );
  const [step, setStep] = useState<Step>({ name: given.lines.length > 0 ? 'grid' : 'source' });
  const [failure, setFailure] = useState<string>();
  const job = useJob();
  const close = useClose();
  useUnsavedWork(() => undo !== undefined);
  const hasRows = !rows.every(isUnused);

  function go(next: Step) {
    job.cancel();
    setFailure(undefined);
    setStep(next);
  }

  const read = (source: Source) =>
    job.start(
      '未能读取',
      async ({ signal }) =>
        go({ name: 'columns', source: source.name, tables: await readTables(source, signal) }),
      setFailure,
    );

  function show(lines: DoorLine[]) {
    replace(lines.map(draftOf));
    go({ name: 'grid' });
  }

  function take({ lines, fields, parts, isAddition }: TakenTable) {
    const current = linesOf(rows);
    if (!isAddition) {
      return go({ name: 'revision', revision: { current, revised: lines, fields }, parts });
    }
    show([...current, ...lines.map((line) => withParts(line, parts))]);
  }

  const remakeQuestions = () =>
    compareSchedules(stored, linesOf(rows)).changed.filter(mayNeedRemake);

  function finish() {
    const asked = new Set(remakeQuestions().map(({ after }) => after));
    if (asked.size > 0 && step.name !== 'remake') return go({ name: 'remake' });
    onDone(linesOf(rows).map((line) => (asked.has(line) ? line : { ...line, ...NO_ANSWER })));
    close();
  }

  const toGrid = () => go({ name: 'grid' });
  const toSource = () => go({ name: 'source' });

  return (
    <>
      {job.progress && <LinearProgress aria-label="正在读取" />}
      {failure && <Alert severity="error">{failure}</Alert>}
      {step.name === 'source' && (
        <SourceStep {...{ files, hasRows }} onRead={read} onGrid={toGrid} />
      )}
      {step.name === 'columns' && (
        <ColumnsStep
          {...{ types, hasRows }}
          name={step.source}
          tables={step.tables}
          parts={rows.at(-1)?.product_type_names ?? parts}
          onTake={take}
          onBack={toSource}
        />
      )}
      {step.name === 'revision' && (
        <RevisionStep {...step} types={types} onTake={show} onBack={toSource} />
      )}
      {step.name === 'grid' && (
        <GridStep
          {...{ rows, types, stored }}
          onEdit={edit}
          onReplace={replace}
          onUndo={undo}
          onSource={toSource}
          onPaste={read}
          onDone={finish}
        />
      )}
      {step.name === 'remake' && (
        <RemakeStep
          changes={remakeQuestions()}
          labelOf={typeLabels(types)}
          onAnswer={(answers) => replace(rows.map((row) => ({ ...row, ...answers.get(row.id) })))}
          onDone={finish}
          onBack={toGrid}
        />
      )}
    </>
  );
}

/** Edits a schedule apart from the order's form, which would check every line at every keystroke. */
export default function ScheduleDialog(props: Props) {
  return (
    <DialogFrame title="门窗明细" width="lg">
      <Editor {...props} />
    </DialogFrame>
  );
}
