import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';

const PAGES_OF_AN_ORDER = /^\/(orders|outbound-batches)\/\d+/;

let search = '';

/** Notes how the order list was left, for as long as the user stays with an order opened from it. */
export function useTrackOrderList() {
  const location = useLocation();
  useEffect(() => {
    if (location.pathname === PATHS.orders) search = location.search;
    else if (!PAGES_OF_AN_ORDER.test(location.pathname)) search = '';
  }, [location]);
}

/** The order list, with the search, sort and page that led to this order. */
export const orderListAddress = () => PATHS.orders + search;
