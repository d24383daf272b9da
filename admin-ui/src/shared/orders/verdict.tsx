import { useCommand } from '@/shared/api/useCommand';
import type { Verb } from '@/shared/api/verbs';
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

/** A review's command. Its outcome, good or bad, is also a toast. */
export const useReviewCommand = <V extends Verb>(
  verb: V,
  subject: string,
  { approve, onClose }: { approve: boolean; onClose: () => void },
) =>
  useCommand(verb, {
    success: verdictLook(subject, approve).title,
    failure: `${subject}操作失败`,
    toastFailure: true,
    onSuccess: onClose,
  });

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
