import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SlipRow } from '@api/order-core/entities';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { UsersModule } from '@api/users/users.module';
import { BalancesService } from './balances.service';
import { CustomerMoneyController } from './customer-money.controller';
import { CustomerMoneyService } from './customer-money.service';
import { Dues } from './dues';
import { MoneyReadsService } from './money-reads.service';
import { MoneyReportsController } from './money-reports.controller';
import { MoneyWriter } from './money-writer';
import { OrderMoneyController } from './order-money.controller';
import { OrderMoneyService } from './order-money.service';
import { PaymentPresenter } from './payment-presenter';
import { ReceiptsService } from './receipts.service';
import { SlipsController } from './slips.controller';
import { StatementService } from './statement.service';

@Module({
  imports: [OrderCoreModule, UsersModule, TypeOrmModule.forFeature([SlipRow])],
  controllers: [
    OrderMoneyController,
    CustomerMoneyController,
    MoneyReportsController,
    SlipsController,
  ],
  providers: [
    MoneyWriter,
    OrderMoneyService,
    CustomerMoneyService,
    MoneyReadsService,
    Dues,
    PaymentPresenter,
    ReceiptsService,
    BalancesService,
    StatementService,
  ],
  exports: [MoneyWriter, Dues],
})
export class MoneyModule {}
