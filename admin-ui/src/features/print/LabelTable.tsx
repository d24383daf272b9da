import { describeCodes } from '@contract';
import type { LabelRange } from '@contract';

export const LabelTable = ({ ranges }: { ranges: LabelRange[] }) => (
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
    </tbody>
  </table>
);
