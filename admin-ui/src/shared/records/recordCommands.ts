import { useQueryClient } from '@tanstack/react-query';
import { useCreate, useDelete, useNotify, useUpdate } from 'react-admin';
import { errorMessage } from '@/shared/api/errors';
import type { Command } from '@/shared/api/useCommand';

export type AdminResource = 'users' | 'roles' | 'product-types' | 'robots';

/** What each of their dialogs takes. */
export interface Closable {
  onClose: () => void;
}

interface Outcome {
  success: string;
  failure: string;
  onSuccess: () => void;
}

/** Nothing shows as done before the server has said so. */
const PESSIMISTIC = { mutationMode: 'pessimistic', returnPromise: true } as const;

/** Gives one of react-admin's mutations the shape that our forms run. */
function useAsCommand<Params>(
  mutate: (params: Params) => Promise<unknown>,
  state: { isPending: boolean; error: unknown },
  { success, failure, onSuccess }: Outcome,
): Command<Params> {
  const notify = useNotify();
  const queryClient = useQueryClient();

  async function run(params: Params) {
    try {
      await mutate(params);
      notify(success, { type: 'success' });
      onSuccess();
      return undefined;
    } catch (error) {
      return error as Error;
    } finally {
      // The signed-in user too, since admins may edit themselves.
      void queryClient.invalidateQueries();
    }
  }

  const { isPending, error } = state;
  return { run, isPending, failure: error ? errorMessage(error, failure) : undefined };
}

export function useCreateCommand(resource: AdminResource, outcome: Outcome) {
  const [create, state] = useCreate();
  return useAsCommand((data: object) => create(resource, { data }, PESSIMISTIC), state, outcome);
}

export function useUpdateCommand(resource: AdminResource, id: number, outcome: Outcome) {
  const [update, state] = useUpdate();
  const mutate = (data: object) => update(resource, { id, data }, PESSIMISTIC);
  return useAsCommand(mutate, state, outcome);
}

export function useDeleteCommand(resource: AdminResource, id: number, outcome: Outcome) {
  const [remove, state] = useDelete();
  return useAsCommand<object>(() => remove(resource, { id }, PESSIMISTIC), state, outcome);
}
