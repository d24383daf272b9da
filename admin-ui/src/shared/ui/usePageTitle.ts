import { useEffect } from 'react';

const tab = { page: 'Doorflow', waiting: 0 };

function retitle(change: Partial<typeof tab>): void {
  const { page, waiting } = Object.assign(tab, change);
  document.title = waiting > 0 ? `(${waiting}) ${page}` : page;
}

export function usePageTitle(title: string): void {
  useEffect(() => retitle({ page: `${title} · Doorflow` }), [title]);
}

/** Puts the number of to-dos first, where even a narrow tab shows it. */
export function useTitleCount(waiting: number): void {
  useEffect(() => {
    retitle({ waiting });
    return () => retitle({ waiting: 0 });
  }, [waiting]);
}
