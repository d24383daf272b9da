import { Alert, Box, Button, Stack } from '@mui/material';
import { useMemo, useState } from 'react';
import { compareSchedules, describeDoor, describeSchedule } from '@contract';
import type { DoorLine, ProductType } from '@contract';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { Choice } from '@/shared/list/filters';
import { applyRevision, matchRevision } from '@/spreadsheets/schedule/revision';
import type { Pairs, Question, Revision } from '@/spreadsheets/schedule/revision';
import { PagedItems } from '../PagedItems';
import ScheduleDifferences from '../ScheduleDifferences';
import { typeLabels } from '../typeLabels';
import { StepFooter } from './StepFooter';

interface Props {
  revision: Revision;
  /** For new lines. */
  parts: string[];
  types: ProductType[];
  onTake: (lines: DoorLine[]) => void;
  onBack: () => void;
}

const NEW = 'new';

/** Asks which line a row is where that is not certain, then shows what the table changes. */
export function RevisionStep({ revision, parts, types, onTake, onBack }: Props) {
  const { current, revised } = revision;
  const { pairs: certain, questions } = useMemo(() => matchRevision(revision), [revision]);
  const [answers, setAnswers] = useState<Pairs>(new Map());
  const pairs = new Map([...certain, ...answers]);
  const taken = new Set(answers.values());
  const open = questions.filter(
    ({ id, candidates }) => !answers.has(id) && candidates.some((was) => !taken.has(was)),
  );

  // Lines that are not saved yet have no id, so their positions stand in.
  const numbered = current.map((line, id) => ({ ...line, id }));
  const after = applyRevision({ ...revision, current: numbered }, pairs, parts);
  const describe = (line?: DoorLine) => (line ? describeDoor(line, typeLabels(types)) : '');

  function answer(id: number, choice: string) {
    const changed = new Map(answers);
    if (choice) changed.set(id, choice === NEW ? null : Number(choice));
    else changed.delete(id);
    setAnswers(changed);
  }

  /** Takes the nearest line that is still free: the candidates come in that order. */
  function answerRest(isSameLine: boolean) {
    const [changed, used] = [new Map(answers), new Set(taken)];
    for (const { id, candidates } of open) {
      const was = isSameLine ? candidates.find((position) => !used.has(position)) : undefined;
      changed.set(id, was ?? null);
      used.add(was ?? null);
    }
    setAnswers(changed);
  }

  function ask({ id, candidates }: Question) {
    const given = answers.get(id);
    const free = candidates.filter((was) => was === given || !taken.has(was));
    const isNew = given === null || free.length === 0;
    const choices = free.map(
      (was) => [was, `原第 ${was + 1} 行：${describe(current[was])}`] as const,
    );
    return (
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box sx={{ mb: 1.25, fontWeight: 600 }}>{describe(revised[id]).replace('（）', '')}</Box>
        <Choice
          label="这一行是"
          any="请选择"
          choices={{ ...Object.fromEntries(choices), [NEW]: '新增的一行' }}
          value={isNew ? NEW : String(given ?? '')}
          onChange={(choice) => answer(id, choice)}
        />
      </Box>
    );
  }

  return (
    <>
      <DialogBody>
        {questions.length > 0 && (
          <>
            <Alert severity={open.length > 0 ? 'warning' : 'success'}>
              新表中有 {questions.length}{' '}
              行分不清是新增的，还是原有的某一行。选原有的行，它的出入库记录会跟过来。
            </Alert>
            <PagedItems label="分不清的行" items={questions}>
              {ask}
            </PagedItems>
          </>
        )}
        {open.length > 1 && (
          <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
            <Button variant="outlined" onClick={() => answerRest(true)}>
              其余都选最接近的原有行
            </Button>
            <Button variant="outlined" onClick={() => answerRest(false)}>
              其余都是新增的
            </Button>
          </Stack>
        )}
        {open.length === 0 && (
          <ScheduleDifferences difference={compareSchedules(numbered, after)} types={types} />
        )}
      </DialogBody>
      <StepFooter
        status={
          open.length > 0
            ? `还有 ${open.length} 行没有选择`
            : `${describeSchedule(current)} → ${describeSchedule(after)}`
        }
        disabled={open.length > 0}
        onBack={onBack}
        onClick={() => onTake(applyRevision(revision, pairs, parts))}
      >
        采用新表
      </StepFooter>
    </>
  );
}
