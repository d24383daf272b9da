#!/usr/bin/env node
import 'reflect-metadata';
import { InvalidArgumentError, program } from 'commander';
import { OperatorError } from '../platform/operator-error';
import { VERSION } from '../platform/package';

function wholeNumber(text: string): number {
  if (!/^\d{1,7}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

// Each command is loaded when it runs, so that the server carries none of the others.

program
  .name('doorflow')
  .description('Order-to-warehouse workflow for a fire-door factory')
  .version(VERSION);

program
  .command('serve')
  .description('serve the API and the browser application')
  .action(async () => (await import('./serve.js')).serveCommand());

program
  .command('migrate')
  .description('apply pending migrations')
  .option('--status', 'list applied and pending migrations, and change nothing')
  .action(async (options: { status?: boolean }) =>
    (await import('./migrate.js')).migrateCommand(options),
  );

program
  .command('demo')
  .description('fill an empty database with a user per role and orders in every state')
  .option('--orders <count>', 'add this many finished orders as history', wholeNumber, 0)
  .action(async (options: { orders: number }) => (await import('./demo.js')).demoCommand(options));

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
});
