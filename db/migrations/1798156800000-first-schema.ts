import type { MigrationInterface, QueryRunner } from 'typeorm';
import {
  code,
  createTable,
  flag,
  id,
  idOf,
  index,
  instant,
  name,
  optional,
  primary,
  text,
  unique,
  whole,
} from '../table-parts';

const someone = optional(idOf('users'));
const sometime = optional(instant);

async function createPeopleTables(runner: QueryRunner) {
  await createTable(
    runner,
    'users',
    {
      id,
      username: name,
      username_key: code,
      password_hash: name,
      must_change_password: flag,
      full_name: name,
      email: name,
      phone: name,
      department: name,
      is_active: flag,
      created_at: instant,
      archived_at: sometime,
    },
    unique('users_username_key', 'username_key'),
  );
  await createTable(
    runner,
    'roles',
    { id, name, display_name: name, capabilities: text },
    unique('roles_name', 'name'),
  );
  await createTable(runner, 'user_roles', {
    user_id: primary(idOf('users')),
    role_id: primary(idOf('roles')),
  });
  await createTable(runner, 'sign_ins', {
    id: primary(code),
    user_id: idOf('users'),
    expires_at: instant,
  });
  await createTable(
    runner,
    'login_failures',
    { id, source: code, failed_at: instant },
    index('login_failures_source', 'source'),
  );
}

async function createOrderTables(runner: QueryRunner) {
  // With these, a search reads the index and not the table. MySQL cannot index a whole TEXT column.
  const searched =
    runner.dataSource.options.type === 'mysql' ? [] : ['id', 'search_all', 'user_id', 'deleted'];
  await createTable(
    runner,
    'product_types',
    { id, name, display_name: name, is_active: flag },
    unique('product_types_name', 'name'),
  );
  await createTable(runner, 'order_counters', { day: primary(code), last_number: whole });
  await createTable(
    runner,
    'orders',
    {
      id,
      version: whole,
      order_number: code,
      status: code,
      user_id: idOf('users'),
      created_at: instant,
      updated_at: instant,
      status_changed_at: instant,
      deleted: flag,
      unfinished: flag,
      total_quantity: whole,
      search_all: text,
      search_number: text,
      search_project: text,
      search_orderer: text,
      project_name: name,
      ordered_by: name,
      order_type: code,
      due_date: optional(code),
      customer: name,
      delivery_address: name,
      contact: name,
      remarks: text,
      legacy_number: name,
      import_key: optional(code),
      change_warnings: text,
      technically_reviewed_by: someone,
      technical_review_date: sometime,
      technical_review_notes: text,
      order_placement_reviewed_by: someone,
      order_placement_review_date: sometime,
      order_placement_review_notes: text,
      production_sheet_uploaded_by: someone,
      production_sheet_uploaded_at: sometime,
      production_notes: text,
      production_started_by: someone,
      production_started_at: sometime,
      inbound_completed_by: someone,
      inbound_completed_at: sometime,
      outbound_completed_by: someone,
      outbound_completed_at: sometime,
    },
    unique('orders_number', 'order_number'),
    index('orders_created', 'created_at', ...searched),
    index('orders_updated', 'updated_at', 'id', 'created_at'),
    unique('orders_import_key', 'import_key'),
    index('orders_unfinished', 'unfinished', 'created_at'),
    index('orders_creator', 'user_id', 'created_at', 'id', 'deleted'),
    index('orders_deleted', 'deleted'),
  );
  await createTable(
    runner,
    'order_items',
    { id, order_id: idOf('orders'), product_type_id: idOf('product_types'), quantity: whole },
    unique('order_items_type', 'order_id', 'product_type_id'),
  );
  await createTable(runner, 'idempotency_keys', {
    id: primary(code),
    fingerprint: code,
    order_id: whole,
    batch_id: optional(whole),
    expires_at: instant,
  });
}

