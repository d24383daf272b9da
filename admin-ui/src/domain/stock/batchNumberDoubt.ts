import { foldText, trimText } from '@contract';

/** `rk-001` and `ＲＫ－００１` are not `RK-001` to the server, but are probably the same paper. */
export const batchNumberDoubt =
  (others: { batch_number: string }[]) => (values: { batch_number: string }) => {
    const typed = trimText(values.batch_number);
    const numbers = others.map((batch) => batch.batch_number);
    const twin = numbers.find((number) => foldText(number) === foldText(typed));
    if (!twin || numbers.includes(typed)) return undefined;
    return `该订单已有批次“${twin}”，与“${typed}”只是大小写或全角半角不同。请确认不是同一批。`;
  };
