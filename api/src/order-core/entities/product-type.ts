import { Entity, Index } from 'typeorm';
import { Flag, Id, Name, Whole } from '@api/platform/database/columns';

@Entity('product_types')
@Index('product_types_name', ['name'], { unique: true })
export class ProductTypeRow {
  @Id() id!: number;
  @Name() name!: string;
  @Name() display_name!: string;
  @Flag() is_active = true;
  @Whole({ default: 1 }) version = 1;
}
