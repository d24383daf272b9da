import { z } from 'zod';
import {
  LIMITS,
  blankAsAbsent,
  optionalText,
  requiredText,
  resourceQuery,
  searchText,
  versionField,
} from '../common';
import { ROBOT_EVENTS } from './events';
import { ROBOT_VENDORS } from './vendors';

const NO_EVENT = '请至少选择一个要通知的事件';
const url = requiredText('机器人地址', LIMITS.longText);

export const createRobotInput = z.object({
  name: requiredText('机器人名称', LIMITS.name),
  vendor: z.enum(ROBOT_VENDORS, '请选择企业微信、钉钉或飞书'),
  url,
  /** This is empty for a robot that does not check signatures. */
  secret: optionalText('签名密钥', LIMITS.name),
  events: z
    .array(z.enum(ROBOT_EVENTS, '不支持通知该事件'), NO_EVENT)
    .min(1, NO_EVENT)
    .overwrite((chosen) => ROBOT_EVENTS.filter((type) => chosen.includes(type))),
  is_active: z.boolean('启用状态必须是 true 或 false').optional(),
});
export type CreateRobotInput = z.output<typeof createRobotInput>;

/**
 * The browser never sees the address, so a blank `url` keeps the stored one. An empty `secret`
 * removes the secret.
 */
export const updateRobotInput = createRobotInput
  .omit({ vendor: true })
  .partial()
  .extend({ url: blankAsAbsent(url), version: versionField });
export type UpdateRobotInput = z.output<typeof updateRobotInput>;

/** Names the newest message that the admin saw, so that a later one is not cleared unseen. */
export const clearDroppedInput = z.object({ through: z.int('请指明清除到哪一条消息') });
export type ClearDroppedInput = z.output<typeof clearDroppedInput>;

export const robotResourceQuery = resourceQuery({ q: searchText }, ['id', 'name']);
export type RobotResourceQuery = z.output<typeof robotResourceQuery>;
