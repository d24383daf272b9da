import { Chip, Stack, Typography } from '@mui/material';
import { Section } from '@/shared/ui/Section';
import { settle } from '@/spreadsheets/import/context';
import type { Answers, Question } from '@/spreadsheets/import/context';

export interface Answering {
  answers: Answers;
  onAnswer: (id: string, values: string[]) => void;
  disabled: boolean;
}

interface ChoicesProps extends Answering {
  question: Question;
  size?: 'small';
}

/** Every choice is in view, so that an answer is one tap. */
export function Choices({ question, size, answers, onAnswer, disabled }: ChoicesProps) {
  // The file is still being read with the latest answer when it must already show.
  const { id, text, choices, takesMany, answer } = settle(question, answers);
  const toggled = (value: string) =>
    answer.includes(value) ? answer.filter((other) => other !== value) : [...answer, value];
  return (
    <Stack role="group" aria-label={text} direction="row" sx={{ flexWrap: 'wrap', gap: 0.75 }}>
      {choices.map(({ value, label }) => (
        <Chip
          key={value}
          label={label}
          size={size}
          disabled={disabled}
          aria-pressed={answer.includes(value)}
          color={answer.includes(value) ? 'primary' : 'default'}
          variant={answer.includes(value) ? 'filled' : 'outlined'}
          onClick={() => onAnswer(id, takesMany ? toggled(value) : [value])}
        />
      ))}
    </Stack>
  );
}

export function QuestionList({ questions, ...answering }: Answering & { questions: Question[] }) {
  if (questions.length === 0) return null;
  const open = questions.filter((one) => settle(one, answering.answers).answer.length === 0);
  return (
    <Section
      title="请确认"
      aside={
        open.length > 0 && <Typography color="warning">还有 {open.length} 项没有选</Typography>
      }
    >
      {questions.map((question) => (
        <div key={question.id}>
          <Typography sx={{ mb: 0.5, overflowWrap: 'anywhere' }}>
            {question.text}
            {question.takesMany && '（可多选）'}
          </Typography>
          <Choices question={question} {...answering} />
        </div>
      ))}
    </Section>
  );
}
