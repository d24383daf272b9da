import { Entity } from 'typeorm';
import type { NamedStage } from '@contract';
import { Flag, Id, Name, Whole } from '@api/platform/database/columns';

@Entity('stages')
export class StageRow {
  @Id() id!: number;
  @Name() name!: string;
  @Whole() position!: number;
  @Flag() is_active = true;
  @Whole() version = 1;
}

/** A value that is unknown is absent and never null, since MySQL reads a JSON null as text. */
export interface StoredProgress {
  /** The name is a copy, so that lists need no query for it. Renaming the stage updates it. */
  stage?: NamedStage & { since: string };
  expected_date?: string;
  notes: string;
  user_id: number;
  created_at: string;
  /** When the order became at risk. It is removed once the owner knows, or the risk is over. */
  unseen_risk_at?: string;
}
