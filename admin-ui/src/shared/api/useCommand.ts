import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useNotify } from 'react-admin';
import { useVerb } from './dataProvider';
import type { Verb, VerbParams, VerbResult } from './dataProvider';
import { ApiError, errorMessage, hasStatus, NO_ANSWER } from './errors';

/** `crypto.randomUUID` is missing on a plain-HTTP address. */
const newIdempotencyKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

interface Options<Result> {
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
 * The one way to write through a verb. The idempotency key stays the same until a try succeeds,
 * so sending a form again after a lost answer cannot record it twice.
 */
export function useCommand<V extends Verb>(
  verb: V,
  options: Options<VerbResult<V>>,
): Command<VerbParams<V>> {
  const call = useVerb(verb);
  const notify = useNotify();
  const queryClient = useQueryClient();
  const key = useRef<string>(undefined);
  const inFlight = useRef<Promise<Error | undefined>>(undefined);
  const [progress, setProgress] = useState<number>();

  const mutation = useMutation<VerbResult<V>, Error, VerbParams<V>>({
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

  const run = (params: VerbParams<V>) =>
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
