import { signIn } from './client.mjs';
import { timed } from './measure.mjs';
import { loadSite } from './servers.mjs';

const ROWS = 5000;

/** The most that one import can ask: every row is an order, with a receipt and a shipment. */
const rows = Array.from({ length: ROWS }, (_, index) => ({
  legacy_number: `XS${index}`,
  project_name: `滨江花园 ${index} 号楼`,
  ordered_by: '王丽',
  product_type_name: 'door_frame',
  quantity: 40,
  inbound_quantity: 30,
  outbound_quantity: 20,
}));

export async function benchImport(engine) {
  const site = await loadSite(engine, 0);
  const server = await site.startDoorflow();
  try {
    const send = await signIn(server.url, 'admin');
    const seconds = async (fields) =>
      (await timed(() => send('POST', 'orders/import/', { rows, ...fields }))) / 1000;
    return {
      Database: engine,
      'Dry run (s)': await seconds({ dry_run: true }),
      'Import (s)': await seconds(),
      'The same rows again (s)': await seconds(),
    };
  } finally {
    await server.stop();
    await site.remove();
  }
}
