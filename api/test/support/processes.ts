import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { COMMAND_PATH } from '@api/platform/package';
import { emptySite } from './site';

/** The build in dist/, unless TEST_COMMAND names an installed `doorflow`. */
const [PROGRAM, ...LEADING] = process.env.TEST_COMMAND
  ? [process.env.TEST_COMMAND]
  : [process.execPath, COMMAND_PATH];

const optionsFor = (site) => ({
  env: { PATH: process.env.PATH, ...site.env },
  cwd: site.cwd ?? site.dataDir,
});

/** Runs a command on a site, and gives its exit status with all that it printed. */
export const attempt = (site, ...args): Promise<{ status; output: string }> =>
  new Promise((resolve) =>
    execFile(PROGRAM, [...LEADING, ...args], optionsFor(site), (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, output: stdout + stderr }),
    ),
  );

/** What a command printed. A failure fails the test. */
export async function doorflow(site, ...args) {
  const { status, output } = await attempt(site, ...args);
  if (status !== 0) throw new Error(`doorflow ${args.join(' ')}: ${status}\n${output}`);
  return output;
}

export const failure = (words) => ({ status: 1, output: expect.stringContaining(words) });

export const withEnv = (site, env) => ({ ...site, env: { ...site.env, ...env } });

/** Jest's own timeout ends the test if the condition never comes true. */
export async function until(condition) {
  for (const deadline = Date.now() + 300_000; !(await condition()); await pause(20)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}`);
  }
}

let cleanUps = [];

/** Runs after the present test, last in first out. */
export const afterwards = (cleanUp) => void cleanUps.unshift(cleanUp);

afterEach(async () => {
  const due = cleanUps;
  cleanUps = [];
  for (const cleanUp of due) await cleanUp();
});

/** An empty site that lasts for one test. */
export async function newSite(engine?) {
  const site = await emptySite(engine);
  afterwards(() => site.remove());
  return site;
}

/** A child process that ends with the test at the latest. */
export function launch(program, args, options) {
  const child = spawn(program, args, options);
  const exit = once(child, 'close').then(([status, signal]) => status ?? signal);
  const running = {
    pid: child.pid,
    output: '',
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    signal: (name) => void child.kill(name),
    /** Gives the exit status. */
    stop(name = 'SIGTERM') {
      running.signal(name);
      return exit;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => (running.output += chunk));
  }
  afterwards(() => running.stop('SIGKILL'));
  return running;
}

export const begin = (site, ...args) => launch(PROGRAM, [...LEADING, ...args], optionsFor(site));

/** `doorflow serve` in a process of its own, once it is listening. */
export async function serve(site, ...options) {
  const server = begin(site, 'serve', ...options);
  const address = () => /running at (\S+)\s/.exec(server.output)?.[1];
  await until(() => address() || server.hasExited());
  if (!address()) throw new Error(`The server did not start: ${server.output}`);
  return Object.assign(server, { url: address() });
}
