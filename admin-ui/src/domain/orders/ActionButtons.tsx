import type { ButtonProps } from '@mui/material';
import { createContext, useContext } from 'react';
import type { ComponentType } from 'react';
import { canTake, WORKFLOW } from '@contract';
import type { Action, Order, QueueRow } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';

type Look = Pick<ButtonProps, 'size' | 'variant'>;
export type ControlProps = Look & { order: Order | QueueRow; action: Action; label: string };
export type ActionControls = Partial<Record<Action, { Control?: ComponentType<ControlProps> }>>;

/**
 * Hands the table in `orders/actions.ts` to the queue pages. They cannot import it, since it
 * imports their features.
 */
export const ActionControlsContext = createContext<ActionControls>({});

/** Draws a button for each of these actions that the user can take on the order now. */
export function ActionButtons(props: Look & { order: Order | QueueRow; actions: Action[] }) {
  const { order, actions, size = 'small', variant = 'contained' } = props;
  const user = useCurrentUser();
  const controls = useContext(ActionControlsContext);
  return actions.map((action) => {
    const Control = controls[action]?.Control;
    if (!Control || !canTake(user, action, order)) return null;
    const { label } = WORKFLOW[action];
    return <Control key={action} {...{ order, action, label, size, variant }} />;
  });
}
