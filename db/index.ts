import { FirstSchema1798156800000 } from './migrations/1798156800000-first-schema';
import { Installation1798200000000 } from './migrations/1798200000000-installation';
import { DroppedRobotMessages1798200100000 } from './migrations/1798200100000-dropped-robot-messages';
import { OrderIndexes1798200200000 } from './migrations/1798200200000-order-indexes';
import { EventTypeIndex1798200300000 } from './migrations/1798200300000-event-type-index';
import { Customers1798210000000 } from './migrations/1798210000000-customers';
import { DoorSchedules1798230000000 } from './migrations/1798230000000-door-schedules';
import { OwnersAndMentions1798240000000 } from './migrations/1798240000000-owners-and-mentions';
import { RecordVersions1798240001000 } from './migrations/1798240001000-record-versions';
import { Money1798240002000 } from './migrations/1798240002000-money';
import { SearchIndex1798290000000 } from './migrations/1798290000000-search-index';
import { ChangeRequests1798300000000 } from './migrations/1798300000000-change-requests';
import { Labels1798310000000 } from './migrations/1798310000000-labels';
import { PromisedDates1798320000000 } from './migrations/1798320000000-promised-dates';
import { RestoresAndClock1798400000000 } from './migrations/1798400000000-restores-and-clock';
import { VoidDates1798410000000 } from './migrations/1798410000000-void-dates';
import { OrdersWithAmounts1798410001000 } from './migrations/1798410001000-orders-with-amounts';
import { Recounts1798420000000 } from './migrations/1798420000000-recounts';
import { MergedCustomers1798430000000 } from './migrations/1798430000000-merged-customers';
import { ReversalDates1798430001000 } from './migrations/1798430001000-reversal-dates';
import { SearchEveryList1798450000000 } from './migrations/1798450000000-search-every-list';
import { NoPhraseSearch1798500000000 } from './migrations/1798500000000-no-phrase-search';
import { KeyKinds1798500001000 } from './migrations/1798500001000-key-kinds';
import { Progress1798700000000 } from './migrations/1798700000000-progress';
import { CustomerMoney1798800000000 } from './migrations/1798800000000-customer-money';
import { StatementIndex1798800100000 } from './migrations/1798800100000-statement-index';
import { Company1798910000000 } from './migrations/1798910000000-company';
import { ClearedFields1798910001000 } from './migrations/1798910001000-cleared-fields';
import { ListIndexes1799000010000 } from './migrations/1799000010000-list-indexes';
import { DifferenceKinds1799000100000 } from './migrations/1799000100000-difference-kinds';

/** Oldest first. A released migration is never edited; a change is a new one. */
export const MIGRATIONS = [
  FirstSchema1798156800000,
  Installation1798200000000,
  DroppedRobotMessages1798200100000,
  OrderIndexes1798200200000,
  EventTypeIndex1798200300000,
  Customers1798210000000,
  DoorSchedules1798230000000,
  OwnersAndMentions1798240000000,
  RecordVersions1798240001000,
  Money1798240002000,
  SearchIndex1798290000000,
  ChangeRequests1798300000000,
  Labels1798310000000,
  PromisedDates1798320000000,
  RestoresAndClock1798400000000,
  VoidDates1798410000000,
  OrdersWithAmounts1798410001000,
  Recounts1798420000000,
  MergedCustomers1798430000000,
  ReversalDates1798430001000,
  SearchEveryList1798450000000,
  NoPhraseSearch1798500000000,
  KeyKinds1798500001000,
  Progress1798700000000,
  CustomerMoney1798800000000,
  StatementIndex1798800100000,
  Company1798910000000,
  ClearedFields1798910001000,
  ListIndexes1799000010000,
  DifferenceKinds1799000100000,
];
