import { Alert, Button, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import { compareSchedules, describeDoor, describeSchedule, doorMatches } from '@contract';
import type { DoorLine, ProductType } from '@contract';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { applyRevision } from '@/spreadsheets/schedule/revision';
import type { Question, Revision } from '@/spreadsheets/schedule/revision';
import { PagedItems } from '../PagedItems';
import ScheduleDifferences from '../ScheduleDifferences';
import { typeLabels } from '../typeLabels';
import { PairChoice } from './PairChoice';
import { StepFooter } from './StepFooter';
import { usePairs } from './usePairs';

interface Props {
  revision: Revision;
  /** The parts that a new line starts with. */
  parts: string[];
  types: ProductType[];
  onTake: (lines: DoorLine[]) => void;
  onBack: () => void;
}

const idsOf = (questions: Question[]) => new Set(questions.map(({ id }) => id));

/** Asks which line a row is where that is not certain, then shows what the table changes. */
export function RevisionStep({ revision, parts, types, onTake, onBack }: Props) {
  const { current, revised } = revision;
  const { pairs, questions, open, answer, answerRest } = usePairs(revision);
  const [search, setSearch] = useState<string>();

  // Lines that are not saved yet have no id, so their positions serve as ids.
  const numbered = current.map((line, id) => ({ ...line, id }));
  const after = applyRevision({ ...revision, current: numbered }, pairs, parts);
  const describe = (line?: DoorLine) =>
    line ? describeDoor(line, typeLabels(types)).replace('（）', '') : '';
  const taken = new Set(pairs.values());
  const [asked, unanswered] = [idsOf(questions), idsOf(open)];
  const unasked = revised.flatMap((line, id) =>
    search === undefined || asked.has(id) || !doorMatches(line, search)
      ? []
      : { id, candidates: [] },
  );

  const choiceFor = ({ id, candidates }: Question) => (
    <PairChoice
      {...{ id, candidates, revision, describe, taken }}
      was={unanswered.has(id) ? undefined : (pairs.get(id) ?? null)}
      onAnswer={answer}
    />
  );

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
              {choiceFor}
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
        {search === undefined && questions.length < revised.length && (
          <Button sx={{ alignSelf: 'flex-start' }} onClick={() => setSearch('')}>
            对应错了？调整新旧行的对应
          </Button>
        )}
        {search !== undefined && (
          <TextField
            autoFocus
            label="查找新表中的行"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
        {unasked.length > 0 && (
          <PagedItems key={search} label="新旧行的对应" items={unasked}>
            {choiceFor}
          </PagedItems>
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
