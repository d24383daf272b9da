import { NotesInput } from '@/shared/form/inputs';

/** The reason for placing a hold, or with `releasing` for lifting one. */
export const HoldReasonInput = ({ releasing }: { releasing?: boolean }) => (
  <NotesInput
    source="reason"
    label="原因"
    isRequired
    autoFocus
    placeholder={releasing ? '例如：货款已到账' : '例如：货款逾期未付'}
    helperText="所有员工都能看到这个原因。它不会印在单据上，也不会发到群里。"
  />
);
