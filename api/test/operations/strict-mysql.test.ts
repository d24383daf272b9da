import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Settings } from '@api/platform/settings';
import { ok } from '../support/client';
import { ownMysql } from '../support/own-mysql';
import { attempt, doorflow, failure, newSite, serve, withEnv } from '../support/processes';
import { ENGINE } from '../support/site';
import { execute } from '../support/stored';
import { staffAt } from '../support/workload';

/** Makes `NAME.pem` and `NAME.key`. Without an issuer, it is an authority of its own. */
function certificate(cwd, name, issuer?) {
  const signed = issuer
    ? `-CA ${issuer}.pem -CAkey ${issuer}.key -addext subjectAltName=IP:127.0.0.1`
    : '';
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${signed}`;
  execFileSync('openssl', request.trim().split(' '), { cwd, stdio: 'pipe' });
  chmodSync(join(cwd, `${name}.key`), 0o644);
  return join(cwd, name);
}

test.each([
  [{ DATABASE_URL: 'mysql://u:p@db/name?sslmode=require' }, 'takes no option'],
  [{ DATABASE_URL: 'mysql://u:p@db/name?ssl=1' }, 'takes no option'],
  [{ DATABASE_URL: 'mysql://u:p@db/name?ssl=true&charset=gbk' }, 'takes no option'],
  [{ DATABASE_URL: 'mysql://u:p@db/name', DOORFLOW_DATABASE_CA: 'ca.pem' }, 'needs "?ssl=true"'],
])('%j stops the start', (environment, words) => {
  expect(() => new Settings(environment)).toThrow(words);
});

if (ENGINE === 'mysql') {
  const withMysqld = process.env.MYSQLD ? test : test.skip;

  withMysqld(
    'a MySQL that requires TLS and small packets is used, with a verified certificate only (needs MYSQLD)',
    async () => {
      const own = await ownMysql();
      const [ours, theirs] = ['ours', 'theirs'].map((name) => certificate(own.parent, name));
      const server = certificate(own.parent, 'server', 'ours');
      await own.start(
        '--require-secure-transport=ON',
        `--ssl-cert=${server}.pem`,
        `--ssl-key=${server}.key`,
        '--max-allowed-packet=4M',
        '--innodb-flush-log-at-trx-commit=0',
      );
      const blank = await newSite('sqlite');
      const siteAt = (DATABASE_URL, authority?) =>
        withEnv(blank, { DATABASE_URL, DOORFLOW_DATABASE_CA: authority && `${authority}.pem` });
      const url = `${own.urlAt('127.0.0.1')}?ssl=true`;

      const unverified = failure('No verified TLS connection');
      expect(await attempt(siteAt(own.urlAt('127.0.0.1')), 'migrate')).toEqual(failure('insecure'));
      expect(await attempt(siteAt(url), 'migrate')).toEqual(unverified);
      expect(await attempt(siteAt(url, theirs), 'migrate')).toEqual(unverified);
      // The same server, under a name that its certificate does not hold.
      const misnamed = siteAt(`${own.urlAt('localhost')}?ssl=true`, ours);
      expect(await attempt(misnamed, 'migrate')).toEqual(unverified);
      writeFileSync(`${theirs}.pem`, 'no certificate');
      expect(await attempt(siteAt(url, theirs), 'migrate')).toEqual(unverified);

      const site = siteAt(url, ours);
      const { url: address, stop, output } = await serve(site);
      expect(output).toContain('over TLS');
      ok(await (await staffAt(() => address)).create());
      await stop();

      const source = await newSite('sqlite');
      await doorflow(source, 'demo', '--orders', '300');
      await execute(source, 'UPDATE orders SET production_notes = ?', ['长'.repeat(20_000)]);
      await doorflow(source, 'backup', source.backupDir);
      await doorflow(site, 'restore', source.backupDir, '--force');
      expect(await doorflow(site, 'check')).toContain('All is in order');
    },
  );
}
