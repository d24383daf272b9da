import { Alert, Box } from '@mui/material';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { isLocalAddress, ROBOT_VENDOR, robotEventLabel } from '@contract';
import type { Robot } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { ActionsCol, Col } from '@/shared/list/Col';
import { List } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { ActiveCol } from '@/shared/records/ActiveCol';
import { CreateButton } from '@/shared/records/RecordButton';
import { formatDateTime } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';
import { DroppedMessages } from './DroppedMessages';
import { presetOf } from './event-choices';
import { RobotActions } from './RobotActions';
import { RobotCreate } from './RobotCreate';

const EVENTS_NAMED = 3;

function describeEvents({ events }: Robot): string {
  const preset = presetOf(events);
  if (preset) return preset;
  const named = events.slice(0, EVENTS_NAMED).map(robotEventLabel);
  return named.join('、') + (events.length > EVENTS_NAMED ? `等 ${events.length} 项` : '');
}

function lastResultOf({ last_result }: Robot) {
  if (!last_result) return '还没有发送过';
  const { at, failure } = last_result;
  return (
    <>
      <Badge label={failure ? '未送达' : '已送达'} tone={failure ? 'danger' : 'success'} />{' '}
      {formatDateTime(at)}
      {failure && <Box sx={{ mt: 0.5, fontSize: 13, color: 'error.main' }}>{failure}</Box>}
    </>
  );
}

function LocalLinkWarning() {
  const robot = useListContext<Robot>().data?.find((one) => isLocalAddress(one.link_origin));
  if (!robot) return null;
  return (
    <Alert severity="warning" sx={{ m: 1.5, overflowWrap: 'anywhere' }}>
      消息里的链接指向 {robot.link_origin}
      ，同事打不开。请在<Link to={PATHS.company}>公司信息</Link>里填写员工访问地址。
    </Alert>
  );
}

export default function RobotList() {
  return (
    <List
      title="群机器人"
      hint="订单有进展时，在企业微信、钉钉或飞书群里告诉大家下一步该谁处理"
      actions={<CreateButton dialog={<RobotCreate />}>添加机器人</CreateButton>}
    >
      <LocalLinkWarning />
      <Table label="机器人列表" empty="还没有机器人，系统不会向任何群发送消息">
        <Col source="name" label="名称" card="title" wrapAt={100} />
        <Col<Robot> label="平台" render={(robot) => ROBOT_VENDOR[robot.vendor].label} />
        <ActiveCol />
        <Col label="通知事件" wrapAt={140} render={describeEvents} />
        <Col
          label="最近结果"
          wrapAt={200}
          render={(robot: Robot) => (
            <>
              {lastResultOf(robot)}
              <DroppedMessages robot={robot} />
            </>
          )}
        />
        <Col<Robot> label="待发送" align="right" render={(robot) => `${robot.waiting} 条`} />
        <ActionsCol>
          <RobotActions />
        </ActionsCol>
      </Table>
    </List>
  );
}
