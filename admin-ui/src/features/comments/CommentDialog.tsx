import { Alert } from '@mui/material';
import { AutocompleteArrayInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { checkInput, commentInput, EMPTY_COMMENT } from '@contract';
import type { Order, Person } from '@contract';
import { StepDialog } from '@/domain/orders/StepDialog';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { withExtras } from '@/shared/form/checks';
import { NotesInput } from '@/shared/form/inputs';
import { asChoices, nameAmong } from '@/shared/people/choices';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { CommentFilesInput, filesProblem } from './CommentFilesInput';
import { typedMentions } from './typedMentions';
import { useOwnMentions } from './useOwnMentions';

/** The short order inside a batch lists no mentions, so a comment made from a batch closes none. */
export type CommentedOrder = Pick<Order, 'id' | 'order_number' | 'project_name'> &
  Partial<Pick<Order, 'open_mentions'>>;

interface Values {
  text: string | null;
  mention_ids: number[];
  files: File[];
}

interface Props {
  order: CommentedOrder;
  to?: Person;
}

interface Audience {
  names: string[];
  unmatched: string[];
}

const describeUnmatched = ({ unmatched }: Audience) =>
  unmatched.length > 0
    ? `“${unmatched.join('”、“')}”不是在职同事的姓名，不会提醒到人。`
    : undefined;

function WhoIsReminded({ audienceOf }: { audienceOf: (values: Values) => Audience }) {
  const audience = audienceOf(useWatch() as Values);
  const { names, unmatched } = audience;
  return (
    <Alert severity={unmatched.length > 0 ? 'warning' : 'info'} role="status">
      {names.length > 0 ? `将提醒：${names.join('、')}。` : '这条留言不会提醒任何人。'}
      {describeUnmatched(audience)}
    </Alert>
  );
}

export default function CommentDialog({ order, to }: Props) {
  const user = useCurrentUser();
  const query = useVerbQuery('getColleagues', undefined);
  const staff = query.data ?? [];
  const others = staff.filter(({ id }) => id !== user.id);
  // Someone who has left cannot be asked.
  const asked = others.filter(({ id }) => id === to?.id).map(({ id }) => id);

  const { own, seen } = useOwnMentions(order.open_mentions ?? []);
  const askers = own.filter(({ kind }) => kind === 'question').map(({ by }) => by.id);

  function mentionsIn({ text, mention_ids }: Pick<Values, 'text' | 'mention_ids'>) {
    const { ids, unmatched } = typedMentions(text ?? '', staff, [...mention_ids, ...askers]);
    return { ids: [...mention_ids, ...ids], unmatched };
  }

  // The server also mentions the people whose questions this comment answers.
  function audienceOf(values: Values): Audience {
    const { ids, unmatched } = mentionsIn(values);
    const reminded = others.filter(({ id }) => ids.includes(id) || askers.includes(id));
    return { names: reminded.map((person) => nameAmong(person, staff)), unmatched };
  }

  const check = ({ text, mention_ids, files }: Values) =>
    withExtras(
      checkInput(commentInput, {
        text,
        mention_ids: [...new Set(mentionsIn({ text, mention_ids }).ids)],
        seen,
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
      doubt={(values) => describeUnmatched(audienceOf(values))}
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
      {query.data && <WhoIsReminded audienceOf={audienceOf} />}
      <CommentFilesInput />
    </StepDialog>
  );
}
