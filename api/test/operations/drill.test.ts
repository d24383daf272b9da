import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { COMMAND_PATH, PACKAGE_ROOT } from '@api/platform/package';
import { ok } from '../support/client';
import { afterwards, newSite } from '../support/processes';
import { ADMIN_PASSWORD, ENGINE } from '../support/site';
import { contentsOf, pathsUnder } from '../support/stored';
import { Workload, staffAt } from '../support/workload';

/** The shell blocks under one heading of the guide. */
function commandsIn(page, heading) {
  const sections = readFileSync(join(PACKAGE_ROOT, 'docs', page), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, commands]) => commands);
}

/** What needs root or the network. `systemctl` runs the unit's own ExecStart. */
const STAND_INS = {
  useradd: ':',
  chown: ':',
  runuser: 'shift 3; exec "$@"',
  npm: `mkdir -p node_modules/.bin
    printf '#!/bin/sh\\nexec %s "$@"\\n' "$PACKAGE" > node_modules/.bin/doorflow
    chmod +x node_modules/.bin/doorflow`,
  systemctl: `cd "$MACHINE"
    if [ "$1" = stop ]; then
      pid=$(cat service.pid) && rm service.pid && kill "$pid" || exit 0
      while grep -qs 'State:.[^Z]' "/proc/$pid/status"; do sleep 0.05; done
      exit
    fi
    : > journal
    HOST=127.0.0.1 PORT=0 DOORFLOW_ADMIN_PASSWORD=${ADMIN_PASSWORD} \\
      $(sed -n 's/^ExecStart=//p' etc/systemd/system/doorflow.service) >> journal 2>&1 &
    echo $! > service.pid
    until grep -q 'running at' journal; do kill -0 $! || { cat journal; exit 1; }; sleep 0.05; done`,
};

/** A folder that plays a Linux machine's root, with a backup disk that outlives its system disk. */
class Machine {
  constructor(public root) {
    mkdirSync(join(root, 'sbin'));
    for (const [name, script] of Object.entries(STAND_INS)) {
      writeFileSync(join(root, 'sbin', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
  }

  /** In a new shell that has no setting of Doorflow's. */
  async type(commands) {
    const { root } = this;
    const env = {
      PATH: `${root}/sbin:${root}/usr/local/bin:${dirname(process.execPath)}:/usr/bin:/bin`,
      MACHINE: root,
      PACKAGE: process.env.TEST_COMMAND ?? `node ${COMMAND_PATH}`,
    };
    const rooted = commands
      .replace(/\bDIR\b/g, '/mnt/backup/doorflow')
      .replace(/(?<=[\s=])\/(opt|var|mnt|etc|usr\/local)\//g, `${root}/$1/`);
    return (await promisify(execFile)('sh', ['-ec', rooted], { env, cwd: root })).stdout;
  }

  start = () => this.type(commandsIn('install.md', 'On Linux')[2]);

  /** Follows the guide up to the first start, and gives the new installation's data. */
  async install() {
    const [install, nameMysql] = commandsIn('install.md', 'On Linux');
    const { DATABASE_URL } = (await newSite()).env;
    afterwards(() => this.type('systemctl stop doorflow'));
    await this.type('mkdir -p /etc/systemd/system /usr/local/bin');
    await this.type(install);
    if (ENGINE === 'mysql') await this.type(nameMysql.replace(/mysql:[^']+/, DATABASE_URL));
    const dataDir = join(this.root, 'var/lib/doorflow');
    return { dataDir, env: { DATABASE_URL, DOORFLOW_DATA_DIR: dataDir } };
  }

  url = () => /running at (\S+)/.exec(readFileSync(join(this.root, 'journal'), 'utf8'))[1];

  async loseSystemDisk() {
    await this.type('systemctl stop doorflow');
    for (const folder of ['opt', 'var', 'etc', 'usr']) {
      rmSync(join(this.root, folder), { recursive: true });
    }
  }
}

const onLinux = process.platform === 'linux' ? test : test.skip;

onLinux("the guide's own commands install, and bring back a lost disk", async () => {
  const machine = new Machine((await newSite('sqlite')).dataDir);
  const lost = await machine.install();
  await machine.start();
  let url = machine.url();
  const staff = await staffAt(() => url);
  const workload = new Workload(staff);
  await workload.more(30);
  await workload.stop();
  await machine.type('doorflow backup DIR');
  const { orders, stock_movements, attachments } = await contentsOf(lost);
  expect(orders.length).toBeGreaterThan(0);
  for (const folder of [lost.dataDir, join(machine.root, 'mnt/backup/doorflow')]) {
    expect([folder, ...pathsUnder(folder)].filter((path) => statSync(path).mode & 0o077)).toEqual(
      [],
    );
  }

  await machine.loseSystemDisk();
  const rebuilt = await machine.install();
  await expect(machine.start()).rejects.toMatchObject({
    stdout: expect.stringContaining('run: doorflow restore'),
  });
  expect((await contentsOf(rebuilt)).orders).toEqual([]);
  const [restore] = commandsIn('operations.md', 'Restore');
  expect(await machine.type(restore)).toContain('All is in order');

  expect(await contentsOf(rebuilt)).toMatchObject({ orders, stock_movements, attachments });
  url = machine.url();
  await staff.signInAgain();
  await workload.expectNothingLost();
  ok(await staff.create());
});
