import { isLocalAddress } from '@contract';
import type { Checklist } from '@contract';
import { OPEN_TO_NETWORK } from '@/features/company';
import { formatDateTime } from '@/shared/text/dates';

export function recordLines({ done, customers, orders }: Checklist['records']): string[] {
  const counted = `${customers} 个客户，${orders} 个订单`;
  if (done) return [counted];
  const advice = '把客户、期初欠款和还没做完的订单从 Excel 导入。';
  return [customers + orders > 0 ? `已有 ${counted}。${advice}` : advice];
}

export function addressLines(address: Checklist['address'], inContainer: boolean): string[] {
  const { done, url, is_local_only } = address;
  if (done) return [`已有人从别的设备登录 ${url}`];
  if (is_local_only) return ['现在只有服务器这台电脑能打开。', OPEN_TO_NETWORK];
  if (!url || isLocalAddress(url)) return ['定下地址，再用手机或另一台电脑打开它，登录一次。'];
  return [
    `用手机或另一台电脑打开 ${url}，登录一次。`,
    `打不开时，请维护人员核对地址${inContainer ? '和 .env 里的 PUBLISH_AT' : ''}，并在防火墙放行它的端口。`,
  ];
}

export function backupLines(backup: Checklist['backup'], inContainer: boolean): string[] {
  const { done, last_backup_at, disk, problem } = backup;
  if (done) return [`最近一次备份：${formatDateTime(last_backup_at)}`];
  if (disk !== 'same' && problem) {
    return [problem, '要马上备份，请维护人员运行 doorflow backup，后面写上备份目录。'];
  }
  if (disk !== 'same') {
    return [
      '已有备份，但系统查不出它是否在另一块硬盘上。同一块硬盘的另一个分区不保险。',
      '请维护人员核实。其他几项也做完后，点“不再显示”。',
    ];
  }
  const setting = inContainer ? '.env 里把 BACKUP_FOLDER' : 'doorflow.env 里把 DOORFLOW_BACKUP_DIR';
  return [
    '数据所在的硬盘坏了，备份会一起丢失。同一块硬盘的另一个分区也不保险。',
    `请维护人员在 ${setting} 设到另一块硬盘，重新启动 Doorflow。`,
  ];
}
