import { AutocompleteArrayInput } from 'react-admin';
import { checkInput, commentInput, EMPTY_COMMENT } from '@contract';
import type { OrderBrief, Person } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { withExtras } from '@/shared/form/checks';
import { NotesInput } from '@/shared/form/inputs';
import { StepDialog } from '@/shared/orders/StepDialog';
import { asChoices } from '@/shared/people/choices';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { CommentFilesInput, filesProblem } from './CommentFilesInput';
import { typedMentions } from './typedMentions';

export type CommentedOrder = Pick<OrderBrief, 'id' | 'order_number' | 'project_name'>;

interface Values {
  text: string | null;
  mention_ids: number[];
  files: File[];
}

interface Props {
  order: CommentedOrder;
  to?: Person;
}

export default function CommentDialog({ order, to }: Props) {
  const user = useCurrentUser();
  const query = useVerbQuery('getColleagues', undefined);
  const others = (query.data ?? []).filter(({ id }) => id !== user.id);
  // Someone who has left cannot be asked.
  const asked = others.filter(({ id }) => id === to?.id).map(({ id }) => id);

  const check = ({ text, mention_ids, files }: Values) =>
    withExtras(
      checkInput(commentInput, {
        text,
        mention_ids: [...new Set([...mention_ids, ...typedMentions(text ?? '', others)])],
      }),
      { files: files.length > 0 ? files : undefined },
      {
        text: text?.trim() || files.length > 0 ? undefined : EMPTY_COMMENT,
        files: filesProblem(files),
      },
    );

  return (
    <StepDialog
      order={order}
      title="留言"
      submitLabel="发送"
      verb="addComment"
      success="留言已发送"
      failure="留言发送失败"
      defaultValues={{ text: '', mention_ids: asked, files: [] }}
      check={check}
    >
      <NotesInput
        source="text"
        label="留言内容"
        minRows={3}
        autoFocus
        helperText="所有同事都能看到，发送后不能修改"
      />
      {!query.data && <LoadFailure query={query} whatFailed="获取同事名单失败" />}
      <AutocompleteArrayInput
        source="mention_ids"
        label="提醒谁回复"
        choices={asChoices(others)}
        translateChoice={false}
        helperText="对方会收到一条待办。也可以在留言里写 @姓名"
      />
      <CommentFilesInput />
    </StepDialog>
  );
}
