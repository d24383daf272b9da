import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useNotify, useSaveContext } from 'react-admin';
import type { CallOptions } from './api';
import { ApiError, errorMessage, hasStatus, NO_ANSWER } from './errors';
import { useVerb } from './verbs';
import type { Call, Verb, VerbResult } from './verbs';

/** `crypto.randomUUID` is missing on a plain-HTTP address. */
const newIdempotencyKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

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
  /** Never rejects: it resolves to the error, or to nothing after success. */
  run: (params: Params) => Promise<Error | undefined>;
  isPending: boolean;
  /** The percentage sent, while files upload. */
  progress?: number;
  /** Why the last try failed. */
  failure?: string;
  /** The last try got no answer, so it may have been recorded all the same. */
  unanswered?: boolean;
}

/**
 * The one way to write. The idempotency key stays the same until a try succeeds,
 * so sending a form again after a lost answer cannot record it twice.
 */
export function useCallCommand<Params, Result>(
  call: Call<Params, Result>,
  options: CommandOptions<Result>,
): Command<Params> {
  const notify = useNotify();
  const queryClient = useQueryClient();
  const key = useRef<string>(undefined);
  const inFlight = useRef<Promise<Error | undefined>>(undefined);
  const [progress, setProgress] = useState<number>();

  const mutation = useMutation<Result, Error, Params>({
    mutationFn: (params) => {
      key.current ??= newIdempotencyKey();
      return call(params, { idempotencyKey: key.current, onProgress: setProgress });
    },
    onSuccess: (result) => {
      key.current = undefined;
      if (options.success) notify(options.success, { type: 'success' });
      options.onSuccess?.(result);
    },
    onError: (error) => {
      // An earlier try did arrive. The user has now been told, so a further one is meant as new.
      if (error instanceof ApiError && error.code === 'idempotency_conflict')
        key.current = undefined;
      if (options.toastFailure) notify(errorMessage(error, options.failure), { type: 'error' });
      options.onFailure?.();
    },
    onSettled: () => {
      setProgress(undefined);
      void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'auth' });
    },
  });

  const run = (params: Params) =>
    (inFlight.current ??= mutation
      .mutateAsync(params)
      .then(
        () => undefined,
        (error: Error) => error,
      )
      .finally(() => (inFlight.current = undefined)));

  const failure = mutation.error ? errorMessage(mutation.error, options.failure) : undefined;
  const unanswered = hasStatus(mutation.error, NO_ANSWER);
  return { run, isPending: mutation.isPending, progress, failure, unanswered };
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
