import type { ComponentProps } from 'react';
import { remakeScrap, totalsByType } from '@contract';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { problemInAnswers } from '../remake-answers';
import RemakeQuestions from '../RemakeQuestions';
import { ScrapNotice } from '../ScrapNotice';
import { StepFooter } from './StepFooter';

interface Props extends ComponentProps<typeof RemakeQuestions> {
  onDone: () => void;
  onBack: () => void;
}

export function RemakeStep({ changes, labelOf, onAnswer, onDone, onBack }: Props) {
  const status = problemInAnswers(changes, labelOf);
  return (
    <>
      <DialogBody>
        <RemakeQuestions {...{ changes, labelOf, onAnswer }} />
        <ScrapNotice scraps={totalsByType(remakeScrap(changes))} labelOf={labelOf} />
      </DialogBody>
      <StepFooter status={status} disabled={Boolean(status)} onBack={onBack} onClick={onDone}>
        确定
      </StepFooter>
    </>
  );
}
