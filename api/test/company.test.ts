import { expectRefusal, ok, statusesOf } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();
const save = (fields) => factory.admin.put('company/', fields);
const read = () => factory.salesman.read('company/');

const DETAILS = {
  name: '永安门业',
  address: '杭州市临安区工业路 8 号',
  phone: '0571-88886666',
  bank_details: '工商银行临安支行\n6222 0000 1111 2222',
  public_url: 'http://192.168.1.8:3000',
};

test('everyone reads what an admin saved, and the log says what changed', async () => {
  expect(await read()).toMatchObject({ name: '', bank_details: '', public_url: null, fixed: [] });
  ok(await save({ ...DETAILS, public_url: ' HTTP://192.168.1.8:3000/ ' }));
  expect(await read()).toMatchObject(DETAILS);
  expect((await factory.salesman.read('users/me/')).site).toMatchObject({
    company_name: DETAILS.name,
    public_url: DETAILS.public_url,
  });

  ok(await save({ phone: null, public_url: '' }));
  expect(await read()).toMatchObject({ ...DETAILS, phone: '', public_url: null });
  const log = await factory.admin.list('account-events', { filter: { type: 'company_changed' } });
  expect(ok(log)).toContainEqual(
    expect.objectContaining({
      actor: expect.objectContaining({ username: 'admin' }),
      details: `联系电话：${DETAILS.phone} → （空）\n员工访问地址：${DETAILS.public_url} → （空）`,
    }),
  );
});

test.each([
  'javascript:alert(1)',
  'ftp://oa.example',
  '192.168.1.8:3000',
  'http://oa.example/orders',
  'http://me:secret@oa.example',
  'http://oa.example:99999',
  `http://${'a'.repeat(200)}.example`,
  3000,
])('%s is no public address', async (public_url) => {
  const refused = await factory.storingNothing(() => save({ name: '别的名字', public_url }));
  expectRefusal(refused, 400, '员工访问地址');
});

test('two admins at once lose nothing, and a repeat is answered as a success', async () => {
  await Promise.all([save({ name: '甲' }).then(ok), save({ phone: '乙' }).then(ok)]);
  const { version, ...both } = await read();
  expect(both).toMatchObject({ name: '甲', phone: '乙' });
  const race = await Promise.all(['丙', '丁'].map((name) => save({ name, version })));
  expect(statusesOf(race)).toEqual([200, 409]);

  const again = () => save({ name: '戊', version: version + 1 }).set('Idempotency-Key', 'once');
  expect(ok(await again())).toEqual(ok(await again()));
});

test('a setting wins, and leaves the stored value for when it is gone', async () => {
  ok(await save(DETAILS));
  const { site } = factory;
  const restart = async (env) => {
    await factory.stopServer();
    await factory.open({ site, env });
    await factory.welcomeBack(factory.url, factory.signIns());
  };
  await restart({ DOORFLOW_COMPANY_NAME: '恒安消防', DOORFLOW_PUBLIC_URL: 'https://oa.example' });
  const fixed = {
    name: '恒安消防',
    public_url: 'https://oa.example',
    fixed: ['name', 'public_url'],
  };
  expect(ok(await save({ ...(await read()), phone: '119' }))).toMatchObject(fixed);
  await restart({});
  expect(await read()).toMatchObject({ ...DETAILS, phone: '119', fixed: [] });
});
