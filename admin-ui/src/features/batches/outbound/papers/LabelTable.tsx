import type { ReactNode } from 'react';
import { describeCodes } from '@contract';
import type { LabelRange } from '@contract';
import { EndingRow } from '@/domain/print/sheetParts';

export const LabelTable = ({ ranges, ending }: { ranges: LabelRange[]; ending: ReactNode }) => (
  <table>
    <thead>
      <tr>
        <th className="number">序号</th>
        <th>消防产品身份信息标志</th>
        <th>型号</th>
      </tr>
    </thead>
    <tbody>
      {ranges.map((range, index) => (
        <tr key={range.first}>
          <td>{index + 1}</td>
          <td>{describeCodes(range)}</td>
          <td>{range.model}</td>
        </tr>
      ))}
      <EndingRow columns={3}>{ending}</EndingRow>
    </tbody>
  </table>
);
