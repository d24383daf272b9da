// Prints a port of the loopback address that nothing listens on.
import { createServer } from 'node:net';

const server = createServer().listen(0, '127.0.0.1', () => {
  console.log(String(server.address().port));
  server.close();
});
