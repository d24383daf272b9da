import './zodWithoutEval';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { PagesContext } from '@/domain/pages/PagesContext';
import { PAGES } from './allFeatures';
import { App } from './App';
import { guardComposingKeys } from './imeGuard';

guardComposingKeys();

const router = createBrowserRouter([{ path: '*', element: <App /> }]);

export function start(root: HTMLElement) {
  createRoot(root).render(
    <StrictMode>
      <PagesContext value={PAGES}>
        <RouterProvider router={router} />
      </PagesContext>
    </StrictMode>,
  );
}
