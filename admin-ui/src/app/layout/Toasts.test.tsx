import { CoreAdminContext, useNotify } from 'react-admin';
import { act, render, screen } from '@testing-library/react';
import { Toasts } from './Toasts';

const Teller = ({ text }) => {
  const notify = useNotify();
  return <button onClick={() => notify(text)}>{text}</button>;
};

const tell = (text) => screen.getByRole('button', { name: text }).click();

test('a toast that comes as the last one ends is shown for its whole time', () => {
  jest.useFakeTimers();
  render(
    <CoreAdminContext>
      <Teller text="审批拒绝" />
      <Teller text="审批通过" />
      <Toasts />
    </CoreAdminContext>,
  );
  act(() => tell('审批拒绝'));
  act(() => {
    tell('审批通过');
    jest.advanceTimersByTime(3000);
  });
  act(() => jest.advanceTimersByTime(2999));
  expect(screen.getByRole('alert')).toHaveTextContent('审批通过');
  act(() => jest.advanceTimersByTime(1));
  expect(screen.queryByRole('alert')).toBeNull();
});
