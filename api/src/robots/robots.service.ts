import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThanOrEqual } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { ROBOT_VENDOR, isLocalAddress, robotUrlProblem } from '@contract';
import type { CreateRobotInput, DroppedMessage, Robot, UpdateRobotInput } from '@contract';
import { DroppedMessageRow, RobotRow } from '@api/order-core/entities';
import { Clock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import { insertRow, updateRow } from '@api/platform/database/rows';
import { badField, notFound, requireCurrent } from '@api/platform/refusal';
import { Settings } from '@api/platform/settings';
import type { Origin } from '@api/users/actor';
import { AdminWriter } from '@api/users/admin-writer';
import { dropAll, retryAtOnce } from './queue';
import { messageCounts } from './robot-backlog.queries';
import type { CountsOf } from './robot-backlog.queries';
import { Sender } from './sender';

const DROPPED_LISTED = 200;

type Webhook = Pick<RobotRow, 'vendor' | 'url'> & Partial<Pick<RobotRow, 'id' | 'secret'>>;

async function load(robots: ReadRepository<RobotRow>, id: number): Promise<RobotRow> {
  const robot = await robots.findOneBy({ id });
  if (!robot) throw notFound('机器人不存在');
  return robot;
}

/** A robot's answer is read after the commit, so a repeat needs only its id. */
const again = (_: EntityManager, id: number) => Promise.resolve({ id });

@Injectable()
export class RobotsService {
  constructor(
    @InjectRepository(RobotRow) private readonly robots: ReadRepository<RobotRow>,

    @InjectRepository(DroppedMessageRow)
    private readonly droppedMessages: ReadRepository<DroppedMessageRow>,

    private readonly database: Database,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly sender: Sender,
    private readonly writer: AdminWriter,
  ) {}

  async list(): Promise<Robot[]> {
    const countsOf = await messageCounts(this.database.read);
    const robots = await this.robots.find({ order: { id: 'ASC' } });
    return Promise.all(robots.map((robot) => this.present(robot, countsOf)));
  }

  async get(id: number): Promise<Robot> {
    return this.present(await load(this.robots, id), await messageCounts(this.database.read));
  }

  async create(by: Origin, input: CreateRobotInput, site_origin: string): Promise<Robot> {
    const apply = async (transaction: EntityManager): Promise<{ id: number }> => {
      await this.requireUsable(transaction, input);
      return insertRow(transaction, RobotRow, { ...input, site_origin, free_at: this.clock.now() });
    };
    const { id } = await this.writer.write(by, { kind: 'createRobot', apply, again });
    return this.get(id);
  }

  async update(
    by: Origin,
    id: number,
    input: UpdateRobotInput,
    siteOrigin: string,
  ): Promise<Robot> {
    const apply = async (transaction: EntityManager) => {
      const robot = await load(transaction.getRepository(RobotRow), id);
      requireCurrent('该机器人', robot.version, input.version);
      const { name = robot.name, events = robot.events, is_active = robot.is_active } = input;
      const { url = robot.url, secret = robot.secret } = input;
      // An edit made at the server's own screen must not spoil links that work for everyone.
      const site_origin = isLocalAddress(siteOrigin) ? robot.site_origin : siteOrigin;
      const isRewired = url !== robot.url || secret !== robot.secret;
      if (isRewired) await this.requireUsable(transaction, { ...robot, url, secret });
      const fields = {
        name,
        events,
        is_active,
        url,
        secret,
        site_origin,
        stopped_by_restore: false,
      };
      await updateRow(transaction, RobotRow, id, { ...fields, version: robot.version + 1 });
      if (!is_active) await dropAll(transaction, id);
      else if (isRewired) await retryAtOnce(transaction, id);
      return { id };
    };
    await this.writer.write(by, { kind: 'updateRobot', apply, again });
    return this.get(id);
  }

  async remove(by: Origin, id: number): Promise<Robot> {
    const robot = await this.get(id);
    const apply = async (transaction: EntityManager) => {
      await transaction.delete(RobotRow, id);
      await dropAll(transaction, id);
      await transaction.delete(DroppedMessageRow, { robot_id: id });
      return robot;
    };
    return this.writer.write(by, { kind: 'deleteRobot', apply });
  }

  async test(id: number): Promise<Robot> {
    await this.sender.sendTest(await load(this.robots, id));
    return this.get(id);
  }

  async dropped(robot_id: number): Promise<DroppedMessage[]> {
    await load(this.robots, robot_id);
    const rows = await this.droppedMessages.find({
      where: { robot_id },
      order: { id: 'DESC' },
      take: DROPPED_LISTED,
    });
    return rows.map(({ id, event, order_id, order_number, created_at, reason }) => ({
      id,
      event,
      order_id,
      order_number,
      created_at: created_at.toISOString(),
      reason,
    }));
  }

  async clearDropped(robot_id: number, through: number): Promise<Robot> {
    await this.database.write((transaction) =>
      transaction.delete(DroppedMessageRow, { robot_id, id: LessThanOrEqual(through) }),
    );
    return this.get(robot_id);
  }

  private async requireUsable(transaction: EntityManager, { id, vendor, url, secret }: Webhook) {
    const problem = robotUrlProblem(vendor, url, this.settings.robotOrigin);
    if (problem) throw badField('url', problem);
    const { label, signs } = ROBOT_VENDOR[vendor];
    if (secret && !signs) throw badField('secret', `${label}机器人没有签名密钥`);
    // Two rows for one robot would each keep to its rate, and together break it.
    const twin = await transaction.findOneBy(RobotRow, { url });
    if (twin && twin.id !== id) {
      throw badField('url', `机器人“${twin.name}”已在使用该地址`, 'name_taken');
    }
  }

  private async present(robot: RobotRow, countsOf: CountsOf): Promise<Robot> {
    const { id, name, vendor, events, is_active, last_tried_at, last_failure } = robot;
    return {
      id,
      version: robot.version,
      name,
      vendor,
      has_secret: robot.secret !== '',
      events,
      is_active,
      link_origin: await this.sender.linkOriginOf(robot),
      ...countsOf(id),
      last_result: last_tried_at && {
        at: last_tried_at.toISOString(),
        failure: last_failure || null,
      },
    };
  }
}
