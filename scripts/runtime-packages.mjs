/** What the built server loads from node_modules: native code, and MySQL's driver when it is used. */
export const RUNTIME_PACKAGES = ['better-sqlite3', '@node-rs/argon2', 'mysql2'];
