import { Outlet } from 'react-router-dom';
import { ActionControlsContext } from '@/domain/orders/ActionButtons';
import { ACTIONS } from './actions';

/** The parent route of every page that declares `hasOrderActions`. */
export default function WithOrderActions() {
  return (
    <ActionControlsContext value={ACTIONS}>
      <Outlet />
    </ActionControlsContext>
  );
}