async function createBatchTables(runner: QueryRunner) {
  const batch = {
    id,
    order_id: idOf('orders'),
    batch_number: code,
    search_number: text,
    notes: text,
    user_id: idOf('users'),
  };
  await createTable(
    runner,
    'inbound_batches',
    { ...batch, inbound_at: instant },
    unique('inbound_batches_number', 'order_id', 'batch_number'),
  );
  await createTable(
    runner,
    'outbound_batches',
    {
      ...batch,
      version: whole,
      created_at: instant,
      outbound_at: instant,
      approval_status: code,
      approval_notes: text,
      decided_by: someone,
      decided_at: sometime,
      withdrawn_by: someone,
      withdrawn_at: sometime,
      withdrawal_reason: text,
    },
    unique('outbound_batches_number', 'order_id', 'batch_number'),
    index('outbound_batches_status', 'approval_status', 'decided_at'),
    index('outbound_batches_creator', 'user_id', 'id', 'order_id'),
  );
  await createTable(
    runner,
    'outbound_items',
    {
      id,
      batch_id: idOf('outbound_batches'),
      product_type_id: idOf('product_types'),
      quantity: whole,
    },
    index('outbound_items_batch', 'batch_id'),
  );
}

async function createHistoryTables(runner: QueryRunner) {
  await createTable(
    runner,
    'stock_movements',
    {
      id,
      order_id: idOf('orders'),
      product_type_id: idOf('product_types'),
      kind: code,
      quantity: whole,
      inbound_batch_id: optional(idOf('inbound_batches')),
      outbound_batch_id: optional(idOf('outbound_batches')),
      reason: text,
      user_id: idOf('users'),
      created_at: instant,
    },
    index('stock_movements_order', 'order_id'),
    index('stock_movements_time', 'created_at'),
  );
  await createTable(
    runner,
    'attachments',
    {
      id,
      order_id: idOf('orders'),
      field: code,
      batch_id: optional(idOf('outbound_batches')),
      name,
      checksum: code,
      size: whole,
      superseded_at: sometime,
    },
    index('attachments_order', 'order_id'),
  );
  await createTable(
    runner,
    'order_events',
    {
      id,
      order_id: idOf('orders'),
      type: code,
      from_status: optional(code),
      to_status: code,
      notes: text,
      details: text,
      user_id: idOf('users'),
      created_at: instant,
    },
    index('order_events_order', 'order_id'),
  );
}

async function createUpkeepTables(runner: QueryRunner) {
  await createTable(runner, 'account_events', {
    id,
    type: code,
    user_id: someone,
    actor_id: someone,
    address: code,
    details: text,
    created_at: instant,
  });
  await createTable(runner, 'scheduled_jobs', {
    name: primary(code),
    due_at: instant,
    failure: text,
  });
}

async function createRobotTables(runner: QueryRunner) {
  await createTable(runner, 'robots', {
    id,
    name,
    vendor: code,
    url: text,
    secret: name,
    events: text,
    is_active: flag,
    site_origin: text,
    free_at: instant,
    last_tried_at: sometime,
    last_failure: text,
  });
  await createTable(
    runner,
    'robot_messages',
    { id, robot_id: whole, notice: text, created_at: instant, failures: whole, retry_at: sometime },
    index('robot_messages_robot', 'robot_id', 'id'),
  );
}

async function seed(runner: QueryRunner) {
  await runner.query(`
    REPLACE INTO roles (id, name, display_name, capabilities) VALUES
      (1, 'admin', '管理员', '[]'),
      (2, 'salesman', '销售员', '[]'),
      (3, 'order_clerk', '下单员', '[]'),
      (4, 'reviewer', '审核员', '[]'),
      (5, 'technician', '技术员', '[]'),
      (6, 'warehouse_clerk', '生产管理员', '[]'),
      (7, 'finance', '财务部', '[]'),
      (8, 'workshop_tracker', '车间跟单员', '[]')`);
  await runner.query(`
    REPLACE INTO product_types (id, name, display_name, is_active) VALUES
      (1, 'door_leaf', '门扇', 1),
      (2, 'door_frame', '门框', 1),
      (3, 'frame_and_leaf', '框加扇', 1),
      (4, 'hardware', '五金配件', 1)`);
}

export class FirstSchema1798156800000 implements MigrationInterface {
  name = 'FirstSchema1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await createPeopleTables(runner);
    await createOrderTables(runner);
    await createBatchTables(runner);
    await createHistoryTables(runner);
    await createUpkeepTables(runner);
    await createRobotTables(runner);
    await seed(runner);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
  }
}
