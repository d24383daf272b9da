import { NotesInput } from '@/shared/form/inputs';

/** The wording of a dialog that approves or rejects. */
export function verdictLook(subject: string, approve: boolean) {
  const verdict = approve ? '通过' : '拒绝';
  return {
    title: subject + verdict,
    submitLabel: `确认${verdict}`,
    color: approve ? ('primary' as const) : ('error' as const),
  };
}

/** The wording of a review, whose outcome is also a toast when it fails. */
export function reviewTexts(subject: string, approve: boolean) {
  const look = verdictLook(subject, approve);
  return { ...look, success: look.title, failure: `${subject}操作失败`, toastFailure: true };
}

interface Props {
  source: string;
  label: string;
  approve: boolean;
}

export const VerdictNotes = ({ source, label, approve }: Props) => (
  <NotesInput
    source={source}
    label={label}
    isRequired={!approve}
    autoFocus={!approve}
    placeholder={approve ? undefined : '请写明原因，方便对方修改'}
    helperText="确认后立即生效，不能撤销"
  />
);
