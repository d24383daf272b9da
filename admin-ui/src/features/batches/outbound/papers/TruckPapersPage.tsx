import PrintDisabledOutlined from '@mui/icons-material/PrintDisabledOutlined';
import { useQueries, useQuery } from '@tanstack/react-query';
import { Fragment, useEffect, useRef } from 'react';
import { NavigationType, useNavigationType, useSearchParams } from 'react-router-dom';
import { vehicleKey } from '@contract';
import type { BatchDoor, OutboundBatch } from '@contract';
import { OrderUnavailable } from '@/domain/orders/OrderUnavailable';
import { RefreshFailure } from '@/domain/print/FreshOrder';
import { PaperStack } from '@/domain/print/Paper';
import { OrderPaper, PrintFrame } from '@/domain/print/PrintPage';
import { useCompany } from '@/domain/print/useCompany';
import { TICKED_BATCHES } from '@/domain/queues/ticked/sources';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import { useVerb } from '@/shared/api/verbs';
import { NoticePage } from '@/shared/ui/NoticePage';
import { DeliveryNote } from './DeliveryNote';
import { LoadingList } from './LoadingList';

const GONE = '出库批次不存在';

/** Paper cannot be refreshed, so nothing that an earlier visit read is kept. */
const UNCACHED = { gcTime: 0 };

/** Ticked batches may be for several vehicles, and each driver gets a list of his own. */
function byVehicle(batches: OutboundBatch[]) {
  const keys = new Set(batches.map(({ vehicle }) => vehicleKey(vehicle)));
  return [...keys].map((key) => ({
    key,
    load: batches.filter(({ vehicle }) => vehicleKey(vehicle) === key),
  }));
}

interface Props {
  batches: OutboundBatch[];
  doors: Map<number, BatchDoor[] | undefined>;
}

function Papers({ batches, doors }: Props) {
  return (
    <PrintFrame title="装车单和送货单" subtitle={`共 ${batches.length} 批，每张单据另起一页`}>
      <PaperStack>
        {byVehicle(batches).map(({ key, load }) => (
          <Fragment key={key}>
            <LoadingList batches={load} />
            {load.map((batch) => (
              <DeliveryNote
                key={batch.id}
                batch={batch}
                doors={doors.get(batch.id) ?? []}
                Sheet={OrderPaper}
              />
            ))}
          </Fragment>
        ))}
      </PaperStack>
    </PrintFrame>
  );
}

/** Shows nothing until every sheet can be drawn, so that no print lacks one. */
export default function TruckPapersPage() {
  const [search] = useSearchParams();
  const ids = [...new Set(search.get('ids')?.split(',').map(Number))];
  const query = useQuery({
    ...UNCACHED,
    queryKey: ['truckPapers', ids],
    queryFn: () => TICKED_BATCHES.read(ids),
    refetchInterval: POLL_MS,
  });
  const batches = ids.flatMap((id) => query.data?.find((batch) => batch.id === id) ?? []);
  const getBatchDoors = useVerb('getBatchDoors');
  const named = batches.filter((batch) => batch.doors_named);
  const lines = useQueries({
    queries: named.map(({ id, version }) => ({
      ...UNCACHED,
      queryKey: ['truckPaperDoors', id, version],
      queryFn: () => getBatchDoors({ id, version, direction: 'outbound' }, {}),
    })),
  });
  const unread = [query, useCompany(), ...lines].filter(({ data }) => !data);
  const awaited = unread.find(({ error }) => error) ?? unread[0];
  const isWhole = batches.length > 0 && batches.length === ids.length;

  // Someone who pressed a print button wants paper, once. A reload or Back does not print again.
  const wantsPaper = useRef(useNavigationType() === NavigationType.Push);
  const isReady = isWhole && !awaited;
  useEffect(() => {
    if (!isReady || !wantsPaper.current) return;
    wantsPaper.current = false;
    print();
  }, [isReady]);

  if (awaited) return <OrderUnavailable query={awaited} gone={GONE} failed="获取出库批次失败" />;
  if (!isWhole) {
    return (
      <NoticePage icon={PrintDisabledOutlined} title={GONE}>
        请重新勾选要打印的批次。
      </NoticePage>
    );
  }
  return (
    <>
      <RefreshFailure query={query} whatFailed="刷新出库批次失败" />
      <Papers batches={batches} doors={new Map(named.map(({ id }, at) => [id, lines[at]?.data]))} />
    </>
  );
}
