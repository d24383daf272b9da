import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNotify, useSaveContext } from 'react-admin';
import type { CallOptions } from './api';
import { errorMessage, hasCode, OutcomeUnknown, Withheld } from './errors';
import { refreshScreen } from './queryClient';
import { Sender } from './sender';
import { useSubmissions } from './submissions';
import { useVerb } from './verbs';
import type { Call, Verb, VerbResult } from './verbs';

export interface CommandOptions<Result> {
  /** The toast that follows success. */
  success?: string;
  /** What failed, for when the server gives no sentence of its own. */
  failure: string;
  /** Also shows a failure as a toast. Forms show it beside their button either way. */
  toastFailure?: boolean;
  onSuccess?: (result: Result) => void;
  onFailure?: () => void;
}

export interface Command<Params> {
  /**
   * Never rejects: it resolves to the error, or to nothing after success. `onSaved` comes before
   * `onSuccess`, also when a success is only found out later.
   */
  run: (params: Params, onSaved?: () => void) => Promise<Error | undefined>;
  isPending: boolean;
  /** The percentage sent, while files upload. */
  progress?: number;
  /** Why the last try did not succeed. */
  failure?: string;
  /**
   * The outcome is unknown, which is not a failure: this try, or an earlier one, may have been
   * saved.
   */
  unanswered?: boolean;
  /** The last try was refused because a colleague had changed the record. */
  isStale?: boolean;
  /**
   * Call this once the user has seen the colleague's edit. Further tries then send at least this
   * version.
   */
  goOnFrom: (version: number) => void;
  /**
   * Call this when the user edits the form. If an earlier try turns out to be saved, it lacks that
   * edit.
   */
  noteEdit: () => void;
}

function withVersion<Params>(params: Params, accepted: number): Params {
  const seen = (params as { version?: number } | undefined)?.version;
  return seen && seen < accepted ? { ...params, version: accepted } : params;
}

/**
 * Every write goes through this. After a lost answer it asks the server, and then reports success
 * or failure.
 */
export function useCallCommand<Params, Result>(
  call: Call<Params, Result>,
  options: CommandOptions<Result>,
): Command<Params> {
  const notify = useNotify();
  const [sender] = useState(() => new Sender<Result>());
  const inFlight = useRef<Promise<Error | undefined>>(undefined);
  const markSaved = useRef<() => void>(undefined);
  const acceptedVersion = useRef(0);
  const [progress, setProgress] = useState<number>();

  const mutation = useMutation<Result, Error, () => Promise<Result>>({
    mutationFn: (attempt) => attempt(),
    onSuccess: (result) => {
      markSaved.current?.();
      if (options.success) notify(options.success, { type: 'success' });
      options.onSuccess?.(result);
    },
    onError: (error) => {
      const type = error instanceof OutcomeUnknown ? 'warning' : 'error';
      // A form shows a colleague's edit itself, and a toast would advise reloading.
      const toasts = options.toastFailure && !hasCode(error, 'stale_version');
      if (toasts) notify(errorMessage(error, options.failure), { type });
      options.onFailure?.();
    },
    onSettled: () => {
      setProgress(undefined);
      void refreshScreen();
    },
  });

  const start = (attempt: () => Promise<Result>) =>
    (inFlight.current ??= mutation
      .mutateAsync(attempt)
      .then(
        () => undefined,
        (error: Error) => error,
      )
      .finally(() => (inFlight.current = undefined)));

  const run: Command<Params>['run'] = (params, onSaved) => {
    markSaved.current = onSaved;
    const sent = withVersion(params, acceptedVersion.current);
    const send = (keyed: CallOptions) => call(sent, { ...keyed, onProgress: setProgress });
    const subjectId = (params as { id?: number } | undefined)?.id;
    return start(() => sender.send(send, options.failure, subjectId));
  };

  const { error, isPending } = mutation;
  const submissions = useSubmissions();
  const resumeIfKnown = useEffectEvent(() => {
    const lost = submissions.find(({ key }) => key === sender.lostKey);
    if (lost && lost.state !== 'unknown' && !isPending) void start(() => sender.resume());
  });
  useEffect(() => resumeIfKnown(), [submissions, isPending]);
  useEffect(() => sender.attach(), [sender]);

  return {
    run,
    isPending,
    progress,
    failure: error ? errorMessage(error, options.failure) : undefined,
    unanswered: error instanceof OutcomeUnknown || error instanceof Withheld,
    isStale: hasCode(error, 'stale_version'),
    noteEdit: () => sender.noteEdit(),
    goOnFrom: (version) => {
      acceptedVersion.current = version;
      mutation.reset();
    },
  };
}

/** Writes through a verb of the data provider. */
export const useCommand = <V extends Verb>(verb: V, options: CommandOptions<VerbResult<V>>) =>
  useCallCommand(useVerb(verb), options);

/** Saves the record of the enclosing `CreateBase`, or of an `EditBase` that is pessimistic. */
export function useSaveCommand<Saved>(options: CommandOptions<Saved>): Command<object> {
  const { save } = useSaveContext();
  const call = async (data: object, meta: CallOptions) => {
    // `save` never rejects, and reports a success only to a form that is still on screen.
    const outcome: { saved?: Saved; error?: Error } = {};
    await save?.(data, {
      meta,
      onSuccess: (saved: Saved) => void (outcome.saved = saved),
      onError: (error: Error) => void (outcome.error = error),
    });
    if (outcome.error) throw outcome.error;
    return outcome.saved;
  };
  const onSuccess = (saved?: Saved) => saved && options.onSuccess?.(saved);
  return useCallCommand(call, { ...options, onSuccess });
}
