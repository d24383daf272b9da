import { useRecordContext } from 'react-admin';
import type { Order } from '@contract';

/** The page draws its sections only once the order has been read. */
export const useShownOrder = () => useRecordContext<Order>() as Order;
