import { FormControlLabel, Radio, RadioGroup, Stack, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { NotesInput } from '@/shared/form/inputs';

export interface VerdictDialogProps {
  /**
   * The verdict to start from. Without one, the dialog opens on the files so that they are read
   * first.
   */
  approve?: boolean;
  /** Opens the next waiting row. Only a queue passes this. */
  onNext?: () => void;
}

/** The verdict of a dialog that approves or rejects, and what to pass to its `StepDialog`. */
export function useVerdict(subject: string, props: VerdictDialogProps = {}) {
  const [approve, setApprove] = useState(props.approve ?? true);
  const goesOn = useRef(false);
  const isReading = props.approve === undefined;
  const word = approve ? '通过' : '拒绝';
  return {
    approve,
    setApprove,
    isReading,
    dialog: {
      title: isReading ? subject : subject + word,
      width: 'md' as const,
      submitLabel: `确认${word}`,
      color: approve ? ('primary' as const) : ('error' as const),
      success: subject + word,
      failure: `${subject}操作失败`,

      onDone: () => goesOn.current && props.onNext?.(),
      secondSubmit: props.onNext && {
        label: `${word}并看下一个`,
        onPressed: (isSecond: boolean) => void (goesOn.current = isSecond),
      },
    },
  };
}

interface Props {
  verdict: ReturnType<typeof useVerdict>;
  /** The field of the notes. */
  source: string;
  label: string;
  /** The notes that an approval starts with. */
  approvalNotes?: string;
  /** What only an approval needs. */
  children?: ReactNode;
}

export function VerdictInputs({ verdict, source, label, approvalNotes = '', children }: Props) {
  const { approve, setApprove } = verdict;
  const form = useFormContext();

  function choose(approves: boolean) {
    setApprove(approves);
    form.clearErrors();
    // The default notes of an approval must not become the reason for a rejection.
    if (form.getValues(source) === (approve ? approvalNotes : '')) {
      form.setValue(source, approves ? approvalNotes : '');
    }
  }

  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
        <Typography color="textSecondary">结论</Typography>
        <RadioGroup
          row
          aria-label="结论"
          value={String(approve)}
          onChange={(_, value) => choose(value === 'true')}
        >
          <FormControlLabel value="true" label="通过" control={<Radio size="small" />} />
          <FormControlLabel
            value="false"
            label="拒绝"
            control={<Radio size="small" color="error" />}
          />
        </RadioGroup>
      </Stack>
      {approve && children}
      <NotesInput
        source={source}
        label={label}
        isRequired={!approve}
        autoFocus={!approve}
        placeholder={approve ? undefined : '请写明原因，方便对方修改'}
        helperText="确认后立即生效，不能撤销"
      />
    </>
  );
}
