import { Client, expectRefusal, ok } from './support/client';
import { Factory, useFactory } from './support/factory';
import {
  afterwards,
  attempt,
  doorflow,
  failure,
  newSite,
  serve,
  withEnv,
} from './support/processes';
import { ADMIN_PASSWORD, ENGINE } from './support/site';
import { PASSWORD } from './support/staff';

const factory = useFactory();

test.each([
  ['12345678', '连续'],
  ['９８７６５４３２１', '连续'],
  ['qwertyuiop', '连续'],
  ['Password', 'password'],
  ['88888888', '重复'],
  ['abcdabcd', '重复'],
  ['Warehouse_Clerk', '用户名'],
])('%s is refused as a new password, with the reason', async (password, reason) => {
  const { admin, warehouse_clerk: clerk } = factory;
  const user = { username: 'warehouse_clerk', password, role_ids: [1] };
  for (const request of [
    () => admin.post('resources/users', user),
    () =>
      admin.post(`users/admin/users/${clerk.user.id}/reset-password/`, { new_password: password }),
    () => clerk.post('users/me/password/', { old_password: PASSWORD, new_password: password }),
  ]) {
    expectRefusal(await factory.storingNothing(request), 400, reason);
  }
});

if (ENGINE === 'sqlite') {
  test('a weak first password is refused, and is no obstacle once there are users', async () => {
    const weak = { DOORFLOW_ADMIN_PASSWORD: '12345678' };
    expect(await attempt(withEnv(await newSite(), weak), 'serve')).toEqual(failure('too easy'));
    const running = await new Factory().openWithStaff(weak);
    afterwards(() => running.close());
    ok(await running.admin.get('users/me/'));
  });

  test('a demo for the network gets random passwords', async () => {
    const site = withEnv(await newSite(), { DOORFLOW_ADMIN_PASSWORD: '' });
    const output = await doorflow(withEnv(site, { HOST: '0.0.0.0' }), 'demo');
    const printed = new Map(
      [...output.matchAll(/^ {2}(\w+) +(\S+)/gm)].map((line) => line.slice(1)),
    );
    expect(new Set(printed.values()).size).toBe(9);
    expect(output).not.toContain('doorflow-demo');

    await new Client((await serve(site)).url).signIn('admin', printed.get('admin'));
  });

  test('the published password signs in only on the server itself', async () => {
    const site = withEnv(await newSite(), { DOORFLOW_TRUST_PROXY: 'loopback' });
    await doorflow(site, 'demo');
    const { url } = await serve(site);
    const logIn = () =>
      new Client(url).post('users/login/', { username: 'finance', password: 'doorflow-demo' });
    ok(await logIn());
    expectRefusal(await logIn().set('X-Forwarded-For', '192.0.2.1'), 401, '只能在服务器本机');
    const admin = await new Client(url).signIn('admin', ADMIN_PASSWORD);
    const user = { username: 'remote', password: 'doorflow-demo', role_ids: [1] };
    const fromAfar = admin.post('resources/users', user).set('X-Forwarded-For', '192.0.2.1');
    expectRefusal(await fromAfar, 400, '只能在服务器本机');
  });
}
