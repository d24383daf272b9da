import { useState } from 'react';
import { Box, Typography } from '@mui/material';
import { FLOW_LABELS, sumBy } from '@contract';
import type { MonthlyReport } from '@contract';
import { Choice } from '@/shared/list/filters';
import { MonthsChart } from './charts';
import { DEFINITIONS, FLOW_DEFINITIONS } from './definitions';
import { FigureSection } from './FigureSection';
import {
  countingOf,
  flowCell,
  FLOWS,
  moneyFigures,
  trendFigures,
  trendOfType,
  typesOf,
} from './monthly-tables';
import type { NamedType } from './monthly-tables';

type Props = { report: MonthlyReport };

/**
 * Charts one product type at a time, since different types cannot be added up. It opens on the
 * busiest type.
 */
export function QuantityTrend({ report }: Props) {
  const { month, months } = report;
  const [chosen, setChosen] = useState<string>();
  const types = typesOf(report);
  const volumeOf = (type: NamedType) =>
    sumBy(months, (one) => sumBy(FLOWS, ({ key }) => flowCell(one, key, type).value));
  const [busiest] = types.toSorted((a, b) => volumeOf(b) - volumeOf(a));
  const type = types.find(({ name }) => name === chosen) ?? busiest;
  return (
    <FigureSection
      title="近十二个月（樘）"
      when={month}
      definitions={FLOW_DEFINITIONS}
      figures={trendFigures(report)}
      shown={type && trendOfType(report, type)}
    >
      {type ? (
        <>
          <Box sx={{ maxWidth: 200, displayPrint: 'none' }}>
            <Choice
              label="产品类型"
              value={type.name}
              choices={Object.fromEntries(types.map(({ name, label }) => [name, label]))}
              onChange={setChosen}
            />
          </Box>
          <MonthsChart
            label={`${type.label}每月的接单、入库和出库`}
            months={months.map((one) => one.month)}
            isWhole
            series={FLOWS.map(({ key, tone }) => ({
              label: type.label + FLOW_LABELS[key],
              tone,
              bars: months.map((one) => flowCell(one, key, type)),
            }))}
          />
        </>
      ) : (
        <Typography>这十二个月没有接单，也没有出入库。</Typography>
      )}
    </FigureSection>
  );
}

const inTenThousands = (yuan = '0') => Math.round(Number(yuan) / 100) / 100;

export function MoneyTrend({ report }: Props) {
  const { month, months } = report;
  if (!months.some(({ money }) => Number(money?.ordered) || Number(money?.paid))) return null;
  const contracts = months.map((one) => ({
    value: inTenThousands(one.money?.ordered),
    counting: countingOf('合同金额', one.month, 'amount'),
  }));
  const payments = months.map((one) => ({
    value: inTenThousands(one.money?.paid),
    counting: countingOf('收款', one.month, 'paid'),
  }));
  return (
    <FigureSection
      title="合同金额与收款"
      when={month}
      definitions={[DEFINITIONS.money]}
      figures={moneyFigures(report)}
    >
      <MonthsChart
        label="每月的合同金额和收款"
        months={months.map((one) => one.month)}
        series={[
          { label: '合同金额（万元）', tone: 'active', bars: contracts },
          { label: '收款（万元）', tone: 'success', bars: payments },
        ]}
      />
    </FigureSection>
  );
}
