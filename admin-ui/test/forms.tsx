import { ThemeProvider } from '@mui/material';
import { QueryClient } from '@tanstack/react-query';
import { CoreAdminContext, ResourceContextProvider } from 'react-admin';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { BUILT_IN_ROLES } from '@contract';
import { i18nProvider } from '@/app/i18n/i18nProvider';
import { CurrentUserContext } from '@/shared/api/currentUser';
import { DialogHost } from '@/shared/dialogs/DialogHost';
import { theme } from '@/shared/theme/theme';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { PERSON } from './records';

const unanswered = () => new Promise(() => undefined);

/**
 * Draws a form for someone with a built-in role. `answers` holds what the data provider's methods
 * give, and any other waits for ever. The result has a `jest.fn` for each method.
 */
export async function showForm(role, form, answers = {}) {
  const calls = new Proxy(
    {},
    {
      get(known, method) {
        if (method === 'then' || method === 'supportAbortSignal') return undefined;
        return (known[method] ??= jest.fn(
          method in answers ? async () => answers[method] : unanswered,
        ));
      },
    },
  );
  const user = { ...PERSON, capabilities: BUILT_IN_ROLES[role].capabilities };
  const element = (
    <CoreAdminContext
      dataProvider={calls}
      i18nProvider={i18nProvider}
      queryClient={new QueryClient({ defaultOptions: { queries: { gcTime: Infinity } } })}
    >
      <ThemeProvider theme={theme}>
        <CurrentUserContext value={user}>
          <ResourceContextProvider value="records">
            <DialogHost>{form}</DialogHost>
          </ResourceContextProvider>
        </CurrentUserContext>
      </ThemeProvider>
    </CoreAdminContext>
  );
  await act(async () =>
    render(<RouterProvider router={createMemoryRouter([{ element, path: '*' }])} />),
  );
  return calls;
}

/** An input by its label, which may carry the star of a required one. */
export const field = (label) =>
  screen.getByLabelText((text) => text.replace(/\s*\*$/, '') === label, {
    selector: 'input, textarea',
  });

export const button = (name) => screen.getByText(name, { selector: 'button' });

export const click = (control) => act(async () => fireEvent.click(control));

export const press = (name) => click(button(name));

export async function fillIn(values) {
  for (const [label, value] of Object.entries(values))
    await act(async () => fireEvent.change(field(label), { target: { value } }));
}

export const chooseFile = (label, name) =>
  act(async () =>
    fireEvent.change(field(`${label}文件`), { target: { files: [new File(['x'], name)] } }),
  );

export const expectText = (text) => waitFor(() => expect(document.body).toHaveTextContent(text));

/** The parameters of the one call that the form has made to this method. */
export async function sentTo(method) {
  await waitFor(() => expect(method).toHaveBeenCalledTimes(1));
  return method.mock.calls[0][0];
}
