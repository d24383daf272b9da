import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState } from 'react';
import { useNotify } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { refreshScreen } from '@/shared/api/queryClient';
import { useSubmissions } from '@/shared/api/submissions';
import type { Command } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import type { Verb } from '@/shared/api/verbs';
import { DialogBody, DialogFooter, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { CommandForm } from '@/shared/form/CommandForm';
import { READ_ONCE } from '@/shared/form/StaleNotice';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { useUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import type { TickedProps, TickedStep } from './step';
import { Lockable, TickedRow } from './TickedRow';
import { TickedRun } from './TickedRun';

type Props<
  Row extends { id: number },
  V extends Verb,
  Draft,
  Values extends FieldValues,
  Shared,
> = TickedProps & { step: TickedStep<Row, V, Draft, Values, Shared> };

const ignore = () => undefined;

function Rows<
  Row extends { id: number },
  V extends Verb,
  Draft,
  Values extends FieldValues,
  Shared,
>(props: Props<Row, V, Draft, Values, Shared> & { rows: Row[] }) {
  const { step, rows, ids, onStart } = props;
  const { deed, source, shared } = step;
  const close = useClose();
  const notify = useNotify();
  const call = useVerb(step.verb);
  const [run] = useState(() => new TickedRun(rows, step, call));
  const entries = run.entries.useValue().filter((entry) => !entry.isLeftOut);
  const list = useRef<HTMLUListElement>(null);
  const [planned, setPlanned] = useState<number[]>();

  // The screen is read again once for the whole run, and not after each row.
  const { mutateAsync, isPending } = useMutation({
    mutationFn: (values: Shared) => run.sendAll(values),
    onSettled: () => void refreshScreen(),
  });
  const submissions = useSubmissions();
  useEffect(() => run.attach(), [run]);
  useEffect(() => {
    if (!isPending) void run.settle();
  }, [run, submissions, isPending]);
  useEffect(() => {
    if (!planned || isPending) return;
    list.current?.querySelector('[data-needs-look=true]')?.scrollIntoView({ block: 'nearest' });
  }, [planned, isPending]);

  const count = (...states: string[]) =>
    entries.filter(({ state }) => states.includes(state)).length;
  const saved = count('saved');
  const unknown = count('unknown', 'sending');
  const deleted = ids.length - rows.length;
  const due = entries.filter(run.canSend);
  const finished = entries.filter(
    ({ row, state }) => planned?.includes(row.id) && !['waiting', 'sending'].includes(state),
  ).length;
  useUnsavedEdits(() => isPending || due.some((entry) => entry.isEdited));

  const isComplete = !isPending && saved > 0 && saved === entries.length && deleted === 0;
  const closesItself = isComplete && !step.after;
  useEffect(() => {
    if (!closesItself) return;
    notify(`已${deed} ${saved} 个${source.noun}`, { type: 'success' });
    close();
  }, [closesItself, close, notify, deed, saved, source.noun]);

  const command: Command<Shared> = {
    isPending,
    goOnFrom: ignore,
    noteEdit: ignore,
    run: async (values, onSaved) => {
      if (isPending || due.length === 0) return undefined;
      onStart?.();
      setPlanned(due.map(({ row }) => row.id));
      await mutateAsync(values);
      if (run.entries.get().some(({ state }) => state === 'saved')) onSaved?.();
      return undefined;
    },
  };

  const results = entries.flatMap(({ row, result }) => (result ? [{ row, result }] : []));
  const unsaved = entries.length + deleted - saved - unknown;
  const summary = [
    `已${deed} ${saved} 个`,
    unsaved > 0 && `未${deed} ${unsaved} 个`,
    unknown > 0 && `结果待确认 ${unknown} 个`,
  ];

  return (
    <CommandForm<Values, Shared>
      command={command}
      defaultValues={shared?.defaultValues ?? ({} as Values)}
      check={shared?.check ?? (() => ({ data: {} as Shared }))}
      doubt={shared?.doubt}
    >
      <DialogBody>
        {step.hint && <Typography color="textSecondary">{step.hint}</Typography>}
        {shared && <Lockable isLocked={isPending || saved + unknown > 0}>{shared.inputs}</Lockable>}
        {deleted > 0 && (
          <Typography color="error">
            所选{source.noun}中有 {deleted} 个已被删除。
          </Typography>
        )}
        <Box
          component="ul"
          ref={list}
          aria-label={`所选${source.noun}`}
          sx={{ p: 0, listStyle: 'none' }}
        >
          {run.entries.get().map((entry) => (
            <TickedRow key={entry.row.id} {...{ entry, run, step }} isRunning={isPending} />
          ))}
        </Box>
      </DialogBody>
      <DialogFooter>
        {planned && (
          <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5, mb: 1 }}>
            <Typography role="status" sx={{ flexGrow: isPending ? 0 : 1 }}>
              {isPending
                ? `已处理 ${finished} / ${planned.length}`
                : `${summary.filter(Boolean).join('，')}。`}
            </Typography>
            {isPending && (
              <>
                <LinearProgress
                  variant="determinate"
                  value={(finished / planned.length) * 100}
                  aria-label="处理进度"
                  sx={{ flex: 1 }}
                />
                <Button size="small" onClick={() => run.stop()}>
                  停止
                </Button>
              </>
            )}
            {!isPending && results.length > 0 && step.after?.(results)}
          </Stack>
        )}
        {planned && !isPending && due.length === 0 ? (
          <Stack direction="row" sx={{ justifyContent: 'flex-end' }}>
            <Button
              variant={step.after && saved > 0 ? 'outlined' : 'contained'}
              onClick={(event) => event.detail < 2 && close()}
              sx={{ flexGrow: { xs: 1, sm: 0 } }}
            >
              完成
            </Button>
          </Stack>
        ) : (
          <SubmitBar
            command={command}
            submitLabel={`确认${deed} ${isPending ? planned?.length : due.length} 个${source.noun}`}
            disabled={due.length === 0}
            onCancel={close}
            cancelLabel={planned ? '完成' : '取消'}
          />
        )}
      </DialogFooter>
    </CommandForm>
  );
}

/** Takes one step for each ticked row, and shows how each fared. */
export function TickedDialog<
  Row extends { id: number },
  V extends Verb,
  Draft,
  Values extends FieldValues,
  Shared,
>(props: Props<Row, V, Draft, Values, Shared>) {
  const { step, ids } = props;
  // The rows are read once, so that each command sends the version whose facts the user saw.
  const query = useQuery({
    ...READ_ONCE,
    queryKey: ['ticked', useId()],
    queryFn: async () => {
      const rows = await step.source.read(ids);
      return ids.flatMap((id) => rows.find((row) => row.id === id) ?? []);
    },
  });
  return (
    <DialogFrame title={step.title} width={step.width}>
      {query.data ? (
        <Rows {...props} rows={query.data} />
      ) : (
        <DialogBody>
          <NotLoaded query={query} whatFailed={`获取${step.source.noun}失败`} />
        </DialogBody>
      )}
    </DialogFrame>
  );
}
