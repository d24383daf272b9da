import { NotesInput } from '../../components/form/inputs';

/** The wording of a dialog that approves or rejects. Its title is also its toast. */
export function verdictLook(subject: string, approve: boolean) {
  const verdict = approve ? '通过' : '拒绝';
  return {
    title: subject + verdict,
    submitLabel: `确认${verdict}`,
    color: approve ? ('primary' as const) : ('error' as const),
  };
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
