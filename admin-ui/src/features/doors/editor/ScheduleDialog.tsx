import { Alert, LinearProgress } from '@mui/material';
import { useState } from 'react';
import { compareSchedules, mayNeedRemake } from '@contract';
import type { Door, DoorLine, ProductType } from '@contract';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { useUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { useJob } from '@/shared/sheets/useJob';
import type { DoorTable } from '@/spreadsheets/schedule/layout';
import type { AmountOffer } from '@/spreadsheets/schedule/prices';
import { withParts } from '@/spreadsheets/schedule/revision';
import type { Revision } from '@/spreadsheets/schedule/revision';
import { typeLabels } from '../typeLabels';
import { ColumnsStep } from './ColumnsStep';
import type { TakenTable } from './ColumnsStep';
import { blankRow, draftOf, isUnused, linesOf } from './draft';
import { GridStep } from './GridStep';
import { readTables } from './readTables';
import type { Source } from './readTables';
import { RemakeStep } from './RemakeStep';
import { RevisionStep } from './RevisionStep';
import { SourceStep } from './SourceStep';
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
  /** `amounts` are those of the table that was read last, if it was the whole schedule. */
  onDone: (lines: DoorLine[], amounts: AmountOffer[]) => void;
}

type Step =
  | { name: 'source' | 'grid' | 'remake' }
  | { name: 'columns'; source: string; tables: [DoorTable, ...DoorTable[]] }
  | { name: 'revision'; revision: Revision; parts: string[]; amounts: AmountOffer[] };

const NO_ANSWER = { remake: undefined, spared_parts: undefined };

function Editor({ stored, types, parts, files, onDone, ...given }: Props) {
  const { rows, edit, replace, undo } = useDraft(() =>
    given.lines.length > 0 ? given.lines.map(draftOf) : [blankRow(parts)],
  );
  const [step, setStep] = useState<Step>({ name: given.lines.length > 0 ? 'grid' : 'source' });
  const [failure, setFailure] = useState<string>();
  const [amounts, setAmounts] = useState<AmountOffer[]>([]);
  const job = useJob();
  const close = useClose();
  useUnsavedEdits(() => undo !== undefined);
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

  function show(lines: DoorLine[], offered: AmountOffer[]) {
    setAmounts(offered);
    replace(lines.map(draftOf));
    go({ name: 'grid' });
  }

  function take({ lines, fields, parts, isAddition, amounts }: TakenTable) {
    const current = linesOf(rows);
    if (!isAddition) {
      return go({
        name: 'revision',
        revision: { current, revised: lines, fields },
        parts,
        amounts,
      });
    }
    show([...current, ...lines.map((line) => withParts(line, parts))], hasRows ? [] : amounts);
  }

  const remakeQuestions = () =>
    compareSchedules(stored, linesOf(rows)).changed.filter(mayNeedRemake);

  function finish() {
    const asked = new Set(remakeQuestions().map(({ after }) => after));
    if (asked.size > 0 && step.name !== 'remake') return go({ name: 'remake' });
    onDone(
      linesOf(rows).map((line) => (asked.has(line) ? line : { ...line, ...NO_ANSWER })),
      amounts,
    );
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
        <RevisionStep
          {...step}
          types={types}
          onTake={(lines) => show(lines, step.amounts)}
          onBack={toSource}
        />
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
