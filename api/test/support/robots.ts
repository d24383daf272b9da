import { setTimeout as pause } from 'node:timers/promises';
import { openPlatform } from '@api/cli/open-platform';
import { Background } from '@api/platform/background/background';
import { Settings } from '@api/platform/settings';
import { Dispatcher } from '@api/robots/dispatcher';
import { Sender } from '@api/robots/sender';
import { ChatMock } from './chat-mock';
import { ok } from './client';
import { Factory } from './factory';

export async function until(holds) {
  while (!(await holds())) await pause(20);
}

/** A factory whose robots post to the mock. Nothing is sent, and no time passes, until a test says. */
class RobotFactory extends Factory {
  chat = new ChatMock(() => this.clock.now());
  private instant = new Date();

  constructor() {
    super();
    this.clock.now = () => this.instant;
    this.clock.advance = (ms) => void (this.instant = new Date(this.instant.getTime() + ms));
  }

  /** The group that the new robot posts to, with the robot's id. */
  async addRobot(vendor, { groupSecret = undefined, ...fields }: Record<string, unknown> = {}) {
    const group = this.chat.group(vendor, String(groupSecret ?? fields.secret ?? ''));
    const robot = { name: '生产群', vendor, url: group.url, events: ['created'], ...fields };
    return Object.assign(group, { id: ok(await this.admin.post('resources/robots', robot)).id });
  }

  robot = ({ id }) => this.admin.read(`resources/robots/${id}`);
  testRobot = ({ id }) => this.admin.post(`resources/robots/${id}/test`);

  /** Lets the time pass, then has the server look at the outbox once. */
  sendAfter(ms, dispatcher = this.server.app.get(Dispatcher)) {
    this.clock.advance(ms);
    return dispatcher.sendDue();
  }

  async sendAll(group) {
    while ((await this.robot(group)).waiting > 0) await this.sendAfter(5000);
  }

  /** The sending half of a further process. A whole server would take over Passport's one registry. */
  async startAnother(env = {}) {
    const settings = new Settings({ ...this.platform.settings.environment, ...env });
    const { database, clock, log } = await openPlatform(settings, this.clock);
    const background = new Background(log);
    const sender = new Sender(database, clock, settings, log);
    return Object.assign(new Dispatcher(database, clock, sender, log, background), {
      start: () => background.start(),
      stop: () => background.stop().then(() => database.close()),
    });
  }
}

export function useRobotFactory() {
  const factory = new RobotFactory();
  beforeAll(async () => {
    await factory.chat.open();
    await factory.openWithStaff({ DOORFLOW_ROBOT_ORIGIN: factory.chat.origin });
  });
  afterEach(async () => {
    await factory.signInAgain();
    for (const { id } of await factory.admin.read('resources/robots')) {
      ok(await factory.admin.delete(`resources/robots/${id}`));
    }
  });
  afterAll(async () => {
    await factory.close();
    await factory.chat.close();
  });
  return factory;
}
