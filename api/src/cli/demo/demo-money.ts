import type { INestApplicationContext } from '@nestjs/common';
import { fenOf, sumBy, yuanOf } from '@contract';
import type { ProductLine } from '@contract';
import { MoneyReadsService } from '@api/money/money-reads.service';
import { OrderMoneyService } from '@api/money/order-money.service';
import type { Actor } from '@api/users/actor';

const FEN_EACH: Record<string, number> = {
  door_frame: 18_500,
  door_leaf: 46_800,
  frame_and_leaf: 65_300,
  hardware: 7_650,
};

export const BANK_ACCOUNT = '工行基本户';

export const priceOf = (items: ProductLine[]): string =>
  yuanOf(sumBy(items, (item) => item.quantity * (FEN_EACH[item.product_type_name] ?? 0)));

/** What finance records about a demo order. */
export class DemoMoney {
  private readonly money: OrderMoneyService;

  constructor(
    private readonly app: INestApplicationContext,
    private readonly finance: Actor,
    private readonly orderId: number,
  ) {
    this.money = app.get(OrderMoneyService);
  }

  /** Pays up to a share of the amount, in whole yuan. */
  async payUpTo(share: number, notes: string) {
    const { amount, paid } = await this.app
      .get(MoneyReadsService)
      .ofOrder(this.finance, this.orderId);
    const due = Math.round((fenOf(amount ?? '0') * share) / 100) * 100 - fenOf(paid);
    const payment = { amount: yuanOf(due), account: BANK_ACCOUNT, notes };
    if (due !== 0) await this.money.pay(this.finance, this.orderId, payment);
  }

  async reprice(items: ProductLine[], reason: string) {
    await this.money.setAmount(this.finance, this.orderId, { amount: priceOf(items), reason });
  }
}
