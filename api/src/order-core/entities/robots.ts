import { Entity, Index } from 'typeorm';
import type { Action, EventType, RobotVendor } from '@contract';
import {
  Code,
  Flag,
  Id,
  Instant,
  Json,
  NULLABLE,
  Name,
  Text,
  Whole,
} from '@api/platform/database/columns';

@Entity('robots')
export class RobotRow {
  @Id() id!: number;
  @Name() name!: string;
  @Code() vendor!: RobotVendor;
  @Text() url!: string;
  @Name() secret = '';
  @Json() events!: EventType[];
  @Flag() is_active = true;
  /** Set until an admin next saves the robot, so that the console can say why it is off. */
  @Flag({ default: false }) stopped_by_restore = false;
  @Whole({ default: 1 }) version = 1;
  /**
   * The address at which the admin had Doorflow open. Links start with it, unless the operator sets
   * another.
   */
  @Text() site_origin!: string;
  /** Nothing is sent before this. A process claims the robot by moving it forward. */
  @Instant() free_at!: Date;
  @Instant(NULLABLE) last_tried_at: Date | null = null;
  /** Empty when the last message was delivered. */
  @Text() last_failure = '';
}

/** The facts that a message reports, as they stood when the command ran. */
export interface Notice {
  event: EventType;
  order: { id: number; number: string; project: string };
  actor: string;
  batch?: { number: string; quantities: string };
  notes: string;
  /** A line that names whom a comment asks, who took the order over, or what was scrapped. */
  addressed?: string;
  next: Action[];
  /** Who must take each step in `next`. A message that an earlier version queued lacks this. */
  takers?: string[];
}

/** A customer's hold is one message, however many orders it stops. */
export interface CustomerNotice {
  event: 'held' | 'released';
  customer: { id: number; name: string };
  actor: string;
}

/** The outbox. A row stays until it is delivered or given up. */
@Entity('robot_messages')
@Index('robot_messages_robot', ['robot_id', 'id'])
export class RobotMessageRow {
  @Id() id!: number;
  /** This has no foreign key, so that deleting a robot at the same moment cannot fail a command. */
  @Whole() robot_id!: number;
  @Json() notice!: Notice | CustomerNotice;
  @Instant() created_at!: Date;
  @Whole() failures = 0;
  @Instant(NULLABLE) retry_at: Date | null = null;
}

/** A message that was given up. It stays until an admin has seen it. */
@Entity('dropped_robot_messages')
@Index('dropped_robot_messages_robot', ['robot_id', 'id'])
export class DroppedMessageRow {
  @Id() id!: number;
  @Whole() robot_id!: number;
  @Code() event!: EventType;
  @Whole() order_id!: number;
  @Name() order_number!: string;
  /** When the event happened. */
  @Instant() created_at!: Date;
  @Text() reason!: string;
}
