import { Alert, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useContext, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import type { Command } from '@/shared/api/useCommand';
import { DialogIdContext, confirmDropping } from '@/shared/prompts/unsavedEdits';
import { WHOLE_FORM } from './CommandForm';

export interface SubmitBarProps {
  command: Omit<Command<never>, 'run'>;
  submitLabel: string;
  color?: 'primary' | 'success' | 'error';
  disabled?: boolean;
  /** Another button that submits. `onPressed` is told whether it was that one or the usual one. */
  secondSubmit?: { label: string; onPressed: (isSecond: boolean) => void };
  onCancel?: () => void;
  /** For a form in which 取消 could be taken for the command itself. */
  cancelLabel?: string;
  /** Shown in place of the refusal when a colleague has changed the record. */
  whenStale?: ReactNode;
}

/** The end of a `CommandForm`: why the last try failed, upload progress, and the buttons. */
export function SubmitBar(props: SubmitBarProps) {
  const { command, submitLabel, color, disabled, onCancel, cancelLabel = '取消' } = props;
  const { errors, submitCount } = useFormState();
  const { isPending, progress, failure, unanswered } = command;
  const wholeForm = errors[WHOLE_FORM]?.message;
  const shownAtItsField = Object.entries(errors).some(
    ([input, error]) => input !== WHOLE_FORM && error?.message === failure,
  );
  const problem = typeof wholeForm === 'string' ? wholeForm : !shownAtItsField && failure;
  const changes = command.isStale && props.whenStale;

  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isAtAField = bar.current?.closest('form')?.querySelector('p.Mui-error');
    if (problem && !isAtAField) bar.current?.scrollIntoView({ block: 'nearest' });
  }, [problem, submitCount]);

  // On a page, cancelling leaves it, and `LeaveGuard` asks.
  const dialogId = useContext(DialogIdContext);
  const cancel = dialogId && onCancel ? () => confirmDropping(onCancel, dialogId) : onCancel;

  return (
    <Stack ref={bar} spacing={1.5} sx={{ scrollMarginBottom: 16 }}>
      {changes || (problem && <Alert severity={unanswered ? 'warning' : 'error'}>{problem}</Alert>)}
      {progress !== undefined && (
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <LinearProgress
            variant="determinate"
            value={progress}
            aria-label="上传进度"
            sx={{ flex: 1 }}
          />
          <Typography variant="caption">
            {progress < 100 ? `已上传 ${progress}%` : '正在保存'}
          </Typography>
        </Stack>
      )}
      <Stack direction="row" sx={{ justifyContent: 'flex-end', flexWrap: 'wrap', gap: 1 }}>
        {onCancel && (
          <Button color="secondary" disabled={isPending} onClick={cancel} sx={{ px: 2.5 }}>
            {cancelLabel}
          </Button>
        )}
        <Button
          type="submit"
          onClick={() => props.secondSubmit?.onPressed(false)}
          variant={props.secondSubmit ? 'outlined' : 'contained'}
          color={color}
          disabled={disabled}
          loading={isPending}
          sx={{ px: 2.5, flexGrow: { xs: 1, sm: 0 } }}
        >
          {submitLabel}
        </Button>
        {props.secondSubmit && (
          <Button
            type="submit"
            onClick={(event) => {
              // The second click of a double click may land on the next form's button.
              if (event.detail > 1) event.preventDefault();
              props.secondSubmit?.onPressed(true);
            }}
            variant="contained"
            color={color}
            disabled={disabled || isPending}
          >
            {props.secondSubmit.label}
          </Button>
        )}
      </Stack>
    </Stack>
  );
}
