import { foldText, trimText } from '@contract';

/**
 * The server treats `rk-001`, `ＲＫ－００１` and `RK-001` as three numbers, but they probably name
 * the same paper.
 */
export const batchNumberDoubt =
  (others: { batch_number: string }[]) => (values: { batch_number: string }) => {
    const typed = trimText(values.batch_number);
    const numbers = others.map((batch) => batch.batch_number);
    const twin = numbers.find((number) => foldText(number) === foldText(typed));
    if (!twin || numbers.includes(typed)) return undefined;
    return `该订单已有批次“${twin}”，与“${typed}”只是大小写或全角半角不同。请确认不是同一批。`;
  };
