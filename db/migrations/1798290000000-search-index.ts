import type { MigrationInterface, QueryRunner } from 'typeorm';
import { onlyForward } from '../alter-table';

const MYSQL_OPTIONS = 'ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin';

/** Both tables start empty. They hold derived data, which the application fills in. */
export class SearchIndex1798290000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const isMysql = runner.dataSource.options.type === 'mysql';
    await runner.query(`CREATE TABLE IF NOT EXISTS search_texts (
      order_id INTEGER PRIMARY KEY,
      numbers TEXT NOT NULL,
      project TEXT NOT NULL,
      orderer TEXT NOT NULL,
      details MEDIUMTEXT NOT NULL,
      batches MEDIUMTEXT NOT NULL,
      project_key VARCHAR(200) NOT NULL,
      orderer_key VARCHAR(200) NOT NULL
    ) ${isMysql ? MYSQL_OPTIONS : ''}`);
    await runner.query(
      isMysql
        ? `CREATE TABLE IF NOT EXISTS search_tokens (
            id INTEGER AUTO_INCREMENT PRIMARY KEY,
            order_id INTEGER NOT NULL,
            tokens LONGTEXT NOT NULL,
            INDEX search_tokens_order (order_id),
            FULLTEXT search_tokens_words (tokens)
          ) ${MYSQL_OPTIONS}`
        : `CREATE VIRTUAL TABLE IF NOT EXISTS search_tokens
            USING fts5(tokens, content='', contentless_delete=1, detail=none, tokenize=ascii)`,
    );
  }

  down(): Promise<void> {
    return onlyForward();
  }
}
